"""The versions of our format: their names, which of them a quiz needs, and their schemas."""

import re

from lxml import etree

from quizeditor.locations import bundled
from quizeditor.markup.xml.parsing import Element
from quizeditor.model import Question, Quiz
from quizeditor.model.kinds import KINDS_OF_FORMAT_1
from quizeditor.model.question import has_rich_text

NEWEST = 2
XML_SPACE_ATTRIBUTE = "{http://www.w3.org/XML/1998/namespace}space"
_SCHEMAS = {1: "quiz.xsd", 2: "quiz-2.xsd"}
_FORMAT = re.compile(r"\s*quizeditor/?(\d{0,9})", re.IGNORECASE)
_LANGUAGE = re.compile(r"[a-zA-Z]{1,8}(?:-[a-zA-Z0-9]{1,8})*+")


def format_name(version: int) -> str:
    return f"quizeditor/{version}"


def declared_version(root: Element) -> int | None:
    """None for another program's index."""
    match = _FORMAT.match(root.get("format", ""))
    return match and max(1, int(match[1] or 0))


def needs_format_2(question: Question) -> bool:
    return bool(
        question.kind not in KINDS_OF_FORMAT_1
        or question.keep_order
        or question.points != 1
        or (question._has_media and (question.sound or question.body.pictures()))
        or has_rich_text(question)
    )


def lowest_version(quiz: Quiz) -> int:
    """The version that the quiz is written in, so that as many programs as possible read it."""
    return 2 if any(map(needs_format_2, quiz.questions)) else 1


def language_tag(written: str) -> str:
    """As the schema wants it: "sl-SI" for "sl_SI", and nothing for what is no tag at all."""
    tag = written.replace("_", "-")
    return tag if _LANGUAGE.fullmatch(tag) else ""


def first_breach(root: Element) -> Element | None:
    """The first element that the schema of its version refuses."""
    file = bundled("schemas", _SCHEMAS[declared_version(root) or 1])
    # Built for each call, in under a millisecond: a validator keeps its error log in itself.
    schema = etree.XMLSchema(etree.fromstring(file.read_bytes()))
    if schema.validate(root):
        return None
    line = schema.error_log[0].line
    return next((each for each in root.iter(etree.Element) if each.sourceline == line), root)
