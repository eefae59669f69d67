"""The window shows a quiz of format 2, and no ordinary edit harms it."""

import shutil

import pytest
from PySide6.QtWidgets import QApplication

import quizeditor
from quizeditor import Spot, to_markup
from quizeditor.gui.editor.page import EditorPage
from tests.support.packages import FIXTURES, contents
from tests.support.teacher import action_of

ORIGINAL = quizeditor.load(FIXTURES / "format-2").quiz


@pytest.fixture
def folder(teacher, tmp_path):
    shutil.copytree(FIXTURES / "format-2", tmp_path / "quiz")
    teacher.open(tmp_path / "quiz")
    return tmp_path / "quiz"


def form_at(teacher, row):
    teacher.select(row + 1)
    return teacher.window.component(EditorPage).form


def test_looking_at_every_question_and_saving_changes_none(teacher, folder):
    for row in range(len(ORIGINAL.questions)):
        form_at(teacher, row).text.setFocus()
        teacher.press(*["Tab"] * 20)
    teacher.settle()
    assert teacher.problems() == []
    assert "3 pictures · 1 sound" in teacher.window.statusBar().size_label.text()
    teacher.editor.title.setFocus()
    teacher.press("End")
    teacher.type("!")
    teacher.press("Ctrl+S")
    saved = quizeditor.load(folder).quiz
    assert (saved.title, saved.questions) == ("Vse vrste!", ORIGINAL.questions)
    assert contents(folder).keys() == contents(FIXTURES / "format-2").keys()


def test_typing_keeps_marks_and_formulas_and_backspace_takes_a_formula_whole(teacher, folder):
    form, document = form_at(teacher, 0), teacher.window.document
    form.text.focus_at_end()
    teacher.press("Left", "Left")
    teacher.type("3 + ")
    typed = r"Katero število <b>ni</b> enako 3 + <math>\frac{3}{4}</math>?"
    assert to_markup(document.question.text) == typed
    teacher.press("End", "Left", "Backspace")
    assert form.text.toPlainText() == "Katero število ni enako 3 + ?"
    assert form.text.textCursor().position() == len("Katero število ni enako 3 + ")
    while document.is_modified:
        teacher.press("Ctrl+Z")
    assert document.quiz == ORIGINAL
    assert form.text.value().pieces == ORIGINAL.questions[0].text.pieces


def test_editing_one_choice_keeps_the_formulas_and_pictures_of_all(teacher, folder):
    for row in (0, 1):
        form_at(teacher, row).answers.tiles[0].field.focus_at_end()
        teacher.type("0")
    teacher.press("Backspace", "Backspace", "Ctrl+S")
    numbers, shapes = quizeditor.load(folder).quiz.questions[:2]
    assert [to_markup(each.text)[:8] for each in numbers.choices] == ["0,750", *[r"<math>\f"] * 2]
    assert shapes == ORIGINAL.questions[1]


def test_cutting_and_pasting_carries_marks_and_formulas_along(teacher, folder):
    form, document = form_at(teacher, 0), teacher.window.document
    form.text.focus_at_end()
    teacher.press("Ctrl+A", "Ctrl+X")
    assert document.question.text == ""
    assert QApplication.clipboard().text() == "Katero število ni enako 3/4?"
    teacher.press("Ctrl+V")
    assert document.quiz == ORIGINAL
    form.explanation.focus_at_end()
    teacher.type("😀 ")
    teacher.press("Ctrl+V")
    assert to_markup(document.question.explanation) == "😀 " + to_markup(document.question.text)
    teacher.editor.title.setFocus()
    teacher.press("End")
    teacher.press("Ctrl+V")
    assert type(document.quiz.title) is str


def test_every_question_comes_back_whole_from_every_other_kind(teacher, folder):
    for row, question in enumerate(ORIGINAL.questions):
        form_at(teacher, row)
        own = list(quizeditor.Kind).index(question.kind) + 1
        teacher.press(*(f"Ctrl+{number}" for number in (*range(1, 9), own)))
    teacher.press("Ctrl+S")
    assert quizeditor.load(folder).quiz == ORIGINAL
    assert contents(folder).keys() == contents(FIXTURES / "format-2").keys()


def test_a_sound_can_be_removed_and_brought_back(teacher, folder):
    form = form_at(teacher, 2)
    teacher.click("Remove the sound")
    teacher.press("Ctrl+S")
    assert not form.paper.sound.isVisible()
    assert "ton.wav" not in contents(folder)
    teacher.press("Ctrl+Z", "Ctrl+S")
    assert contents(folder)["ton.wav"] == (FIXTURES / "format-2" / "ton.wav").read_bytes()


def test_a_spot_follows_its_picture_when_that_is_turned_and_cropped(teacher, folder):
    form_at(teacher, 7)

    def edit(dialog):
        dialog.draft.turn(1)
        whole = dialog.draft.sketch.whole
        dialog.draft.put(whole.at(0, whole.height // 2, whole.width, whole.height))
        teacher.click(dialog.accept_button)

    teacher.will(edit)
    action_of(teacher.window, "Edit the picture…").trigger()
    assert teacher.window.document.question.body.spots == (Spot(0.1, 0.34, 0.8, 0.62, "trikotnik"),)
