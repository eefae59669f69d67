import pytest

from quizeditor.findings.codes import CATALOGUE
from quizeditor.markup.tex import formula
from quizeditor.markup.tex.checking import fault_in
from quizeditor.markup.tex.drawing import outline
from quizeditor.markup.tex.faults import DEEPEST, Cause


@pytest.mark.parametrize(
    ("tex", "cause", "at", "text", "mend"),
    [
        (r"čč+\qqq", Cause.UNKNOWN, 3, r"\qqq", ""),
        (r"\frca{1}{2}", Cause.MISSPELT, 0, r"\frca", r"\frac"),
        (r"2\Times3", Cause.MISSPELT, 1, r"\Times", r"\times"),
        (r"2\timess3", Cause.MISSPELT, 1, r"\timess", r"\times"),
        (r"\alfa", Cause.MISSPELT, 0, r"\alfa", r"\alpha"),
        (r"\sqr{2}", Cause.MISSPELT, 0, r"\sqr", r"\sqrt"),
        (r"2\pir", Cause.MISSPELT, 1, r"\pir", r"\pi r"),
        ("1+sqrt{2}", Cause.MISSPELT, 2, "sqrt", r"\sqrt"),
        ("/frac{1}{2}", Cause.MISSPELT, 0, "/frac", r"\frac"),
        (r"\left{x\right}", Cause.MISSPELT, 0, r"\left{", r"\left\{"),
        (r"\begin{case}x\end{case}", Cause.MISSPELT, 0, r"\begin{case}", r"\begin{cases}"),
        (r"\frac{1}{2", Cause.UNCLOSED, 8, "{", "}"),
        (r"\sqrt[3{x}", Cause.UNCLOSED, 5, "[", "]"),
        (r"a\left(x)", Cause.UNCLOSED, 1, r"\left", r"\right"),
        (r"\begin{cases}x\end{array}", Cause.UNCLOSED, 0, r"\begin{cases}", r"\end{cases}"),
        (r"\ce{H2O", Cause.UNCLOSED, 3, "{", "}"),
        (r"\text{a $x}", Cause.UNCLOSED, 8, "$", "$"),
        ("x^2}", Cause.UNOPENED, 3, "}", "{"),
        (r"(x\right)", Cause.UNOPENED, 2, r"\right", r"\left"),
        (r"1+\frac{\sqrt2}", Cause.ARGUMENT, 2, r"\frac", r"\frac{1}{2}"),
        ("x^", Cause.ARGUMENT, 1, "^", "x^{2}"),
        (r"\left x\right)", Cause.ARGUMENT, 0, r"\left", r"\left("),
        (r"a\hspace{2}", Cause.ARGUMENT, 1, r"\hspace", r"\hspace{1cm}"),
        ("$x$", Cause.DELIMITED, 0, "$", r"\$"),
        (r"\(x\)", Cause.DELIMITED, 0, r"\(", r"\$"),
        ("x^2^3", Cause.DOUBLE_SCRIPT, 3, "^", "x^{a^b}"),
        ("a &lt; b", Cause.AMPERSAND, 2, "&", r"\&"),
        (r"x\text{a中}", Cause.LETTER, 8, "中", ""),
        ("x+ש", Cause.LETTER, 2, "ש", ""),
    ],
)
def test_a_fault_has_its_place_and_its_mend(tex, cause, at, text, mend):
    assert fault_in(tex) == (cause, at, text, mend)
    assert outline(tex) is None


@pytest.mark.parametrize("tex", ["", " ", "{}", r"\quad", r"\phantom{x}", r"\text{ }", r"\\"])
def test_a_formula_that_shows_nothing_is_a_fault(tex):
    assert fault_in(tex).cause is Cause.EMPTY


@pytest.mark.parametrize(
    "tex",
    [
        r"\input{index.xml}",
        r"\href{javascript:a}{b}",
        r"\def\a{\a\a}\a",
        r"\newcommand{\a}{\a}\a",
        r"\includegraphics{a.png}",
    ],
)
def test_there_are_no_files_links_or_macros(tex):
    assert fault_in(tex).cause is Cause.UNKNOWN


@pytest.mark.parametrize(
    ("opening", "closing"),
    [
        *(("{", "}"), ("x^{", "}"), (r"\sqrt ", ""), (r"\sqrt[", "]2"), (r"1\over ", "")),
        *((r"\left(", r"\right)"), (r"\text{$", "$}"), (r"\ce{{", "}2+}")),
        *((r"\pmatrix{", "}"), (r"\dfrac1", ""), (r"\color{white}1", ""), (r"\not", " ")),
        (r"\underbrace{", "}_1^2"),
        *((r"\vec ", ""), (r"\xcancel{", "}")),
    ],
)
def test_nesting_is_drawn_up_to_a_limit_and_then_named(opening, closing):
    def nested(depth):
        return "1" + opening * depth + "2" + closing * depth

    assert fault_in(nested(200)).cause is Cause.TOO_DEEP
    deepest = max(depth for depth in range(DEEPEST + 1) if not fault_in(nested(depth)))
    assert deepest >= 10
    assert outline(nested(deepest))
    assert len(formula(nested(deepest)).reading) < 1000


@pytest.mark.parametrize(
    ("tex", "cause"),
    [
        ("x" * 1_000_000, Cause.TOO_LONG),
        ("x+" * 200, Cause.TOO_LARGE),
        (r"x\hspace{1000cm}", Cause.TOO_LARGE),
        (r"x\hspace{-" + "9" * 400 + "cm}", Cause.TOO_LARGE),
        (r"\pmatrix{" + r"1\\" * 100 + "}", Cause.TOO_LARGE),
        (r"\pmatrix{" + "&" * 1000 + "1}", Cause.TOO_LARGE),
    ],
    ids=range(6),
)
def test_what_no_screen_could_show_is_named(tex, cause):
    assert fault_in(tex).cause is cause


def test_each_cause_has_its_words():
    assert set(CATALOGUE["formula-invalid"].cases) == set(Cause)
