import math
import re

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from quizeditor.markup.tex import formula
from quizeditor.markup.tex.checking import fault_in, tree_of
from quizeditor.markup.tex.drawing import outline
from quizeditor.markup.tex.easy.chemistry import is_plainly_chemistry
from quizeditor.markup.tex.easy.doubts import Doubt
from quizeditor.markup.tex.nodes import Delimiter, Fraction, Root, Row, Scripts, Space
from quizeditor.markup.tex.typed import spelling_of, tex_of, understood

MATHS = {
    "3/4": r"\frac{3}{4}",
    "-3/4": r"-\frac{3}{4}",
    "2 1/2": r"2\frac{1}{2}",
    "2(1/2)": r"2\left(\frac{1}{2}\right)",
    "1 500/4": r"\frac{1\,500}{4}",
    "1 125/250": r"1\frac{125}{250}",
    "(a+b)/(c-d)": r"\frac{a+b}{c-d}",
    "a/b/c": r"\frac{\frac{a}{b}}{c}",
    "1/2 x": r"\frac{1}{2} x",
    "1/2 : 3/4": r"\frac{1}{2} : \frac{3}{4}",
    "3/4 / 1/2": r"\frac{3}{4} / \frac{1}{2}",
    "dy/dx": r"\frac{dy}{dx}",
    "f(x)/g(x)": r"\frac{f(x)}{g(x)}",
    "x^10": "x^{10}",
    "10^-3": "10^{-3}",
    "e^(2x)": "e^{2x}",
    "x^2y": "x^{2}y",
    "2^3^2": "2^{3^{2}}",
    "x²^3": "(x^{2})^{3}",
    "a_1^2": "a_{1}^{2}",
    "v_max": r"v_{\mathrm{max}}",
    "x²+y₁": "x^{2}+y_{1}",
    "sqrt(2)/2": r"\frac{\sqrt{2}}{2}",
    "√2x": r"\sqrt{2}x",
    "cbrt(8)": r"\sqrt[3]{8}",
    "root(4,16)": r"\sqrt[4]{16}",
    "2*3": r"2\cdot 3",
    "2 x 3": r"2 \times 3",
    "6:2": "6:2",
    "a<=b!=c": r"a\le b\ne c",
    "5!=120": "5!=120",
    "x=+-2": r"x=\pm 2",
    "2pir": r"2\pi r",
    "alpha=30°": r"\alpha=30^{\circ}",
    "sin x/cos x": r"\frac{\sin x}{\cos x}",
    "log2(8)": r"\log_{2}(8)",
    "abs(x)": r"\left|x\right|",
    "|x-1|/2": r"\frac{|x-1|}{2}",
    "P(A|B)": "P(A|B)",
    "vec(AB)+vec(a)": r"\overrightarrow{AB}+\vec{a}",
    "0,75/2": r"\frac{0,75}{2}",
    "5 m/s": r"5\,\mathrm{m/s}",
    "12 cm^2": r"12\,\mathrm{cm^2}",
    "3/4 kg": r"\frac{3}{4}\,\mathrm{kg}",
    "100 km/2 h": r"\frac{100\,\mathrm{km}}{2\,\mathrm{h}}",
    "1/2 m v^2": r"\frac{1}{2} m v^{2}",
    "3 h 20 min": r"3\,\mathrm{h}\;20\,\mathrm{min}",
    "__/4=1/2": r"\frac{\underline{\quad}}{4}=\frac{1}{2}",
    "AB || CD": r"AB \parallel CD",
    "25%": r"25\%",
    "{x+y=3; x-y=1}": r"\begin{cases} x+y=3 \\ x-y=1 \end{cases}",
    "A={1; 2}": r"A=\{1; 2\}",
    "x=1 or x=2": r"x=1 \text{ or } x=2",
    "lim_(x->0) sin(x)/x": r"\lim_{x\to 0} \frac{\sin(x)}{x}",
    r"\frac{x^10}{2}+\frac12": r"\frac{x^{10}}{2}+\frac12",
    r"\text{a/b} 1/2": r"\text{a/b} \frac{1}{2}",
    r"{a \over b}": r"{a \over b}",
    "$x^10/2$": "x^10/2",
    "3/": r"\frac{3}{⬚}",
    "sqrt()": r"\sqrt{⬚}",
}
CHEMISTRY = {
    "2H2 + O2 -> 2H2O": "2H₂ + O₂ → 2H₂O",
    "2H2+O2=>2H2O": "2H₂ + O₂ → 2H₂O",
    "2H2+ O2 -> 2H2O": "2H₂ + O₂ → 2H₂O",
    "N2 + 3H2 <=> 2NH3": "N₂ + 3H₂ ⇌ 2NH₃",
    "Ca2+": "Ca²⁺",
    "Fe+3": "Fe³⁺",
    "O2-": "O²⁻",
    "SO4 2-": "SO₄²⁻",
    "SO42-": "SO₄²⁻",
    "SO4-2": "SO₄²⁻",
    "SO4^(2-)": "SO₄²⁻",
    "Cr2O72-": "Cr₂O₇²⁻",
    "NH4+": "NH₄⁺",
    "NO3-": "NO₃⁻",
    "I3-": "I₃⁻",
    "C6H13+": "C₆H₁₃⁺",
    "[Cu(NH3)4]2+": "[Cu(NH₃)₄]²⁺",
    "Al(OH)4-": "Al(OH)₄⁻",
    "Ca2++2Cl-->CaCl2": "Ca²⁺ + 2Cl⁻ → CaCl₂",
    "2Fe3+(aq) + 2e- --> 2Fe2+(aq)": "2Fe³⁺(aq) + 2e⁻ → 2Fe²⁺(aq)",
    "2Na+Cl2-->2NaCl": "2Na + Cl₂ → 2NaCl",
    "CuSO4.5H2O": "CuSO₄·5H₂O",
    "CuSO4 x 5H2O": "CuSO₄·5H₂O",
    "CaCO3 ->[delta] CaO + CO2↑": "CaCO₃ →[Δ] CaO + CO₂↑",
    "^14_6C": "¹⁴₆C",
    "14/6C": "¹⁴₆C",
    "¹⁴C": "¹⁴C",
    "235U": "²³⁵U",
    "12C + 11H2O": "12C + 11H₂O",
    "CnH2n+2": "CₙH₂ₙ₊₂",
    "_ H2 + __O2": "_____ H₂ + _____O₂",
    "He-4": "He-4",
    "1/2 O2": "1/2 O₂",
    "CH3-CH2-OH": "CH₃-CH₂-OH",
}


