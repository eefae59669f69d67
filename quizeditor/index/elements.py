"""Reads and writes what the elements of our format are made of: texts, pictures and children."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from lxml import etree

from quizeditor.index.breaches import Breaches
from quizeditor.index.schema import XML_SPACE_ATTRIBUTE
from quizeditor.markup.xml.parsing import Element
from quizeditor.model import Picture
from quizeditor.text.cleaning import XML_SPACE, storable


class ElementReader:
    """Reads whatever was meant, and notes each breach of the schema on the way."""

    def __init__(self, breaches: Breaches, repeatable: Collection[str]) -> None:
        self.breaches, self._repeatable = breaches, repeatable

    def picture(self, elements: list[Element]) -> Picture | None:
        if not elements:
            return None
        element = elements[0]
        attributes = self.attributes(element, "src", "alt", "credit")
        src = attributes.get("src", "")
        if not src.strip(XML_SPACE):
            self.breaches.note("no-src", element)
            src = "".join(element.itertext()).strip()
        elif len(element) or element.text:
            self.children(element, {})
        if not src:
            return None
        return Picture(src, attributes.get("alt", ""), attributes.get("credit", ""))

    def joined(self, elements: list[Element]) -> str:
        """One text. A second one is a breach, but its words are kept."""
        return "\n".join(map(self.text, elements))

    def text(self, element: Element) -> str:
        self.attributes(element, is_text=True)
        return self.content(element)

    def content(self, element: Element) -> str:
        text = self._flattened(element) if len(element) else element.text or ""
        return text if element.get(XML_SPACE_ATTRIBUTE) == "preserve" else text.strip(XML_SPACE)

    def _flattened(self, element: Element) -> str:
        from quizeditor.markup.plain_text import plain_text

        if (inner := next(element.iterchildren(etree.Element), None)) is not None:
            self.breaches.note("markup", inner, parent=element.tag)
        return plain_text(element)

    def attributes(self, element: Element, *known: str, is_text: bool = False) -> dict[str, str]:
        values = {}
        for name in element.keys():  # noqa: SIM118 - an element iterates over its children
            meant = (
                name if name in known else self.breaches.attribute(element, name, known, is_text)
            )
            if meant:
                values[meant] = element.get(name, "")
        return values

    def children(self, parent: Element, order: Mapping[str, int]) -> dict[str, list[Element]]:
        children: dict[str, list[Element]] = defaultdict(list)
        latest, is_ordered = "", True
        self._check_loose(parent, parent, parent.text)
        for child in parent:
            self._check_loose(parent, child, child.tail)
            tag = child.tag
            if not isinstance(tag, str):
                continue  # A comment.
            name = tag if tag in order else self.breaches.element(child, parent, order)
            if name is None:
                continue
            if children[name] and name not in self._repeatable:
                self.breaches.note("twice", child, parent=parent.tag)
            elif not latest or order[name] >= order[latest]:
                latest = name
            elif is_ordered:
                self.breaches.note("order", child, other=latest)
                is_ordered = False
            children[name].append(child)
        return children

    def _check_loose(self, parent: Element, near: Element, text: str | None) -> None:
        if text and (words := text.strip(XML_SPACE)):
            self.breaches.loose_text(near, parent, words)


def add_text(
    parent: Element, name: str, text: str, attributes: dict[str, str] | None = None
) -> None:
    element = etree.SubElement(parent, name, attributes)
    element.text = text = storable(text)
    if text != text.strip(XML_SPACE):
        element.set(XML_SPACE_ATTRIBUTE, "preserve")


def add_picture(parent: Element, name: str, picture: Picture | None) -> None:
    if picture:
        attributes = filled(src=picture.src, alt=picture.alt, credit=picture.credit)
        etree.SubElement(parent, name, attributes)


def filled(**attributes: str) -> dict[str, str]:
    return {name: storable(value) for name, value in attributes.items() if value}
