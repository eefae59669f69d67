import base64

import pytest
from hypothesis import given

from quizeditor.errors import QuizError
from quizeditor.formats.moodle.common.rich_text import TextFormat, read_rich
from quizeditor.formats.moodle.xml import reading as moodle
from quizeditor.text.cleaning import UNSTORABLE
from tests.support.moodle import brief, notes_of, source_of
from tests.support.packages import png
from tests.support.strategies import damaged

PNG = base64.b64encode(png()).decode()


def question(kind, text, rest="", files=""):
    stem = f'<questiontext format="html"><text><![CDATA[{text}]]></text>{files}</questiontext>'
    return f'<question type="{kind}">{stem}{rest}</question>\n'


def answers(*graded, rest=""):
    return "".join(f'<answer fraction="{n}"><text>{t}</text>{rest}</answer>' for t, n in graded)


def words(tag, *grouped):
    return "".join(f"<{tag}><text>{t}</text><group>{g}</group></{tag}>" for t, g in grouped)


def pair(left, right):
    return f"<subquestion><text>{left}</text><answer><text>{right}</text></answer></subquestion>"


def file(name, data=PNG):
    return f'<file name="{name}" path="/" encoding="base64">{data}</file>'


def read(*questions):
    return moodle.read(source_of(f"<quiz>\n{''.join(questions)}</quiz>"))


NUMBERS = (
    "<dataset_definitions><dataset_definition><name><text>a</text></name><dataset_items>"
    "<dataset_item><value>-3</value></dataset_item></dataset_items></dataset_definition>"
    "</dataset_definitions>"
)
UNIT = "<units><unit><unit_name>m</unit_name></unit></units>"
SEVERAL = "<single>false</single>"
KINDS = [
    ("multichoice", "Q", answers(("a", 50), ("b", 100), ("c", -25)), ["Q", "-a", "+b", "-c"]),
    (
        "multichoice",
        "Q",
        SEVERAL + answers(("a", 70), ("b", 30), ("c", 0)),
        ["Q", "+a", "+b", "-c"],
    ),
    ("multichoice", "Q", answers(("a", 0), ("b", -50)), ["Q", "-a", "-b"]),
    ("multichoice", "Q", answers(("H<sub>2</sub>O", 100), ("0", 0)), ["Q", "+H₂O", "-0"]),
    ("truefalse", "Q", answers(("false", 100), ("true", 0)), ["Q", "-True", "+False"]),
    ("truefalse", "Q", answers(("true", 0), ("false", 0)), ["Q", "-True", "-False"]),
    ("truefalse", "Q", answers(("Wahr", 100), ("Falsch", 0)), ["Q", "+Wahr", "-Falsch"]),
    ("shortanswer", "Q", answers(("&lt;b>", 100), (r"2\*3", 100), ("*", 0)), ["Q", "<b>", "2*3"]),
    ("shortanswer", "Q", answers(("*", 100)), ["Q"]),
    (
        "numerical",
        "Q",
        answers((4, 100), ("*", 0), rest="<tolerance>5.0E-2</tolerance>") + UNIT,
        ["Q", "4 ± 0.05 m"],
    ),
    ("numerical", "Q", "<answer>7<fraction>1</fraction></answer>", ["Q", "7"]),
    (
        "matching",
        "Q",
        pair("a", 2) + pair("b", 1) + pair("", 3),
        ["Q\na; b\n1; 2; 3", "a → 2; b → 1"],
    ),
    ("ordering", "Q", answers(("egg", 1), ("chick", 2)), ["Q\nchick; egg", "egg → chick"]),
    ("cloze", r"A {1:MCS:x#No~=it&#39;s\}} b", "", ["A _____ b", "-x", "+it's}"]),
    ("cloze", "{:SA:=a~%100%b} {2:NM:=3:1}", "", ["(1) _____ (2) _____", "(1) a / b; (2) 3 ± 1"]),
    ("cloze", "{:SA:=a} {:SA:b}", "", ["(1) _____ (2) _____"]),
    ("gapselect", "[[2]]!", words("selectoption", "a1", "b1", "c2"), ["_____!", "-a", "+b"]),
    (
        "ddwtos",
        "[[2]] [[1]]",
        words("dragbox", "z1", "y1", "x1"),
        ["(1) _____ (2) _____\nx; y; z", "(1) y; (2) z"],
    ),
    ("gapselect", "[[0]]", words("selectoption", "a1"), ["_____\na"]),
    ("calculated", "{a}²?", answers(("pow({a}, 2)", 100)) + NUMBERS, ["-3²?", "9"]),
    ("calculated", "{a}?", answers(("exit({a})", 100)) + NUMBERS, ["-3?"]),
    ("calculatedmulti", "Q", answers(("{=1-{a}}", 100), ("{a}", 0)) + NUMBERS, ["Q", "+4", "--3"]),
    ("essay", "Q", "", ["Q"]),
    ("coderunner", "Q", answers(("x", 100)), ["Q"]),
]


