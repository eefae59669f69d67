"""Formulas as paths that a painter fills, and so are sharp at any size."""

import atexit
import re
from collections.abc import Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainterPath, QTransform

from quizeditor.model import Question
from quizeditor.model.content import Content, Formula, RichText, Run, formulas_in, joined
from quizeditor.model.question import has_rich_text, map_contents, texts_of

if TYPE_CHECKING:
    from quizeditor.markup.tex.drawing import Outline

_COMMAND = re.compile(r"([MLQZ])([^MLQZ]*)")
_UNITS_PER_EM = 1000
_MOST_KEPT, _MOST_PREPARED = 1024, 200
_pool = ThreadPoolExecutor(1)
_fetched: dict[str, "Outline | None"] = {}  # on their way from the worker into `_drawn`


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


def without_waiting(question: Question) -> Question:
    """The same object if its formulas are drawn. Otherwise it has their plain readings instead.

    They are then drawn in another process: the first takes half a second. Ask again soon.
    """
    if not has_rich_text(question):
        return question
    formulas = [each for *_place, text in texts_of(question) for each in formulas_in(text)]
    return question if are_drawn(formulas) else map_contents(question, _read_plainly)


def are_drawn(formulas: Sequence[Formula]) -> bool:
    """Whether painting them would take no time. If not, their drawing is begun."""
    jobs = [_drawing(each.tex) for each in formulas[:_MOST_PREPARED]]
    return all(job.done() for job in jobs)


def _read_plainly(text: Content) -> Content:
    if not isinstance(text, RichText):
        return text
    return joined(
        Run(each.reading, each.marks, each.shift) if isinstance(each, Formula) else each
        for each in text.pieces
    )


@lru_cache(_MOST_KEPT)
def _drawing(tex: str) -> Future[Shape | None]:
    return _pool.submit(_drawn_elsewhere, tex)


@cache
def _worker() -> Executor:
    from quizeditor.processes import process_pool

    pool = process_pool(1)
    atexit.register(pool.shutdown)
    return pool


def _drawn_elsewhere(tex: str) -> Shape | None:
    """On a thread, the setting would hold up each of the window's calls into Python."""
    from quizeditor.markup.tex.drawing import outline

    # Where no process can be started, it is done here after all.
    with suppress(OSError, RuntimeError, ImportError):
        _fetched[tex] = _worker().submit(outline, tex).result()
    try:
        return _drawn(tex)
    finally:
        _fetched.pop(tex, None)


@lru_cache(_MOST_KEPT)
def _drawn(tex: str) -> Shape | None:
    from quizeditor.markup.tex.drawing import outline

    if (drawing := _fetched.get(tex) or outline(tex)) is None:
        return None
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for command, text in _COMMAND.findall(drawing.path):
        numbers = map(float, text.split())
        match command:
            case "M":
                path.moveTo(*numbers)
            case "L":
                path.lineTo(*numbers)
            case "Q":
                path.quadTo(*numbers)
            case _:
                path.closeSubpath()
    return Shape(path, drawing.width, drawing.ascent, drawing.descent)
