"""Boxes that are put beside and below each other, in every way that may suit a screen.

A part of a picture is given as its `Shapes`: the same content, wide and low or narrow and high.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import product
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

Paint: TypeAlias = Callable[[QPainter, QRectF], None]


class Box(NamedTuple):
    width: float
    height: float
    paint: Paint | None = None  # under its children
    children: Sequence[tuple[float, float, "Box"]] = ()  # each at its x and y


Shapes: TypeAlias = Sequence[Box]


def row(boxes: Sequence[Box], gap: float) -> Box:
    """Centred in height."""
    height, x, children = max(box.height for box in boxes), 0.0, []
    for box in boxes:
        children.append((x, (height - box.height) / 2, box))
        x += box.width + gap
    return Box(x - gap, height, None, children)


def column(boxes: Sequence[Box], gap: float) -> Box:
    """Centred in width."""
    width, y, children = max(box.width for box in boxes), 0.0, []
    for box in boxes:
        children.append(((width - box.width) / 2, y, box))
        y += box.height + gap
    return Box(width, y - gap, None, children)


def compact(boxes: Iterable[Box]) -> Shapes:
    """Without those that are both wider and higher than another."""
    kept: list[Box] = []
    for box in sorted(boxes, key=lambda each: (each.width, each.height)):
        if not kept or box.height < kept[-1].height:
            kept.append(box)
    return kept


def combined(
    parts: Iterable[Shapes], gap: float, *ways: Callable[[Sequence[Box], float], Box]
) -> Shapes:
    """The parts that are not empty, each joined to those before it in any of the `ways`."""
    shapes: Shapes = ()
    for part in filter(None, parts):
        pairs = list(product(shapes, part))
        shapes = compact(way(pair, gap) for pair in pairs for way in ways) or part
    return shapes


def paint_box(painter: QPainter, box: Box, x: float, y: float, *, is_mirrored: bool) -> None:
    if box.paint:
        box.paint(painter, QRectF(x, y, box.width, box.height))
    for left, top, child in box.children:
        start = box.width - left - child.width if is_mirrored else left
        paint_box(painter, child, x + start, y + top, is_mirrored=is_mirrored)