@pytest.mark.parametrize(("typed", "tex"), MATHS.items())
def test_maths_is_taken_as_a_teacher_types_it(typed, tex):
    assert understood(typed) == (tex, frozenset())
    assert fault_in(tex) is None


@pytest.mark.parametrize(("typed", "reading"), CHEMISTRY.items())
def test_chemistry_is_taken_as_a_teacher_types_it(typed, reading):
    assert formula(tex_of(typed, is_chemistry=True)).reading == reading


@pytest.mark.parametrize(
    ("typed", "tex", "doubt"),
    [
        ("1/2x", "1/2x", Doubt.SLASH),
        ("-b/2a", "-b/2a", Doubt.SLASH),
        ("1/(x+1)(x-1)", "1/(x+1)(x-1)", Doubt.SLASH),
        ("sin pi/2", r"\sin \pi/2", Doubt.SLASH),
        ("1/2%", r"1/2\%", Doubt.SLASH),
        ("x^1/2", r"\frac{x^{1}}{2}", Doubt.POWER),
        ("2(a+b", "2(a+b", Doubt.BRACKET),
    ],
)
def test_what_can_be_read_in_two_ways_stays_as_typed(typed, tex, doubt):
    assert understood(typed) == (tex, {doubt})


def test_a_zero_for_oxygen_is_doubted():
    assert understood("2H20", is_chemistry=True).doubts == {Doubt.ZERO}
    assert not understood("C9H20 + C10H20", is_chemistry=True).doubts


def test_chemistry_is_told_from_maths():
    chemistry = ["2H2 + O2 -> 2H2O", "H2O", "NaCl", "Ca2+", "SO4 2-", "C + O2 = CO2", "CO2(g)"]
    maths = ["A + B -> C", "P1V1 = P2V2", "V2", "BC", "P = UI", "2x + 3", "F2 = F3", "P(B)", "N"]
    assert list(filter(is_plainly_chemistry, chemistry + maths)) == chemistry


# Each is what is typed, what Python makes the same value of, and how tightly it binds.
_SUM, _PRODUCT, _POWER, _ATOM = range(4)
_VALUES = {"a": 1.3, "b": 2.9, "π": math.pi}
_ATOMS = st.sampled_from(
    [(each, each, _ATOM) for each in ("2", "3", "12", "a", "b")]
    + [("0,5", "0.5", _ATOM), ("pi", "π", _ATOM), ("(2 1/2)", "2.5", _ATOM)]
)


def _bound(part, least):
    return part[:2] if part[2] >= least else (f"({part[0]})", f"({part[1]})")


