"""What the teacher has decided about spelling, as the attributes of a note."""

from collections.abc import Iterable, Mapping

from lxml import etree

from quizeditor.index.notes import SPELLING, notes_among
from quizeditor.index.schema import language_tag
from quizeditor.markup.xml.parsing import Element
from quizeditor.model.quiz import Spelling
from quizeditor.text.cleaning import storable

OFF = {"off": "true"}


def as_attributes(spelling: Spelling) -> dict[str, str]:
    """None if she has decided nothing."""
    others = {"also": language_tag(spelling.also), "ignore": storable(" ".join(spelling.ignored))}
    return (OFF if spelling.is_off else {}) | {name: each for name, each in others.items() if each}


def from_notes(notes: Iterable[Mapping[str, str]]) -> Spelling:
    """The first counts."""
    first = next(iter(notes), {})
    ignored = tuple(first.get("ignore", "").split())
    return Spelling(first.get("off") == "true", language_tag(first.get("also", "")), ignored)


def spelling_in(element: Element) -> Spelling:
    """Of a quiz or a question."""
    return from_notes(notes_among(element.iterchildren(etree.PI), SPELLING))
