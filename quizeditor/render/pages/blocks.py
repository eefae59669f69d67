"""Text, lines and pictures with their places: measured once, and painted on any device."""

import math
import threading
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QTextLayout, QTextOption

from quizeditor.text.cleaning import clean

MM = 10
# Greys only, and none so light that a photocopier loses the text.
INK, GREY, RULE, TINT = "#000000", "#484848", "#8c8c8c", "#ececec"
_POINT = 25.4 * MM / 72
_FAMILIES = ["Segoe UI", "Noto Sans", "Helvetica Neue", "DejaVu Sans"]
_LINE_HEIGHT = 1.32

# Paints the picture with this `src` into a box.
PicturePainter = Callable[[QPainter, QRectF, str], None]


class Style(NamedTuple):
    points: float
    is_bold: bool = False
    colour: str = INK
    alignment: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft

    @property
    def line_height(self) -> float:
        return self.points * _POINT * _LINE_HEIGHT

    def centred(self) -> "Style":
        return self._replace(alignment=Qt.AlignmentFlag.AlignHCenter)

    def flush_right(self) -> "Style":
        return self._replace(alignment=Qt.AlignmentFlag.AlignRight)


class Block:
    """It grows downwards with what is put in it. Each method returns the bottom of what it put.

    Its fonts belong to the thread that made it, so it is painted there too.
    """

    def __init__(self) -> None:
        self.height = 0.0
        self.scale = 1.0
        self._strokes: list[Callable[[QPainter, PicturePainter], object]] = []

    def paint(self, painter: QPainter, pictures: PicturePainter) -> None:
        for stroke in self._strokes:
            stroke(painter, pictures)

    def reach(self, bottom: float) -> float:
        self.height = max(self.height, bottom)
        return bottom

    def text(self, x: float, y: float, width: float, text: str, style: Style) -> float:
        layout = _laid_out(text, width, style)

        def stroke(painter: QPainter, _pictures: PicturePainter) -> None:
            painter.setPen(QColor(style.colour))
            layout.draw(painter, QPointF(x, y))

        self._strokes.append(stroke)
        return self.reach(y + layout.lineCount() * style.line_height)

    def line(self, x1: float, y1: float, x2: float, y2: float, pen: QPen) -> float:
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
        def stroke(painter: QPainter, _pictures: PicturePainter) -> None:
            painter.setPen(pen_of(INK, 0.25))
            painter.drawRoundedRect(QRectF(x, y, side, side), side / 8, side / 8)
            if is_ticked:
                corners = ((0.2, 0.52), (0.42, 0.76), (0.82, 0.24))
                painter.setPen(pen_of(INK, 0.55))
                painter.drawPolyline([QPointF(x + dx * side, y + dy * side) for dx, dy in corners])

        self._strokes.append(stroke)
        return self.reach(y + side)

    def picture(self, x: float, y: float, size: QSizeF, src: str) -> float:
        box = QRectF(QPointF(x, y), size)
        self._strokes.append(lambda painter, pictures: pictures(painter, box, src))
        return self.reach(box.bottom())

    def place(self, x: float, y: float, other: "Block", scale: float = 1) -> float:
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


def width_of(text: str, style: Style) -> float:
    """If no line has to break."""
    layout = _laid_out(text, 10_000 * MM, style)
    return max(layout.lineAt(at).naturalTextWidth() for at in range(layout.lineCount())) + 1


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


def _laid_out(text: str, width: float, style: Style) -> QTextLayout:
    text = clean(text).strip().replace("\n", "\u2028").replace("\t", "    ")
    layout = QTextLayout(text, _font(style.points, style.is_bold, threading.get_ident()))
    option = QTextOption(style.alignment)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    layout.beginLayout()
    # By the baseline, so that a sign from a taller font does not move its line.
    step = style.line_height
    baseline = 0.78 * step
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(0, baseline - line.ascent()))
        baseline += step
    layout.endLayout()
    return layout
