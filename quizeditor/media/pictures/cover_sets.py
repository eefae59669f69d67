"""Tells by their pixels which pictures are of one set of covers, and adds covers to them.

The pictures of a set are one picture with the same covers. Each question's shows a "?" on one
cover, and its answer picture lifts that cover. Nothing else records a set.
"""

import math
from collections.abc import Iterable
from functools import cache, reduce
from typing import NamedTuple

from PIL import Image, ImageChops

from quizeditor import limits
from quizeditor.media.pictures.decoding import decoded, identify, opened
from quizeditor.media.pictures.editing import Original, encoded, open_original
from quizeditor.media.pictures.preparing import Prepared
from quizeditor.render.marks import ASKED, COVER, LEAST_SIDE, UNITS_ACROSS, drawn
from quizeditor.render.sketch import Look, Mark, Shape, Sketch

Box = tuple[int, int, int, int]  # left, top, right, bottom

_YELLOW, _GREY = ((each.red(), each.green(), each.blue()) for each in (ASKED, COVER))
# How far lossy coding moves the colour of any pixel, and of most in a flat area.
_PIXEL_NOISE, _FLAT_NOISE = 40, 8
# Lossy pictures are compared by the mean colours of cells of so many pixels a side.
_CELL, _CELL_NOISE = 4, 14
# A change also disturbs the rest of its block.
_JPEG_BLOCK = 8
# Of a cover, at least so much shows beside its "?" and the arrows and numbers that lie on it.
_LEAST_SHOWING = 0.25
_GLANCE_SIDE, _MOST_DIFFERING_IF_ALIKE = 100, 0.2


def _count(mask: Image.Image) -> int:
    return mask.histogram()[255]


def _differing(first: Image.Image, second: Image.Image, noise: int) -> Image.Image:
    """A mask of the pixels that differ by more than `noise` in any channel."""
    most = reduce(ImageChops.lighter, ImageChops.difference(first, second).split())
    return most.point(lambda value: 255 * (value > noise))


def _near(picture: Image.Image, colour: tuple[int, ...], noise: int = _PIXEL_NOISE) -> Image.Image:
    table = [255 * (abs(value - wanted) <= noise) for wanted in colour for value in range(256)]
    return reduce(ImageChops.darker, picture.point(table).split())


def _grown(box: Box, by: int) -> Box:
    return box[0] - by, box[1] - by, box[2] + by, box[3] + by


def _lies_within(box: Box, outer: Box) -> bool:
    return outer[0] <= box[0] and outer[1] <= box[1] and box[2] <= outer[2] and box[3] <= outer[3]


def _unit(picture: Image.Image) -> float:
    return max(picture.size) / UNITS_ACROSS


def _is_showing(mask: Image.Image) -> bool:
    return _count(mask) >= _LEAST_SHOWING * mask.width * mask.height


def _on_white(picture: Image.Image) -> Image.Image:
    """Lossy coding gives see-through pixels any colour."""
    if picture.mode == "RGBA":
        picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture)
    return picture.convert("RGB")


