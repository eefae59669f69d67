"""Applies schemas/quiz.xsd."""

import re

from lxml import etree

from quizeditor.locations import bundled
from quizeditor.markup.xml.parsing import Element

FORMAT = "quizeditor/1"
XML_SPACE_ATTRIBUTE = "{http://www.w3.org/XML/1998/namespace}space"
_LANGUAGE = re.compile(r"[a-zA-Z]{1,8}(?:-[a-zA-Z0-9]{1,8})*+")


def language_tag(written: str) -> str:
    """As the schema wants it: "sl-SI" for "sl_SI", and nothing for what is no tag at all."""
    tag = written.replace("_", "-")
    return tag if _LANGUAGE.fullmatch(tag) else ""


def first_breach(root: Element) -> Element | None:
    """The first element that the schema refuses."""
    # Built for each call, in under a millisecond: a validator keeps its error log in itself.
    schema = etree.XMLSchema(etree.fromstring(bundled("schemas", "quiz.xsd").read_bytes()))
    if schema.validate(root):
        return None
    line = schema.error_log[0].line
    return next((each for each in root.iter(etree.Element) if each.sourceline == line), root)
