"""Reads the right answer of a number question as a teacher types it: "31,4 ± 0,1 cm"."""

import re
from decimal import Context, Decimal, Inexact
from fractions import Fraction
from typing import NamedTuple

from quizeditor.model.decimals import MOST_DIGITS, as_decimal, written
from quizeditor.model.typed_answers import numbers_in

_PLUS_MINUS = re.compile(r"±|\+ ?/? ?-")
# What follows a number is no unit if it goes on with the sum: "2 + 3", "2√3", "5 or 6".
_UNIT = re.compile(r"(?:[^\W\d]|[°%‰€$£])(?!.* \d).*|")
_NO_UNIT = re.compile("[π⁰¹²³⁴-⁹]")


class TypedNumber(NamedTuple):
    value: Decimal | None  # None if it has no end as a decimal, like a third
    tolerance: Decimal = Decimal(0)
    unit: str = ""
    is_ambiguous: bool = False  # "1.500" is one and a half here, and 1500 there


def number_in(text: str, lang: str) -> TypedNumber | None:
    """None unless the text is one number, perhaps with a tolerance and a unit."""
    first, *others = (_one_number(each, lang) for each in _PLUS_MINUS.split(text, 1))
    if first is None or not others:
        return first
    margin = others[0]
    if margin is None or margin.value is None or margin.value < 0:
        return None
    if first.unit and margin.unit and first.unit != margin.unit:
        return None
    return first._replace(tolerance=margin.value, unit=first.unit or margin.unit)


def _one_number(text: str, lang: str) -> TypedNumber | None:
    readings = list(numbers_in(text))
    if not readings:
        return None
    # Where decimals have a point, the comma of "1,500" divides thousands.
    has_thousands = "," in text and "." in written(0.5, lang)
    number, unit, _is_likely = readings[-1 if has_thousands else 0]
    if not _UNIT.fullmatch(unit) or _NO_UNIT.match(unit):
        return None
    return TypedNumber(_exact(number), unit=unit, is_ambiguous=len(readings) > 1)


def _exact(number: Fraction) -> Decimal | None:
    try:
        exactly = Context(prec=2 * MOST_DIGITS, traps=[Inexact])
        return as_decimal(exactly.divide(number.numerator, number.denominator))
    except (Inexact, ValueError):
        return None
