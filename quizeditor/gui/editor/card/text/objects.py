"""Draws the formulas and the gaps that stand in a field's text, each as one letter."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, QTimer, Signal
from PySide6.QtGui import (
    QFontMetricsF,
    QPainter,
    QPyTextObject,
    QTextCharFormat,
    QTextDocument,
    QTextFormat,
)
from PySide6.QtWidgets import QTextEdit

from quizeditor.gui.editor.card.text import drawings
from quizeditor.gui.editor.card.text.pieces import Gap, Pieces
from quizeditor.gui.widgets.theme import colours
from quizeditor.model.content import Piece, joined, pieces_of

_RETRY_MS = 8
_LONGEST_GAP = 60
_ALIGNMENT = QTextFormat.Property.TextVerticalAlignment.value
_ON_THE_LINE = QTextCharFormat.VerticalAlignment.AlignBaseline.value
_OVERHANG = 4  # pixels by which an index may reach below its line


class ObjectPainter(QPyTextObject):
    """A formula shows its plain reading until it has been drawn in the background."""

    drawn = Signal()

    def __init__(self, pieces: Pieces, parent: QTextEdit) -> None:
        super().__init__(parent)
        self._pieces = pieces
        self.pixel_ratio = 1.0
        self.current_gap = 0
        # By position. Qt asks for the size of each object a dozen times as it lays out a text.
        self._shown: dict[int, drawings.Drawing] = {}
        self._sizes: dict[int, QSizeF] = {}
        self._basis: tuple[object, ...] = ()
        self._rise = self._descent = 0.0
        self._waiting: list[drawings.Request] = []
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._draw_next)
        parent.document().contentsChange.connect(self._forget)

    def _forget(self) -> None:
        self._shown, self._sizes, self._waiting = {}, {}, []
        self._timer.stop()

    def _draw_next(self) -> None:
        if not drawings.drawing_if_ready(self._waiting[0]):
            self._timer.start(_RETRY_MS)
        elif self._waiting[1:]:
            del self._waiting[0]
            self._timer.start(0)
        else:
            self._forget()
            self.drawn.emit()

    def _drawing_of(self, document: QTextDocument, at: int, style: QTextFormat) -> drawings.Drawing:
        font = document.defaultFont()
        basis = (font, document.textWidth(), colours(), self.current_gap, self.pixel_ratio)
        if basis != self._basis:
            self._forget()
            # How far above the baseline Qt puts the middle of an object.
            self._rise = QFontMetricsF(font).xHeight() / 4
            self._basis, self._descent = basis, QFontMetricsF(font).descent()
        if at not in self._shown:
            request = self._request(document, at, style)
            if (drawing := drawings.drawing_if_quick(request)) is None:
                drawing = drawings.stand_in(request, font)
                self._waiting.append(request)
                self._timer.start(0)
            self._shown[at] = drawing
        return self._shown[at]

    def _request(self, document: QTextDocument, at: int, style: QTextFormat) -> drawings.Request:
        shown, now = self._pieces.object_of(style), colours()
        ink, ground = now.ink, None
        if isinstance(shown, Gap):
            number = self._pieces.gap_places().index(at)
            pieces, ink, ground = _label(shown), now.accent, now.selected.rgb()
            if number == self.current_gap:
                ink, ground = now.on_accent, now.accent.rgb()
        else:
            pieces = [shown]
        # In steps, so that dragging the window's edge does not fill the cache.
        room = max(64, int(document.textWidth() - 2 * document.documentMargin()) // 32 * 32)
        font = document.defaultFont().toString()
        return drawings.Request(tuple(pieces), font, room, self.pixel_ratio, ink.rgb(), ground)

    def intrinsicSize(self, document: QTextDocument, at: int, style: QTextFormat) -> QSizeF:
        if (
            at not in self._sizes
            or (document.defaultFont(), document.textWidth()) != self._basis[:2]
        ):
            drawing = self._drawing_of(document, at, style)
            self._sizes[at] = QSizeF(drawing.width, sum(self._room_for(drawing, style)))
        return self._sizes[at]

    def _room_for(self, drawing: drawings.Drawing, style: QTextFormat) -> tuple[float, float]:
        """Above its baseline and below. Qt takes only their sum, and divides it in its own way."""
        if style.intProperty(_ALIGNMENT) == _ON_THE_LINE:
            return drawing.ascent, max(self._descent, drawing.descent - _OVERHANG)
        half = max(drawing.ascent - self._rise, drawing.descent + self._rise)
        return half + self._rise, half - self._rise

    def drawObject(
        self,
        painter: QPainter,
        box: QRectF | QRect,
        document: QTextDocument,
        at: int,
        style: QTextFormat,
    ) -> None:
        drawing = self._drawing_of(document, at, style)
        baseline = box.top() + self._room_for(drawing, style)[0]
        if isinstance(drawing.look, str):
            painter.save()
            painter.setFont(document.defaultFont())
            painter.setPen(colours().ink)
            painter.drawText(QPointF(box.x(), baseline), drawing.look)
            painter.restore()
        else:
            painter.drawPixmap(round(box.x()), round(baseline - drawing.ascent), drawing.look)


def _label(gap: Gap) -> list[Piece]:
    """Its answers, as they can be typed: [one|other]."""
    answers = joined(gap.answers, " | ") or "…"
    return list(
        pieces_of(answers if len(answers) <= _LONGEST_GAP else f"{answers[:_LONGEST_GAP]}…")
    )
