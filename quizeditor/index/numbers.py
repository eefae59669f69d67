"""Reads the decimals of format 2: points, numbers and the sides of spots."""

import re
from collections.abc import Mapping
from decimal import Decimal

from quizeditor.index.breaches import Breaches
from quizeditor.markup.xml.parsing import Element
from quizeditor.model.decimals import MOST_DIGITS
from quizeditor.text.cleaning import XML_SPACE

_DIGITS = f"[0-9]{{1,{MOST_DIGITS}}}"
_DECIMAL = re.compile(rf"[-+]?(?:{_DIGITS}(?:\.(?:{_DIGITS})?)?|\.{_DIGITS})")


def read_decimal(
    breaches: Breaches, element: Element, attributes: Mapping[str, str], name: str
) -> Decimal | None:
    """None if it is absent, or no number. A decimal comma is a breach, but is understood."""
    if name not in attributes:
        return None
    written = attributes[name].strip(XML_SPACE)
    meant = written.replace(",", ".").replace("−", "-")
    is_number = _DECIMAL.fullmatch(meant)
    if is_number and meant != written:
        breaches.bad_value(element, name, written, meant)
    elif not is_number:
        breaches.note("no-number", element, attribute=name, value=written)
    return Decimal(meant) if is_number else None
