"""Measures and paints the card's tiles: choices, items, pairs and the words of a bank."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from quizeditor.i18n import _
from quizeditor.model.content import Formula, pieces_of
from quizeditor.render.card.grid import Grid, Tile, Tone
from quizeditor.render.card.words import (
    CENTRED,
    INK,
    LINE,
    NIGHT,
    RIGHT,
    RIGHT_GROUND,
    WASH,
    Typesetter,
    paint_box,
    paint_level,
    paint_line,
)
from quizeditor.render.colours import tile_at
from quizeditor.render.content import FLUSH_LEFT, FLUSH_RIGHT, TextLayout
from quizeditor.render.pictures import paint_picture
from quizeditor.render.signs import paint_tick

# By `src`. None while it loads, and a null image if it cannot be shown.
Images = Mapping[str, QImage | None]
_Place = tuple[int, int]  # a row and a column

_WHITE = QColor(Qt.GlobalColor.white)
# In ems, as in the game's options.css.
_GAP, _PAD, _SPACE, _BADGE, _NARROW, _TALLEST = 0.4, 0.37, 0.55, 1.5, 20, 13
_LONE_FORMULA = 1.3


def _scale_of(tile: Tile) -> float:
    """On its own, a fraction's small digits would be hard to read."""
    pieces = pieces_of(tile.item.text)
    return _LONE_FORMULA if len(pieces) == 1 and isinstance(pieces[0], Formula) else 1


