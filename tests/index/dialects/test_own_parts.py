"""What a choice holds beside its text stays with it."""

import itertools
import json
from dataclasses import replace

import pytest
from lxml import etree

import quizeditor
from quizeditor import Choice
from quizeditor.index.dialects.storing import origins_to_json, with_origins
from quizeditor.index.writer import write_quiz
from quizeditor.model import edits
from quizeditor.model.changing_kind import with_kind
from quizeditor.model.choice import NEW_CHOICE
from quizeditor.model.question import map_texts
from quizeditor.storage.opening import open_package, snapshot_of
from tests.index.dialects.samples import MARKED, folder_of, saved, with_questions
from tests.index.dialects.samples import document as document_of
from tests.support.capitals import CAPITALS, notes_in
from tests.support.packages import make_folder

NOTES = {"Paris": "Well done", "Rome": "That is in Italy", "Madrid": "That is in Spain"}
QUESTIONS = [("France", 0), ("Italy", 1), ("Spain", 2)]


def document(option, key="") -> str:
    """`option` is the XML of a choice and `key` that of a question's key, each as a template."""
    records = []
    for number, (land, right) in enumerate(QUESTIONS):
        options = [
            {
                "city": city,
                "note": note if not number else f"Note {number} on {city}",
                "flag": str(at == right).lower(),
                "tag": "correct" if at == right else "wrong",
                "n": at + 1,
                "letter": "abc"[at],
                "id": "xqk"[at] + "zmw"[number],
            }
            for at, (city, note) in enumerate(NOTES.items())
        ]
        inner = "".join(option.format(**each) for each in options) + key.format(**options[right])
        records.append(f"<question><text>Capital of {land}?</text>{inner}</question>")
    return f"<quiz>{''.join(records)}</quiz>"


# Each with the way from a city's element to its note.
SHAPES = {
    "attribute": (document('<option correct="{flag}" why="{note}">{city}</option>'), "@why"),
    "child": (
        document('<option correct="{flag}"><text>{city}</text><why>{note}</why></option>'),
        "../why",
    ),
    "numbered": (
        document('<answer{n} why="{note}">{city}</answer{n}>', "<correct>{letter}</correct>"),
        "@why",
    ),
    "numbered sibling": (
        document(
            "<answer{n}>{city}</answer{n}><zzz{n}>{note}</zzz{n}>", "<correct>{city}</correct>"
        ),
        "following-sibling::*[1][starts-with(name(), 'zzz')]",
    ),
    "lettered ids": (
        document(
            '<option id="{letter}" why="{note}">{city}</option>', "<correct>{letter}</correct>"
        ),
        "@why",
    ),
    "odd ids": (
        document('<option id="{id}" why="{note}">{city}</option>', "<correct>{id}</correct>"),
        "@why",
    ),
    "apart": (document('<{tag} why="{note}">{city}</{tag}>'), "@why"),
}


def added(text):
    return replace(NEW_CHOICE, text=text)


CHANGES = {
    "reversed": (lambda p, r, m: [m, r, p], NOTES),
    "rebuilt and rotated": (
        lambda *old: [Choice(c.text, c.correct) for c in (*old[1:], old[0])],
        NOTES,
    ),
    "moved and edited": (
        lambda p, r, m: [replace(m, text="Madrid!"), p, replace(r, text="Roma")],
        {"Paris": NOTES["Paris"], "Roma": NOTES["Rome"], "Madrid!": NOTES["Madrid"]},
    ),
    "rebuilt in its place": (
        lambda p, r, m: [p, Choice("Roma"), m],
        {"Paris": NOTES["Paris"], "Roma": NOTES["Rome"], "Madrid": NOTES["Madrid"]},
    ),
    "retyped in each other's place": (
        lambda p, r, m: [p, replace(r, text="Madrid"), replace(m, text="Rome")],
        NOTES,
    ),
    "another is right": (
        lambda p, r, m: [replace(p, correct=False), r, replace(m, correct=True)],
        NOTES,
    ),
    "deleted": (lambda p, r, m: [p, m], {"Paris": NOTES["Paris"], "Madrid": NOTES["Madrid"]}),
    "deleted, and another added before": (
        lambda p, r, m: [Choice("Bern"), p, m],
        {"Bern": "", "Paris": NOTES["Paris"], "Madrid": NOTES["Madrid"]},
    ),
    "deleted, and another added there": (
        lambda p, r, m: [p, r, added("Bern")],
        {"Paris": NOTES["Paris"], "Rome": NOTES["Rome"], "Bern": ""},
    ),
}


def changed(package, change):
    first, *others = package.quiz.questions
    return with_questions(package, [replace(first, choices=change(*first.choices)), *others])


