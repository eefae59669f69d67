"""The editor's own notes in an index: processing instructions, which no schema or server minds."""

from collections.abc import Iterable, Mapping

from lxml import etree

from quizeditor.markup.xml.parsing import Element

DOUBT, SPELLING = TARGETS = "quizeditor-doubt", "quizeditor-spelling"


def note(target: str, attributes: Mapping[str, str]) -> Element:
    # Spelt as those of an element, where ">" is escaped and so cannot end the instruction.
    element = etree.tostring(etree.Element("x", attributes), encoding="unicode")
    return etree.PI(target, element.removeprefix("<x ").removesuffix("/>"))


def is_note(node: Element, targets: Iterable[str] = TARGETS) -> bool:
    return isinstance(node, etree._ProcessingInstruction) and node.target in targets


def notes_among(nodes: Iterable[Element], target: str) -> list[dict[str, str]]:
    """The attributes of each. A garbled one has none."""
    return [_attributes_in(node) for node in nodes if is_note(node, (target,))]


def _attributes_in(node: Element) -> dict[str, str]:
    try:
        return dict(etree.fromstring(f"<x {node.text or ''}/>").items())
    except etree.XMLSyntaxError:
        return {}
