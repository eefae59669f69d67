"""Formulas as paths that a painter fills, and so are sharp at any size."""

import re
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainterPath, QTransform

_COMMAND = re.compile(r"([MLQCZ])([^MLQCZ]*)")
_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?")
_UNITS_PER_EM = 1000


class Shape(NamedTuple):
    """Its origin is the left end of its baseline."""

    path: QPainterPath
    width: float
    ascent: float
    descent: float
    rim: QPainterPath | None = None  # makes it bold

    def scaled(self, scale: float) -> "Shape":
        path = QTransform.fromScale(scale, scale).map(self.path)
        return Shape(path, self.width * scale, self.ascent * scale, self.descent * scale)


def formula_shape(tex: str, size: float, widest: float) -> Shape | None:
    """With an em of `size`, or smaller if it would be too wide. None if it cannot be drawn."""
    shape = _drawn(tex)
    return shape and shape.scaled(min(size / _UNITS_PER_EM, widest / max(shape.width, 1)))


@lru_cache(1024)
def _drawn(tex: str) -> Shape | None:
    from quizeditor.markup.tex.drawing import outline

    if (drawing := outline(tex)) is None:
        return None
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for command, text in _COMMAND.findall(drawing.path):
        numbers = map(float, _NUMBER.findall(text))
        match command:
            case "M":
                path.moveTo(*numbers)
            case "L":
                path.lineTo(*numbers)
            case "Q":
                path.quadTo(*numbers)
            case "C":
                path.cubicTo(*numbers)
            case _:
                path.closeSubpath()
    return Shape(path, drawing.width, drawing.ascent, drawing.descent)
