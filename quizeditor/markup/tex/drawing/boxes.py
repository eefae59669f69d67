"""Boxes of ink, and the ways to put them together. Here y grows upwards, as in a font."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

Point = tuple[float, float]
# A letter of SVG's path data, and its points.
Step = tuple[str, tuple[Point, ...]]


class Box(NamedTuple):
    width: float = 0
    ascent: float = 0
    descent: float = 0
    ink: tuple[Step, ...] = ()
    inner: tuple[tuple[float, float, "Box"], ...] = ()  # each with its x and y
    overhang: float = 0  # the part of the width that a slanted top takes, and a subscript may use
    middle: float | None = None  # of a single letter: where an accent belongs

    @property
    def height(self) -> float:
        return self.ascent + self.descent

    def steps(self, x: float = 0, y: float = 0) -> Iterator[Step]:
        for letter, points in self.ink:
            yield letter, tuple((x + each[0], y + each[1]) for each in points)
        for right, up, box in self.inner:
            yield from box.steps(x + right, y + up)


def composed(width: float, *inner: tuple[float, float, Box]) -> Box:
    ascent = max((y + box.ascent for _x, y, box in inner), default=0)
    descent = max((box.descent - y for _x, y, box in inner), default=0)
    return Box(width, ascent, descent, inner=inner)


def beside(boxes: Iterable[Box]) -> Box:
    inner = []
    x = 0.0
    for box in boxes:
        inner.append((x, 0.0, box))
        x += box.width
    if len(inner) == 1:
        return inner[0][2]
    return composed(x, *inner)._replace(overhang=inner[-1][2].overhang if inner else 0)


def centred(*stacked: tuple[float, Box]) -> Box:
    """One above another, each with its y."""
    width = max(box.width for _y, box in stacked)
    return composed(width, *(((width - box.width) / 2, y, box) for y, box in stacked))


def raised(box: Box, y: float) -> Box:
    return composed(box.width, (0, y, box))._replace(overhang=box.overhang)


def padded(box: Box, side: float) -> Box:
    return composed(box.width + 2 * side, (side, 0, box))


def line(start: Point, end: Point, thickness: float) -> Box:
    """It runs clockwise like the font's contours, so that crossing a letter leaves no hole."""
    (x0, y0), (x1, y1) = start, end
    length = math.dist(start, end)
    if not length:
        return Box()
    dx, dy = (y0 - y1) / length * thickness / 2, (x1 - x0) / length * thickness / 2
    corners = ((x0 + dx, y0 + dy), (x1 + dx, y1 + dy), (x1 - dx, y1 - dy), (x0 - dx, y0 - dy))
    ink = (*((letter, (each,)) for letter, each in zip("MLLL", corners, strict=True)), ("Z", ()))
    return Box(max(x0, x1), max(y0, y1) + abs(dy), abs(dy) - min(y0, y1), ink)


def bar(width: float, y: float, thickness: float) -> Box:
    return line((0, y), (width, y), thickness)
