import math
import re

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from quizeditor.markup.tex import formula
from quizeditor.markup.tex.checking import fault_in
from quizeditor.markup.tex.reading import needs_drawing


@pytest.mark.parametrize(
    ("tex", "reading"),
    [
        (r"\frac{3}{4}", "3/4"),
        (r"{a+b \over 2}", "(a+b)/2"),
        (r"\frac{1}{2x}", "1/(2x)"),
        (r"6:\frac{2}{3}", "6:(2/3)"),
        (r"\frac{1}{2}÷\frac{3}{4}", "1/2÷(3/4)"),
        (r"2\frac12", "2 1/2"),
        (r"6\times 6 \le a\cdot b", "6×6 ≤ a·b"),
        (r"2\frac12x", "(2 1/2)x"),
        (r"3\frac{-1}{2}", "3(-1/2)"),
        (r"\frac12\,x", "(1/2) x"),
        (r"\frac12\text{ kg}", "1/2 kg"),
        (r"\frac12!", "(1/2)!"),
        (r"\sin\frac{x}{2}", "sin (x/2)"),
        (r"\operatorname{tg}x + \tg\alpha", "tg x + tg α"),
        ("2^5 + x_1 + e^{-x}", "2⁵ + x₁ + e^(-x)"),
        ("x^ab + e^{st} + {x^2}^3", "x^(a)b + e^(st) + (x²)³"),
        (r"1^\text{st}, 90^\circ, f \circ g, f''(x)", "1st, 90°, f ∘ g, f''(x)"),
        (r"\sqrt{2}x + \sqrt{2x}", "(√2)x + √(2x)"),
        (r"\sqrt[3]{8} + 2\sqrt[5]{x} + \sqrt[k]{x}", "∛8 + 2(⁵√x) + ((x)^(1/k))"),
        ("√25 · x² × 30° ≤ čas", "√25 · x² × 30° ≤ čas"),
        ("c\u030c \u200b+ v\u20d7", "č + v⃗"),
        (r"\binom{5}{2} = {n \choose k}", "C(5, 2) = C(n, k)"),
        (r"\vec{a}, \overrightarrow{AB}, 0,\overline{3}", "a⃗, A⃗B⃗, 0,3̅"),
        (r"\begin{cases} x+y=3 \\ 2x-y=0 \end{cases}", "{x+y=3; 2x-y=0}"),
        (r"\begin{cases} x, & x>0 \\ -x & \text{sicer} \end{cases}", "{x, x>0; -x, sicer}"),
        (r"\begin{pmatrix} 1 & -2 \\ 3 & 4 \end{pmatrix}", "(1, -2; 3, 4)"),
        (r"\left|\begin{array}{*{20}{c}} a & b \\ c & d \end{array}\right|", "|a, b; c, d|"),
        (r"\begin{eqnarray*} a &=& 1 \\[2mm] b &=& 2 \\ \end{eqnarray*}", "a = 1; b = 2"),
        (r"\begin{equation} a = 1 \label{a} \end{equation}", "a = 1"),
        (r"a = 1 \\ b = 2", "a = 1; b = 2"),
        (r"3+\square=\boxed{5}-\boxed{\phantom{0}}", "3+□=[5]-□"),
        (r"2+\underline{\hspace{1cm}}=\color{white}{7}", "2+_____="),
        (r"\large\color{red} 5\,\mbox{km} \rm\ h \bf", "5 km h"),
        (r"\text{\v{c}e je $x^2$ \"a}", "če je x² ä"),
        (r"50% + 5\euro + 20\degree + 0{,}5", "50% + 5€ + 20° + 0,5"),
        (r"x \not= 1, x \in \mathbb{R}", "x ≠ 1, x ∈ ℝ"),
        (r"\ce{2H2 + O2 -> 2H2O}", "2H₂ + O₂ → 2H₂O"),
        (r"\ce{2H2+O2->2H2O}", "2H₂+O₂ → 2H₂O"),
        (r"\ce{SO4^2- + Ba^{2+} -> BaSO4 v}", "SO₄²⁻ + Ba²⁺ → BaSO₄ ↓"),
        (r"\ce{Na+(aq) + Cl-(aq) <=> NaCl(s)}", "Na⁺(aq) + Cl⁻(aq) ⇌ NaCl(s)"),
        (r"\ce{CaCO3 ->[\Delta] CaO + CO2 ^}", "CaCO₃ →[Δ] CaO + CO₂ ↑"),
        (r"\ce{CuSO4*5H2O, NH4+, [Cu(NH3)4]^2+}", "CuSO₄·5H₂O, NH₄⁺, [Cu(NH₃)₄]²⁺"),
        (r"\ce{^{14}_{6}C, CH3-CH=CH2, H₂O}", "¹⁴₆C, CH₃-CH=CH₂, H₂O"),
    ],
)
def test_a_formula_reads_on_one_line(tex, reading):
    assert fault_in(tex) is None
    assert formula(tex).reading == reading


