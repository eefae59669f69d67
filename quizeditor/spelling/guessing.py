"""Tells from a quiz's words which languages it is written in, whatever it says itself."""

from collections import Counter
from collections.abc import Mapping, Set
from typing import NamedTuple

# Fewer words, or a smaller share of all, are names and typos rather than another language.
_FEWEST, _LEAST_SHARE = 3, 0.08
# So many unknown words, and such a share of all, are a language that no dictionary knows.
_MANY, _LARGE_SHARE = 10, 0.4
# How many times as many words another language must know alone, to take the stated one's place.
_FAR_MORE = 5


class Languages(NamedTuple):
    main: str
    also: str = ""
    is_foreign: bool = False  # much of the quiz is in neither

    @property
    def both(self) -> tuple[str, ...]:
        return (self.main, self.also) if self.also else (self.main,)


def is_much(some: Set[str], words: Counter[str]) -> bool:
    """Whether so many unknown words make it worth asking the other dictionaries."""
    return len(some) >= max(_FEWEST, _LEAST_SHARE * len(words))


def guess(given: Languages, words: Counter[str], unknown: Mapping[str, Set[str]]) -> Languages:
    """`unknown` has, for each language, the words that neither it nor `given.also` knows."""

    def uses(some: Set[str]) -> int:
        return sum(map(words.__getitem__, some))

    stated, also = given.main, given.also
    main = min(unknown, key=lambda each: uses(unknown[each]))
    gained, lost = unknown[stated] - unknown[main], unknown[main] - unknown[stated]
    if not (_explains(gained, unknown[stated], words) and uses(gained) >= _FAR_MORE * uses(lost)):
        main = stated
    left = unknown[main]
    second = min(unknown, key=lambda each: len(left & unknown[each]))
    if not also and _explains(left - unknown[second], left, words):
        also, left = second, left & unknown[second]
    return Languages(main, also, len(left) >= max(_MANY, _LARGE_SHARE * len(words)))


def _explains(known: Set[str], of: Set[str], words: Counter[str]) -> bool:
    return is_much(known, words) and 2 * len(known) >= len(of)
