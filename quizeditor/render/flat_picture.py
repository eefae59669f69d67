"""Paints texts, pictures and lettered options as one picture, as large as a screen allows."""

import math
from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from PIL import Image
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPen

from quizeditor.model.content import Content, Formula, formulas_in, is_blank, joined, pieces_of
from quizeditor.model.kinds.spots import Spot
from quizeditor.render.content import TextLayout
from quizeditor.render.direction import is_rtl
from quizeditor.render.flat_boxes import Box, Shapes, column, combined, compact, paint_box, row
from quizeditor.render.marks import to_qt
from quizeditor.render.pictures import paint_spots

_FAMILIES = ["Segoe UI", "Noto Sans", "Helvetica Neue", "DejaVu Sans"]
_INK, _EDGE = QColor("#111820"), QColor("#8793a1")
_LETTER, _NUMBER, _WHITE = QColor("#1d4f91"), QColor("#7a3e00"), QColor("#ffffff")
# In pixels. Beside a question's text, both a projector and a phone have room of about this shape.
_WIDEST, _HIGHEST, _LARGEST_EM = 1600, 1100, 96
_LEGIBLE_EM = 40  # On a phone that is 360 pixels wide, a fifth of it remains.

# Everything is laid out at one size of text, and then scaled.
_EM = 64
_GAP, _PAD, _MARGIN, _BADGE = 0.5 * _EM, 0.3 * _EM, 0.4 * _EM, 1.45 * _EM
# A page enlarges a picture to fill its room, and "½" alone would fill a wall.
_NARROWEST, _LOWEST = 11 * _EM, 3 * _EM
_TEXT_WIDTHS = [ems * _EM for ems in (160, 80, 52, 38, 28, 22, 17, 13, 10, 7)]
_CAPTION_WIDTHS = [ems * _EM for ems in (80, 40, 24, 17, 12, 8, 5)]
_FIGURE_AREA, _OPTION_SIDE = 130 * _EM**2, 5 * _EM
_LONGEST_WORD = 16 * _EM  # A longer one may be broken.
_SMALLEST_MARK = Decimal("0.1")  # of a picture's longer side
_MOST_COLUMNS = 12


class Figure(NamedTuple):
    pixels: Image.Image
    spots: Sequence[Spot] = ()  # to be marked


class Tile(NamedTuple):
    label: str  # a letter or a number
    text: Content
    pixels: Image.Image | None


class Painted(NamedTuple):
    pixels: Image.Image
    is_legible: bool  # on a phone


def paint_flat(
    above: Content, figures: Sequence[Figure], lists: Sequence[Sequence[Tile]], below: Content
) -> Painted:
    """Any of the parts may be empty, but not all. Qt must have been started."""
    texts = [above, *(tile.text for tiles in lists for tile in tiles), below]
    runs_rtl = next((each for each in map(is_rtl, texts) if each is not None), False)
    parts = _Parts(is_rtl=runs_rtl)
    pictures = combined(map(parts.figure, figures), _GAP, row, column)
    options = combined(map(parts.grid, lists), 2 * _GAP, row, column)
    middle = combined([pictures, options], _GAP, row, column)
    shapes = combined([parts.paragraphs(above), middle, parts.paragraphs(below)], _GAP, column)
    # Of those that are equally large, the lowest: a phone is short of height.
    box = max(shapes, key=lambda each: (round(_scale_of(each), 2), -each.height))
    (width, height), scale = _canvas_of(box), _scale_of(box)
    size = max(1, round(width * scale)), max(1, round(height * scale))
    image = QImage(*size, QImage.Format.Format_RGB32)
    image.fill(_WHITE)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        x, y = (width - box.width) / 2, (height - box.height) / 2
        paint_box(painter, box, x, y, is_mirrored=runs_rtl)
    rgb = image.convertToFormat(QImage.Format.Format_RGB888)
    pixels = Image.frombytes("RGB", size, bytes(rgb.constBits()), "raw", "RGB", rgb.bytesPerLine())
    has_words = bool(lists) or not all(map(is_blank, texts))
    return Painted(pixels, scale * _EM >= _LEGIBLE_EM or not has_words)


def _canvas_of(box: Box) -> tuple[float, float]:
    return max(box.width + 2 * _MARGIN, _NARROWEST), max(box.height + 2 * _MARGIN, _LOWEST)


def _scale_of(box: Box) -> float:
    width, height = _canvas_of(box)
    return min(_WIDEST / width, _HIGHEST / height, _LARGEST_EM / _EM)


