"""Formulas and gaps as pixels: filling a path at each key would take longer than all the rest."""

import math
from collections import OrderedDict
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPixmap

from quizeditor.model.content import Formula, Piece, joined
from quizeditor.render.content import TextLayout
from quizeditor.render.formulas import are_drawn

_MOST_KEPT = 512


class Request(NamedTuple):
    pieces: tuple[Piece, ...]
    font: str
    room: int
    ratio: float
    ink: int
    ground: int | None


class Drawing(NamedTuple):
    look: QPixmap | str  # a string stands in for pixels that are not ready
    width: float
    ascent: float
    descent: float


_kept: OrderedDict[Request, Drawing] = OrderedDict()


def drawing_if_quick(request: Request) -> Drawing | None:
    """None for a formula that is not kept: a card's worth of those would hold up a key."""
    return drawing_if_ready(request) if request in _kept or not _formulas_of(request) else None


def drawing_if_ready(request: Request) -> Drawing | None:
    """None while its formulas are still being set in the background."""
    if request not in _kept:
        if not are_drawn(_formulas_of(request)):
            return None
        _kept[request] = _drawing(request)
        if len(_kept) > _MOST_KEPT:
            _kept.popitem(last=False)
    _kept.move_to_end(request)
    return _kept[request]


def stand_in(request: Request, font: QFont) -> Drawing:
    metrics = QFontMetricsF(font)
    reading = "".join(each.reading for each in request.pieces)[: request.room]
    if (width := metrics.horizontalAdvance(reading)) > request.room:
        reading = metrics.elidedText(reading, Qt.TextElideMode.ElideRight, request.room)
    return Drawing(reading, min(width, request.room), metrics.ascent(), metrics.descent())


def _formulas_of(request: Request) -> list[Formula]:
    return [each for each in request.pieces if isinstance(each, Formula)]


def _drawing(request: Request) -> Drawing:
    pieces, font_key, room, ratio, ink, ground = request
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
    return Drawing(pixmap, width, layout.baseline, height - layout.baseline)