def test_faulty_tex_reads_as_itself_and_is_not_drawn():
    assert formula(r"\frac{1}").reading == r"\frac{1}"
    assert not needs_drawing(formula(r"\frac{1}"))


@pytest.mark.parametrize(
    "tex", ["x^2", "H_2O", "a+b=c", r"\sqrt{2}", r"90^\circ", r"\ce{SO4^2- -> X}", r"1+\boxed{}"]
)
def test_what_plain_text_shows_well_stays_text(tex):
    assert not needs_drawing(formula(tex))


@pytest.mark.parametrize(
    "tex",
    [
        *(r"\frac34", r"\sqrt{a+b}", "e^{-x}", "x_1^2", r"\binom52", r"a\\b", r"\vec a"),
        *(r"\overline{AB}", r"\cancel2", r"\lim_0", r"\ce{A ->[x] B}", r"\mathbf F"),
    ],
)
def test_what_is_stacked_needs_drawing(tex):
    assert needs_drawing(formula(tex))


# Each is TeX and its value. The letters stand for these numbers.
LETTERS = {"a": 1.3, "b": 2.9}
_numbers = st.sampled_from([("2", 2), ("3", 3), ("0,5", 0.5), ("12", 12)])
_letters = st.sampled_from(list(LETTERS.items()))


def _factors(sums):
    fractions = st.builds(lambda a, b: (rf"\frac{{{a[0]}}}{{{b[0]}}}", a[1] / b[1]), sums, sums)
    roots = st.builds(
        lambda a, n: (rf"\sqrt[{n}]{{{a[0]}}}", a[1] ** (1 / n)), sums, st.sampled_from([2, 3, 5])
    )
    groups = sums.map(lambda a: (rf"\left({a[0]}\right)", a[1]))
    bases = _letters | fractions | roots | groups
    exponents = st.sampled_from([("2", 2), ("-1", -1), ("a", 1.3), (r"\frac12", 0.5)])
    return bases | st.builds(lambda a, b: (f"{a[0]}^{{{b[0]}}}", a[1] ** b[1]), bases, exponents)


def _sums(sums):
    factors = _factors(sums)
    mixed = st.just((r"2\frac{1}{4}", 2.25))
    # A whole number before a fraction of whole numbers would make a mixed number.
    products = st.builds(lambda a, b: (f"{a[0]} {b[0]}", a[1] * b[1]), _letters | factors, factors)
    multiples = st.builds(lambda a, b: (a[0] + b[0], a[1] * b[1]), _numbers | mixed, _letters)
    quotients = st.builds(lambda a, b: (f"{a[0]}:{b[0]}", a[1] / b[1]), factors, factors | mixed)
    terms = factors | mixed | products | multiples | quotients
    return terms | st.builds(lambda a, b: (f"{a[0]}+{b[0]}", a[1] + b[1]), terms, terms)


class Pupil:
    """Works out a line strictly: what stands side by side binds before a division does."""

    def __init__(self, line):
        line = line.translate(str.maketrans({",": ".", ":": "/"}))
        self.tokens = re.findall(r"\d+ \d+/\d+|[\d.]+|⁵√|⁻¹|\S", line)[::-1]

    def takes(self, *tokens):
        return self.tokens.pop() if self.tokens and self.tokens[-1] in tokens else None

    def sum(self):
        value = self.quotient()
        while self.takes("+"):
            value += self.quotient()
        return value

    def quotient(self):
        value = self.product()
        while self.takes("/"):
            value /= self.product()
        return value

    def product(self, until="+/)"):
        if root := self.takes("√", "∛", "⁵√"):
            # A root without brackets takes all that stands side by side, up to the next √.
            inside = self.power() if self.tokens[-1] == "(" else self.product("+/)√")
            value = inside ** {"√": 1 / 2, "∛": 1 / 3, "⁵√": 1 / 5}[root]
        else:
            value = self.power()
        is_last = not self.tokens or self.tokens[-1] in until
        return value if is_last else value * self.product(until)

    def power(self):
        value = self.atom()
        if sign := self.takes("²", "⁻¹", "^"):
            return value ** (self.atom() if sign == "^" else {"²": 2, "⁻¹": -1}[sign])
        return value

    def atom(self):
        token = self.tokens.pop()
        if token == "(":
            value = self.sum()
            assert self.takes(")")
            return value
        if mixed := re.fullmatch(r"(\d+) (\d+)/(\d+)", token):
            return int(mixed[1]) + int(mixed[2]) / int(mixed[3])
        return LETTERS.get(token) or float(token)


@settings(max_examples=3 * settings().max_examples)
@given(st.recursive(_numbers | _letters, _sums, max_leaves=8))
def test_a_reading_has_the_value_of_its_formula(expression):
    tex, value = expression
    assume(fault_in(tex) is None)
    pupil = Pupil(formula(tex).reading)
    assert math.isclose(pupil.sum(), value), formula(tex).reading
    assert not pupil.tokens
