"""Format 2 as a program uses it: the API's new names, the stored quiz and its schema."""

import json
import pickle
import re
import sys
import zipfile
from dataclasses import replace
from decimal import Decimal

import pytest
from lxml import etree

import quizeditor
from quizeditor import (
    Choice,
    Gaps,
    Item,
    Kind,
    Match,
    Number,
    Order,
    Pair,
    Picture,
    Question,
    Quiz,
    Sound,
    Spot,
    Spots,
    from_markup,
    to_markup,
)
from quizeditor.cli import main
from tests.promises import released
from tests.support.packages import FIXTURES, REPOSITORY, contents
from tests.support.processes import run

STORED = FIXTURES / "format-2-full"
SCHEMA = etree.parse(REPOSITORY / "schemas" / "quiz-2.xsd")
MARKUP = r"<b>a <i>b</i></b> <u>c</u> <code>d&lt;</code> e<sup>f<sub>1</sub></sup> <math>\pi</math>"
ROUND, SQUARE = Picture("a.png", "Okrogel", "5. b"), Picture("b.png", "Oglat")
BODIES = {
    Kind.NUMBER: Number(Decimal("-31.40"), Decimal("0.1"), "m/s"),
    Kind.ORDER: Order([Item("prvi", ROUND), Item(image=SQUARE), " tretji"]),
    Kind.MATCH: Match([Pair(Item(image=ROUND), "krog"), Pair("č", Item("ß", SQUARE))], ["à"]),
    Kind.GAPS: Gaps([["Donavo"], ["Jadran", from_markup("<i>Adria</i>")]], ["Dravo"]),
    Kind.SPOT: Spots([Spot(0.67, 0.1, 0.31, 0.8, "trikotnik"), Spot(0, 0, 0.25, 1)]),
}
FULL = Quiz(
    "Vse",
    [
        Question(
            from_markup(MARKUP),
            choices=[Choice("da", True, image=ROUND), Choice(from_markup("H<sub>2</sub>O"))],
            topic="Tema",
            answer_image=SQUARE,
            explanation=from_markup("<b>Zato</b>."),
            sound=Sound("ton.wav", "Pisk", "Lastni posnetek"),
            points=Decimal("2.5"),
            keep_order=True,
        ),
        Question("Drži?", choices=[Choice("Da", True), Choice("Ne")], kind=Kind.TRUE_FALSE),
        *(
            Question("V _____ in <_____>?", image=Picture("liki.png", "Liki")).with_body(body)
            for body in BODIES.values()
        ),
    ],
    author="5. b",
    description="Opis",
    lang="sl",
)


def test_format_2_opens_whole_and_is_written_as_it_was(tmp_path):
    package = quizeditor.load(STORED)
    assert package.quiz == FULL
    assert set(package.pictures) == {"a.png", "b.png", "liki.png", "ton.wav"}
    assert quizeditor.validate(STORED).findings == ()
    quizeditor.save(package, tmp_path)
    assert contents(tmp_path) == contents(STORED)


def test_the_hand_written_fixture_is_valid_and_has_every_new_kind():
    assert quizeditor.validate(FIXTURES / "format-2").findings == ()
    kinds = {each.kind for each in quizeditor.load(FIXTURES / "format-2").quiz.questions}
    assert kinds == {Kind.OPEN, Kind.CHOICE, *BODIES}


def test_the_fixtures_use_each_name_of_the_schema_and_fit_it():
    paths = "//xs:element/@name | //xs:attribute/@name | //xs:enumeration/@value | //@fixed"
    names = SCHEMA.xpath(paths, namespaces={"xs": "http://www.w3.org/2001/XMLSchema"})
    text = (STORED / "index.xml").read_text("utf-8")
    assert [name for name in names if not re.search(rf'[< "]{name}[> ="/]', text)] == []
    for folder in (STORED, FIXTURES / "format-2"):
        etree.XMLSchema(SCHEMA).assertValid(etree.parse(folder / "index.xml"))


def test_each_added_name_exists():
    question = FULL.questions[0]
    values = [question, question.choices[0], question.sound, Kind, *BODIES.values()]
    values += [Item(), BODIES[Kind.MATCH].pairs[0], BODIES[Kind.SPOT].spots[0]]
    for value in values:
        name = getattr(value, "__name__", type(value).__name__)
        assert name in quizeditor.__all__
        assert [each for each in released.ADDED_NAMES[name] if not hasattr(value, each)] == []


def test_show_names_each_kind_with_its_points_and_sound(capsys):
    assert main(["show", str(STORED), "--json"]) == 0
    questions = json.loads(capsys.readouterr().out)["questions"]
    assert [each["kind"] for each in questions] == released.KINDS[1:]
    assert [(each["points"], each["sound"]) for each in questions[:2]] == [
        (2.5, "ton.wav"),
        (1, None),
    ]


def test_flatten_gives_a_package_of_format_1_and_says_what_changed(tmp_path):
    """In a process of its own, as it starts Qt."""
    program = (
        "import sys, quizeditor\n"
        "flat, changes = quizeditor.flatten(package=quizeditor.load(sys.argv[1]))\n"
        "quizeditor.pack(flat, sys.argv[2])\n"
        "print(*changes, sep='\\n')"
    )
    done = run(sys.executable, "-c", program, FIXTURES / "format-2", tmp_path / "flat.zip")
    assert re.search(r"(?i)sound.*\(question 3\)", done.stdout), done.stderr
    with zipfile.ZipFile(tmp_path / "flat.zip") as archive:
        assert b'format="quizeditor/1"' in archive.read("index.xml")
    assert quizeditor.validate(tmp_path / "flat.zip").questions == 7
    plain = quizeditor.load(FIXTURES / "format-1")
    assert quizeditor.flatten(plain) == (plain, [])


def test_markup_comes_back_and_a_text_is_its_plain_reading():
    text = from_markup(markup=MARKUP)
    assert (to_markup(text=text), text) == (MARKUP, "a b c d< e^(f₁) π")
    assert (type(from_markup("a &amp; b")), to_markup("a & b")) == (str, "a &amp; b")


@pytest.mark.parametrize("markup", ["a < b", "<b>a", "<blink>a</blink>", "<b x='1'/>", "&file;"])
def test_faulty_markup_is_refused(markup):
    with pytest.raises(ValueError, match=r"well-formed|does not belong"):
        from_markup(markup)


@pytest.mark.parametrize("question", FULL.questions, ids=lambda each: each.kind)
def test_a_program_of_the_first_release_reads_and_changes_any_question(question):
    assert isinstance(question.text, str)
    assert question.right_answers
    assert all(isinstance(each, str) for each in question.right_answers)
    changed = replace(question, topic="Druga", answers=list(question.answers))
    assert replace(changed, topic=question.topic) == question
    assert pickle.loads(pickle.dumps(question)) == question
    assert hash(replace(question)) == hash(question)
    for choice in question.choices:
        assert replace(choice, correct=not choice.correct).image == choice.image
