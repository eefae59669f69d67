"""Writes runs, formulas and gaps into Qt's text document, and reads them from it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

from PySide6.QtGui import QFont, QTextCharFormat, QTextCursor, QTextDocument, QTextFormat

from quizeditor.i18n import _
from quizeditor.model.content import (
    RAISED,
    Blank,
    Content,
    Formula,
    Mark,
    Run,
    formulas_in,
    joined,
    pieces_of,
)
from quizeditor.render.paragraph import CODE_FAMILIES
from quizeditor.text.cleaning import clean

OBJECT = QTextFormat.ObjectTypes.UserObject.value + 1
_OBJECT_SIGN = "\ufffc"
_MARKS, _SHIFT, _WHICH = (QTextFormat.Property.UserProperty.value + each for each in (1, 2, 3))
_STACKED = re.compile(r"frac|binom|begin|sum|prod|int|lim|under|\\over\b|\\\\|\]\[")
_Align = QTextCharFormat.VerticalAlignment

Answers: TypeAlias = tuple[Content, ...]


class Gap(NamedTuple):
    """A gap's place together with its answers, so that both are cut, moved and deleted as one."""

    answers: Answers
    marks: Mark = Mark.NONE
    shift: str = ""


Shown: TypeAlias = Run | Formula | Gap


def shown_pieces(text: Content, gaps: Iterable[Answers] = ()) -> list[Shown]:
    answers = iter(gaps)
    return [
        Gap(next(answers, ()), *each) if isinstance(each, Blank) else each
        for each in pieces_of(text)
    ]


def text_of(pieces: Iterable[Shown]) -> Content:
    return joined(Blank(p.marks, p.shift) if isinstance(p, Gap) else p for p in pieces)


def filled_in(pieces: Iterable[Shown]) -> Content:
    """With its first answer in the place of each gap."""
    return joined(joined(p.answers[:1]) if isinstance(p, Gap) else p for p in pieces)


@cache
def style_of(marks: Mark, shift: str) -> QTextCharFormat:
    """Of a run. Shared, so it must not be changed."""
    style = QTextCharFormat()
    style.setProperty(_MARKS, marks.value)
    style.setProperty(_SHIFT, shift)
    if Mark.BOLD in marks:
        style.setFontWeight(QFont.Weight.Bold)
    if Mark.CODE in marks:
        style.setFontFamilies(CODE_FAMILIES)
    style.setFontItalic(Mark.ITALIC in marks)
    style.setFontUnderline(Mark.UNDERLINED in marks)
    if shift:
        is_raised = shift[0] == RAISED
        style.setVerticalAlignment(_Align.AlignSuperScript if is_raised else _Align.AlignSubScript)
    return style


def look_of(style: QTextFormat) -> tuple[Mark, str]:
    return Mark(style.intProperty(_MARKS)), style.stringProperty(_SHIFT)


def was_object(style: QTextFormat) -> bool:
    """Whether Qt took this style over from a formula or a gap, for the letters after it."""
    return style.hasProperty(_WHICH)


def _is_deep(piece: Formula | Gap) -> bool:
    """Whether it may reach further below the line than a letter. It has not been drawn yet."""
    formulas = [piece] if isinstance(piece, Formula) else formulas_in(filled_in([piece]))
    return any(_STACKED.search(each.tex) for each in formulas)


class Pieces:
    """The pieces of one document. Positions are Qt's, in which a formula or a gap is one letter."""

    def __init__(self, document: QTextDocument) -> None:
        self._document = document
        self._objects: list[Formula | Gap] = []

    def object_of(self, style: QTextFormat) -> Formula | Gap:
        return self._objects[style.intProperty(_WHICH)]

    def replace_all(self, cursor: QTextCursor, pieces: Sequence[Shown]) -> None:
        """`cursor` stands in the emptied document."""
        self._objects = []
        cursor.setBlockCharFormat(style_of(Mark.NONE, ""))
        self.insert(cursor, pieces)

    def insert(self, cursor: QTextCursor, pieces: Sequence[Shown]) -> None:
        for piece in pieces:
            if isinstance(piece, Run):
                cursor.insertText(piece.text, style_of(piece.marks, piece.shift))
                continue
            # It draws its own marks.
            style = QTextCharFormat()
            style.setProperty(_MARKS, piece.marks.value)
            style.setProperty(_WHICH, len(self._objects))
            style.setObjectType(OBJECT)
            style.setVerticalAlignment(
                _Align.AlignMiddle if _is_deep(piece) else _Align.AlignBaseline
            )
            if isinstance(piece, Formula):
                style.setToolTip(_("Double-click to change the formula."))
            self._objects.append(piece)
            cursor.insertText(_OBJECT_SIGN, style)

    def between(self, start: int = 0, end: int | None = None) -> list[Shown]:
        return [piece for _at, piece in self._placed(start, end)]

    def gap_places(self) -> list[int]:
        if not any(isinstance(each, Gap) for each in self._objects):
            return []
        return [at for at, piece in self._placed(0, None) if isinstance(piece, Gap)]

    def _placed(self, start: int, end: int | None) -> Iterator[tuple[int, Shown]]:
        end = self._document.characterCount() - 1 if end is None else end
        block = self._document.findBlock(start)
        while block.isValid() and block.position() <= end:
            if (at := block.position()) > start:
                yield at - 1, Run("\n", *look_of(block.charFormat()))
            letters = block.text().encode("utf-16-le", "surrogatepass")
            for stretch in block.textFormats():
                first = max(stretch.start, start - at)
                last = min(stretch.start + stretch.length, end - at)
                if stretch.format.objectType() == OBJECT:
                    yield from (
                        (at + n, self.object_of(stretch.format)) for n in range(first, last)
                    )
                elif first < last:
                    text = letters[2 * first : 2 * last].decode("utf-16-le", "surrogatepass")
                    yield at + first, Run(clean(text), *look_of(stretch.format))
            block = block.next()
