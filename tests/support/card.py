"""Works on the card with the mouse."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

LEFT = Qt.MouseButton.LeftButton


def act_on_picture(teacher, field, words):
    """Through the menu that a click on the picture opens."""
    teacher.focused()
    QTest.mouseClick(field.well, LEFT)
    menu = QApplication.activePopupWidget()
    (action,) = (each for each in menu.actions() if each.text() == words)
    menu.close()
    action.trigger()
    teacher.settle()


def remove_tile(teacher, position):
    """Its button shows once the cursor is in it."""
    tile = teacher.form.answers.tiles[position]
    teacher.click(tile.field.viewport())
    teacher.click(tile.remove)


def drag(teacher, widget, start, end):
    teacher.focused()
    start, end = (QPointF(each).toPoint() for each in (start, end))
    QTest.mousePress(widget, LEFT, pos=start)
    QTest.mouseMove(widget, (start + end) / 2)
    QTest.mouseMove(widget, end)
    QTest.mouseRelease(widget, LEFT, pos=end)
    teacher.settle()


def undo_all(teacher):
    while teacher.document.history.canUndo():
        teacher.press("Ctrl+Z")


def redo_all(teacher):
    while teacher.document.history.canRedo():
        teacher.press("Ctrl+Y")
