"""A quiz in each version of our format, or with each version of our note, opens whole."""

import re
import shutil
from dataclasses import replace

import pytest

import quizeditor
from quizeditor import Choice, Kind, Package, Picture, Question, Quiz
from tests.support.packages import FIXTURES, REPOSITORY, contents, make_folder

PICTURES = {
    name: (FIXTURES / "format-1" / name).read_bytes() for name in ("zuzelka.png", "panj.png")
}


def test_format_1_opens_whole():
    insect = Question(
        "Katera žuželka je na sliki?",
        ["Čebela", "Kranjska sivka"],
        topic="Narava",
        image=Picture("zuzelka.png", "Rumena\nlisa", "Lastna risba"),
        answer_image=Picture("panj.png", "Panj", "5. b"),
        explanation="  Živi v panju. ",
    )
    signs = [Choice("a = b"), Choice("b > a", True), Choice("d < c", True)]
    truth = [Choice("Drži", True), Choice("Ne drži")]
    quiz = Quiz(
        "Čebele, Straße, città",
        [
            insect,
            Question("Kaj velja, če je a<b & c>d?", choices=signs),
            Question("Triglav meri 2864 m.", choices=truth, kind=Kind.TRUE_FALSE),
            Question(kind=Kind.CHOICE),
        ],
        author="5. b",
        description="Prva vrstica\nDruga vrstica",
        lang="sl",
    )
    assert quizeditor.load(FIXTURES / "format-1") == Package(quiz, PICTURES)
    # Nothing is wrong with how it is stored: only its last question is a draft.
    findings = quizeditor.validate(FIXTURES / "format-1").findings
    assert {(each.code, each.question) for each in findings} == {
        ("text-missing", 4),
        ("choices-too-few", 4),
    }


def test_format_1_is_still_what_is_written(tmp_path):
    quizeditor.save(quizeditor.load(FIXTURES / "format-1"), tmp_path)
    assert contents(tmp_path) == contents(FIXTURES / "format-1")


def with_choices(text, *choices):
    """A star marks the right one."""
    return Question(text, choices=[Choice(each.lstrip("*"), "*" in each) for each in choices])


MARKS = ("flag", "wrong-flag", "star", "letter", "number", "label", "text", "apart")
# The tags of `notes-1` mean nothing, so that the note alone can tell how to read them.
NOTED = {
    "dialects/note-1.xml": Quiz(
        questions=[
            with_choices("Which is a string instrument?", "Flute", "*Cello", "Drum"),
            with_choices("Which is made of brass?", "Harp", "Piano", "*Tuba"),
        ]
    ),
    **{
        f"notes-1/{mark}.xml": Quiz(
            "", [with_choices("Kaj dela čebela?", "mleko", "*med", "volno")]
        )
        for mark in MARKS
    },
    "notes-1/first.xml": Quiz("", [with_choices("Kaj dela čebela?", "*med", "mleko", "volno")]),
    "notes-1/places.xml": Quiz(
        "Čebele",
        [
            Question(
                "Kaj je na sliki?",
                ["Čebela"],
                topic="Narava",
                image=Picture("zuzelka.png", "Rumena lisa", "Lastna risba"),
                answer_image=Picture("panj.png"),
                explanation="Dela med.",
            )
        ],
        author="5. b",
        description="Za ponovitev",
        lang="sl",
    ),
    "notes-1/siblings.xml": Quiz(
        questions=[
            Question("Kaj dela čebela?", ["med"], topic="Narava"),
            Question("Kaj ima stolp?", ["Triglav"], topic="Gore"),
        ]
    ),
    "notes-1/html-fields.xml": Quiz(
        questions=[Question("Kaj pije čebela?", ["H₂O"], image=Picture("zuzelka.png"))]
    ),
}


@pytest.mark.parametrize("name", NOTED)
def test_a_note_of_version_1_says_how_its_dialect_is_read(tmp_path, name):
    shutil.copy(FIXTURES / name, make_folder(tmp_path, PICTURES) / "index.xml")
    assert quizeditor.load(tmp_path).quiz == NOTED[name]


def test_a_note_says_that_pictures_are_written_without_their_suffix(tmp_path):
    shutil.copy(FIXTURES / "notes-1" / "places.xml", make_folder(tmp_path, PICTURES) / "index.xml")
    package = quizeditor.load(tmp_path)
    question = replace(package.quiz.questions[0], answer_image=Picture("zuzelka.png"))
    quizeditor.save(replace(package, quiz=replace(package.quiz, questions=[question])), tmp_path)
    assert b"<h>zuzelka</h>" in contents(tmp_path)["index.xml"]


def test_those_notes_have_each_name_and_mark_that_the_docs_give():
    page = (REPOSITORY / "docs" / "dialects.md").read_text(encoding="utf-8")
    table = re.findall(r"^\| (`.*?) \| (.*) \|$", page.partition("## The note")[2], re.MULTILINE)
    names = [f' {name}="' for cell, _says in table for name in re.findall("`(.*?)`", cell)]
    marks = [f' mark="{mark}"' for mark in re.findall("`(.*?)`", dict(table)["`mark`"])]
    notes = " ".join((FIXTURES / name).read_text("utf-8").splitlines()[1] for name in NOTED)
    assert [each for each in names + marks if each not in notes] == []


def test_each_doubt_opens_with_its_reason_and_its_likely_answers(tmp_path):
    quiz = quizeditor.load(FIXTURES / "doubt-1").quiz
    assert quiz.questions[0].doubt.likely == ('a < b & "c"', "č?>")
    sentences = {str(each.doubt) for each in quiz.questions}
    assert len(sentences) == len(quiz.questions) == 10
    assert "It may have been misread when it was imported." not in sentences
    quizeditor.save(quiz, tmp_path)
    assert contents(tmp_path)["index.xml"] == contents(FIXTURES / "doubt-1")["index.xml"]


def test_a_dialect_opens_with_its_doubt_and_with_what_was_confirmed():
    first, second = quizeditor.load(FIXTURES / "doubt-1" / "dialect.xml").quiz.questions
    assert str(first.doubt) == "This part of the file can be read in more than one way."
    assert second.doubt is None


@pytest.mark.parametrize("name", ["index.xml", "dialect.xml"])
def test_decisions_about_spelling_open_and_are_saved_again(tmp_path, name):
    stored = (FIXTURES / "spelling-1" / name).read_bytes()
    package = quizeditor.load(make_folder(tmp_path / "old", {"index.xml": stored}))
    assert package.quiz._spelling == (True, "en", ("Aljaž", "d'Artagnan"))
    assert [each._is_spelling_off for each in package.quiz.questions] == [False, True]
    quizeditor.save(package, tmp_path / "new")
    assert contents(tmp_path / "new")["index.xml"] == stored
