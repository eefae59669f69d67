"""Draws a formula as one outline, which the window, paper and pages all fill. It needs no Qt."""

import math
import threading
from functools import lru_cache
from typing import NamedTuple

from quizeditor.markup.tex.checking import tree_of
from quizeditor.markup.tex.faults import Fault

# The font is read on demand, through one file position.
_FONT_LOCK = threading.Lock()


class Outline(NamedTuple):
    """In thousandths of an em, from the left end of the baseline, with y downwards.

    Its small letters are 473 tall, so beside sans-serif text it is best enlarged by a tenth or two.
    """

    path: str  # SVG path data of absolute M, L, Q and Z, to be filled by the non-zero rule
    width: int
    ascent: int
    descent: int


@lru_cache(maxsize=500)
def outline(tex: str) -> Outline | None:
    """None if the formula has a fault. All the ink lies within the outline's measures."""
    tree = tree_of(tex)
    if isinstance(tree, Fault):
        return None
    with _FONT_LOCK:
        from quizeditor.markup.tex.drawing.layout import laid_out
        from quizeditor.markup.tex.drawing.setting import Setting

        box = laid_out(tree, Setting())
    steps = list(box.steps())
    xs = [0, box.width, *(x for _letter, points in steps for x, _y in points)]
    ys = [0, *(y for _letter, points in steps for _x, y in points)]
    left = min(xs)
    path = "".join(
        letter + " ".join(f"{round(x - left)} {round(-y)}" for x, y in points)
        for letter, points in steps
    )
    return Outline(path, math.ceil(max(xs) - left), math.ceil(max(ys)), math.ceil(-min(ys)))
