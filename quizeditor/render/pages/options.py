"""Options on paper: choices to tick, items to number, pairs to match, and a word bank."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, zip_longest
from typing import NamedTuple, assert_never

from PySide6.QtCore import QRectF

from quizeditor.i18n import _
from quizeditor.model.content import Content
from quizeditor.render.direction import labelled
from quizeditor.render.look import Entry, Look, Task
from quizeditor.render.pages.blocks import GREY, MM, Block, Style, drop_of, width_of
from quizeditor.render.pages.printout import Material

_WORD, _SHORT = 8, 60
_WORDS_WIDTH = 36 * MM
_MISSING = Style(8, colour=GREY)


class _Cell(NamedTuple):
    entry: Entry
    box: float = 0  # its side
    is_ticked: bool = False
    written: str = ""  # in the box


# Each cell with its left edge and its width.
_Row = Sequence[tuple[float, float, _Cell]]


@dataclass(frozen=True)
class Options:
    """One question's options, as a layout sets them."""

    material: Material
    look: Look
    width: float
    style: Style
    gap: float  # between rows
    picture_height: float

    def to_answer(self, *, shows_answer: bool) -> Block:
        """With boxes for the answer, empty or filled in."""
        match task := self.look.task:
            case Task.TICK:
                side, entries = 0.76 * self.style.line_height, self.look.options
                return self._grid([_Cell(e, side, shows_answer and e.is_right) for e in entries])
            case Task.ORDER:
                return self._to_number(shows_answer)
            case Task.MATCH:
                return self._sides(self._targets(shows_answer))
            case Task.FILL | Task.WRITE | Task.POINT:
                return self._word_bank()
            case _:
                assert_never(task)

    def to_read(self) -> Block:
        """On a card, which is read out, and so has no boxes."""
        if self.look.task is Task.MATCH:
            return self._sides([_Cell(each) for each in self.look.targets])
        if self.look.task in (Task.TICK, Task.ORDER):
            return self.centred(self.look.options)
        return self._word_bank()

    def _to_number(self, shows_answer: bool) -> Block:
        order = enumerate(filter(None, self.look.solution), 1) if shows_answer else ()
        places = {entry.label: str(place) for place, entry in order}
        side, entries = self._writing_box(shows_answer), self.look.options
        return self._grid(
            [_Cell(each, side, written=places.get(each.label, "")) for each in entries]
        )

    def _sides(self, targets: Sequence[_Cell]) -> Block:
        options = [_Cell(each) for each in self.look.options]
        if _have_pictures([*targets, *options]):
            block = self._grid(targets)
            block.place(0, block.height + self.gap + 2 * MM, self._grid(options))
            return block
        return self._two_columns(targets, options)

    def matched(self) -> Block:
        """Each left side with its letter, and beside it the words that this stands for."""
        targets = self._targets(shows_answer=True)
        options = [each and _Cell(each) for each in self.look.solution]
        if _have_pictures([*targets, *filter(None, options)]):
            return self._grid(targets)
        return self._two_columns(targets, options)

    def _two_columns(self, left: Sequence[_Cell], right: Sequence[_Cell | None]) -> Block:
        """The side with the longer texts gets more room."""
        needs = [
            max((c.box + width_of(self._text(c.entry), self.style) for c in side if c), default=0)
            + 5 * MM
            for side in (left, right)
        ]
        is_roomy = max(needs) <= self.width / 2
        share = 0.5 if is_roomy else min(max(needs[0] / sum(needs), 0.3), 0.7)
        cells = [cell for row in zip_longest(left, right) for cell in row]
        return self._rows(cells, [share * self.width, (1 - share) * self.width], 2 * MM)

    def listed(self, entries: Sequence[Entry]) -> Block:
        cells = [_Cell(each) for each in entries]
        return self._grid(cells) if _have_pictures(cells) else self._rows(cells, [self.width])

    def centred(self, entries: Sequence[Entry], most_columns: int = 2) -> Block:
        cells, gutter = [_Cell(each) for each in entries], 6 * MM
        if _have_pictures(cells):
            return self._grid(cells)
        widest = min(self.width, max(width_of(self._text(each), self.style) for each in entries))
        columns = most_columns if len(cells) > 1 and 2 * widest + gutter <= self.width else 1
        width = columns * (widest + gutter)
        block = Block.across(self.width, self.look.is_rtl)
        rows = self._rows(cells, [widest + gutter] * columns, gutter)
        block.place((self.width - width + gutter) / 2, 0, rows)
        return block

    def _word_bank(self) -> Block:
        block, pad, space = Block.across(self.width, self.look.is_rtl), 2 * MM, 8 * MM
        room, style = self.width - 2 * pad, self.style
        lines: list[list[tuple[float, float, Content]]] = []
        left = self.width
        for text in (each.item.text for each in self.look.options):
            width = min(room, width_of(text, style))
            if left + width > pad + room:
                lines.append([])
                left = pad
            lines[-1].append((left, width, text))
            left += width + space
        for line in lines:
            top = block.height + MM + max(drop_of(text, room, style) for *_place, text in line)
            for left, width, text in line:
                block.text(left, top - drop_of(text, room, style), width, text, style)
        block.tint(QRectF(0, 0, self.width, block.height + MM))
        return block

    def _targets(self, shows_answer: bool) -> list[_Cell]:
        side = self._writing_box(shows_answer)
        return [
            _Cell(target, side, written=option.label if option and shows_answer else "")
            for target, option in zip(self.look.targets, self.look.solution, strict=True)
        ]

    def _writing_box(self, is_filled: bool) -> float:
        return 1.15 * self.style.line_height if is_filled else 7.5 * MM

    def _text(self, entry: Entry) -> Content:
        """With the letter that the class sees."""
        if not entry.label:
            return entry.item.text
        return labelled(f"{entry.label})  ", entry.item.text, is_label_rtl=self.look.is_rtl)

    def _grid(self, cells: Sequence[_Cell]) -> Block:
        """Side by side where they are short."""
        if _have_pictures(cells):
            has_words = any(len(cell.entry.item.text) > _WORD for cell in cells)
            narrowest = max(1.15 * self.picture_height, _WORDS_WIDTH if has_words else 0)
            rows = math.ceil(len(cells) / max(2, self.width // narrowest))
            columns = math.ceil(len(cells) / rows)
            block = self._rows(cells, [self.width / columns] * columns, 3 * MM)
            block.drop = 0
            return block
        columns = 1
        texts = [self._text(cell.entry) for cell in cells]
        if texts and max(map(len, texts)) <= _SHORT:
            bold = self.style._replace(is_bold=True)
            needed = max(width_of(text, bold) for text in texts) + cells[0].box + 5 * MM
            counts = (4, 2) if len(texts) <= 4 else (2,)
            columns = next((count for count in counts if count * needed <= self.width), 1)
        return self._rows(cells, [self.width / columns] * columns)

    def _rows(
        self, cells: Sequence[_Cell | None], widths: Sequence[float], gutter: float = 0
    ) -> Block:
        """`widths` are those of the columns, each with the gutter after it."""
        block, lefts = Block.across(sum(widths), self.look.is_rtl), [0, *accumulate(widths)]
        for start in range(0, len(cells), len(widths)):
            places = zip(lefts, widths, cells[start : start + len(widths)], strict=False)
            row = [(left, width - gutter, cell) for left, width, cell in places if cell]
            top = block.height + self.gap if start else 0
            self._add_texts(block, row, self._add_pictures(block, row, top))
        return block

    def _add_pictures(self, block: Block, row: _Row, top: float) -> float:
        """They stand on one line. Returns where the texts below them start."""
        sized = [
            (left, width, picture.src, self.material.size_of(picture, width, self.picture_height))
            for left, width, cell in row
            if (picture := cell.entry.item.image)
        ]
        if not sized:
            return top
        style = _MISSING._replace(alignment=self.style.alignment)
        bottom = top + max(size.height() if size else style.line_height for *_rest, size in sized)
        for left, width, src, size in sized:
            if size:
                left += (width - size.width()) / 2 if self.style.is_centred else 0
                block.picture(left, bottom - size.height(), size, src)
            else:
                block.text(left, bottom - style.line_height, width, _("(no picture)"), style)
        return bottom + MM

    def _add_texts(self, block: Block, row: _Row, top: float) -> None:
        """On one baseline, however tall a formula or a box is."""
        line, bold = self.style.line_height, self.style._replace(is_bold=True)
        texts, drops = [], [0.0]
        for left, width, cell in row:
            room, text = width - (cell.box and cell.box + 2 * MM), self._text(cell.entry)
            style = bold if cell.is_ticked else self.style
            drop = drop_of(text, room, style)
            texts.append((left + width - room, drop, room, text, style))
            drops += drop, (cell.box - line) / 2
        top += max(drops)
        for (left, _width, cell), (start, drop, room, text, style) in zip(row, texts, strict=True):
            block.text(start, top - drop, room, text, style)
            if cell.box:
                y = top + 0.51 * line - cell.box / 2
                block.tick_box(left, y, cell.box, is_ticked=cell.is_ticked)
            if cell.written:
                block.text(left - MM, top, cell.box + 2 * MM, cell.written, bold.centred())


def _have_pictures(cells: Sequence[_Cell]) -> bool:
    return any(cell.entry.item.image for cell in cells)
