"""Reads the small document that LibreOffice puts on the clipboard.

Its HTML and its RTF have neither Writer's formulas nor what is raised in a cell of Calc.
"""

import io
import re
import zipfile
import zlib
from typing import NamedTuple

from lxml import etree

from quizeditor.formats.copied.page import Loss, Page, list_label
from quizeditor.formats.documents.docx.parts import whole_number
from quizeditor.formats.office import name_of
from quizeditor.markup.html.looks import Look, look_inside
from quizeditor.markup.html.mathml import tex_of
from quizeditor.markup.xml.parsing import Element
from quizeditor.model.content import LOWERED, RAISED, Mark

_MOST_BYTES = 4_000_000  # unpacked, of all its parts
_MOST_SPACES = 200
_UNSEEN = frozenset(
    ("annotation", "note", "tracked-changes", "desc", "title", "number", "ruby-text", "shapes")
) | {"content-validations", "forms"}
_SIGNS = {"tab": "\t", "line-break": "\n"}
_DAMAGE = (zipfile.BadZipFile, zlib.error, KeyError, EOFError, ValueError, RuntimeError, OSError)


class _Style(NamedTuple):
    look: Look = Look()
    font: str = ""


def open_document_page(data: bytes) -> Page | None:
    """None if it is damaged or too large, or is no text, sheet or formula."""
    try:
        return _Reader(zipfile.ZipFile(io.BytesIO(data))).read()
    except (*_DAMAGE, etree.XMLSyntaxError):
        return None


def _value(element: Element | None, name: str) -> str:
    attributes = () if element is None else element.items()
    return next((value for key, value in attributes if key.endswith(f"}}{name}")), "")


def _repeats(element: Element, what: str) -> int:
    return whole_number(_value(element, f"number-{what}-repeated"), 1)


class _Reader:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive, self._page = archive, Page()
        self._bytes_left = _MOST_BYTES
        self._styles: dict[str, Element] = {}
        self._counts: dict[tuple[str, int], int] = {}  # by a list's style, and its level

    def _xml(self, name: str) -> Element:
        with self._archive.open(name) as file:
            data = file.read(self._bytes_left + 1)
        self._bytes_left -= len(data)
        if self._bytes_left < 0:
            raise ValueError(name)
        parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True)
        return etree.fromstring(data, parser)

    def read(self) -> Page | None:
        root = self._xml("content.xml")
        if name_of(root) == "math":
            self._page.add_formula(tex_of(root), Look())
        elif bodies := root.findall("{*}body/{*}text") + root.findall("{*}body/{*}spreadsheet"):
            for part in (self._xml("styles.xml"), root):
                styles = part.iter("{*}style", "{*}list-style")
                self._styles |= {_value(each, "name"): each for each in styles}
            self._children(bodies[0], _Style())
        else:
            return None
        self._page.end_line()
        return self._page

    def _styled(self, name: str, outer: _Style, depth: int = 0) -> _Style:
        if (style := self._styles.get(name)) is None or depth > 10:
            return outer
        look, font = self._styled(_value(style, "parent-style-name"), outer, depth + 1)
        if (own := style.find("{*}text-properties")) is None:
            return _Style(look, font)
        css = ";".join(f"{name}:{_value(own, name)}" for name in ("font-weight", "font-style"))
        look = look_inside(look, "", css)._replace(is_hidden=_value(own, "display") == "none")
        if line := _value(own, "text-underline-style"):
            underline = Mark.NONE if line == "none" else Mark.UNDERLINED
            look = look._replace(marks=look.marks & ~Mark.UNDERLINED | underline)
        if line := _value(own, "text-line-through-style"):
            look = look._replace(is_struck=line != "none")
        if position := _value(own, "text-position"):
            # A shift of less than a tenth means nothing: text from a PDF is full of them.
            is_level = re.match(r"-?[0-9](?![0-9])", position)
            shift = LOWERED if position.startswith(("sub", "-")) else RAISED
            look = look._replace(shift="" if is_level else shift)
        # A font that is declared twice is Symbol and Symbol1.
        return _Style(look, re.sub(r"(?<=\S)[0-9]+\Z(?<! .)", "", _value(own, "font-name")) or font)

    def _children(self, parent: Element, style: _Style, *, is_text: bool = False) -> None:
        if is_text:
            self._page.add(parent.text or "", *style)
        for child in parent:
            self._element(child, style, is_text=is_text)
            if is_text:
                self._page.add(child.tail or "", *style)

    def _element(self, element: Element, outer: _Style, *, is_text: bool) -> None:
        name, page = name_of(element), self._page
        style = self._styled(_value(element, "style-name"), outer)
        if name in _UNSEEN or style.look.is_hidden or _value(element, "visibility") == "filter":
            return
        if name in ("p", "h"):
            page.end_line()
            page.line.is_heading = name == "h"
            self._children(element, style, is_text=True)
            page.break_line()
        elif name == "s":
            page.add(" " * min(whole_number(_value(element, "c"), 1), _MOST_SPACES), *style)
        elif name in _SIGNS:
            page.add(_SIGNS[name], *style)
        elif name == "a":
            self._link(element, outer)
        elif name == "frame":
            self._frame(element, outer)
        elif name == "table-row":
            self._row(element, style)
        else:
            if name == "list-item" and len(element) and name_of(element[0]) != "list":
                page.line.label = self._label(element)
            self._children(element, style, is_text=is_text)

    def _link(self, element: Element, style: _Style) -> None:
        start = len(self._page.line.pieces)
        self._children(element, style, is_text=True)
        pieces = self._page.line.pieces
        pieces[start:] = [p._replace(marks=p.marks & ~Mark.UNDERLINED) for p in pieces[start:]]

    def _frame(self, frame: Element, style: _Style) -> None:
        inside = frame[0] if len(frame) else frame
        if name_of(inside) == "text-box":
            self._children(inside, style)
        elif name_of(inside) == "object":
            root = self._xml(f"{_value(inside, 'href').removeprefix('./')}/content.xml")
            if name_of(root) == "math":
                self._page.add_formula(tex_of(root), style.look)
            else:
                self._page.losses.add(Loss.PICTURE)
        elif name_of(inside) == "object-ole" and _value(frame, "anchor-type") == "as-char":
            self._page.lose_equation()
        else:
            self._page.losses.add(Loss.PICTURE)

    def _row(self, row: Element, style: _Style) -> None:
        for _time in range(_repeats(row, "rows") if any(map(len, row)) else 0):
            self._page.start_row()
            # Writer's empty cells hold a paragraph. Calc's go on for thousands of columns.
            last = max(at for at, cell in enumerate(row) if len(cell))
            for cell in row[: last + 1]:
                own = self._styled(_value(cell, "style-name"), style)
                for _again in range(_repeats(cell, "columns")):
                    self._page.start_cell()
                    self._children(cell, own)
            self._page.end_row()

    def _label(self, item: Element) -> str:
        lists = list(item.iterancestors("{*}list"))
        name, level = _value(lists[-1], "style-name") if lists else "", len(lists)
        levels = self._styles.get(name, ())
        style = next((each for each in levels if _value(each, "level") == str(level)), None)
        if not (numbering := _value(style, "num-format")):
            return "•"
        before = self._counts.get((name, level), whole_number(_value(style, "start-value"), 1) - 1)
        number = whole_number(_value(item, "start-value"), before + 1)
        kept = {key: n for key, n in self._counts.items() if key[0] != name or key[1] < level}
        self._counts = kept | {(name, level): number}
        label = list_label(number, numbering)
        return _value(style, "num-prefix") + label + _value(style, "num-suffix")
