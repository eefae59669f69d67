"""The XML inside a text of format 2: marks, formulas and gaps, in and out."""

from collections.abc import Callable, Iterator, Sequence

from lxml import etree

from quizeditor.index.breaches import Breaches
from quizeditor.markup.xml.parsing import Element
from quizeditor.model.content import (
    LOWERED,
    RAISED,
    Blank,
    Content,
    Formula,
    Mark,
    Piece,
    Run,
    joined,
    pieces_of,
)
from quizeditor.text.cleaning import storable

_MARKS = {"b": Mark.BOLD, "i": Mark.ITALIC, "u": Mark.UNDERLINED, "code": Mark.CODE}
_SHIFTS = {"sup": RAISED, "sub": LOWERED}
_SHIFT_TAGS = {sign: tag for tag, sign in _SHIFTS.items()}
_TAGS = (*_MARKS, *_SHIFTS, "math")


class MarkedTextReader:
    """Reads what was meant, and notes each breach. An element that is no mark keeps its words."""

    def __init__(
        self,
        breaches: Breaches,
        gaps: list[Element] | None = None,
        without: Element | None = None,
    ) -> None:
        """The `gap` elements are added to `gaps`, where any may stand. `without` is skipped."""
        self._breaches, self._gaps, self._without = breaches, gaps, without
        self._tags = _TAGS if gaps is None else (*_TAGS, "gap")

    def pieces(self, element: Element, marks: Mark = Mark.NONE, shift: str = "") -> list[Piece]:
        pieces: list[Piece] = [Run(element.text or "", marks, shift)]
        for child in element:
            if isinstance(child.tag, str) and child is not self._without:
                pieces += self._of_child(child, element, marks, shift)
            pieces.append(Run(child.tail or "", marks, shift))
        return pieces

    def _of_child(self, child: Element, parent: Element, marks: Mark, shift: str) -> list[Piece]:
        tag = str(child.tag)
        if tag in self._tags:
            for name in child.keys():  # noqa: SIM118 - an element iterates over its children
                self._breaches.attribute(child, name, (), is_text=False)
        else:
            tag = self._breaches.element(child, parent, self._tags) or tag
        if tag == "math":
            return [self._formula(child, marks, shift)]
        if tag == "gap" and self._gaps is not None:
            self._gaps.append(child)
            return [Blank(marks, shift)]
        inside = self.pieces(child, marks | _MARKS.get(tag, marks), shift + _SHIFTS.get(tag, ""))
        return [Run("\n", marks, shift), *inside] if tag in ("br", "p", "div", "li") else inside

    def _formula(self, element: Element, marks: Mark, shift: str) -> Formula:
        from quizeditor.markup.tex import formula

        tex = element.text or ""
        if len(element):
            if (inner := next(element.iterchildren(etree.Element), None)) is not None:
                self._breaches.note("not-tex", inner)
            tex = "".join(element.xpath(".//text()"))
        return formula(tex)._replace(marks=marks, shift=shift)


def write_pieces(
    element: Element, pieces: Sequence[Piece], add_gap: Callable[[Element], None] | None = None
) -> None:
    """Adds them at the end of `element`. Without `add_gap`, a gap is mere underscores."""
    open_tags: list[tuple[str, Element]] = []
    for piece in pieces:
        tags = list(_tags_of(piece))
        while [tag for tag, _element in open_tags] != tags[: len(open_tags)]:
            open_tags.pop()
        parent = open_tags[-1][1] if open_tags else element
        for tag in tags[len(open_tags) :]:
            open_tags.append((tag, parent := etree.SubElement(parent, tag)))
        if isinstance(piece, Formula):
            etree.SubElement(parent, "math").text = storable(piece.tex)
        elif isinstance(piece, Blank) and add_gap:
            add_gap(parent)
        elif (last := next(parent.iterchildren(reversed=True), None)) is not None:
            last.tail = (last.tail or "") + storable(piece.reading)
        else:
            parent.text = (parent.text or "") + storable(piece.reading)


def _tags_of(piece: Piece) -> Iterator[str]:
    yield from (tag for tag, mark in _MARKS.items() if mark in piece.marks)
    yield from (_SHIFT_TAGS[sign] for sign in piece.shift)


def read_markup(markup: str) -> Content:
    """Raises ValueError if it is not well-formed, or holds anything but marks and formulas."""
    breaches = Breaches("markup")
    try:
        parser = etree.XMLParser(resolve_entities=False, no_network=True)
        element = etree.fromstring(f"<text>{markup}</text>", parser)
    except etree.XMLSyntaxError as error:
        raise ValueError(f"the markup is not well-formed: {error.msg}") from None
    text = joined(MarkedTextReader(breaches).pieces(element))
    if breaches.flaws:
        raise ValueError(breaches.flaws[0].finding.message)
    return text


def markup_of(text: Content) -> str:
    element = etree.Element("text")
    element.text = ""
    write_pieces(element, pieces_of(text))
    return etree.tostring(element, encoding="unicode")[len("<text>") : -len("</text>")]
