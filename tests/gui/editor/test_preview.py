"""The card and the full-screen preview, with formulas, pictures as choices, and sound."""

import shutil

import miniaudio
import pytest
from PySide6.QtTest import QTest

from quizeditor.markup.tex import formula
from quizeditor.media.sounds import devices
from quizeditor.model import Question
from quizeditor.model.content import joined
from quizeditor.render.formulas import without_waiting
from tests.render.test_content import NO_LETTER
from tests.support.packages import REPOSITORY
from tests.support.processes import python
from tests.support.teacher import LEFT


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(REPOSITORY / "tests" / "fixtures" / "format-2", tmp_path / "quiz")


@pytest.fixture(autouse=True)
def _silence(monkeypatch):
    """The library's own device that plays to nobody."""
    monkeypatch.setattr(devices, "BACKENDS", [miniaudio.Backend.NULL])


def has_blue(widget):
    image = widget.grab().toImage().scaled(40, 40)
    colours = (image.pixelColor(x, y) for x in range(40) for y in range(40))
    return any(colour.name() == "#2568d6" for colour in colours)  # as in the fixture's pictures


def at_the_sound(teacher, folder, act):
    def watch(view):
        teacher.press("P")
        assert not view.sound.isChecked()
        teacher.press(*["Space"] * 4)
        assert "Enakomeren pisk" in view.accessibleDescription()
        teacher.press("P")
        act(view)
        teacher.press("Escape")

    teacher.open(folder)
    teacher.will(watch)
    teacher.press("F5")


def test_the_pictures_of_choices_arrive_on_the_card(teacher, folder):
    def watch(view):
        assert not has_blue(view)
        teacher.press("Space", "Space")
        teacher.qtbot.waitUntil(lambda: has_blue(view))
        assert "Moder lik brez oglišč" in view.accessibleDescription()
        teacher.press("Escape")

    teacher.open(folder)
    teacher.will(watch)
    teacher.press("F5")


def test_a_new_formula_is_read_plainly_until_it_is_drawn(qtbot):
    formulas = [formula(rf"\frac{{{number}}}{{7919}}") for number in range(20)]
    question = Question(joined(formulas, ", "))
    meanwhile = without_waiting(question)
    assert (type(meanwhile.text), meanwhile.text) == (str, question.text)
    qtbot.waitUntil(lambda: without_waiting(question) is question, timeout=30_000)


def test_a_letter_without_a_font_is_told_of(teacher):
    def watch(view):
        teacher.qtbot.waitUntil(view.note.isVisible)
        assert "U+0378" in view.note.label.text()
        teacher.press("Escape")

    teacher.write("What is ")
    teacher.paste(NO_LETTER)
    teacher.will(watch)
    teacher.press("F5")


def test_a_sound_plays_until_its_end_or_a_key(teacher, folder):
    def act(view):
        assert view.sound.isChecked()
        assert view.note.isHidden()
        teacher.press("P")
        assert not view.sound.isChecked()
        teacher.press("P")
        assert view.sound.isChecked()
        teacher.qtbot.waitUntil(lambda: not view.sound.isChecked(), timeout=30_000)

    at_the_sound(teacher, folder, act)


def test_a_click_on_the_cards_button_plays_and_shows_no_answer(teacher, folder):
    def act(view):
        teacher.press("P")
        view.repaint()
        QTest.mouseClick(view, LEFT, pos=view.sound_on_card.center().toPoint())
        assert (view.sound.isChecked(), view.shows_answer) == (True, False)

    at_the_sound(teacher, folder, act)


@pytest.mark.parametrize("words", ["No loudspeakers", "is missing", "is not a sound"])
def test_a_sound_that_cannot_play_says_why(teacher, folder, monkeypatch, words):
    def act(view):
        assert words in view.note.label.text()
        assert view.note.isVisible()
        assert not view.sound.isChecked()

    sound = folder / "ton.wav"
    if words == "No loudspeakers":
        monkeypatch.setattr(devices, "BACKENDS", [miniaudio.Backend.WEBAUDIO])
    elif words == "is missing":
        sound.unlink()
    else:
        sound.write_bytes(b"words")
    at_the_sound(teacher, folder, act)


def test_the_previews_load_no_library_for_formulas_or_sound():
    code = "import sys, quizeditor.gui.editor.presentation; print(*sys.modules)"
    modules = set(python(code).stdout.split())
    assert "quizeditor.render.content" in modules
    assert not modules & {"ziamath", "miniaudio", "math_core"}


@pytest.mark.parametrize(("key", "first"), [("F5", "A"), ("Ctrl+F5", "B")])
def test_the_preview_begins_at_the_start_or_at_this_question(teacher, key, first):
    def watch(view):
        assert view.question.text == first
        teacher.press("Escape")

    teacher.write("A\t1", "B\t2", "C\t3")
    teacher.select(2)
    teacher.will(watch)
    teacher.press(key)