class _Parts:
    """Gives the shapes of each part of one picture."""

    def __init__(self, *, is_rtl: bool) -> None:
        self._is_rtl = is_rtl
        self._font = QFont()
        self._font.setFamilies(_FAMILIES)
        self._font.setPixelSize(_EM)
        self._font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        self._font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)

    def paragraphs(self, text: Content) -> Shapes:
        align = Qt.AlignmentFlag.AlignLeft if "\n" in text else Qt.AlignmentFlag.AlignHCenter
        return [] if is_blank(text) else compact(self._wrapped(text, _TEXT_WIDTHS, align))

    def figure(self, figure: Figure) -> Shapes:
        width, height = figure.pixels.size
        scale = math.sqrt(_FIGURE_AREA / (width * height))
        # A panorama must not make the text beside it tiny.
        scale = min(scale, 22 * _EM / width, 14 * _EM / height)
        return [Box(width * scale, height * scale, partial(_paint_figure, figure))]

    def grid(self, tiles: Sequence[Tile]) -> Shapes:
        """Tiles of one width, row by row."""
        align = Qt.AlignmentFlag.AlignLeft
        captions = [self._wrapped(tile.text, _CAPTION_WIDTHS, align) for tile in tiles]
        pictures = _option_pictures(tiles)
        badges = [Box(_BADGE, _BADGE, partial(self._paint_badge, tile.label)) for tile in tiles]
        grids = []
        for at in range(max(map(len, captions))):
            # A text that cannot be made any narrower stays as it was.
            words = [each[min(at, len(each) - 1)] for each in captions]
            contents = [
                row([badge, column([box for box in both if box.height] or both, _PAD / 2)], _PAD)
                for badge, *both in zip(badges, pictures, words, strict=True)
            ]
            # Six stand as three and three, and not as five and one.
            count = len(tiles)
            for columns in {math.ceil(count / rows) for rows in range(1, count + 1)}:
                grids += [_grid(contents, columns)] if columns <= _MOST_COLUMNS else []
        return compact(grids)

    def _wrapped(self, text: Content, widths: Sequence[int], align: Qt.AlignmentFlag) -> list[Box]:
        """At ever smaller `widths`, until a word or a formula would have to give way."""
        if is_blank(text):
            return [Box(0, 0)]
        lay_out = partial(TextLayout, font=self._font, align=align, among_rtl=self._is_rtl)
        formulas = joined(formulas_in(text), "\n")
        words = joined(" " if isinstance(each, Formula) else each for each in pieces_of(text))
        longest_word = lay_out(words, width=_EM, breaks_words=False).width
        least = max(lay_out(formulas, width=widths[0]).width, min(longest_word, _LONGEST_WORD))
        boxes: list[Box] = []
        for width in (widths[0], *(each for each in widths[1:] if each > least)):
            if boxes and boxes[-1].width <= width:
                boxes.append(boxes[-1])
                continue
            layout = lay_out(text, width=width)
            paint = partial(_paint_text, partial(lay_out, text))
            boxes.append(Box(layout.width + 2, layout.height, paint))
        return boxes

    def _paint_badge(self, label: str, painter: QPainter, area: QRectF) -> None:
        """A letter in a circle, or a number in a square."""
        is_number, font = label.isdigit(), QFont(self._font)
        radius = area.height() / (6 if is_number else 2)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_NUMBER if is_number else _LETTER)
        painter.drawRoundedRect(area, radius, radius)
        font.setBold(True)
        font.setPixelSize(round(_EM * min(0.95, 1.4 / len(label))))
        painter.setFont(font)
        painter.setPen(_WHITE)
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, label)


def _option_pictures(tiles: Sequence[Tile]) -> list[Box]:
    """Each fills the same room, whatever its pixels, as it does on a phone."""
    ratios = sorted(tile.pixels.width / tile.pixels.height for tile in tiles if tile.pixels)
    ratio = math.sqrt(min(max(ratios[len(ratios) // 2], 0.5), 4)) if ratios else 1
    width, height = _OPTION_SIDE * ratio, _OPTION_SIDE / ratio
    return [
        Box(width, height, partial(_paint_figure, Figure(tile.pixels)))
        if tile.pixels
        else Box(0, 0)
        for tile in tiles
    ]


def _grid(contents: Sequence[Box], columns: int) -> Box:
    width = max(box.width for box in contents) + 2 * _PAD
    children, y = [], 0.0
    for start in range(0, len(contents), columns):
        line = contents[start : start + columns]
        height = max(box.height for box in line) + 2 * _PAD
        for at, box in enumerate(line):
            tile = Box(width, height, _paint_frame, [(_PAD, (height - box.height) / 2, box)])
            children.append((at * (width + _PAD), y, tile))
        y += height + _PAD
    return Box(columns * (width + _PAD) - _PAD, y - _PAD, None, children)


def _paint_frame(painter: QPainter, area: QRectF) -> None:
    painter.setPen(QPen(_EDGE, _EM / 24))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(area, _PAD, _PAD)


def _paint_text(lay_out: Callable[..., TextLayout], painter: QPainter, area: QRectF) -> None:
    """Laid out once more, since lines are aligned within the width that they are given."""
    lay_out(width=area.width()).paint(painter, area.topLeft(), _INK)


def _paint_figure(figure: Figure, painter: QPainter, area: QRectF) -> None:
    """Pillow scales it, since a painter skips pixels and so breaks thin lines."""
    room = painter.transform().mapRect(area)
    width, height = figure.pixels.size
    scale = min(room.width() / width, room.height() / height)
    size = max(1, round(width * scale)), max(1, round(height * scale))
    target = QRectF(0, 0, *size)
    target.moveTopLeft(QPointF((room.center() - target.center()).toPoint()))
    painter.save()
    painter.resetTransform()
    painter.drawImage(target, to_qt(figure.pixels.resize(size, Image.Resampling.LANCZOS)))
    paint_spots(painter, target, [_noticeable(each, size) for each in figure.spots])
    painter.restore()


def _noticeable(spot: Spot, size: tuple[int, int]) -> Spot:
    """A town on a map is so small that a frame of its own size would hide it."""
    wanted = (round(_SMALLEST_MARK * max(size) / side, 4) for side in size)
    width, height = map(max, (spot.width, spot.height), wanted)
    x, y = spot.x - (width - spot.width) / 2, spot.y - (height - spot.height) / 2
    return Spot(x, y, width, height)
