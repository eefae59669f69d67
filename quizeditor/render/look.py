"""What stands with a question's text, in the terms of those who paint it."""

from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from quizeditor.model.content import Content
from quizeditor.model.item import Option

if TYPE_CHECKING:
    from quizeditor.model.kinds.spots import Spot


class Task(Enum):
    """What a pupil does to answer."""

    WRITE = auto()
    TICK = auto()
    ORDER = auto()
    MATCH = auto()
    FILL = auto()
    POINT = auto()


class Entry(NamedTuple):
    """An option, with the letter or number that the class knows it by."""

    label: str
    item: Option
    is_right: bool = False


class Look(NamedTuple):
    task: Task
    options: tuple[Entry, ...] = ()  # choices, items to order, right sides, or a word bank
    targets: tuple[Entry, ...] = ()  # the left sides of a match
    # The options in their right order, or the one for each target.
    solution: tuple[Entry | None, ...] = ()
    unit: str = ""
    fills: tuple[Content, ...] = ()  # what belongs in each gap
    spots: tuple["Spot", ...] = ()
    # The right answers that none of the above shows.
    answers: tuple[Content, ...] = ()
    has_answer: bool = False
    is_rtl: bool = False
