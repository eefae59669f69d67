import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from quizeditor.markup.tex.checking import fault_in
from quizeditor.model.content import Formula, pieces_of
from tests.support.documents import (
    code,
    equation,
    field,
    field_mark,
    in_full,
    letters,
    p,
    read_body,
    run,
    spelt,
    structure,
)
from tests.support.typed import brief

UPRIGHT, TEXT = '<m:sty m:val="p"/>', "<m:nor/>"
HALF = structure("f", num="1", den="2")
HIDDEN = structure("phant", {"show": "0"}, e="4")
MATRIX = structure(
    "m", mr=[f"<m:e>{letters(a)}</m:e><m:e>{letters(b)}</m:e>" for a, b in ("12", "34")]
)
LIMIT = structure("limLow", e=letters("lim", UPRIGHT), lim="n→∞")
EQUATIONS = {
    r"$\frac{a+b}{2}$": structure("f", num="a+b", den="2"),
    r"$\frac{□}{4}$": structure("f", {"type": "skw"}, num="", den="4"),
    "$x_{1}^{2}$": structure("sSubSup", e="x", sub="1", sup="2"),
    "$(a+b)^{2}$": structure("sSup", e=structure("d", e="a+b"), sup="2"),
    r"${\frac{1}{2}}^{n}$": structure("sSup", e=HALF, sup="n"),
    "$f'$": structure("sSup", e="f", sup="'"),
    "$30°$": structure("sSup", e="30", sup="o"),
    "${}_{6}^{14}C$": structure("sPre", sub="6", sup="14", e="C"),
    r"$\sqrt{2}$": structure("rad", {"degHide": "1"}, deg="5", e="2"),
    r"$\sqrt[3]{x}$": structure("rad", deg="3", e="x"),
    r"$\left]\frac{1}{2};1\right[$": structure(
        "d", {"begChr": "]", "sepChr": ";", "endChr": "["}, e=[HALF, "1"]
    ),
    r"$\{x|x>0\}$": structure("d", {"begChr": "{", "endChr": "}"}, e=["x", "x>0"]),
    r"$\binom{5}{2}$": structure("d", e=structure("f", {"type": "noBar"}, num="5", den="2")),
    r"$\sum_{i=1}^{n} i$": structure("nary", {"chr": "∑"}, sub="i=1", sup="n", e="i"),
    r"$\int xdx$": structure("nary", {"subHide": "1", "supHide": "on"}, sub="0", sup="", e="xdx"),
    r"$\sum_{\substack{i \\ j}} a$": structure(
        "nary", {"chr": "∑"}, sub=structure("eqArr", e=["i", "j"]), e="a"
    ),
    r"$\left|−3\right|$": structure("d", {"begChr": "|", "endChr": "|"}, e="−3"),
    "$⟨a⟩$": structure("d", {"begChr": "\u2329", "endChr": "\u232a"}, e="a"),
    r"$\sin x$": structure("func", fName=letters("sin", UPRIGHT), e="x"),
    r"$\operatorname{tg}(x)$": structure("func", fName="tg", e=structure("d", e="x")),
    r"$\log_{2} 8$": structure("func", fName=structure("sSub", e="log", sub="2"), e="8"),
    r"$\lim_{n→∞} a$": structure("func", fName=LIMIT, e="a"),
    r"$\overset{?}{=}$": structure("limUpp", e="=", lim="?"),
    r"$\hat{a}\overrightarrow{AB}$": structure("acc", e="a")
    + structure("acc", {"chr": "\u20d7"}, e="AB"),
    r"$0,\overline{3}$": letters("0,") + structure("bar", {"pos": "top"}, e="3"),
    r"$\underbrace{a+a}_{2}$": structure("limLow", e=structure("groupChr", e="a+a"), lim="2"),
    r"$A\xrightarrow{t}B$": letters("A")
    + structure("groupChr", {"chr": "→", "vertJc": "bot"}, e="t")
    + letters("B"),
    r"$\begin{vmatrix} 1 & 2 \\ 3 & 4 \end{vmatrix}$": structure(
        "d", {"begChr": "|", "endChr": "|"}, e=MATRIX
    ),
    r"$\begin{cases} x=1 \\ y=2 \end{cases}$": structure(
        "d", {"begChr": "{", "endChr": ""}, e=structure("eqArr", e=["x=1", "y=2"])
    ),
    r"$\begin{aligned} x&=1 \\ y&=2 \end{aligned}$": structure("eqArr", e=["x&amp;=1", "y&amp;=2"]),
    r"$\boxed{x}+□$": structure("borderBox", e="x")
    + structure("box", e="+")
    + structure("borderBox", e=""),
    r"$12,5\ \mathrm{cm}$": letters("12") + letters(",5 ") + letters("cm", UPRIGHT),
    r"$v_{\text{zač}}$": structure("sSub", e="v", sub=letters("zač", TEXT)),
    "$x=1$ ali $x=2$": letters("x=1") + letters(" ali ", TEXT) + letters("x=2"),
    r"$x∈\mathbb{R}\backslash \{0\}$": letters("x")
    + letters("∈R\\{0}", '<m:scr m:val="double-struck"/>'),
    r"$α ≤ 5\%$": letters("α ≤ 5%"),
    r"$2\boldsymbol{v}$": letters("2") + letters("v", '<m:sty m:val="bi"/>'),
    r"$\frac{\cancel{2}}{4}$": structure("f", num=letters("2", looks="<w:strike/>"), den="4"),
    r"$\frac{□}{8}$": structure("f", num=HIDDEN, den="8"),
    "$x+2$": letters("x+") + f"<w:del>{letters('1')}</w:del><w:ins>{letters('2')}</w:ins>",
    r"$\backslash input\{a\}$": letters(r"\input{a}"),
    r"水$\frac{1}{2}$": letters("水") + HALF,
}
RAISED = '<w:vertAlign w:val="superscript"/>'
FIELDS = {
    r"$\frac{1,5}{2}$": field(r" EQ \f(1,5;2) "),
    r"$\frac{1}{2(\mathrm{a}+1)}$": field("E", r"Q \F(1,", "2(a+1))"),
    r"$\sqrt[3]{8}$": r'<w:fldSimple w:instr="eq \r(3,8) \* MERGEFORMAT"/>',
    r"$\frac{\sqrt{2}}{3}$": field(r"EQ \f(", field(r"EQ \r(2)"), ",3)"),
    r"$\frac{1}{2{}^{3}}$": field(r"EQ \f(1,2", code("3", RAISED), ")"),
    r"$\frac{π}{2}$": field(r"EQ \f(", field(r'SYMBOL 112 \f "Symbol"'), ",2)"),
    r"$\frac{α}{2}$": field(r"EQ \f(", '<w:r><w:sym w:font="Symbol" w:char="F061"/></w:r>', ",2)"),
    r"$\sum_{1}^{5} 3$": field(r"EQ \i\su(1,5,3)"),
    r"$\begin{cases} 1 & 2 \\ 3 & 4 \end{cases}$": field(r"EQ \b\lc\{(\a\al\co2\vs3(1,2,3,4))"),
    "$[0,1]$": field(r"EQ \b\bc\[(0\,1)"),
    r"$\overline{12}$": field(r"EQ \x\to(12)"),
    r"$\overrightarrow{\mathrm{AB}}$": field(r"EQ \o(AB,\s\up6(→))"),
    r"${}_{6}^{14}\mathrm{C}$": field(r"EQ \o\ar(\s\up6(14),\s\do3(6))C"),
    "$≠$": field(r"EQ \o(=,/)"),
    r"$\frac{3}{4}$": field(r"EQ \f(3,4)", field_mark("separate"), run("stale")),
}
FORMULAS = {tex: equation(xml) for tex, xml in EQUATIONS.items()} | FIELDS


