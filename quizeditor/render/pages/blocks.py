"""Text, lines and pictures with their places: measured once, and painted on any device."""

import math
import threading
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from quizeditor.model.content import Content, RichText, stripped
from quizeditor.model.kinds.spots import Spot
from quizeditor.render.content import ASCENT, FLUSH_LEFT, FLUSH_RIGHT, Fills, TextLayout
from quizeditor.render.pictures import paint_spots
from quizeditor.render.signs import paint_speaker
from quizeditor.text.cleaning import clean

MM = 10
# Greys only, and none so light that a photocopier loses the text.
INK, GREY, RULE, TINT = "#000000", "#484848", "#8c8c8c", "#ececec"
_POINT = 25.4 * MM / 72
_FAMILIES = ["Segoe UI", "Noto Sans", "Helvetica Neue", "DejaVu Sans"]
_LINE_HEIGHT = 1.32
_NARROW_LETTER = 0.48 * _POINT  # for each point of the font's size
_MIRRORED = {FLUSH_LEFT: FLUSH_RIGHT, FLUSH_RIGHT: FLUSH_LEFT}

# Paints the picture with this `src` into a box.
PicturePainter = Callable[[QPainter, QRectF, str], None]


class Style(NamedTuple):
    points: float
    is_bold: bool = False
    colour: str = INK
    alignment: Qt.AlignmentFlag = FLUSH_LEFT
    spacing: float = 1  # of its lines
    gap_width: float = 4  # in ems

    @property
    def line_height(self) -> float:
        return self.points * _POINT * _LINE_HEIGHT

    @property
    def ascent(self) -> float:
        return ASCENT * self.line_height

    @property
    def is_centred(self) -> bool:
        return self.alignment is Qt.AlignmentFlag.AlignHCenter

    def as_prose(self) -> "Style":
        """Each paragraph stands on the side where its own language starts."""
        return self if self.is_centred else self._replace(alignment=Qt.AlignmentFlag.AlignLeft)

    def centred(self) -> "Style":
        return self._replace(alignment=Qt.AlignmentFlag.AlignHCenter)

    def flush_right(self) -> "Style":
        return self._replace(alignment=FLUSH_RIGHT)


class Block:
    """It grows downwards with what is put in it. Each method returns the bottom of what it put.

    Its fonts belong to the thread that made it, so it is painted there too.
    """

    def __init__(self) -> None:
        self.height = 0.0
        self.scale = 1.0
        # How much lower than usual its first baseline is, as under a tall formula.
        self.drop = 0.0
        self._mirrored_width: float | None = None
        self._strokes: list[Callable[[QPainter, PicturePainter], object]] = []

    @classmethod
    def across(cls, width: float, is_rtl: bool) -> "Block":
        """For right-to-left text, left and right change places. So they must in what it holds."""
        block = cls()
        block._mirrored_width = width if is_rtl else None
        return block

    def _left(self, x: float, width: float) -> float:
        return x if self._mirrored_width is None else self._mirrored_width - x - width

    def paint(self, painter: QPainter, pictures: PicturePainter) -> None:
        for stroke in self._strokes:
            stroke(painter, pictures)

    def reach(self, bottom: float) -> float:
        self.height = max(self.height, bottom)
        return bottom

    def text(
        self,
        x: float,
        y: float,
        width: float,
        text: Content,
        style: Style,
        fills: Sequence[Content] = (),
    ) -> float:
        if is_rtl := self._mirrored_width is not None:
            style = style._replace(alignment=_MIRRORED.get(style.alignment, style.alignment))
        lay_out = partial(_laid_out, text, width, style, fills, among_rtl=is_rtl)
        # Most blocks are only measured, and one plain line is measured without a layout.
        is_short = len(text) * style.points * _NARROW_LETTER < width and _is_one_line(text)
        layout = None if is_short and width_of(text, style) <= width else lay_out()
        left = self._left(x, width)

        def stroke(painter: QPainter, _pictures: PicturePainter) -> None:
            (layout or lay_out()).paint(painter, QPointF(left, y), QColor(style.colour))

        line = style.line_height * style.spacing
        if not self._strokes:
            self.drop = y + (layout.baseline if layout else ASCENT * line) - style.ascent
        self._strokes.append(stroke)
        return self.reach(y + (layout.height if layout else line))

    def line(self, x1: float, y1: float, x2: float, y2: float, pen: QPen) -> float:
        x1, x2 = self._left(x1, 0), self._left(x2, 0)

        def stroke(painter: QPainter, _pictures: PicturePainter) -> None:
            painter.setPen(pen)
            painter.drawLine(QLineF(x1, y1, x2, y2))

        self._strokes.append(stroke)
        return self.reach(max(y1, y2))

    def tint(self, box: QRectF) -> float:
        """Behind everything else."""
        self._strokes.insert(0, lambda painter, _pictures: painter.fillRect(box, QColor(TINT)))
        return self.reach(box.bottom())

    def tick_box(self, x: float, y: float, side: float, *, is_ticked: bool) -> float:
        x = self._left(x, side)

        def stroke(painter: QPainter, _pictures: PicturePainter) -> None:
            painter.setPen(pen_of(INK, 0.25))
            painter.drawRoundedRect(QRectF(x, y, side, side), side / 8, side / 8)
            if is_ticked:
                corners = ((0.2, 0.52), (0.42, 0.76), (0.82, 0.24))
                painter.setPen(pen_of(INK, 0.55))
                painter.drawPolyline([QPointF(x + dx * side, y + dy * side) for dx, dy in corners])

        self._strokes.append(stroke)
        return self.reach(y + side)

    def speaker(self, x: float, y: float, side: float) -> float:
        centre, colour = QRectF(self._left(x, side), y, side, side).center(), QColor(INK)
        self._strokes.append(
            lambda painter, _pictures: paint_speaker(painter, centre, side, colour)
        )
        return self.reach(y + side)

    def picture(
        self, x: float, y: float, size: QSizeF, src: str, spots: Sequence[Spot] = ()
    ) -> float:
        box = QRectF(QPointF(self._left(x, size.width()), y), size)
        self._strokes.append(lambda painter, pictures: pictures(painter, box, src))
        if spots:
            self._strokes.append(lambda painter, _pictures: paint_spots(painter, box, spots))
        return self.reach(box.bottom())

    def place(self, x: float, y: float, other: "Block", scale: float = 1) -> float:
        x = self._left(x, (other._mirrored_width or 0) * scale)
        if not self._strokes:
            self.drop = y + other.drop * scale

        def stroke(painter: QPainter, pictures: PicturePainter) -> None:
            painter.save()
            painter.translate(x, y)
            painter.scale(scale, scale)
            other.paint(painter, pictures)
            painter.restore()

        self._strokes.append(stroke)
        return self.reach(y + other.height * scale)


