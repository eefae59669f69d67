"""Draws the formulas and the gaps that stand in a field's text, each as one letter."""

import math
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, QRect, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPainter,
    QPixmap,
    QPyTextObject,
    QTextDocument,
    QTextFormat,
)

from quizeditor.gui.editor.card.text.pieces import Gap, Pieces
from quizeditor.gui.widgets.theme import colours
from quizeditor.model.content import Formula, Mark, Piece, Run, joined, pieces_of
from quizeditor.render.content import TextLayout
from quizeditor.render.formulas import are_drawn

_RETRY_MS = 25
_LONGEST_GAP = 60


class _Drawing(NamedTuple):
    pixmap: QPixmap
    width: float
    ascent: float
    descent: float


@lru_cache(512)
def _drawing(
    pieces: tuple[Piece, ...], font_key: str, room: int, ratio: float, ink: int, ground: int | None
) -> _Drawing:
    """Filling a formula's path at each key would take longer than all the rest."""
    font = QFont()
    font.fromString(font_key)
    pad = 0 if ground is None else 0.3 * QFontMetricsF(font).height()
    layout = TextLayout(joined(pieces), font, room - 2 * pad - 2)
    width, height = layout.width + 2 * pad + 2, math.ceil(layout.height)
    pixmap = QPixmap(math.ceil(width * ratio), math.ceil(height * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        if ground is not None:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(ink))
            painter.setBrush(QColor(ground))
            painter.drawRoundedRect(QRectF(1.5, 0.5, width - 3, height - 1), 6, 6)
        layout.paint(painter, QPointF(pad + 1, 0), QColor(ink))
    return _Drawing(pixmap, width, layout.baseline, height - layout.baseline)


class ObjectPainter(QPyTextObject):
    """A formula shows its plain reading until another thread has drawn it."""

    drawn = Signal()

    def __init__(self, pieces: Pieces, parent: QObject) -> None:
        super().__init__(parent)
        self._pieces = pieces
        self.pixel_ratio = 1.0
        self.current_gap = 0
        self._waiting: list[Formula] = []
        self._timer = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._timer.timeout.connect(self._look_again)

    def _look_again(self) -> None:
        if are_drawn(self._waiting):
            self._waiting = []
            self.drawn.emit()
        else:
            self._timer.start()

    def _drawing_of(self, document: QTextDocument, at: int, style: QTextFormat) -> _Drawing:
        shown, now = self._pieces.object_of(style), colours()
        ink, ground = now.ink, None
        if isinstance(shown, Gap):
            number = self._pieces.gap_places().index(at)
            pieces, ink, ground = _label(shown, number + 1), now.accent, now.selected.rgb()
            if number == self.current_gap:
                ink, ground = now.on_accent, now.accent.rgb()
        else:
            pieces = [shown]
        formulas = [each for each in pieces if isinstance(each, Formula)]
        if not are_drawn(formulas):
            self._waiting = list(dict.fromkeys([*self._waiting, *formulas]))
            self._timer.start()
            pieces = [Run(each.reading, each.marks, each.shift) for each in pieces]
        # In steps, so that dragging the window's edge does not fill the cache.
        room = max(64, int(document.textWidth() - 2 * document.documentMargin()) // 32 * 32)
        font = document.defaultFont().toString()
        return _drawing(tuple(pieces), font, room, self.pixel_ratio, ink.rgb(), ground)

    def intrinsicSize(self, document: QTextDocument, at: int, style: QTextFormat) -> QSizeF:
        drawing, rise = self._drawing_of(document, at, style), _middle(document)
        return QSizeF(drawing.width, 2 * max(drawing.ascent - rise, drawing.descent + rise))

    def drawObject(
        self,
        painter: QPainter,
        box: QRectF | QRect,
        document: QTextDocument,
        at: int,
        style: QTextFormat,
    ) -> None:
        drawing, baseline = self._drawing_of(document, at, style), box.center().y()
        top = baseline + _middle(document) - drawing.ascent
        painter.drawPixmap(round(box.x()), round(top), drawing.pixmap)


def _middle(document: QTextDocument) -> float:
    """How far above the baseline Qt puts the middle of an object."""
    return QFontMetricsF(document.defaultFont()).xHeight() / 4


def _label(gap: Gap, number: int) -> list[Piece]:
    first, *others = gap.answers or ("",)
    answer = pieces_of(first if len(first) <= _LONGEST_GAP else first[:_LONGEST_GAP] + "…")
    more = [Run(f" +{len(others)}", Mark.NONE, "^")] if others else []
    return [Run(str(number), Mark.NONE, "_"), Run(" "), *(answer or [Run("…")]), *more]
