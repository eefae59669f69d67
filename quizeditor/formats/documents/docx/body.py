"""A document's paragraphs and tables as the lines that a reader sees, with changes accepted."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from quizeditor.formats.documents.docx.drawings import Drawings
from quizeditor.formats.documents.docx.equations import linear
from quizeditor.formats.documents.docx.numbering import Numbering
from quizeditor.formats.documents.docx.parts import Parts, W
from quizeditor.formats.documents.docx.styles import (
    Settings,
    Styles,
    heading_level,
    height_of,
    looks_of,
    own_settings,
)
from quizeditor.formats.documents.docx.symbols import UNKNOWN, from_font
from quizeditor.formats.documents.typed.lines import Block, Cell, Figure, Form, Line, Span, Table
from quizeditor.formats.documents.typed.tables import in_reading_order
from quizeditor.formats.office import name_of
from quizeditor.formats.results import Imported
from quizeditor.i18n import N_, _
from quizeditor.markup.xml.parsing import Element
from quizeditor.model.content import shifted
from quizeditor.text.cleaning import clean, in_form, one_line

_SYMBOL = N_("A symbol could not be read, and is shown as “�”.")
_ASIDE = N_("A footnote or a comment was left out.")
_EMBEDDED = N_("A part of the document could not be read. Save the document again in Word.")
_UNSEEN = {"del", "moveFrom", "pPr", "rPr", "sdtPr", "Fallback", "rt"}
_SIGNS = {"tab": "\t", "ptab": "\t", "noBreakHyphen": "-"}
_ASIDES = ("footnoteReference", "endnoteReference", "commentReference")


@dataclass
class _Row:
    """One line of a paragraph, in pieces that each have their looks and their height."""

    pieces: list[tuple[str, tuple[str, ...], str]] = field(default_factory=list)
    figures: list[Figure] = field(default_factory=list)

    def line(self) -> Line:
        text, spans, held = "", [], ""
        for at, (piece, looks, height) in enumerate(self.pieces):
            if height in ("superscript", "subscript"):
                # Word may cut one exponent into several runs.
                held += piece
                if at + 1 < len(self.pieces) and self.pieces[at + 1][2] == height:
                    continue
                is_raised = height == "superscript"
                is_degree = is_raised and held.strip() == "o" and text.rstrip()[-1:].isdigit()
                sign = "°" if is_degree else shifted(held, is_raised=is_raised)
                piece, held = sign + " " * held.endswith(" "), ""
            piece = piece if text else piece.lstrip()
            spans += [Span(len(text), len(text) + len(piece), look) for look in looks]
            text += piece
        return Line(text.rstrip(), spans=tuple(spans), figures=tuple(self.figures))


@dataclass
class _Paragraph:
    rows: list[_Row] = field(default_factory=lambda: [_Row()])
    boxes: list[Element] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


class Body:
    def __init__(self, parts: Parts, imported: Imported) -> None:
        self._imported = imported
        self._styles = Styles(parts.related("styles"))
        self._numbering = Numbering(parts.related("numbering"), self._styles)
        self._drawings = Drawings(parts)
        self._last_text = ""

    def blocks(self, parent: Element, shading: Settings | None = None) -> Iterator[Block]:
        paragraph = _Paragraph()
        for element in _found(parent, ("p", "tbl", "altChunk")):
            name = name_of(element)
            if name == "tbl":
                rows = (row for row in _found(element, ("tr",)) if not _is_deleted(row, "trPr"))
                yield Table([[self._cell(cell) for cell in _found(row, ("tc",))] for row in rows])
            elif name == "altChunk":
                self._note([_EMBEDDED])
            else:
                properties = next(element.iterchildren(f"{W}pPr"), None)
                settings = (shading or {}) | self._styles.of_paragraph(properties)
                self._read_inline(element, settings, paragraph)
                # With its mark deleted, a paragraph runs on into the next.
                is_joined = "rPr" in settings and _is_deleted(properties, "rPr")
                if not is_joined or element.getnext() is None:
                    yield from self._lines(paragraph, settings, properties)
                    paragraph = _Paragraph()

    def _cell(self, cell: Element) -> Cell:
        fill = own_settings(cell.find(f"{W}tcPr")).get("shd")
        lines: Cell = []
        for block in self.blocks(cell, {"shd": fill} if fill else None):
            lines += in_reading_order(block) if isinstance(block, Table) else [block]
        return [line for line in lines if line.text or line.figures]

    def _lines(
        self, paragraph: _Paragraph, settings: Settings, properties: Element | None
    ) -> Iterator[Block]:
        lines = [row.line() for row in paragraph.rows]
        label = self._numbering.next_label(settings)
        first = next((line for line in lines if line.text), lines[0])
        level = heading_level(settings)
        if label and (first.text or first.figures or paragraph.problems):
            # The number looks like the paragraph's mark.
            mark = (
                properties.find(f"{W}rPr") if properties is not None and "rPr" in settings else None
            )
            looks = looks_of(self._styles.of_run(mark, settings))
            sign = Line(label.text, spans=tuple(Span(0, len(label.text), each) for each in looks))
            whole = first.after(sign)
            first.text, first.spans = whole.text, whole.spans
            first.level, first.is_listed = label.level, True
        if level is not None and first.text:
            first.form, first.level = Form.HEADING, level
        self._last_text = first.text or self._last_text
        if paragraph.problems:
            self._note(paragraph.problems)
        yield from lines
        for box in paragraph.boxes:
            yield from self.blocks(box)

    def _note(self, problems: list[str]) -> None:
        for problem in dict.fromkeys(problems):
            near = one_line(self._last_text, 40)
            self._imported.note(near and _("Near “{text}”").format(text=near), _(problem))

    def _read_inline(self, parent: Element, settings: Settings, paragraph: _Paragraph) -> None:
        for element in _found(parent, ("r", "oMath")):
            if element.tag == f"{W}r":
                own = self._styles.of_run(next(element.iterchildren(f"{W}rPr"), None), settings)
                self._read_run(element, own, paragraph)
            else:
                own = self._styles.of_run(element.find(f".//{{*}}r/{W}rPr"), settings)
                paragraph.rows[-1].pieces.append((clean(linear(element)), looks_of(own), ""))

    def _read_run(self, run: Element, settings: Settings, paragraph: _Paragraph) -> None:
        for child in run:
            name, text = name_of(child), ""
            if name == "t":
                text = from_font(child.text or "", settings.get("rFonts", ""))
            elif name == "sym":
                text = _symbol(child)
            elif name in ("br", "cr"):
                paragraph.rows.append(_Row())
            elif name in ("drawing", "pict", "object"):
                drawing = self._drawings.read(child)
                paragraph.rows[-1].figures += drawing.figures
                paragraph.boxes += drawing.boxes
                paragraph.problems += drawing.problems
            elif name == "AlternateContent" and len(child):
                self._read_run(child[0], settings, paragraph)
            elif name == "ruby":
                self._read_inline(child, settings, paragraph)
            elif name == "fldChar":
                text = _check_box(child)
            elif name in _ASIDES:
                paragraph.problems.append(_ASIDE)
            else:
                text = _SIGNS.get(name, "")
            if UNKNOWN in text:
                paragraph.problems.append(_SYMBOL)
            if text:
                text = in_form("NFC", clean(text)).replace("\n", " ").replace("\xa0", " ")
                piece = text, looks_of(settings), height_of(text, settings)
                paragraph.rows[-1].pieces.append(piece)


def _found(parent: Element, names: tuple[str, ...]) -> Iterator[Element]:
    """Through links, content controls, insertions and whatever else wraps them."""
    for child in parent:
        name = name_of(child)
        if name in names:
            yield child
        elif name not in _UNSEEN:
            yield from _found(child, names)


def _is_deleted(parent: Element | None, properties: str) -> bool:
    paths = (f"{W}{properties}/{W}{change}" for change in ("del", "moveFrom"))
    return parent is not None and any(parent.find(path) is not None for path in paths)


def _symbol(element: Element) -> str:
    try:
        return from_font(chr(int(element.get(f"{W}char", ""), 16)), element.get(f"{W}font", ""))
    except (ValueError, OverflowError):
        return UNKNOWN


def _check_box(field_start: Element) -> str:
    box = field_start.find(f"{W}ffData/{W}checkBox")
    if box is None:
        return ""
    settings = own_settings(box)
    return "☐" if settings.get("checked", settings.get("default", "0")) in ("0", "false") else "☒"
