"""Equations that are cut off or nested too deeply, which must not cost the whole document."""

import re

from lxml import etree

from quizeditor.markup.xml.parsing import Element

_DEEPEST = 60  # in elements
_IS_TOO_DEEP = etree.XPath(f"boolean(*{'/*' * _DEEPEST})")
# One that is cut off ends with its paragraph.
_EQUATION = re.compile(
    rb"<m:oMath[ >](?:[^<]++|<(?!/m:oMath>|/m:oMathPara>|/w:p>))*+(?:</m:oMath>)?"
)
_BROKEN = b'<m:oMath broken="true"/>'


def is_broken(equation: Element) -> bool:
    return bool(equation.get("broken") or _IS_TOO_DEEP(equation))


def without_broken_equations(xml: bytes) -> bytes:
    return _EQUATION.sub(lambda match: match[0] if _is_sound(match[0]) else _BROKEN, xml)


def _is_sound(equation: bytes) -> bool:
    try:
        # On its own it has no namespaces.
        return not is_broken(etree.fromstring(equation.replace(b":", b"_")))
    except etree.XMLSyntaxError:
        return False
