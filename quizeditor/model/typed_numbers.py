"""Reads the right answer of a number question as a teacher types it: "31,4 ± 0,1 cm"."""

import re
from decimal import Context, Decimal, Inexact
from typing import NamedTuple

from quizeditor.model.decimals import MOST_DIGITS, as_decimal, written
from quizeditor.model.typed_answers import numbers_in

_PLUS_MINUS = re.compile(r"±|\+ ?/? ?-")
# What follows a number is no unit if it goes on with the sum: "2 + 3", "2√3", "5 or 6".
_UNIT = re.compile(r"(?:[^\W\d]|[°%‰€$£])(?!.* \d).*|")
_NO_UNIT = re.compile("[π⁰¹²³⁴-⁹]")


class TypedNumber(NamedTuple):
    value: Decimal
    tolerance: Decimal = Decimal(0)
    unit: str = ""
    is_ambiguous: bool = False  # "1.500" is one and a half here, and 1500 there
    is_rounded: bool = False  # It has no end as a decimal, like a third.

    def share(self, percent: Decimal) -> Decimal:
        return (abs(self.value) * percent / 100).normalize()

    @property
    def least_tolerance(self) -> Decimal:
        """With less, the exact answer of a rounded number would be wrong."""
        last_place = int(self.value.as_tuple().exponent)
        return Decimal(5).scaleb(last_place) if self.is_rounded else Decimal(0)


def number_in(text: str, lang: str) -> TypedNumber | None:
    """None unless the text is one number, perhaps with a tolerance and a unit."""
    first, *others = (_one_number(each, lang) for each in _PLUS_MINUS.split(text, 1))
    if first is None or not others:
        return first
    margin = others[0]
    if margin is None or margin.value < 0:
        return None
    # "50 ± 2 %" is in percent, and "200 ± 5%" may be off by ten.
    if margin.unit == "%" != first.unit and (first.unit or not text.rstrip().endswith(" %")):
        return first._replace(tolerance=first.share(margin.value))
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
    context = Context(prec=2 * MOST_DIGITS)
    value = context.divide(number.numerator, number.denominator)
    if is_rounded := context.flags[Inexact]:
        # Four digits that count, and at least three after the point.
        value = context.quantize(value, Decimal(10) ** min(value.adjusted() - 3, -3))
    try:
        return TypedNumber(as_decimal(value), Decimal(0), unit, len(readings) > 1, is_rounded)
    except ValueError:
        return None
