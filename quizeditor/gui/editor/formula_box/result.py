"""Shows the formula large. It is drawn on another thread, and the last one stays until then."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from quizeditor.gui.widgets.background import Background
from quizeditor.gui.widgets.layouts import column
from quizeditor.gui.widgets.plain import Note
from quizeditor.gui.widgets.theme import GAP, RADIUS, colours
from quizeditor.i18n import _
from quizeditor.model.content import Formula
from quizeditor.render.formulas import Shape, formula_shape

_LINES = 6.4  # with room for a note, so that nothing moves when one comes


def draw_later(background: Background, tex: str, then: Callable[[Shape | None], object]) -> None:
    """The shape has an em of 1."""
    background.run(partial(formula_shape, tex, 1, math.inf), then)


def paint_centred(painter: QPainter, shape: Shape, area: QRectF, size: float, ink: QColor) -> None:
    """With an em of `size`, or smaller if it would not fit."""
    outline = shape.path.boundingRect()
    if not outline.isEmpty():
        scale = min(size, area.width() / outline.width(), area.height() / outline.height())
        painter.translate(area.center())
        painter.scale(scale, scale)
        painter.translate(-outline.center())
        painter.fillPath(shape.path, ink)


class Result(QWidget):
    def __init__(self, background: Background) -> None:
        super().__init__()
        self.setAccessibleName(_("Result"))
        self.shape: Shape | None = None
        self._background, self._tex = background, ""
        self._is_drawing = self._is_outdated = False
        self._hint = ""
        self.setFixedHeight(round(self.fontMetrics().height() * _LINES))
        self.note = Note()
        self.setLayout(column(None, self.note, margins=(GAP, 0, GAP, GAP // 2)))

    def show_formula(self, formula: Formula) -> None:
        self.setAccessibleDescription(formula.reading)
        self._tex, self._is_outdated = formula.tex, False
        self._draw()

    def show_hint(self, hint: str) -> None:
        self.setAccessibleDescription(hint)
        self._tex, self._hint, self.shape = "", hint, None
        self.update()

    def tell(self, icon_name: str, text: str) -> None:
        """With no text, the note goes."""
        if text:
            self.note.tell(icon_name, text)
        else:
            self.note.hide()
        self.update()

    def fade(self) -> None:
        """What is shown is no longer what is typed."""
        self.setAccessibleDescription("")
        self._is_outdated = True
        self.update()

    def _draw(self) -> None:
        # One at a time, so that fast typing builds no queue.
        if not self._is_drawing:
            self._is_drawing = True
            draw_later(self._background, self._tex, partial(self._take, self._tex))

    def _take(self, tex: str, shape: Shape | None) -> None:
        self._is_drawing = False
        if self._tex:
            self.shape = shape
            self.update()
            if tex != self._tex:
                self._draw()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, area = colours(), QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        line = self.fontMetrics().height()
        below = max(line, self.note.height() if self.note.isVisible() else 0)
        inside = area.adjusted(GAP, GAP, -GAP, -GAP - below)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(theme.line)
            painter.setBrush(theme.paper)
            painter.drawRoundedRect(area, RADIUS, RADIUS)
            if self.shape:
                painter.setOpacity(0.35 if self._is_outdated else 1)
                paint_centred(painter, self.shape, inside, 2 * line, theme.ink)
            elif not self._tex:
                painter.setPen(theme.muted)
                centred = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(inside, centred, self._hint)
