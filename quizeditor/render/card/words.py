"""The card's colours, and its texts at sizes that fit."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from quizeditor.model.content import Content, Piece, RichText, Run, joined
from quizeditor.render.content import Fills, TextLayout

INK, FAINT, RIGHT = QColor("#1c2733"), QColor("#66717d"), QColor("#17692f")
CENTRED = Qt.AlignmentFlag.AlignHCenter
SMALLEST = 6
_STEP = 1.1
_LONGEST_TEXT = 3000


class Typesetter(NamedTuple):
    font: QFont
    is_rtl: bool

    def set(
        self,
        text: Content,
        width: float,
        size: float,
        align: Qt.AlignmentFlag = CENTRED,
        *,
        is_bold: bool = False,
        fills: Sequence[Content] = (),
    ) -> TextLayout:
        # A rich text equals any other that reads the same, so it is no key for a cache.
        fit = _fitted if fills or isinstance(text, RichText) else _fitted_lately
        return fit(self, _shortened(text), width, size, align, is_bold, tuple(fills))


def _fitted(
    setter: Typesetter,
    text: Content,
    width: float,
    size: float,
    align: Qt.AlignmentFlag,
    is_bold: bool,
    fills: tuple[Content, ...],
) -> TextLayout:
    font, breaks_words = QFont(setter.font), False
    font.setBold(is_bold)
    while True:
        font.setPixelSize(_one_of_few(size))
        layout = TextLayout(
            text,
            font,
            width,
            align,
            among_rtl=setter.is_rtl,
            fills=Fills(fills, RIGHT),
            breaks_words=breaks_words,
        )
        if breaks_words or layout.width <= width:
            return layout
        # A long German word is better a little smaller than broken.
        shrink = width / max(layout.width, 1)
        if shrink > 0.6 and size * shrink > SMALLEST:
            size = size * shrink - 1
        else:
            breaks_words = True


# A key changes one text, and the others stay. Cards are painted on the window's thread alone.
_fitted_lately = lru_cache(64)(_fitted)


def _shortened(text: Content) -> Content:
    if not isinstance(text, RichText):
        return text[:_LONGEST_TEXT]
    if len(text) <= _LONGEST_TEXT:
        return text
    kept: list[Piece] = []
    room = _LONGEST_TEXT
    for piece in text.pieces:
        kept.append(piece._replace(text=piece.text[:room]) if isinstance(piece, Run) else piece)
        if (room := room - len(piece.reading)) <= 0:
            break
    return joined(kept)


def _one_of_few(size: float) -> int:
    """Each new size of a font takes milliseconds to load, so sizes go in steps of a tenth."""
    return round(_STEP ** math.floor(math.log(max(size, 1), _STEP) + 0.25))


def paint_level(painter: QPainter, box: QRectF, text: TextLayout, colour: QColor) -> None:
    """Halfway between the top and the bottom of the box."""
    text.paint(painter, QPointF(box.x(), box.center().y() - text.height / 2), colour)


def paint_line(
    painter: QPainter, box: QRectF, text: str, size: float, align: Qt.AlignmentFlag
) -> float:
    """One faint line, cut short if it is too long. Returns its width."""
    font = QFont(painter.font())
    font.setPixelSize(max(SMALLEST + 2, round(size)))
    font.setBold(False)
    line = " ".join(text[:_LONGEST_TEXT].split())
    line = QFontMetricsF(font).elidedText(line, Qt.TextElideMode.ElideRight, box.width())
    layout = TextLayout(line.replace(" ", "\xa0"), font, box.width(), align, breaks_words=False)
    paint_level(painter, box, layout, FAINT)
    return layout.width
