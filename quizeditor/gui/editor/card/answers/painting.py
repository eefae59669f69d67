"""Paints the parts of a tile: its ground, its badge and its tick."""

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QCheckBox, QWidget

from quizeditor.gui.editor.card.answers.design import TICK
from quizeditor.gui.widgets.boxes import paint_rounded
from quizeditor.gui.widgets.theme import RADIUS, TileColours, colours
from quizeditor.render.signs import paint_tick


def badge_side(widget: QWidget) -> int:
    return min(round(1.8 * widget.fontMetrics().height()), 44)


def paint_ground(
    painter: QPainter, box: QRectF, ground: QColor | None, edge: QColor, width: float = 1.5
) -> None:
    """Without a `ground` it is only room to type in, and its edge is dashed."""
    paint_rounded(painter, box, RADIUS + 3, ground, edge, width)


def paint_badge(painter: QPainter, box: QRectF, words: str, tile: TileColours) -> None:
    paint_rounded(painter, box, RADIUS, tile.piece, tile.piece)
    if words == TICK:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_tick(painter, box.center(), box.height() / 2, tile.on)
        return
    font = QFont(painter.font())
    font.setPixelSize(round(box.height() / 2))
    font.setBold(True)
    painter.setFont(font)
    painter.setPen(tile.on)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, words)


def paint_tick_box(
    painter: QPainter, box: QRectF, *, is_ticked: bool, is_lit: bool = False, is_round: bool = False
) -> None:
    """A round one is for where only one can be ticked."""
    now, inner = colours(), box.adjusted(5, 5, -5, -5)
    radius = inner.height() / (2 if is_round else 4)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if is_lit:
        painter.setPen(QPen(now.accent, 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(inner.adjusted(-3, -3, 3, 3), radius + 3, radius + 3)
    ground, edge = (now.right, now.right) if is_ticked else (now.field, now.muted)
    paint_rounded(painter, inner.adjusted(-1, -1, 1, 1), radius + 1, ground, edge, 1.5)
    if is_ticked:
        paint_tick(painter, inner.center(), 0.6 * inner.height(), now.on_accent)


class Tick(QCheckBox):
    def __init__(self) -> None:
        super().__init__()
        # A click leaves the cursor where she is typing.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        return QSize(badge_side(self) + 4, badge_side(self) + 4)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            box = QRectF(self.rect())
            paint_tick_box(painter, box, is_ticked=self.isChecked(), is_lit=self.hasFocus())
