"""Exact decimals: points, a number's value and tolerance, and the place of a spot."""

from decimal import Decimal, InvalidOperation

from quizeditor.i18n import primary_language

# On each side of the point. Planck's constant in joule-seconds needs 42.
MOST_DIGITS = 100
_WITH_A_POINT = {"", "en", "ga", "he", "hi", "ja", "ko", "mt", "th", "zh"}


def as_decimal(value: Decimal | float | str) -> Decimal:
    """A float as it is printed, so 0.1 is a tenth. Raises ValueError for what is no decimal."""
    try:
        number = Decimal(str(value))
    except InvalidOperation:
        raise ValueError(f"{value!r} is not a decimal number") from None
    exponent = number.as_tuple().exponent
    if isinstance(exponent, str) or exponent < -MOST_DIGITS or number.adjusted() >= MOST_DIGITS:
        raise ValueError(f"a number may have {MOST_DIGITS} digits on each side of its point")
    return number


def as_points(value: Decimal | float | str) -> float:
    """An int or a float, since programs turn questions into JSON, which takes no Decimal."""
    points = as_decimal(value)
    if points <= 0:
        raise ValueError("points must be more than zero")
    return int(points) if points == int(points) else float(points)


def written(number: Decimal | float, lang: str = "") -> str:
    """Without an exponent, and with a decimal comma if the quiz's language has one."""
    text = format(Decimal(str(number)), "f")
    return text if primary_language(lang) in _WITH_A_POINT else text.replace(".", ",")
