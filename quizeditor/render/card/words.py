"""The card's colours, and its texts at sizes that fit."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from quizeditor.model.content import Content, Piece, RichText, Run, joined
from quizeditor.render import colours
from quizeditor.render.content import Fills, TextLayout

# A projector is lit the same whatever theme the teacher's computer has.
INK, FAINT, RIGHT = QColor(colours.INK), QColor(colours.MUTED), QColor(colours.RIGHT)
NIGHT, WASH, LINE = QColor(colours.NIGHT), QColor(colours.WASH), QColor(colours.LINE)
RIGHT_GROUND = QColor(colours.TILES["green"].pale)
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
        return self.set_alike([text], width, size, align, is_bold=is_bold, fills=fills)[0]

    def set_alike(
        self,
        texts: Sequence[Content],
        width: float,
        size: float,
        align: Qt.AlignmentFlag,
        *,
        is_bold: bool,
        fills: Sequence[Content] = (),
    ) -> list[TextLayout]:
        """All in one size, which is `size` unless a word would not fit."""
        font, breaks_words = QFont(self.font), False
        font.setBold(is_bold)
        while True:
            font.setPixelSize(_one_of_few(size))
            layouts = [
                TextLayout(
                    _shortened(text),
                    font,
                    width,
                    align,
                    among_rtl=self.is_rtl,
                    fills=Fills(fills, RIGHT),
                    breaks_words=breaks_words,
                )
                for text in texts
            ]
            widest = max((layout.width for layout in layouts), default=0)
            if breaks_words or widest <= width:
                return layouts
            # A long German word is better a little smaller than broken.
            shrink = width / max(widest, 1)
            if shrink > 0.6 and size * shrink > SMALLEST:
                size = size * shrink - 1
            else:
                breaks_words = True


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
) -> None:
    """One faint line, cut short if it is too long."""
    paint_level(painter, box, one_line(painter, text, box.width(), size, align), FAINT)


def one_line(
    painter: QPainter, text: str, width: float, size: float, align: Qt.AlignmentFlag
) -> TextLayout:
    font = QFont(painter.font())
    font.setPixelSize(max(SMALLEST + 2, round(size)))
    font.setBold(False)
    line = " ".join(text[:_LONGEST_TEXT].split())
    line = QFontMetricsF(font).elidedText(line, Qt.TextElideMode.ElideRight, width)
    return TextLayout(line.replace(" ", "\xa0"), font, width, align, breaks_words=False)


def paint_box(
    painter: QPainter, box: QRectF, radius: float, ground: QColor, edge: QColor | None = None
) -> None:
    painter.setPen(Qt.PenStyle.NoPen if edge is None else QPen(edge, max(1.0, radius / 7)))
    painter.setBrush(ground)
    painter.drawRoundedRect(box, radius, radius)
