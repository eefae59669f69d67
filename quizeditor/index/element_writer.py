"""Writes what the elements of our format are made of: texts, pictures and sounds."""

from collections.abc import Callable, Iterable, Mapping

from lxml import etree

from quizeditor.index.marked_text import write_pieces
from quizeditor.index.schema import XML_SPACE_ATTRIBUTE
from quizeditor.markup.xml.parsing import Element
from quizeditor.model import Picture
from quizeditor.model.content import Content, RichText, map_runs, pieces_of, stripped
from quizeditor.model.media import Medium
from quizeditor.text.cleaning import XML_SPACE, storable

AddGap = Callable[[Element], None]


class ElementWriter:
    """Indenting would add spaces between marks, so texts that have any are filled in after it."""

    def __init__(self) -> None:
        self._waiting: list[tuple[Element, Content, Picture | None, AddGap | None]] = []

    def text(
        self,
        parent: Element,
        name: str,
        text: Content,
        attributes: Mapping[str, str] | None = None,
        image: Picture | None = None,
        add_gap: AddGap | None = None,
    ) -> None:
        element = etree.SubElement(parent, name, attributes)
        if image or type(text) is RichText:
            self._waiting.append((element, text, image, add_gap))
            return
        element.text = text = storable(text)
        if text != text.strip(XML_SPACE):
            element.set(XML_SPACE_ATTRIBUTE, "preserve")

    def texts(self, parent: Element, name: str, texts: Iterable[Content]) -> None:
        for text in texts:
            self.text(parent, name, text)

    def finish(self, root: Element) -> None:
        etree.indent(root)
        # A gap's answers join the list while it is worked through.
        for element, text, image, add_gap in self._waiting:
            pieces = pieces_of(text := map_runs(text, storable))
            if pieces_of(stripped(text, XML_SPACE)) != pieces:
                element.set(XML_SPACE_ATTRIBUTE, "preserve")
            add_medium(element, "image", image)
            write_pieces(element, pieces, add_gap)


def add_medium(parent: Element, name: str, medium: Medium | None) -> None:
    if medium:
        etree.SubElement(parent, name, filled(src=medium.src, alt=medium.alt, credit=medium.credit))


def filled(**attributes: str) -> dict[str, str]:
    return {name: storable(value) for name, value in attributes.items() if value}
