"""Makes wrong numbers that a pupil could believe."""

import math
import re
from collections.abc import Iterator
from datetime import date
from fractions import Fraction
from itertools import count
from random import Random

from quizeditor.distractors.figures import VULGAR, Figure
from quizeditor.model.content import Content

_NEAREST, _FARTHEST = 5, 14  # in steps
_LAST_DAY, _LAST_DAY_OF_ALL_MONTHS = 31, 28

# A wrong number's size, and its digits and places or its two terms.
_Miss = tuple[Fraction, int, int]


def near_misses(figure: Figure, random: Random) -> tuple[Iterator[Content], Iterator[Content]]:
    """The smaller ones and the larger ones, each with the likeliest first."""
    misses = _fractions(figure, random) if figure.is_fraction else _decimals(figure, random)
    write = figure.with_terms if figure.is_fraction else figure.with_digits
    least, most = figure.size - figure.tolerance, figure.size + figure.tolerance
    ceiling = _ceiling(figure)
    return (
        (write(first, second) for size, first, second in misses if 0 < size < least),
        (write(first, second) for size, first, second in misses if most < size <= ceiling),
    )


def _ceiling(figure: Figure) -> float:
    """A year stays in the past, a share below all, and a day in its month."""
    is_day = figure.after[:1] in (".", "") and bool(re.search(r"\w", figure.before + figure.after))
    if figure.is_year:
        ceiling = date.today().year
    elif figure.after == "%":
        ceiling = 100
    elif is_day and figure.size <= _LAST_DAY and not figure.places:
        return max(float(figure.size), _LAST_DAY_OF_ALL_MONTHS)
    else:
        return math.inf
    return ceiling if figure.size <= ceiling else math.inf


def _decimals(figure: Figure, random: Random) -> list[_Miss]:
    places = figure.places
    digits = int(figure.size * 10**places)
    step = _step(figure, digits, random)
    near, far = list(range(1, _NEAREST)), range(_NEAREST, _FARTHEST)
    if digits > _FARTHEST * step:
        random.shuffle(near)  # Or the right one would always have a next-door neighbour.
    found = [(digits + sign * steps * step, places) for steps in (*near, *far) for sign in (-1, 1)]
    for slip in _slips(figure, digits):
        found.insert(random.randrange(2 * _NEAREST), slip)
    # A year has four digits, and "1,500" may be fifteen hundred.
    if figure.is_year or (places == 3 and digits >= 1000):
        found = [each for each in found if each[0] > 1000]
    return [(Fraction(each, 10**own), each, own) for each, own in found]


def _step(figure: Figure, digits: int, random: Random) -> int:
    """It keeps a round number's neighbours as round, and clears the tolerance."""
    zeros = len(str(digits)) - len(str(digits).rstrip("0")) if digits else 0
    step: int = 10**zeros
    if figure.is_year:
        return min(step, 50) if zeros else random.choice((1, 1, 2, 3))
    if zeros and digits // step < 3:
        step //= random.choice((1, 2, 2))
    elif digits // step > 10 and digits // step % 5 == 0:
        step *= 5
    elif digits // step > 200:
        step *= 10 ** random.randrange(len(str(digits // step)) - 1)
    tolerance = figure.tolerance * 10**figure.places
    steps: Iterator[int] = (step * times * 10**power for power in count() for times in (1, 2, 5))
    return next(each for each in steps if each > tolerance)


def _slips(figure: Figure, digits: int) -> Iterator[tuple[int, int]]:
    """Two digits swapped, and the comma shifted."""
    text, places = str(digits), figure.places
    own = len(text.rstrip("0"))
    at = 2 if figure.is_year else own - 2
    if 0 <= at < own - 1 and text[at] != "0" != text[at + 1]:
        swapped = int(text[:at] + text[at + 1] + text[at] + text[at + 2 :])
        if digits < 2 * swapped < 4 * digits:
            yield swapped, places
    # The comma of "1,500" may divide thousands, and then cannot move.
    if places and not figure.match["gap"] and (places != 3 or len(text) <= places):
        yield from ((digits, each) for each in (places - 1, places + 1) if each)
    elif not (places or figure.is_year) and text.endswith("00"):
        yield from ((digits // 10, 0), (digits * 10, 0))


def _fractions(figure: Figure, random: Random) -> list[_Miss]:
    """A proper fraction's are proper, and those of one in lowest terms are in lowest terms."""
    whole, above, below = figure.terms
    if figure.match["vulgar"]:
        pairs = [each.as_integer_ratio() for each in VULGAR]
    else:
        reach = range(-_NEAREST, _NEAREST + 1)
        pairs = [(above + up, below + down) for up in reach for down in reach]
    pairs.sort(key=lambda pair: abs(pair[0] - above) + abs(pair[1] - below) + 2 * random.random())
    return [
        (whole + Fraction(top, bottom), top, bottom)
        for top, bottom in pairs
        if top > 0
        and bottom > 1
        and top % bottom
        and (top < bottom) == (above < below)
        and (math.gcd(top, bottom) == 1 or math.gcd(above, below) > 1)
    ]
