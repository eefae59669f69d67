import csv
import io
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizeditor import i18n
from quizeditor.formats.source import Role
from quizeditor.formats.table import WRITABLE
from quizeditor.model import Choice, Picture, Question, Quiz, is_blank
from quizeditor.storage.files.stored import StoredFile
from quizeditor.storage.snapshot import Snapshot
from quizeditor.text.cleaning import clean
from tests.support import strategies
from tests.support.sheets import brief, picture, read, unzipped

RISKY = ["=1+1", "-5", "+3", "@a", "'=x", "007", "1/2", '="a"', "<r>x</r>", "_x0041_", "'tis", "*a"]


def write(name, *questions, files=None, **details):
    return WRITABLE[name].write(Snapshot(Quiz(questions=questions, **details), files or {}))


def held(question):
    """A cell has no blank text, no space around it, and one kind of line break."""

    def cell(text):
        return "" if is_blank(text) else clean(text).strip()

    return replace(
        question,
        text=cell(question.text),
        answers=[cell(each) for each in question.answers if cell(each)],
        choices=[Choice(cell(c.text), c.correct) for c in question.choices if cell(c.text)],
        topic=cell(question.topic),
        explanation=cell(question.explanation),
        image=None,
        answer_image=None,
    )


@pytest.mark.parametrize("name", ["csv", "xlsx"])
@given(strategies.quizzes(finished=False), st.sampled_from(list(i18n.LANGUAGES)))
def test_round_trip(tmp_path, name, quiz, lang):
    i18n.set_language(lang)
    exported = write(name, *(replace(q, image=None, answer_image=None) for q in quiz.questions))
    expected = [q for q in map(held, quiz.questions) if q != Question(kind=q.kind)]
    assert read(tmp_path, exported.data, name).questions == expected
    assert exported.questions == len(expected)
    assert exported.losses or len(expected) == len(quiz.questions)


@given(strategies.quizzes(finished=True))
def test_kahoot_round_trip(tmp_path, quiz):
    back = read(tmp_path, write("kahoot", *quiz.questions).data, "xlsx").questions
    expected = [held(question) for question in quiz.questions if question.choices]
    assert [(q.text, q.choices) for q in back] == [(q.text, q.choices) for q in expected]


@pytest.mark.parametrize(("name", "suffix"), [("csv", "csv"), ("xlsx", "xlsx"), ("kahoot", "xlsx")])
@pytest.mark.parametrize("starred", [0, 1])
def test_a_star_in_every_question_stays(tmp_path, name, suffix, starred):
    choices = [Choice("a*", starred == 0), Choice("b", starred == 1)]
    questions = [Question(text, choices=choices) for text in ("One?", "Two?", "Three?")]
    assert read(tmp_path, write(name, *questions).data, suffix).questions == questions


@pytest.mark.parametrize(("name", "suffix"), [("csv", "csv"), ("xlsx", "xlsx"), ("kahoot", "xlsx")])
def test_text_stays_text(tmp_path, name, suffix):
    texts = [*RISKY, "B", "2"]
    questions = [Question(t, choices=[Choice(t), Choice("A", True), Choice("1")]) for t in texts]
    data = write(name, *questions).data
    assert read(tmp_path, data, suffix).questions == questions
    if name == "csv":
        rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))
        assert [row[0] for row in rows[1:8]] == [
            "'=1+1",
            '="-5"',
            '="+3"',
            "'@a",
            "''=x",
            '="007"',
            '="1/2"',
        ]
    else:
        assert b"<f>" not in unzipped(data)["xl/worksheets/sheet1.xml"]


def test_csv_suits_a_slovenian_excel():
    i18n.set_language("sl")
    assert write("csv").data.startswith('\ufeff"Vprašanje";"Odgovor";'.encode())


@pytest.mark.parametrize("lang", i18n.LANGUAGES)
def test_xlsx_holds_pictures_and_details(tmp_path, lang):
    i18n.set_language(lang)
    files = {"a.png": picture("red"), "b.webp": picture("blue", "WebP")}
    first = Question("X", ["p"], image=Picture("a.png", "Red", "Me"))
    second = Question("Y", ["q"], answer_image=Picture("b.webp", "Blue", "You"))
    stored = {name: StoredFile.in_memory(data) for name, data in files.items()}
    exported = write("xlsx", first, second, files=stored, title="Č", author="Ž", description="ß")
    imported = read(tmp_path, exported.data, "xlsx")
    assert (imported.questions, exported.losses, imported.notes) == ([first, second], [], [])
    assert (imported.title, imported.author, imported.description) == ("Č", "Ž", "ß")
    assert imported.pictures["a.png"].read("") == files["a.png"]


def test_a_picture_that_is_used_twice_shows_in_both_rows(tmp_path):
    questions = [Question(text, ["p"], image=Picture("a.png")) for text in "XY"]
    exported = write("xlsx", *questions, files={"a.png": StoredFile.in_memory(picture("red"))})
    assert read(tmp_path, exported.data, "xlsx").questions == questions


def test_losses_are_listed(tmp_path):
    many = Question("x" * 121, choices=[Choice(t, t == "e") for t in "abcde"], topic="T")
    pictured = Question("Open", ["p"], image=Picture("gone.png"))
    exported = write("kahoot", many, pictured)
    assert brief(read(tmp_path, exported.data, "xlsx")) == ["x" * 119 + "…|a|b|c|+e"]
    assert [each.numbers for each in exported.losses] == [(1,), (1,), (1,), (2,)]
    for name in ("csv", "xlsx"):
        assert [each.numbers for each in write(name, many, pictured).losses] == [(2,)]


@pytest.mark.parametrize("lang", i18n.LANGUAGES)
def test_the_blank_sheet_holds_no_questions(tmp_path, lang):
    i18n.set_language(lang)
    imported = read(tmp_path, write("xlsx").data, "xlsx")
    assert (imported.questions, imported.notes) == ([], [])
    assert Role.IGNORED not in [column.role for column in imported.columns]
    assert b'numFmtId="49"' in unzipped(write("xlsx").data)["xl/styles.xml"]
