"""Where the words of a text box lie, and the lines that are drawn under them."""

from collections.abc import Iterator

from PySide6.QtCore import QLineF, QPoint, QPointF, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QLineEdit, QWidget

from quizeditor.gui.widgets.text_field import TextField
from quizeditor.gui.widgets.theme import colours, mix
from quizeditor.model import Part
from quizeditor.spelling.texts import Text
from quizeditor.text.cleaning import qt_length

Field = TextField | QLineEdit


def canvas_of(field: Field) -> QWidget:
    return field.viewport() if isinstance(field, TextField) else field


def cursor_of(field: Field) -> int:
    return field.textCursor().position() if isinstance(field, TextField) else field.cursorPosition()


def position_at(field: Field, on_screen: QPoint) -> int:
    point = canvas_of(field).mapFromGlobal(on_screen)
    if isinstance(field, TextField):
        return field.cursorForPosition(point).position()
    return field.cursorPositionAt(point)


def baselines(field: Field, start: int, end: int) -> Iterator[tuple[QLineF, float]]:
    """Of the letters between two of Qt's positions, line by line, with the room below them."""
    if isinstance(field, QLineEdit):
        yield _in_line(field, start, end)
        return
    block, scrolled = field.document().findBlock(start), field.verticalScrollBar().value()
    layout, start, end = block.layout(), start - block.position(), end - block.position()
    while start < end and (line := layout.lineForTextPosition(start)).isValid():
        last = min(end, line.textStart() + line.textLength())
        left, right = (line.cursorToX(each)[0] for each in (start, last))  # type: ignore[index]
        y = line.y() + line.ascent() - scrolled
        yield QLineF(left, y, right, y).translated(layout.position()), line.descent()
        start = max(last, start + 1)


def _in_line(field: QLineEdit, start: int, end: int) -> tuple[QLineF, float]:
    """Qt tells only where the cursor is, so the rest is measured from there."""
    text, metrics, cursor = field.text(), field.fontMetrics(), field.cursorRect()
    places = field.cursorPosition(), start, end
    at, left, right = (metrics.horizontalAdvance(text, min(e, qt_length(text))) for e in places)
    x, y = cursor.center().x() + 1 - at, cursor.top() + metrics.ascent()
    return QLineF(x + left, y, x + right, y), metrics.descent()


def paint_mark(painter: QPainter, baseline: QLineF, room: float, text: Text) -> None:
    """A wave, or under a distractor a faint row of dots: they differ in high contrast too."""
    now, size = colours(), max(1.0, min(room / 4, 2.0))
    left, right = sorted((baseline.x1(), baseline.x2()))
    y = baseline.y1() + 2.6 * size
    if text.is_distractor:
        painter.setPen(QPen(now.muted, 1.3 * size, Qt.PenStyle.DotLine))
        painter.drawLine(QLineF(left, y, right, y))
    else:
        step = 2.4 * size
        turns = range(int((right - left) / step) + 1)
        is_in_header = text.part is Part.TITLE  # which is dark in any theme
        painter.setPen(QPen(mix(now.wrong, now.on_night, is_in_header / 2), 1.15 * size))
        painter.drawPolyline([QPointF(left + n * step, y + (-1) ** n * size) for n in turns])
