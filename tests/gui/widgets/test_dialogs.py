"""Dialogs and message boxes stay whole and in reach, however much they hold."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QLineEdit, QPushButton

from quizeditor.gui.widgets.dialog import Dialog
from quizeditor.gui.widgets.layouts import row
from quizeditor.gui.widgets.messages import ask
from quizeditor.gui.widgets.plain import Note


def test_a_dialog_taller_than_the_screen_scrolls_above_its_buttons(teacher):
    def fill(dialog):
        fields[0].setFocus()
        for field in fields:
            field.show()
        dialog.fit_height()
        teacher.settle()
        assert dialog.height() < dialog.screen().availableGeometry().height()
        teacher.type("\t".join(map(str, range(40))))
        assert not fields[-1].visibleRegion().isEmpty()
        teacher.press(*["Shift+Tab"] * 39)
        note.tell("error", "That is too many.")
        dialog.fit_height()
        teacher.qtbot.waitUntil(lambda: not note.label.visibleRegion().isEmpty())
        teacher.click("Go")

    dialog, fields = Dialog(teacher.window, "Many", "Go"), [QLineEdit() for _each in range(40)]
    note = Note()
    dialog.add(*fields[:20], *map(row, fields[20:]), note)
    for field in fields[1:]:
        field.hide()
    teacher.will(fill)
    assert dialog.exec()
    teacher.settle()
    assert [field.text() for field in fields] == list(map(str, range(40)))


def test_a_message_box_shows_markup_as_text_and_long_answers_whole(teacher):
    def read(box):
        labels = [each for each in box.findChildren(QLabel) if "<b>" in each.text()]
        assert [each.textFormat() for each in labels] == [Qt.TextFormat.PlainText] * 2
        assert all(
            each.width() >= each.sizeHint().width() for each in box.findChildren(QPushButton)
        )
        teacher.press("Return")

    answers = [
        f"{word} the quiz in quite another place than before" for word in ("Save", "Keep", "Put")
    ]
    teacher.will(read)
    assert ask(teacher.window, "<b>One</b>", "<b>Two</b>", *answers) == answers[0]
    teacher.settle()