class Tiles:
    """`em` is the size of their text. Choices are `is_even`: none may stand out."""

    def __init__(
        self, grid: Grid, setter: Typesetter, width: float, em: float, *, is_even: bool
    ) -> None:
        self._grid, self._setter, self._em = grid, setter, em
        self._tiles = {
            (row, column): tile
            for row, tiles in enumerate(grid.rows)
            for column, tile in enumerate(tiles)
            if tile
        }
        gap, tiles = _GAP * em, self._tiles.values()
        used = min(width, _NARROW * em) if grid.is_narrow else width
        cell = (used - gap * (grid.columns - 1)) / grid.columns
        self._room = cell - max(map(self._indent, tiles), default=0) - _SPACE * em
        align = FLUSH_RIGHT if setter.is_rtl else FLUSH_LEFT
        self._texts: dict[_Place, TextLayout] = {}
        for scale in (1, _LONE_FORMULA):
            texts = {at: t.item.text for at, t in self._tiles.items() if _scale_of(t) == scale}
            layouts = setter.set_alike(
                [*texts.values()], self._room, scale * em, align, is_bold=True
            )
            self._texts.update(zip(texts, layouts, strict=True))
        # The row in which each tile stands, where it starts, and how wide it is.
        self._spans = {
            (row, column): (row, (width - used) / 2 + column * (cell + gap), cell)
            for row, column in self._tiles
        }
        if grid.is_chips:
            self._flow(width)
        heights: dict[int, float] = {}
        for place, (row, _start, _width) in self._spans.items():
            height = max(self._texts[place].height, _BADGE * em) + 2 * _PAD * em
            heights[row] = max(heights.get(row, 0), height)
        self._heights = (
            dict.fromkeys(heights, max(heights.values(), default=0)) if is_even else heights
        )
        self._picture_rows = {row for (row, _at), tile in self._tiles.items() if tile.item.image}
        self.height = max(0.0, sum(self._heights.values()) + gap * (len(heights) - 1))

    def _widths(self, tile: Tile) -> tuple[float, float]:
        """Of its number and of its badge, each with the space after it."""
        number = 0 if tile.number is None else 0.9 + 0.7 * len(str(tile.number))
        badge = _BADGE + 0.6 * (len(tile.letter) - 1) + _SPACE if tile.letter else 0
        return number * self._em, badge * self._em

    def _indent(self, tile: Tile) -> float:
        return _SPACE * self._em + sum(self._widths(tile))

    def _flow(self, width: float) -> None:
        gap = _GAP * self._em
        rows: list[dict[_Place, float]] = [{}]
        for place, tile in self._tiles.items():
            chip = self._indent(tile) + self._texts[place].width + _SPACE * self._em
            if rows[-1] and sum(rows[-1].values()) + gap * len(rows[-1]) + chip > width:
                rows.append({})
            rows[-1][place] = chip
        for row, chips in enumerate(rows):
            start = (width - sum(chips.values()) - gap * (len(chips) - 1)) / 2
            for place, chip in chips.items():
                self._spans[place] = row, start, chip
                start += chip + gap

    def picture_height(self, spare: float) -> float:
        """How much of `spare` its pictures take, beyond `height`."""
        widest = max((width for _row, _start, width in self._spans.values()), default=0)
        return min(spare, len(self._picture_rows) * min(0.85 * widest, _TALLEST * self._em))

    def paint(self, painter: QPainter, area: QRectF, images: Images) -> None:
        """What `area` has beyond `height` goes to the pictures."""
        extra = (area.height() - self.height) / max(1, len(self._picture_rows))
        top, rows = area.y(), {}
        for row, height in self._heights.items():
            height += extra if row in self._picture_rows else 0
            rows[row] = QRectF(area.x(), top, area.width(), height)
            top += height + _GAP * self._em
        boxes = {
            place: self._part(rows[row], start, width)
            for place, (row, start, width) in self._spans.items()
        }
        linked = {place for link in self._grid.links for place in link}
        for first, second in self._grid.links:
            self._paint_ground(painter, boxes[first] | boxes[second], self._tiles[second])
        for place, tile in self._tiles.items():
            painter.setOpacity(0.65 if tile.tone is Tone.FADED else 1)
            if place not in linked:
                self._paint_ground(painter, boxes[place], tile)
            self._paint_content(painter, boxes[place], place, images)
        painter.setOpacity(1)

    def _part(self, box: QRectF, start: float, width: float) -> QRectF:
        """A slice of the box, counted from the side where reading starts."""
        left = box.right() - start - width if self._setter.is_rtl else box.x() + start
        return QRectF(left, box.y(), width, box.height())

    def _paint_ground(self, painter: QPainter, box: QRectF, tile: Tile) -> None:
        ground, edge = (RIGHT_GROUND, RIGHT) if tile.tone is Tone.RIGHT else (WASH, LINE)
        if tile.tone is Tone.COLOURED:
            colours = tile_at(tile.position or 0)
            ground, edge = QColor(colours.pale), QColor(colours.soft)
        paint_box(painter, box, self._em / 2, ground, edge)

    def _paint_content(self, painter: QPainter, box: QRectF, place: _Place, images: Images) -> None:
        """The letter stands before a text, or in the corner of a picture."""
        tile, text, pad = self._tiles[place], self._texts[place], _PAD * self._em
        labels, words = QRectF(box), self._part(box, self._indent(tile), self._room)
        if tile.item.image:
            frame = box.adjusted(pad, pad, -pad, -pad)
            if tile.item.text:
                frame.setBottom(frame.bottom() - text.height)
                words = self._part(box, (box.width() - text.width) / 2, self._room)
                words.setTop(frame.bottom())
            self._paint_picture(painter, frame, images.get(tile.item.image.src))
            labels.setHeight(_BADGE * self._em + 2 * pad)
        paint_level(painter, words, text, INK)
        (number, badge), start = self._widths(tile), _SPACE * self._em
        if number:
            where = self._part(labels, start, number - _PAD * self._em)
            ground = _WHITE if tile.item.image else None
            self._paint_label(painter, where, f"{tile.number}.", INK, ground)
        if badge:
            self._paint_badge(painter, self._part(labels, start + number, badge - start), tile)

    def _paint_badge(self, painter: QPainter, box: QRectF, tile: Tile) -> None:
        if tile.is_ticked:
            paint_box(painter, self._square(box), _BADGE * self._em / 2, RIGHT)
            paint_tick(painter, box.center(), 0.85 * self._em, _WHITE)
        elif tile.tone is Tone.COLOURED:
            colours = tile_at(tile.position or 0)
            self._paint_label(painter, box, tile.letter, QColor(colours.on), QColor(colours.piece))
        else:
            self._paint_label(painter, box, tile.letter, _WHITE, NIGHT)

    def _paint_label(
        self, painter: QPainter, box: QRectF, text: str, colour: QColor, ground: QColor | None
    ) -> None:
        if ground is not None:
            paint_box(painter, self._square(box), 0.4 * self._em, ground)
        label = self._setter.set(text, box.width(), self._em, is_bold=True)
        paint_level(painter, box, label, colour)

    def _square(self, box: QRectF) -> QRectF:
        """The middle of the box, as high as a badge."""
        spare = (box.height() - _BADGE * self._em) / 2
        return box.adjusted(0, spare, 0, -spare)

    def _paint_picture(self, painter: QPainter, box: QRectF, image: QImage | None) -> None:
        if image is None or box.isEmpty():
            return
        if image.isNull():
            paint_line(painter, box, _("(no picture)"), 0.65 * self._em, CENTRED)
        else:
            paint_picture(painter, box, image)
