"""Draws in the picture editor, and looks at what it has made."""

import io

from PIL import Image
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from quizeditor.gui.pictures.picture_editor.applying import edit_picture
from quizeditor.model import Part
from tests.support.teacher import LEFT, NO_KEYS


def in_editor(teacher, work, *then, part=Part.IMAGE, item=0):
    """Does `work` in the dialog, and clicks `then` in the messages that follow."""
    teacher.will(work)
    for words in then:
        teacher.will_click(words)
    edit_picture(teacher.window, part, item)
    teacher.settle()


def on_screen(dialog, x, y) -> QPointF:
    return dialog.canvas.to_screen().map(QPointF(x, y))


def move_mouse(canvas, start, end, button=LEFT, keys=NO_KEYS):
    none = Qt.MouseButton.NoButton
    for kind, at, changed, held in (
        (QEvent.Type.MouseButtonPress, start, button, button),
        (QEvent.Type.MouseMove, end, none, button),
        (QEvent.Type.MouseButtonRelease, end, button, none),
    ):
        event = QMouseEvent(kind, at, canvas.mapToGlobal(at), changed, held, keys)
        QApplication.sendEvent(canvas, event)


def drag(dialog, x1, y1, x2, y2, keys=NO_KEYS):
    """Between places in the picture."""
    move_mouse(dialog.canvas, on_screen(dialog, x1, y1), on_screen(dialog, x2, y2), keys=keys)


def click_at(dialog, x, y):
    drag(dialog, x, y, x, y)


def pixels(teacher, picture) -> Image.Image:
    return Image.open(io.BytesIO(teacher.document.snapshot.files[picture.src].read("a")))