class Sample:
    """A picture's file, for comparing. It is decoded as far as that needs. Raises QuizError."""

    def __init__(self, data: bytes, name: str) -> None:
        format_ = identify(data, name)
        self.is_lossless = format_ == "PNG"
        with opened(data, format_, name) as image:
            self.size = image.size
        # Not `cached_property`, which before Python 3.12 lets only one thread decode at a time.
        self.original = original = cache(lambda: open_original(data, name))
        self._pixels = pixels = cache(lambda: _on_white(original().pixels))
        self._yellow = cache(lambda: _near(pixels(), _YELLOW))
        self._glance = cache(lambda: _on_white(decoded(data, name, _GLANCE_SIDE)))

    def may_ask(self) -> bool:
        """False where it surely has no cover with a "?"."""
        is_our_size = LEAST_SIDE <= max(self.size) <= limits.PREPARED_SIDE
        return is_our_size and _count(_near(self._pixels(), _YELLOW, _FLAT_NOISE)) >= _CELL**2

    def is_like(self, other: "Sample") -> bool:
        """At a glance, and wherever their "?" are."""
        if self.size != other.size:
            return False
        mask = _differing(self._glance(), other._glance(), _PIXEL_NOISE)
        for each in (self, other):
            mask.paste(0, mask=_near(each._glance(), _YELLOW, 3 * _PIXEL_NOISE))
        return _count(mask) <= _MOST_DIFFERING_IF_ALIKE * mask.width * mask.height

    def asked_box(self, answer: "Sample") -> Box | None:
        """The yellow of its "?", if `answer` is the same picture with that cover lifted."""
        differing = _differing(self._pixels(), answer._pixels(), _PIXEL_NOISE)
        box = ImageChops.darker(self._yellow(), differing).getbbox()
        is_cover = box and _is_showing(_near(self._pixels().crop(box), _YELLOW, _FLAT_NOISE))
        return box if box and is_cover and self.is_same_beside(answer, box) else None

    def box_covered_in(self, sibling: "Sample", known: Box | None) -> Box | None:
        """The yellow of its "?", where `sibling` has a plain cover.

        That is not all of it where their covers overlap. Then `known`, from `asked_box`, is better.
        """
        own = ImageChops.darker(self._yellow(), _near(sibling._pixels(), _GREY))
        box = own.getbbox()
        if not (box and _is_showing(own.crop(box))):
            return None
        return known if known and not _lies_within(known, self.surroundings(box)) else box

    def is_same_beside(self, other: "Sample", *boxes: Box) -> bool:
        """Pixel for pixel, unless either has been through lossy coding."""
        cell, noise = (1, 0) if self.is_lossless and other.is_lossless else (_CELL, _CELL_NOISE)
        mask = _differing(self._pixels().reduce(cell), other._pixels().reduce(cell), noise)
        for box in boxes:
            left, top, right, bottom = (side // cell for side in self.surroundings(box))
            mask.paste(0, (left, top, right + 1, bottom + 1))
        return mask.getbbox() is None

    def surroundings(self, box: Box) -> Box:
        """With the cover's edge, and the frame that its answer picture has."""
        return _grown(box, math.ceil(4 * _unit(self._pixels())) + _JPEG_BLOCK)


def is_same_cover(first: Box, second: Box) -> bool:
    return _lies_within(first, _grown(second, _CELL)) and _lies_within(second, _grown(first, _CELL))


def largest(*boxes: Box | None) -> Box | None:
    found = filter(None, boxes)
    return max(found, key=lambda box: (box[2] - box[0]) * (box[3] - box[1]), default=None)


class Asking(NamedTuple):
    picture: Sample
    box: Box


def all_covered(asking: Asking, siblings: Iterable[Asking]) -> Image.Image:
    """The set's picture with no "?". That cover is taken from a sibling, and else painted."""
    picture, pixels = asking.picture, asking.picture.original().pixels
    cover = Mark(Shape.COVER, *_grown(asking.box, math.ceil(_unit(pixels))))
    result = drawn(pixels, Sketch.blank(*pixels.size).with_mark(cover), Look(), max(pixels.size))
    wanted = Image.new("1", pixels.size)
    wanted.paste(1, picture.surroundings(asking.box))
    for sibling in siblings:
        lent = wanted.copy()
        lent.paste(0, picture.surroundings(sibling.box))
        result.paste(sibling.picture.original().pixels.convert("RGBA"), mask=lent)
        wanted = ImageChops.logical_xor(wanted, lent)
        if not wanted.getbbox():
            break
    return result


def with_more_covers(original: Original, sketch: Sketch, asked: Box | None) -> Prepared:
    """One of the set's pictures with the sketch on it. No new cover hides the "?" at `asked`."""
    pixels = original.pixels
    result = drawn(pixels, sketch, Look(), limits.PREPARED_SIDE)
    if asked:
        box = _grown(asked, int(_unit(pixels)))
        result.paste(pixels.crop(box).convert("RGBA"), box)
    return encoded(result, original, sketch)


def with_lifted_covers(
    covered: Image.Image, answers: Iterable[tuple[Image.Image, Box]]
) -> Image.Image:
    """Several covers lifted at once, from each one's answer picture and the place of its "?"."""
    result = covered.convert("RGBA")
    for answer, asked in answers:
        box = _grown(asked, math.ceil(4 * _unit(covered)))
        # Only what differs, so that a neighbour that is lifted already is not covered again.
        lifted = _differing(_on_white(covered).crop(box), _on_white(answer).crop(box), 0)
        result.paste(answer.convert("RGBA").crop(box), box, lifted)
    return result