def _combined(left, sign, right):
    if sign in ("sqrt", "neg"):
        typed, python = _bound(left, _PRODUCT)
        is_root = sign == "sqrt"
        root = (f"sqrt({left[0]})", f"sqrt({left[1]})", _ATOM)
        return root if is_root else (f"(-{typed})", f"(-{python})", _ATOM)
    level = {"+": _SUM, "-": _SUM, "^": _POWER}.get(sign.strip(), _PRODUCT)
    first = _bound(left, level + (sign == "^"))
    second = _bound(right, level + (sign != "^"))
    if not sign and not (second[0][0] == "(" or (first[0][-1].isdigit() and second[0][0] > "9")):
        sign = "*"
    python = {"^": "**", "": "*"}.get(sign, sign)
    return first[0] + sign + second[0], first[1] + python + second[1], level


_SIGNS = st.sampled_from(["+", " - ", "*", "/", "/", "/", "^", "", "sqrt", "neg"])
_EXPRESSIONS = st.recursive(_ATOMS, lambda each: st.builds(_combined, each, _SIGNS, each))


def _as_python(node):
    """What a pupil makes of the drawing."""
    match node:
        case Row():
            parts = [each for each in node.items if not isinstance(each, Space)]
            line = ""
            for before, each in zip([None, *parts], parts, strict=False):
                text = _as_python(each)
                if isinstance(each, Fraction) and getattr(before, "text", "").isdecimal():
                    line = f"{line.removesuffix(before.text)}({before.text}+{text})"
                else:
                    is_product = line[-1:] not in "+-*/(" and text[0] not in "+-*/)"
                    line += "*" * is_product + text
            return line
        case Fraction():
            return f"(({_as_python(node.over)})/({_as_python(node.under)}))"
        case Root():
            return f"sqrt({_as_python(node.inside)})"
        case Scripts():
            return f"{_as_python(node.base)}**({_as_python(node.upper)})"
        case Delimiter():
            return node.text
    return node.text.replace("·", "*").replace(",", ".")


@settings(max_examples=max(400, settings().max_examples))
@given(_EXPRESSIONS)
def test_what_is_drawn_has_the_value_of_what_was_typed(expression):
    typed, python, _level = expression
    assume(typed.count("^") < 3 and "^12" not in typed and fault_in(tex := tex_of(typed)) is None)
    try:
        value = eval(python, {"sqrt": math.sqrt, **_VALUES})
        assume(abs(complex(value)) < 1e12)
    except (ArithmeticError, ValueError, TypeError):
        assume(False)
    drawn = eval(_as_python(tree_of(tex)), {"sqrt": math.sqrt, **_VALUES})
    assert drawn == pytest.approx(value), tex


_SCRAPS = [
    *'12ab/^_(){}[]|;,\\ "°!$&-',
    "sqrt",
    "root",
    r"\frac",
    r"\left(",
    r"\right)",
    "H2",
    "->",
]


@settings(max_examples=max(400, settings().max_examples))
@given(st.lists(st.sampled_from(_SCRAPS), max_size=12).map("".join), st.booleans())
def test_any_line_is_read_and_any_formula_can_be_typed_again(line, is_chemistry):
    for tex in (tex_of(line, is_chemistry=is_chemistry), line.strip()):
        if fault_in(tex) is None:
            typed, is_chemistry = spelling_of(tex)
            again = formula(tex_of(typed, is_chemistry=is_chemistry))
            assert re.sub("[ ()]", "", again.reading) == re.sub("[ ()]", "", formula(tex).reading)


@pytest.mark.parametrize(
    ("tex", "typed"),
    [
        (r"x=\frac{-b\pm\sqrt{b^2-4ac}}{2a}", "x=(-b+-sqrt(b^2-4ac))/(2a)"),
        (r"2\frac12\cdot 3", "2 1/2*3"),
        (r"\frac12x", "1/2 x"),
        (r"\begin{cases}x=1\\y=2\end{cases}", "{x=1; y=2}"),
        (r"\ce{2H2 + O2 -> 2H2O}", "2H2 + O2 -> 2H2O"),
        (r"\mathbb{R}^2", r"\mathbb{R}^2"),
        # The easy spelling would make something else of these.
        ("x^10", "x^1 0"),
        ("a/b", "$a/b$"),
        (r"\ce{Ca2+}", r"\ce{Ca2+}"),
    ],
)
def test_a_formula_is_spelt_as_easily_as_gives_the_same_drawing(tex, typed):
    spelling = spelling_of(tex)
    assert spelling == (typed, tex.startswith(r"\ce"))
    assert outline(tex_of(typed, is_chemistry=spelling.is_chemistry)) == outline(tex)


@pytest.mark.parametrize("typed", ["(" * 3000, "2^" * 1900, "1/" * 1900, "x" * 50_000])
def test_too_much_is_a_fault(typed):
    assert fault_in(tex_of(typed)).cause in ("too-deep", "too-long", "too-large")