def formulas_in(text):
    return [piece for piece in pieces_of(text) if isinstance(piece, Formula)]


@pytest.mark.parametrize("expected", FORMULAS)
def test_an_equation_becomes_tex(tmp_path, expected):
    imported = read_body(tmp_path, p("1. Is ", FORMULAS[expected], " so?"))
    (question,) = imported.questions
    assert (spelt(question.text), imported.notes) == (f"Is {expected} so?", [])
    assert not any(fault_in(each.tex) for each in formulas_in(question.text))


READINGS = {
    "2 1/2": run("2") + equation(HALF),
    "6:(1/2)": run("6:") + field(r"EQ \f(1;2)"),
    "(1/2)x": equation(HALF, "x"),
    "2^(1/2)": equation(structure("sSup", e="2", sup=HALF)),
}


@pytest.mark.parametrize("reading", READINGS)
def test_the_plain_reading_keeps_the_value(tmp_path, reading):
    heading = p("About ", READINGS[reading], style="Naslov")
    imported = read_body(tmp_path, heading, p("1. What?"), p("Answer: ", READINGS[reading]))
    assert (imported.title, brief(imported)) == (f"About {reading}", [f"What? = {reading}"])


def test_labels_and_stars_inside_an_equation_are_the_tests(tmp_path):
    choices = p(equation("a) ", HALF, "   b) x*"))
    (question,) = read_body(tmp_path, p("1. Which?"), choices).questions
    assert in_full(question) == r"Which? {$\frac{1}{2}$|*$x$}"


