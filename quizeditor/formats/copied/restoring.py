"""Gives questions that were read from plain text the marks and formulas of what was copied."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from itertools import accumulate, islice

from quizeditor.formats.copied.reading import without_marks
from quizeditor.model import Question
from quizeditor.model.content import (
    Content,
    Mark,
    Piece,
    RichText,
    Run,
    joined,
    pieces_of,
    stretches_of,
)
from quizeditor.model.question import map_contents

_CELL = re.compile(r"\S(?:[^\t\n]*\S)?")
# A choice's letter or a question's number, and what follows it.
_LABELLED = re.compile(r"\(?\w{1,4}[.)] +(.+)")
_MOST_TRIES = 20


def with_marks(questions: Iterable[Question], copied: Content) -> list[Question]:
    """A text that is not found in `copied` stays as its plain reading."""
    if not isinstance(copied, RichText):
        return list(questions)
    original = _Original(copied)
    return [map_contents(each, original.restored) for each in questions]


class _Original:
    def __init__(self, copied: RichText) -> None:
        self._reading, self._stretches = str(copied), stretches_of(copied)
        self._starts = [0, *accumulate(len(each.reading) for each in self._stretches)]
        self._places: dict[str, int] = {}  # of what fills a cell or a line
        for cell in _CELL.finditer(self._reading):
            self._places.setdefault(cell[0], cell.start())
            if labelled := _LABELLED.fullmatch(cell[0]):
                self._places.setdefault(labelled[1], cell.start() + labelled.start(1))

    def restored(self, text: Content) -> Content:
        if isinstance(text, RichText) or not text:
            return text
        lines = text.split("\n")
        # The lines of one cell were copied as one.
        if (start := self._places.get(" ".join(lines))) is None:
            return joined(map(self.restored, lines), "\n") if lines[1:] else self._within(text)
        starts = accumulate((len(line) + 1 for line in lines), initial=start)
        parts = (self._part(at, len(line)) or line for at, line in zip(starts, lines, strict=False))
        return joined(parts, "\n")

    def _within(self, text: str) -> Content:
        places = islice(re.finditer(re.escape(text), self._reading), _MOST_TRIES)
        part = next(filter(None, (self._part(each.start(), len(text)) for each in places)), text)
        # A choice must not take the stress that its words have within some question.
        is_short = len(text.split()) < 4
        return without_marks(pieces_of(part), ~Mark.NONE) if is_short else part

    def _part(self, start: int, length: int) -> Content | None:
        """None if it would cut into a formula, or into what is raised or lowered."""
        pieces: list[Piece] = []
        end = start + length
        for at in range(bisect_right(self._starts, start) - 1, bisect_left(self._starts, end)):
            (reading, own), begins = self._stretches[at], self._starts[at]
            words = reading[max(0, start - begins) : end - begins]
            if isinstance(own[0], Run) and not own[0].shift:
                pieces.append(own[0]._replace(text=words))
            elif words.strip() == reading.strip():
                pieces += own
            else:
                return None
        return joined(pieces)
