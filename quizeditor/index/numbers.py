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
    meant = decimal_meant(written)
    if not meant:
        breaches.note("no-number", element, attribute=name, value=written)
    elif meant != written:
        breaches.bad_value(element, name, written, meant)
    return Decimal(meant) if meant else None


def decimal_meant(written: str) -> str:
    """As the schema wants it, or nothing for what is no number."""
    meant = written.replace(",", ".").replace("−", "-")
    return meant if _DECIMAL.fullmatch(meant) else ""
