"""What surrounds the question: the header, the Add button, messages and the line of problems."""

from functools import partial

import pytest
from PySide6.QtCore import QPoint, QRect, Qt, QTimer
from PySide6.QtWidgets import QApplication, QToolButton

from quizeditor.gui.shell import appearance
from quizeditor.gui.widgets import floating_banner
from tests.support.teacher import button_in


@pytest.fixture
def teacher(teacher):
    teacher.write("One?\t1")
    return teacher


def box_of(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def worded(header):
    buttons = header.findChildren(QToolButton)
    icon_only = Qt.ToolButtonStyle.ToolButtonIconOnly
    return [each.text() for each in buttons if each.toolButtonStyle() != icon_only]


def test_the_header_offers_save_until_the_quiz_is_saved(teacher, tmp_path):
    header = teacher.editor.header
    save = button_in(header, "Save")
    assert header.saved.isHidden()
    teacher.save_in(tmp_path / "quiz")
    assert (header.saved.isVisible(), save.isVisible()) == (True, False)
    teacher.type("0")
    assert (header.saved.isVisible(), save.isVisible()) == (False, True)
    field = teacher.focused()
    teacher.click(save)
    assert not teacher.document.is_modified
    assert (header.saved.isVisible(), teacher.focused()) == (True, field)


def test_my_quizzes_asks_before_it_closes_the_quiz(teacher):
    teacher.will_click("Cancel")
    teacher.click("My quizzes")
    assert teacher.document.is_open
    teacher.will_click("Don't save")
    teacher.click("My quizzes")
    assert teacher.start_page.isVisible()


def test_typing_and_pasting_in_the_title_are_steps_of_the_one_history(teacher):
    teacher.click(teacher.editor.title)
    teacher.type("Reke")
    teacher.paste(" in čer")
    assert teacher.document.quiz.title == "Reke in čer"
    teacher.press("Ctrl+Z")
    assert teacher.editor.title.text() == teacher.document.quiz.title == "Reke"
    teacher.press("Ctrl+Z")
    assert (teacher.editor.title.text(), teacher.texts) == ("", ["One?"])


def test_a_narrow_header_keeps_every_button_and_the_words_of_play(teacher):
    teacher.choose("Deutsch")
    header = teacher.editor.header
    assert len(worded(header)) >= 5
    try:
        teacher.press(*["Ctrl+="] * 5)
        assert "In der Klasse spielen" in worded(header)
        assert len(worded(header)) <= 2
        for button in header.findChildren(QToolButton):
            assert box_of(header).contains(box_of(button))
            assert button.width() >= button.sizeHint().width()
    finally:
        appearance.step_text_size(0)
        teacher.choose("English")


def test_the_add_button_adds_and_its_arrow_offers_other_ways(teacher):
    def read_menu():
        menu = QApplication.activePopupWidget()
        offered.extend(each.text() for each in menu.actions())
        menu.close()

    offered = []
    teacher.click("Add a question")
    assert teacher.texts == ["One?", ""]
    button_in(teacher.editor, "More ways to add questions").setFocus()
    QTimer.singleShot(0, read_menu)
    teacher.press("Space")
    assert {"Add a question for each picture…", "Import…"} <= set(offered)


def test_an_empty_quiz_invites(teacher):
    teacher.choose("Delete")
    invitation = button_in(teacher.editor, "Add a question for each picture…").parentWidget()
    teacher.click("Add a question", invitation)
    assert teacher.texts == [""]
    assert not invitation.isVisible()


def test_a_message_moves_nothing_and_keeps_clear_of_the_focus(teacher):
    fields = teacher.form.text, teacher.form.explanation
    teacher.window.resize(1000, 480)
    teacher.settle()
    before = box_of(teacher.form)
    teacher.banner.tell("warning", "Mind this. " * 20, {"Try again": lambda: None})
    teacher.settle()
    assert box_of(teacher.form) == before
    assert before.contains(box_of(teacher.banner))
    assert teacher.banner.label.height() >= teacher.banner.label.heightForWidth(
        teacher.banner.label.width()
    )
    for field in fields:
        field.setFocus()
        teacher.settle()
        assert not box_of(teacher.banner).intersects(box_of(field))


def test_long_offers_stay_whole_in_a_narrow_window(teacher):
    teacher.window.resize(960, 600)
    offers = {
        f"{verb} it in quite another place than this": print for verb in ("Save", "Keep", "Put")
    }
    teacher.banner.tell("warning", "Mind this.", offers)
    teacher.settle()
    assert box_of(teacher.form).contains(box_of(teacher.banner))
    for button in map(partial(button_in, teacher.banner), offers):
        assert button.width() >= button.sizeHint().width()


def test_a_message_is_answered_or_closed_by_keys_and_typing_goes_on(teacher):
    answers = []
    teacher.banner.tell("warning", "Mind this.", {"Try again": lambda: answers.append("again")})
    teacher.press("Ctrl+J", "Return", "Escape")
    teacher.type("0")
    assert answers == ["again"]
    assert teacher.banner.isHidden()
    assert teacher.questions[0].answers == ("10",)


def test_only_a_mere_confirmation_fades(teacher, qtbot, monkeypatch):
    for name in ("_READING_MS", "_MS_A_LETTER"):
        monkeypatch.setattr(floating_banner, name, 1)
    for kept in (("warning", "Mind this."), ("done", "Exported.", {"Show": lambda: None})):
        teacher.banner.tell("done", "Added.")
        teacher.banner.tell(*kept)
        qtbot.wait(500)
        assert teacher.banner.isVisible()
    teacher.banner.tell("done", "Added.")
    qtbot.waitUntil(teacher.banner.isHidden)


def test_the_problems_are_one_line_until_it_is_opened(teacher):
    before = box_of(teacher.form)
    teacher.press("Ctrl+Return")
    teacher.type("Two?")
    teacher.select(1)
    assert len(teacher.problems()) == 1
    assert teacher.editor.problems.isHidden()
    assert box_of(teacher.form) == before
    button_in(teacher.window, "1 problem to fix").setFocus()
    teacher.press("Return")
    assert teacher.focused() is teacher.editor.problems
    teacher.press("Return")
    assert teacher.document.row == 1
    teacher.click("1 problem to fix")
    assert teacher.editor.problems.isHidden()