@pytest.mark.parametrize(("shape", "change"), list(itertools.product(SHAPES, CHANGES)))
def test_a_note_stays_with_its_choice(tmp_path, shape, change):
    (xml, way), (edit, expected) = SHAPES[shape], CHANGES[change]
    package = changed(quizeditor.load(make_folder(tmp_path / "q", {"index.xml": xml})), edit)
    index, after = saved(package, tmp_path)

    choices = package.quiz.questions[0].choices
    assert set(after.questions[0].choices) == set(choices)
    assert shape == "apart" or after.questions[0].choices == choices
    record = etree.fromstring(index)[0]
    notes = {
        each.text: record.xpath(".//*[text()=$city]", city=each.text)[0].xpath(f"string({way})")
        for each in choices
    }
    assert notes == expected
    if shape == "lettered ids":
        assert record.xpath("option/@id") == list("abc")[: len(choices)]


@pytest.fixture
def capitals(tmp_path):
    return make_folder(tmp_path / "capitals", {"index.xml": CAPITALS, "paris.mp3": b"sound"})


def test_an_inserted_choice_has_nobodys_feedback_or_sound(capitals, tmp_path):
    package = changed(
        quizeditor.load(capitals), lambda *old: [Choice("Bern"), *old, Choice("Oslo")]
    )
    assert notes_in(saved(package, tmp_path)[0]) == [
        ("Bern", "", None),
        ("Paris", "Well done", "paris.mp3"),
        ("Rome", "That is in Italy", None),
        ("Madrid", "That is in Spain", None),
        ("Oslo", "", None),
    ]


def test_a_choice_from_another_question_is_no_edit_of_one_here(capitals, tmp_path):
    package = quizeditor.load(capitals)
    stranger = package.quiz.questions[1].choices[1]
    index, _quiz = saved(changed(package, lambda p, r, m: [p, stranger, m]), tmp_path)
    assert notes_in(index)[1] == ("Milan", "", None)


def test_an_open_questions_answers_keep_their_own_too(tmp_path):
    answers = '<answer why="In full">Triglav</answer><answer why="For short">Tri</answer>'
    records = "".join(
        f"<question><text>{text}</text>{inner}</question>"
        for text, inner in [("Peak?", answers), *[("Sea?", "<answer>Adriatic</answer>")] * 3]
    )
    package = quizeditor.load(make_folder(tmp_path / "q", {"index.xml": f"<quiz>{records}</quiz>"}))
    first, *others = package.quiz.questions
    package = with_questions(package, [replace(first, answers=["Tri"]), *others])
    assert (
        b'<text>Peak?</text><answer why="For short">Tri</answer></q' in saved(package, tmp_path)[0]
    )


def test_edits_of_every_text_and_of_the_kind_keep_the_origins(capitals, tmp_path):
    package = changed(quizeditor.load(capitals), lambda p, r, m: [m, r, p])
    question = map_texts(package.quiz.questions[0], str.upper)
    question = replace(with_kind(question, quizeditor.Kind.OPEN, "en"), answers=["Pariz"])
    question = with_kind(question, quizeditor.Kind.CHOICE, "en")
    assert notes_in(saved(with_questions(package, [question]), tmp_path)[0]) == [
        ("MADRID", "That is in Spain", None),
        ("ROME", "That is in Italy", None),
        ("Pariz", "Well done", "paris.mp3"),
    ]


def test_true_and_false_take_over_no_choices_feedback(capitals, tmp_path):
    xml = CAPITALS.replace(
        '<option correct="false" feedback="That is in Spain">Madrid</option>', ""
    )
    package = quizeditor.load(make_folder(capitals, {"index.xml": xml}))
    question = with_kind(package.quiz.questions[0], quizeditor.Kind.TRUE_FALSE, "en")
    index, _quiz = saved(with_questions(package, [question]), tmp_path)
    assert notes_in(index) == [("True", "", None), ("False", "", None)]


@pytest.mark.parametrize("change", CHANGES)
def test_origins_can_be_stored_and_restored(capitals, change):
    snapshot = open_package(capitals).snapshot
    dialect, first = snapshot.dialect, snapshot.quiz.questions[0]
    quiz = edits.put(snapshot.quiz, 0, replace(first, choices=CHANGES[change][0](*first.choices)))
    entries = json.loads(json.dumps(origins_to_json(dialect, quiz)))
    restored = with_origins(dialect, snapshot_of(write_quiz(quiz), {}).quiz, entries)
    assert dialect.write(restored, ()) == dialect.write(quiz, ())


def test_the_origin_is_no_part_of_a_choices_value(capitals):
    paris = quizeditor.load(capitals).quiz.questions[0].choices[0]
    assert {paris} == {Choice("Paris", True)}
    assert repr(paris) == "Choice(text='Paris', correct=True)"


@pytest.mark.parametrize("name", MARKED)
def test_choices_can_be_reversed_in_every_dialect(name, tmp_path):
    package = quizeditor.load(folder_of(name, tmp_path))
    questions = [replace(each, choices=each.choices[::-1]) for each in package.quiz.questions]
    index, after = saved(with_questions(package, questions), tmp_path)
    assert [set(each.choices) for each in after.questions] == [set(q.choices) for q in questions]
    before, now = (
        etree.fromstring(data).xpath("count(//* | //@*)") for data in (document_of(name), index)
    )
    assert now == before
