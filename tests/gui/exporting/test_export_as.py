"""“Export for another program”: its losses, its offered name, and the files that it spares."""

import pytest
from PySide6.QtWidgets import QFileDialog, QLineEdit

import quizeditor
from quizeditor import Question, Quiz
from quizeditor.formats.source import Options
from quizeditor.jobs.importing import reading
from tests.support.packages import (
    REPOSITORY,
    foreign_files,
    illustrated,
    make_folder,
    make_zip,
    png,
)

FILES = {"index.xml": illustrated("moon.png"), "moon.png": png()}


@pytest.mark.parametrize(
    "text",
    [
        "What does <table> begin?",
        "<html><body><svg xmlns='http://www.w3.org/2000/svg'>?",
        'Is <quiz><question type="category"><questiontext><text> Moodle XML?',
        "Which?\nA. one\nB. two\nANSWER: A",
    ],
)
def test_gift_is_offered_as_txt_and_imports_again(teacher, tmp_path, text):
    def take_the_offered_name(chooser):
        assert isinstance(chooser, QFileDialog)
        assert chooser.selectedFiles()[0].endswith("Tags.txt")
        chooser.setDirectory(str(tmp_path))
        chooser.accept()

    def export(dialog):
        teacher.pick(dialog.format, "GIFT, for Moodle (.txt)")
        teacher.will(take_the_offered_name)
        teacher.click("Export…")

    quiz = Quiz("Tags", [Question(text, ["a table"])])
    quizeditor.save(quizeditor.Package(quiz), tmp_path / "Tags")
    teacher.open(tmp_path / "Tags")
    teacher.will(export)
    teacher.choose("Export for another program…")
    with reading(tmp_path / "Tags.txt", Options()) as read:
        assert read.snapshot.quiz.questions == quiz.questions


@pytest.mark.parametrize("name", ["quiz/index.xml", "quiz/moon.png", "quiz.zip"])
def test_the_open_quiz_is_not_written_over(teacher, tmp_path, name):
    def pick(chooser):
        chooser.setOption(QFileDialog.Option.DontConfirmOverwrite)
        chooser.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / name))
        chooser.accept()

    def export(dialog):
        teacher.pick(dialog.format, "Moodle XML")
        teacher.will(pick)
        teacher.click("Export…")
        teacher.told.append(dialog.note.label.text())
        dialog.reject()

    folder, archive = make_folder(tmp_path / "quiz", FILES), make_zip(tmp_path / "quiz.zip", FILES)
    before = (tmp_path / name).read_bytes()
    teacher.open(archive if name.endswith(".zip") else folder)
    teacher.will(export)
    teacher.choose("Export for another program…")
    assert (tmp_path / name).read_bytes() == before
    assert "is part of this quiz" in teacher.told[-1]


def test_what_only_a_dialect_keeps_is_listed_as_left_out(teacher, tmp_path):
    def look(dialog):
        teacher.pick(dialog.format, ".xlsx")
        assert "does not read these parts of the file" in dialog.note.label.text()
        assert "tezavnost" in dialog.note.label.text()
        teacher.click("Cancel")

    teacher.open(make_folder(tmp_path / "quiz", foreign_files()))
    teacher.will(look)
    teacher.choose("Export for another program…")


def test_the_dialog_grows_with_its_list_of_losses(teacher, tmp_path):
    def look(dialog):
        teacher.pick(dialog.format, "GIFT")
        words = dialog.note.label
        assert "Pictures" in words.text()
        assert words.height() >= words.heightForWidth(words.width())
        teacher.click("Cancel")

    teacher.open(make_folder(tmp_path / "quiz", foreign_files()))
    teacher.will(look)
    teacher.choose("Export for another program…")


def test_the_export_says_first_what_the_format_cannot_hold(teacher):
    def look(dialog):
        teacher.pick(dialog.format, "Kahoot")
        assert "Pictures" in dialog.note.label.text()
        teacher.click("Cancel")

    teacher.open(REPOSITORY / "examples" / "quiz_demo")
    teacher.will(look)
    teacher.choose("Export for another program…")
