"""Measures and paints the card's tiles: choices, items, pairs and the words of a bank."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from quizeditor.i18n import _
from quizeditor.render.card.grid import Grid, Tile, Tone
from quizeditor.render.card.words import (
    CENTRED,
    FAINT,
    INK,
    RIGHT,
    Typesetter,
    paint_level,
    paint_line,
)
from quizeditor.render.content import FLUSH_LEFT, FLUSH_RIGHT
from quizeditor.render.pictures import paint_picture
from quizeditor.render.signs import paint_tick

# By `src`. None while it loads, and a null image if it cannot be shown.
Images = Mapping[str, QImage | None]

_LINE, _TILE, _RIGHT_TILE = QColor("#c9d0d8"), QColor("#eef2f7"), QColor("#dcf3e1")
_COLOURS = {Tone.PLAIN: INK, Tone.RIGHT: RIGHT, Tone.FADED: FAINT}
_TEXT = 0.8  # of the size of the question's text


def paint_tile(painter: QPainter, box: QRectF, unit: float, *, is_right: bool) -> None:
    painter.setPen(QPen(RIGHT if is_right else _LINE, max(1.0, unit / 4)))
    painter.setBrush(_RIGHT_TILE if is_right else _TILE)
    painter.drawRoundedRect(box, 1.4 * unit, 1.4 * unit)


class Tiles:
    """`size` is that of the question's text. Choices are `is_even`: none may stand out."""

    def __init__(
        self, grid: Grid, setter: Typesetter, width: float, size: float, unit: float, is_even: bool
    ) -> None:
        self._grid, self._setter, self._size, self._unit = grid, setter, size, unit
        self._pad, self._gap, self._gutter = 0.35 * size, 2 * unit, 2 * unit
        if not is_even and len(grid.rows) > 4:
            self._pad, self._gap = 0.2 * size, min(2 * unit, 0.25 * size)
        self._width = (width - self._gutter * (grid.columns - 1)) / grid.columns
        self._tiles = {
            (row, column): tile
            for row, tiles in enumerate(grid.rows)
            for column, tile in enumerate(tiles)
            if tile
        }
        letters = max((len(tile.label) for tile in self._tiles.values()), default=0)
        self._badge = (1.5 + 0.35 * max(0, letters - 1)) * size
        # Where the text starts in its tile, and how wide it may be.
        self._indent = self._badge + 0.5 * size if letters else (1.3 if is_even else 0.3) * size
        self._room = self._width - self._indent - (0.6 * size if letters else self._indent)
        align = CENTRED if not letters else FLUSH_RIGHT if setter.is_rtl else FLUSH_LEFT
        self._texts = {
            place: setter.set(tile.item.text, self._room, _TEXT * size, align)
            for place, tile in self._tiles.items()
        }
        heights = [0.0] * len(grid.rows)
        for (row, _column), text in self._texts.items():
            heights[row] = max(heights[row], text.height + 2 * self._pad)
        self._heights = [max(heights)] * len(heights) if is_even and heights else heights
        self._picture_rows = {row for (row, _at), tile in self._tiles.items() if tile.item.image}
        # Without the pictures, and with the space below.
        self.height = sum(self._heights) + len(heights) * self._gap
        self.height += self._gutter - self._gap

    def picture_height(self, spare: float) -> float:
        """How much of `spare` its pictures take, in all."""
        return min(spare, len(self._picture_rows) * 0.85 * self._width)

    def paint(self, painter: QPainter, area: QRectF, images: Images) -> None:
        """What `area` has beyond `height` goes to the pictures."""
        extra = (area.height() - self.height) / max(1, len(self._picture_rows))
        top, boxes = area.y(), {}
        for row, height in enumerate(self._heights):
            height += extra if row in self._picture_rows else 0
            for column in range(self._grid.columns):
                box = QRectF(area.x(), top, area.width(), height)
                left = column * (self._width + self._gutter)
                boxes[row, column] = self._part(box, left, self._width)
            top += height + self._gap
        painter.setPen(QPen(RIGHT, 0.15 * self._size))
        for first, second in self._grid.links:
            painter.drawLine(boxes[first].center(), boxes[second].center())
        for place, tile in self._tiles.items():
            strip = QRectF(boxes[place])
            paint_tile(painter, strip, self._unit, is_right=tile.tone is Tone.RIGHT)
            if tile.item.image:
                strip.setTop(strip.bottom() - self._heights[place[0]])
                frame = boxes[place].adjusted(self._unit, self._unit, -self._unit, -strip.height())
                self._paint_picture(painter, frame, images.get(tile.item.image.src), tile.tone)
            self._paint_badge(painter, self._part(strip, 0.3 * self._size, self._badge), tile)
            words = self._part(strip, self._indent, self._room)
            paint_level(painter, words, self._texts[place], _COLOURS[tile.tone])

    def _part(self, box: QRectF, start: float, width: float) -> QRectF:
        """A slice of the box, counted from the side where reading starts."""
        left = box.right() - start - width if self._setter.is_rtl else box.x() + start
        return QRectF(left, box.y(), width, box.height())

    def _paint_badge(self, painter: QPainter, box: QRectF, tile: Tile) -> None:
        size = _TEXT * self._size
        if tile.is_ticked:
            paint_tick(painter, box.center(), size, RIGHT)
        elif tile.label:
            label = self._setter.set(tile.label, box.width(), size, is_bold=True)
            paint_level(painter, box, label, RIGHT if tile.tone is Tone.RIGHT else FAINT)

    def _paint_picture(
        self, painter: QPainter, box: QRectF, image: QImage | None, tone: Tone
    ) -> None:
        if image is None or box.isEmpty():
            return
        if image.isNull():
            paint_line(painter, box, _("(no picture)"), 0.5 * self._size, CENTRED)
            return
        painter.setOpacity(0.45 if tone is Tone.FADED else 1)
        paint_picture(painter, box, image)
        painter.setOpacity(1)
