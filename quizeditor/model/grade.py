"""The verdict on a pupil's response."""

from enum import IntEnum
from typing import NamedTuple


class Fit(IntEnum):
    WRONG = 0
    UNSURE = 1  # a near miss, such as "koza" for "koža", which the leader should judge
    RIGHT = 2

    @classmethod
    def of(cls, is_right: bool) -> "Fit":
        return cls.RIGHT if is_right else cls.WRONG


class Grade(NamedTuple):
    parts: tuple[Fit, ...]  # of each item, pair or gap. The other kinds have one part.
    given: str  # the response, in words

    @property
    def share(self) -> float:
        """Of the parts that are surely right."""
        return self.parts.count(Fit.RIGHT) / (len(self.parts) or 1)

    @property
    def is_right(self) -> bool:
        return self.share == 1

    @property
    def is_unsure(self) -> bool:
        """Whether nothing but near misses keeps it from being right."""
        return min(self.parts, default=None) is Fit.UNSURE
