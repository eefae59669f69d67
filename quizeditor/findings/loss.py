"""What a format cannot hold of a quiz, in words."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from quizeditor.i18n import N_, _, ngettext
from quizeditor.text.cleaning import abridged

# The words for a whole field are with that field, in the model.
ALT, CREDIT = N_("Descriptions of pictures"), N_("Sources of pictures")
MARKS = N_("Formatting and formulas")

_MOST_NUMBERS = 10


class Loss(NamedTuple):
    what: str  # to be translated
    numbers: tuple[int, ...] = ()  # of the questions, from 1

    def __str__(self) -> str:
        if not self.numbers:
            return _(self.what)
        numbers = abridged(self.numbers, _MOST_NUMBERS)
        text = ngettext(
            "{what} (question {numbers})", "{what} (questions {numbers})", len(self.numbers)
        )
        return text.format(what=_(self.what), numbers=numbers)


class Losses:
    """Gathers one Loss of each kind, with all its questions."""

    def __init__(self) -> None:
        self._numbers: dict[str, dict[int, None]] = defaultdict(dict)

    def note(self, what: str, number: int | None = None) -> None:
        self._numbers[what].update({number: None} if number else {})

    def sort_by_question(self) -> None:
        """Otherwise they are in the order in which they were noted."""
        numbers = sorted(self._numbers.items(), key=lambda each: min(each[1], default=0))
        self._numbers.clear()
        self._numbers.update((what, dict.fromkeys(sorted(own))) for what, own in numbers)

    def all(self) -> list[Loss]:
        return [Loss(what, tuple(numbers)) for what, numbers in self._numbers.items()]


def sentences(losses: Sequence[Loss]) -> list[str]:
    return [_("This format cannot hold: {what}").format(what=loss) for loss in losses]


def merged(first: list[Loss], then: list[Loss], kept: Sequence[int]) -> list[Loss]:
    """The losses of two steps. `kept` has the first numbers of the questions of the second."""
    numbers = {loss.what: set(loss.numbers) for loss in first}
    for loss in then:
        numbers.setdefault(loss.what, set()).update(kept[each - 1] for each in loss.numbers)
    return [Loss(what, tuple(sorted(own))) for what, own in numbers.items()]