def fitted(build: Callable[[float], Block], width: float, height: float) -> Block:
    """What `build` makes for a width, shrunk until it is no taller than `height`."""
    block, scale = build(width), 1.0
    if block.height <= height:
        return block
    while block.height * scale > height:
        # Smaller text has longer lines too, so its height falls with up to the square.
        scale *= min(0.96, math.sqrt(height / (block.height * scale)))
        block = build(width / scale)
    shrunk = Block()
    shrunk.place(0, 0, block, scale)
    shrunk.scale = scale
    return shrunk


def pen_of(colour: str, millimetres: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    round_cap, round_join = Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    return QPen(QColor(colour), millimetres * MM, style, round_cap, round_join)


def width_of(text: Content, style: Style) -> float:
    """If no line has to break."""
    if _is_one_line(text):
        return _advance(text.strip(), style.points, style.is_bold) + 1
    return _laid_out(text, 10_000 * MM, style).width + 1


def _is_one_line(text: Content) -> bool:
    """Whether it is plain, with no break or direction of its own."""
    return not isinstance(text, RichText) and text.isprintable()


def drop_of(text: Content, width: float, style: Style) -> float:
    """How much lower than usual its first baseline is."""
    if not isinstance(text, RichText):
        return 0
    return _laid_out(text, width, style).baseline - style.ascent


def elided(text: str, width: float, style: Style) -> str:
    """One line that fits."""
    text = " ".join(clean(text[:400]).split())
    while len(text) > 1 and width_of(text, style) > width:
        text = text[: len(text) * 19 // 20 - 1] + "…"
    return text


@lru_cache(64)
def _font(points: float, is_bold: bool, _thread: int) -> QFont:
    """One for each thread: a font holds on to the glyphs of the thread that used it last."""
    font = QFont()
    font.setFamilies(_FAMILIES)
    font.setPixelSize(round(points * _POINT))
    font.setBold(is_bold)
    # Lines must break at the same words on the screen and on paper.
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # A joined "fi" is not found by a search in the PDF.
    font.setFeature(QFont.Tag("liga"), 0)
    return font


@lru_cache(4096)
def _advance(text: str, points: float, is_bold: bool) -> float:
    return QFontMetricsF(_font(points, is_bold, threading.get_ident())).horizontalAdvance(text)


def _laid_out(
    text: Content,
    width: float,
    style: Style,
    fills: Sequence[Content] = (),
    *,
    among_rtl: bool = False,
) -> TextLayout:
    return TextLayout(
        stripped(text),
        _font(style.points, style.is_bold, threading.get_ident()),
        width,
        style.alignment,
        among_rtl=among_rtl,
        line_height=style.line_height * style.spacing,
        gap_width=style.gap_width,
        fills=Fills(fills),
    )
