"""Reads what the elements of our format are made of: texts, files, numbers and children."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import TypeVar

from lxml import etree

from quizeditor.index.breaches import Breaches
from quizeditor.index.schema import XML_SPACE_ATTRIBUTE, format_name
from quizeditor.markup.xml.parsing import Element
from quizeditor.model import Picture, Sound
from quizeditor.model.content import Content, joined, stripped
from quizeditor.model.item import Item
from quizeditor.text.cleaning import XML_SPACE

_M = TypeVar("_M", Picture, Sound)
_MARKS = ("b", "i", "u", "sub", "sup", "code")
_BOOLEANS = {"true": True, "1": True, "false": False, "0": False}
_MEANT_TRUE = {"true", "yes", "da", "ja", "si", "sì"}


class ElementReader:
    """Reads whatever was meant, and notes each breach of the schema on the way."""

    def __init__(self, breaches: Breaches, repeatable: Collection[str], version: int) -> None:
        self.breaches, self._repeatable, self.version = breaches, repeatable, version

    def medium(self, cls: type[_M], elements: list[Element]) -> _M | None:
        if not elements:
            return None
        element = elements[0]
        attributes = self.attributes(element, "src", "alt", "credit")
        src = attributes.get("src", "")
        if not src.strip(XML_SPACE):
            self.breaches.note("no-src" if cls is Picture else "no-sound", element)
            src = "".join(element.itertext()).strip()
        elif len(element) or element.text:
            self.children(element, {})
        if not src:
            return None
        return cls(src, attributes.get("alt", ""), attributes.get("credit", ""))

    def detail(self, elements: list[Element]) -> str:
        """One of the quiz's own texts, which hold no marks. A second one's words are kept."""
        for element in elements:
            self.attributes(element, is_text=True)
        return "\n".join(_trimmed(each, self._plain(each)) for each in elements)

    def texts(self, elements: list[Element], gaps: list[Element] | None = None) -> Content:
        """As one. A second one is a breach, but its words are kept."""
        texts = [self.text(element, gaps) for element in elements]
        return texts[0] if len(texts) == 1 else joined(texts, "\n")

    def text(self, element: Element, gaps: list[Element] | None = None) -> Content:
        """Any `gap` elements in it are added to `gaps`."""
        self.attributes(element, is_text=True)
        return self.content(element, gaps)

    def content(
        self, element: Element, gaps: list[Element] | None = None, without: Element | None = None
    ) -> Content:
        if self.version == 1 or not len(element):
            return _trimmed(element, self._plain(element))
        from quizeditor.index.marked_text import MarkedTextReader

        pieces = MarkedTextReader(self.breaches, gaps, without).pieces(element)
        return _trimmed(element, joined(pieces))

    def item(self, element: Element) -> Item:
        """A text with the picture that may come first in it."""
        image = element.find("image") if self.version > 1 and len(element) else None
        if image is None:
            return Item(self.content(element))
        if (first := next(element.iterchildren(etree.Element))) is not image:
            self.breaches.note("order", image, other=first.tag)
        return Item(self.content(element, without=image), self.medium(Picture, [image]))

    def _plain(self, element: Element) -> str:
        if not len(element):
            return element.text or ""
        from quizeditor.markup.plain_text import plain_text

        if (inner := next(element.iterchildren(etree.Element), None)) is not None:
            is_mark = inner.tag in _MARKS and any(True for _ in element.iterancestors("question"))
            case = "marks" if is_mark else "markup"
            self.breaches.note(case, inner, parent=element.tag, format=format_name(2))
        return plain_text(element)

    def boolean(self, element: Element, attributes: Mapping[str, str], name: str) -> bool:
        written = attributes.get(name, "false")
        value = _BOOLEANS.get(written.strip(XML_SPACE))
        if value is None:
            self.breaches.bad_value(element, name, written, "true", "false")
            return written.strip().lower() in _MEANT_TRUE
        return value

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


def _trimmed(element: Element, text: Content) -> Content:
    return text if element.get(XML_SPACE_ATTRIBUTE) == "preserve" else stripped(text, XML_SPACE)