@pytest.mark.parametrize(("kind", "text", "rest", "expected"), KINDS)
def test_each_type_of_question(kind, text, rest, expected):
    imported = read(question(kind, text, rest))
    assert list(map(brief, imported.questions)) == [expected]
    assert ("draft" in notes_of(imported)) == (not imported.questions[0].right_answers)


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("<p>x<sup>2</sup>&nbsp; &lt;\n 3<br></p><p>b</p>", "x² < 3\nb"),
        ("a<b & c>d, List<String>", "a<b & c>d, List<String>"),
        ("<p>a<o:p></o:p><!-- b --><style>p {}</style>", "a"),
        ("<ol><li><p>a</p></li><li>b</li></ol>", "1. a\n2. b"),
        ("<table><tr><td><p>a</p></td><td>b<br></td></tr><tr><td>c</td></tr></table>", "a | b\nc"),
        ("<pre>if a:\n    $$b$$</pre>", "if a:\n    $$b$$"),
        (r"\(\frac{a+b}{2c} \le \sqrt{x^2_1}\)", "(a+b)/(2c) ≤ √x²₁"),
        (r"$$2\frac12 \cdot 90^\circ$$, \[\frac{1}{2}x &lt; \pi\]", "2 1/2 · 90°, (1/2)x < π"),
        (r"\(\left(\sqrt[3]{a+1}\right)^{n+k}\,\text{cm}\)", "(∛(a+1))^(n+k) cm"),
        ("From $5 to $6", "From $5 to $6"),
        ("<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>", "(1)/(2)"),
    ],
)
def test_html_and_tex_become_readable(markup, text):
    assert read_rich(markup, TextFormat.HTML).text == text


def test_a_complex_formula_stays_and_is_reported():
    formula = r"\(\begin{matrix}1\end{matrix}\)"
    imported = read(question("essay", formula))
    assert imported.questions[0].text == formula
    assert "kept as TeX" in notes_of(imported)


def test_categories_and_descriptions_are_no_questions():
    category = '<question type="category"><category><text>$course$/top/Žuželke</text></category>'
    feedback = "<generalfeedback><text>Because.</text></generalfeedback>"
    imported = read(
        f"{category}</question>\n",
        question("description", "Read"),
        question("essay", "Q", feedback),
    )
    assert [(q.topic, q.explanation) for q in imported.questions] == [("Žuželke", "Because.")]
    assert str(imported.notes[0]) == "Line 3: This is not a question, so it was left out: “Read”"


@pytest.mark.parametrize(
    "written",
    [
        question("essay", '<img src="@@PLUGINFILE@@/%C4%8D%20a.png?time=1">', "", file("č a.png")),
        question("essay", f'<img src="data:image/png;base64,{PNG}">'),
        question("essay", "Q", f"<image>old/a.png</image><image_base64>{PNG}</image_base64>"),
        question("ddmarker", "Q", file("map.png")),
    ],
)
def test_pictures_come_in_every_form_and_are_stored_once(written):
    imported = read(written, written)
    assert [stored.read("") for stored in imported.pictures.values()] == [png()]
    assert {each.image.src for each in imported.questions} == set(imported.pictures)


def test_two_pictures_of_one_name_stay_apart():
    tag = '<img src="@@PLUGINFILE@@/a.png"/>'
    feedback = f"<generalfeedback><text>{tag}</text>{file('a.png', 'AAAA')}</generalfeedback>"
    imported = read(question("essay", tag, feedback, file("a.png")))
    [only] = imported.questions
    assert imported.pictures[only.image.src].read("") == png()
    assert imported.pictures[only.answer_image.src].read("") == bytes(3)


def test_media_that_cannot_come_are_listed():
    names = ("gone.png", "bad.png", "a.png", "b.png")
    text = (
        '<audio><source src="@@PLUGINFILE@@/hi.mp3">hi</audio><img src="https://x.invalid/c.png">'
    )
    text += "".join(f'<img src="@@PLUGINFILE@@/{name}">' for name in names)
    files = file("hi.mp3") + file("bad.png", "A") + file("a.png") + file("b.png")
    imported = read(question("essay", text, "", files))
    assert list(imported.pictures) == ["a.png"]
    for said in ("hi.mp3", "not fetched", "gone.png” was not", "bad.png” is damaged", "b.png"):
        assert said in notes_of(imported)


def test_a_cut_file_keeps_its_whole_questions():
    whole = question("shortanswer", "Q", answers(("Lima", 100)))
    cut = whole[: whole.index("ma<")]
    imported = moodle.read(source_of(f"<quiz>{whole}{cut}"))
    assert list(map(brief, imported.questions)) == [["Q", "Lima"]]
    assert "ends inside this question" in notes_of(imported)
    with pytest.raises(QuizError):
        moodle.read(source_of(f"<quiz>{cut}"))


SAMPLES = [
    f"<quiz>{''.join(question(*each[:3], file('a.png')) for each in KINDS[at::4])}</quiz>".encode()
    for at in range(4)
]
SPLINTERS = [b"<", b"{", b"}", b"&#1;", b"<li>", b"\\(", b"<td>", b"1e999", b"<img src='a.png'>"]


@given(damaged(SAMPLES, SPLINTERS))
def test_a_damaged_file_is_read_or_refused_with_a_cause(data):
    try:
        imported = moodle.read(source_of(data))
    except QuizError as error:
        causes = error.findings
    else:
        causes = None
        assert not any(UNSTORABLE.search("".join(brief(each))) for each in imported.questions)
    assert causes != ()
