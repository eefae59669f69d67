"""Draws a formula as one outline, which the window, paper and pages all fill."""

import threading
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from quizeditor.markup.tex.checking import fault_in

EM = 1000
_LOCK = threading.Lock()


class Outline(NamedTuple):
    """In units of which an em has 1000, from the left end of the baseline, with y downwards."""

    path: str  # SVG path data of absolute M, L, Q, C and Z, to be filled by the non-zero rule
    width: int
    ascent: int
    descent: int


@lru_cache(maxsize=500)
def outline(tex: str) -> Outline | None:
    """None for a formula that has a fault."""
    if fault_in(tex):
        return None
    from ziamath.zmath import Latex

    with _LOCK:
        node = Latex(tex, size=EM, inline=True).node
        box = node.bbox
        path = "".join(_paths(node, 0, 0))
    return Outline(path, round(box.xmax), round(max(box.ymax, 0)), round(max(-box.ymin, 0)))


def _paths(node: Any, x: float, y: float) -> Iterator[str]:
    if hasattr(node, "glyph"):
        scale = node.size / EM
        for step in node.glyph.operators:
            points = step.points()[0]
            letter = "M" if type(step).__name__ == "Moveto" else "LQC"[len(points) - 1]
            yield letter + " ".join(f"{x + p.x * scale:.0f} {y - p.y * scale:.0f}" for p in points)
    elif hasattr(node, "length"):
        right, low = x + node.length, y + node.lw
        yield f"M{x:.0f} {y:.0f}L{right:.0f} {y:.0f}L{right:.0f} {low:.0f}L{x:.0f} {low:.0f}Z"
    else:
        for (dx, dy), child in zip(getattr(node, "nodexy", ()), node.nodes, strict=False):
            yield from _paths(child, x + dx, y + dy)
