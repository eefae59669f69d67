"""Draws a quiz's questions."""

from array import array
from collections.abc import Callable, Sequence

from quizeditor.model import Question


class Deck:
    """At random, with no repeat until all were asked, and never one question twice running."""

    def __init__(self, questions: Sequence[Question]) -> None:
        self.questions = questions
        self._left = array("I")
        self._last: int | None = None

    def draw(self, die: Callable[[int], int]) -> int:
        """The question's index."""
        if not self._left:
            self._left.extend(range(len(self.questions)))
        at = die(len(self._left)) - 1
        if self._left[at] == self._last and len(self._left) > 1:
            at = (at + die(len(self._left) - 1)) % len(self._left)
        self._last = self._left.pop(at)
        return self._last

    def put_back(self, index: int) -> None:
        """For a question that was drawn, but that nobody got to answer."""
        if index not in self._left:
            self._left.append(index)
