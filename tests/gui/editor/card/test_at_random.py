"""Whatever keys are pressed, the card shows what the quiz holds, and nothing is lost."""

import os
import shutil
from random import Random

import pytest
from PySide6.QtWidgets import QApplication

import quizeditor
from quizeditor.gui.editor.card.text.pieces import text_of
from quizeditor.gui.editor.card.text.rich_field import RichField
from quizeditor.model.content import pieces_of
from tests.support.card import redo_all, undo_all
from tests.support.packages import FIXTURES

KEYS = (
    *("Tab", "Tab", "Shift+Tab", "Backspace", "Backspace", "Delete", "Left", "Right", "Home"),
    *("End", "Shift+Left", "Shift+Right", "Shift+Home", "Ctrl+X", "Ctrl+C", "Ctrl+V"),
    *("Ctrl+B", "Ctrl+U", "Ctrl+.", "Ctrl+,", "Ctrl+K", "Ctrl+Shift+G", "Ctrl+Z", "Ctrl+Y"),
    *("Ctrl+Shift+Up", "Ctrl+Shift+Down", "Ctrl+PgDown", "Ctrl+PgUp", "Shift+Return"),
    *(f"Ctrl+{number}" for number in range(1, 9)),
)
WORDS = ("a", "č 😀", "2,5", "$1/2$", "[x|y]", " ", "_____")
SEEDS = range(60 if os.environ.get("QUIZEDITOR_FUZZ") == "long" else 3)


def assert_card_shows_the_question(teacher):
    form, question = teacher.form, teacher.document.question
    for field, text in ((form.text, question.text), (form.explanation, question.explanation)):
        assert pieces_of(text_of(field.pieces.between())) == pieces_of(text)
    assert form.text.gaps == question.body.gaps
    if (tiles := form.answers.tiles) and question.kind is not quizeditor.Kind.GAPS:
        shown = (text_of(tile.field.pieces.between()) for tile in tiles)
        held = question.body.texts()
        assert [pieces_of(t) for t in shown if t.strip()] == [
            pieces_of(t) for t in held if t.strip()
        ]


@pytest.mark.parametrize("seed", SEEDS)
def test_random_keys(teacher, tmp_path, seed):
    random, folder = Random(seed), shutil.copytree(FIXTURES / "format-2", tmp_path / "quiz")
    teacher.open(folder)
    original = teacher.document.quiz
    teacher.select(random.randint(1, len(original.questions)))
    teacher.copy("one\ntwo")
    for _step in range(150):
        focused = teacher.focused()
        # A dialog would need an answer, and in the list these keys are about whole questions.
        if not teacher.form.isAncestorOf(focused):
            teacher.form.text.setFocus()
        elif random.random() < 0.25:
            teacher.type(random.choice(WORDS) if isinstance(focused, RichField) else "1")
        elif (key := random.choice(KEYS)) not in ("Ctrl+X", "Ctrl+V", "Shift+Return") or isinstance(
            focused, RichField
        ):
            teacher.press(key)
        if popup := QApplication.activePopupWidget():
            popup.close()
        assert_card_shows_the_question(teacher)

    redo_all(teacher)
    final = teacher.document.quiz
    teacher.press("Ctrl+S")
    saved = quizeditor.load(folder).quiz.questions
    assert [(q.kind, q.text.strip()) for q in saved] == [
        (q.kind, q.text.strip()) for q in final.questions
    ]
    undo_all(teacher)
    assert teacher.document.quiz == original
    assert_card_shows_the_question(teacher)
    redo_all(teacher)
    assert teacher.document.quiz == final
