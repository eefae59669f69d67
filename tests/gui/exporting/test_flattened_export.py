"""The teacher sees what another server will get, before it is written."""

import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QListWidget, QProgressDialog

import quizeditor
from quizeditor.formats.easel import Easel
from quizeditor.server import app
from tests.browser.school import running
from tests.support.packages import REPOSITORY, codes_in, contents, foreign_files, make_folder
from tests.support.processes import TIMEOUT

KINDS = contents(REPOSITORY / "tests" / "fixtures" / "format-2")


@pytest.fixture
def kinds(teacher, tmp_path):
    teacher.open(folder := make_folder(tmp_path / "quiz", KINDS))
    return folder


def lines(view: QListWidget):
    return [view.item(at).text() for at in range(view.count())]


def test_by_default_the_package_suits_any_server_and_is_shown_first(teacher, kinds, tmp_path):
    def look(dialog):
        changes = dialog.server.changes
        assert dialog.server.box.currentText() == "The original game or another server"
        assert lines(changes.questions)[0] == "Left out: 3. Kateri ton slišiš?"
        changes.questions.setCurrentRow(0)
        assert lines(changes.reasons) == ["• Questions with a sound; they are left out"]
        assert changes.view.card is None
        changes.questions.setCurrentRow(2)
        assert [each.text for each in changes.view.card.question.choices] == ["A", "B"]
        assert [each.isNull() for each in changes.view.card.images.values()] == [False]
        changes.questions.setCurrentRow(7)
        teacher.click(changes.answer_button)
        spot = changes.view.card.question
        assert list(changes.view.card.images) == [spot.image.src, spot.answer_image.src]
        assert not (tmp_path / "out").exists()

    teacher.will_export(tmp_path / "out", as_folder=True, first=look)
    teacher.press("Ctrl+E")
    assert b"quizeditor/1" in contents(tmp_path / "out")["index.xml"]
    assert codes_in(tmp_path / "out") == []
    assert "left out (question 3)" in teacher.banner.label.text()
    assert teacher.document.quiz == quizeditor.load(kinds).quiz


def test_our_own_game_gets_everything_and_is_remembered(teacher, kinds, tmp_path):
    def choose(dialog):
        height = dialog.height()
        teacher.pick(dialog.server.box, "own game")
        assert dialog.height() < height - 100
        assert not dialog.server.changes.isVisible()

    for name, first in (("a.zip", choose), ("b.zip", lambda _dialog: None)):
        teacher.will_export(tmp_path / name, first=first)
        teacher.press("Ctrl+E")
        assert quizeditor.load(tmp_path / name) == quizeditor.load(kinds)


def test_a_plain_quiz_is_offered_nothing_new(teacher, tmp_path):
    def look(dialog):
        assert dialog.server.box.count() == 1
        assert not dialog.server.changes.isVisible()

    teacher.write("One?\t1")
    teacher.will_export(tmp_path / "a.zip", first=look)
    teacher.press("Ctrl+E")


def test_after_cancelling_the_drawing_nothing_can_be_exported(
    teacher, kinds, tmp_path, monkeypatch
):
    def held_until_cancelled(*arguments):
        assert is_cancelled.wait(TIMEOUT)
        return draw(*arguments)

    def cancel():
        if isinstance(dialog := QApplication.activeModalWidget(), QProgressDialog):
            dialog.cancel()
            timer.stop()
            QTimer.singleShot(100, is_cancelled.set)  # The wait notices at its next poll.

    def try_again(dialog):
        assert not dialog.accept_button.isEnabled()
        teacher.click("Try again")

    draw, is_cancelled, timer = Easel.draw, threading.Event(), QTimer(interval=20)
    monkeypatch.setattr(Easel, "draw", held_until_cancelled)
    timer.timeout.connect(cancel)
    timer.start()
    teacher.will_export(tmp_path / "a.zip", first=try_again)
    teacher.press("Ctrl+E")
    assert quizeditor.validate(tmp_path / "a.zip").questions == 7


@pytest.mark.parametrize("answer", ["Simplify the quiz", "Cancel"])
def test_saving_in_a_dialect_asks_before_it_flattens(teacher, tmp_path, answer):
    teacher.open(folder := make_folder(tmp_path / "theirs", foreign_files()))
    document = teacher.document
    first, second = document.quiz.questions
    underlined = quizeditor.from_markup("Kaj dela <u>čebela</u>?")
    edited = replace(document.quiz, questions=(first, replace(second, text=underlined)))
    document.apply("Underline", document.snapshot.with_quiz(edited))
    teacher.will_click(answer)
    teacher.press("Ctrl+S")
    saved = quizeditor.load(folder).quiz.questions[1]
    assert bool(saved.image) == (answer != "Cancel")
    assert quizeditor.validate(folder).ok


def test_an_older_server_gets_a_flattened_quiz_and_she_is_told(
    teacher, kinds, tmp_path, monkeypatch
):
    monkeypatch.setattr(app, "_FORMATS", [1])
    monkeypatch.setattr("quizeditor.gui.playing.open_table.open_externally", lambda _link: True)
    with running(tmp_path, is_public=False) as school:
        teacher.will(lambda _dialog: teacher.type(f"{school.url}\n"))
        teacher.choose("Upload to a server…")
    assert "simplified" in teacher.banner.label.text()
    assert "left out (question 3)" in teacher.banner.label.text()
    teacher.will_click("OK")
    teacher.click("Show what changed")
    assert "Points (question 1)" in teacher.told[-1]