def test_the_end_of_a_formula_marks_no_choice(tmp_path):
    conjugate, product = equation(structure("sSup", e="z", sup="*")), equation("2 (x)")
    (question,) = read_body(
        tmp_path, p("1. Which?"), p("a) ", conjugate), p("b) ", product)
    ).questions
    assert not question.right_answers


def test_displayed_equations_stand_on_their_own_lines(tmp_path):
    system = f"<m:oMathPara>{equation('2x=2')}{equation('3y=6')}</m:oMathPara>"
    (question,) = read_body(tmp_path, p("1. Solve:"), p(system), p("Answer: 1, 2")).questions
    assert spelt(question.text) == "Solve:\n$2x=2$\n$3y=6$"


def test_several_invisible_places_stay_lines_to_write_on(tmp_path):
    asked = p("1. Fill in: ", equation(HIDDEN, "+", HIDDEN, "=8"))
    (question,) = read_body(tmp_path, asked, p("Answer: 4, 4")).questions
    assert in_full(question) == "Fill in: _____$+$_____$=8$ = 4, 4"


def nested(depth):
    return "<m:rad><m:e>" * depth + letters("2") + "</m:e></m:rad>" * depth


BROKEN = {
    "deep": equation(nested(40)),
    "a thousand deep": equation(nested(1000)),
    "deeper than any parser goes": equation(nested(20_000)),
    "cut off": f"<m:oMath><m:f><m:num>{letters('1')}",
    "cut off in a tag": "<m:oMath><m:f><m:nu",
    "unbalanced": equation("<m:f><m:num></m:f>"),
    "a deep field": field("EQ " + r"\r(" * 1000 + "2" + ")" * 1000),
    "a cut field": field(r"EQ \f(1;"),
    "a field without its end": field_mark("begin") + code(r"EQ \f(1"),
    "options without end": field(r"EQ \s(1)" + r"\up " * 100),
    "an unknown switch": field(r"EQ \q(1)"),
    "a thousand fields": (field_mark("begin") + code(r"EQ \r(")) * 1000,
}


@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_equation_is_listed_and_costs_nothing_else(tmp_path, name):
    whole = p("2. And ", equation(HALF), "?"), p("Answer: b")
    imported = read_body(tmp_path, p("1. What is ", BROKEN[name]), p("Answer: a"), *whole)
    assert list(map(in_full, imported.questions)) == ["What is � = a", r"And $\frac{1}{2}$? = b"]
    (note,) = imported.notes
    assert str(note).startswith("Near “1. What is �”: An equation could not be read")


SIGNS = st.text("ax1 ,*'^_{}\\&#%$[](|∑→⏟√²\u0302\u2061水", max_size=4).map(
    lambda text: text.replace("&", "&amp;")
)
NAMES = ["f", "sSup", "sSubSup", "sPre", "rad", "d", "m", "eqArr", "nary", "func", "limLow"]
NAMES += ["limUpp", "acc", "bar", "groupChr", "borderBox", "phant", "box", "unknown"]
SETTINGS = st.dictionaries(
    st.sampled_from(["chr", "begChr", "endChr", "sepChr", "type", "pos", "show"]),
    SIGNS | st.sampled_from(["noBar", "top", "0"]),
    max_size=2,
)
PARTS = st.sampled_from(["e", "num", "den", "sub", "sup", "deg", "lim", "fName", "mr"])
ROWS = st.recursive(
    st.builds(letters, SIGNS, st.sampled_from(["", UPRIGHT, TEXT, '<m:sty m:val="b"/>'])),
    lambda rows: (
        st.lists(rows, max_size=3).map("".join)
        | st.builds(
            lambda name, own, parts: structure(name, own, **parts),
            st.sampled_from(NAMES),
            SETTINGS,
            st.dictionaries(PARTS, rows, max_size=3),
        )
    ),
    max_leaves=8,
)
SPLINTERS = [*(rf"\{letter}(" for letter in "abdfilorsx"), r"\s\up4(", r"\a\co0(", r"\b\lc\{("]
CODES = st.lists(st.sampled_from([*SPLINTERS, *"())),,;1x/ \\"]), max_size=10).map("".join)


@settings(
    max_examples=150,
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(ROWS.map(equation) | CODES.map(lambda text: field(f"EQ {text}")))
def test_any_equation_gives_sound_tex_or_a_note(tmp_path, xml):
    imported = read_body(tmp_path, p("1. Is ", xml, " so?"), p("2. Who?"), p("Answer: she"))
    assert brief(imported)[-1] == "Who? = she"
    text = imported.questions[0].text
    assert not any(fault_in(each.tex) for each in formulas_in(text))
    assert ("�" in text) == any("An equation could not" in note.reason for note in imported.notes)
