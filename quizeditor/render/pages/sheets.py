"""Lets whole questions flow down the pages of the leader's sheet, the worksheet and the key."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from quizeditor.i18n import _, count_questions
from quizeditor.model import is_blank
from quizeditor.progress import Progress, tracked
from quizeditor.render.direction import is_rtl, is_rtl_language
from quizeditor.render.kinds import points_text
from quizeditor.render.pages import entries
from quizeditor.render.pages.blocks import GREY, INK, MM, Block, Style, fitted, pen_of, width_of
from quizeditor.render.pages.parts import SMALL
from quizeditor.render.pages.printout import LEGIBLE_SCALE, Material, Printout, add_footer
from quizeditor.render.pages.worksheet import worksheet_entry

# Wide enough for a hole punch.
_MARGIN, _TOP, _BOTTOM = 18 * MM, 16 * MM, 21 * MM
_TALLEST_HEAD = 70 * MM
_TITLE, _SUBTITLE, _FIELD = Style(19, is_bold=True), Style(10.5, colour=GREY), Style(11)


def leader_sheet(material: Material, progress: Progress) -> Printout:
    name = _("Leader's sheet")
    head = partial(_teachers_head, material, name, material.quiz.description)
    flow = _Flow(material, name, head, entries.leader_entry, 5 * MM, has_topics=True)
    return flow.printout(progress)


def worksheet(material: Material, progress: Progress) -> Printout:
    head = partial(_pupils_head, material)
    return _Flow(material, "", head, worksheet_entry, 8 * MM).printout(progress)


def key(material: Material, progress: Progress) -> Printout:
    name = _("Answer key")
    head = partial(_teachers_head, material, name, "")
    return _Flow(material, name, head, entries.key_entry, 3 * MM).printout(progress)


def worksheet_with_key(material: Material, progress: Progress) -> Printout:
    first = worksheet(material, lambda done, total: progress(done, 2 * total))
    second = key(material, lambda done, total: progress(total + done, 2 * total))
    # Printed on both sides, the key must not be the back of a pupil's sheet.
    blank = [Block] * (len(first.pages) % 2)
    tiny = sorted({*first.tiny, *second.tiny})
    return Printout(material, [*first.pages, *blank, *second.pages], tiny)


def _teachers_head(material: Material, name: str, description: str, width: float) -> Block:
    block, quiz = _head_block(material, width), material.quiz
    block.text(0, 0, width, material.title, _TITLE)
    details = (name, count_questions(len(quiz.questions)), _total(material), quiz.author)
    block.text(0, block.height, width, "  ·  ".join(filter(None, details)), _SUBTITLE)
    if not is_blank(description):
        block.text(0, block.height + MM, width, description, SMALL.as_prose())
    return _underlined(block, width)


def _pupils_head(material: Material, width: float) -> Block:
    block = _head_block(material, width)
    line = 3 * MM + 0.85 * _FIELD.line_height
    for text, start, end in ((_("Name:"), 0.0, 0.64), (_("Date:"), 0.68, 1.0)):
        block.text(start * width, 3 * MM, (end - start) * width, text, _FIELD)
        left = start * width + width_of(text, _FIELD) + 2 * MM
        block.line(left, line, end * width, line, pen_of(GREY, 0.2))
    block.text(0, block.height + 5 * MM, width, material.title, _TITLE)
    if total := _total(material):
        block.text(0, block.height, width, total, _SUBTITLE)
    return _underlined(block, width)


def _head_block(material: Material, width: float) -> Block:
    among_rtl = is_rtl_language(material.quiz.lang)
    return Block.across(width, bool(is_rtl(material.title, among_rtl=among_rtl)))


def _total(material: Material) -> str:
    return points_text(material.total_points) if material.total_points else ""


def _underlined(block: Block, width: float) -> Block:
    y = block.height + 2 * MM
    block.reach(block.line(0, y, width, y, pen_of(INK, 0.5)) + 5 * MM)
    return block


@dataclass(frozen=True)
class _Flow:
    material: Material
    name: str
    head: Callable[[float], Block]
    entry: Callable[[Material, int, float], Block]
    gap: float
    has_topics: bool = False

    def printout(self, progress: Progress) -> Printout:
        rows = range(len(self.material.quiz.questions))
        starts, tiny = [0], []
        full = self._height()
        room = full - self._head().height
        for row in tracked(rows, progress):
            # The first question shrinks rather than leave the title alone on its page.
            block, _has_heading = self._entry(row, full if row else room)
            if row and block.height > room:
                starts.append(row)
                room = full
            room -= block.height + self.gap
            if block.scale < LEGIBLE_SCALE:
                tiny.append(row + 1)
        spans = list(map(range, starts, [*starts[1:], len(rows)]))
        pages = [partial(self._page, span, at, len(spans)) for at, span in enumerate(spans)]
        return Printout(self.material, pages, tiny)

    def _width(self) -> float:
        return self.material.size.width() - 2 * _MARGIN

    def _height(self) -> float:
        return self.material.size.height() - _TOP - _BOTTOM

    def _head(self) -> Block:
        return fitted(self.head, self._width(), _TALLEST_HEAD)

    def _entry(self, row: int, height: float) -> tuple[Block, bool]:
        """A topic's heading is one block with its first question, and so never ends a page."""
        width, top = self._width(), 0.0
        block = Block()
        heading = self.has_topics and entries.topic_heading(self.material, row, width)
        if heading:
            top = block.place(0, 0, heading, min(1, _TALLEST_HEAD / heading.height)) + 2.5 * MM
        entry = fitted(partial(self.entry, self.material, row), width, height - top)
        block.place(0, top, entry)
        block.scale = entry.scale
        return block, bool(heading)

    def _page(self, rows: range, index: int, count: int) -> Block:
        page, material = Block(), self.material
        top = _TOP if index else page.place(_MARGIN, _TOP, self._head())
        for row in rows:
            block, has_heading = self._entry(row, self._height() - (0 if row else top - _TOP))
            if row != rows.start and not has_heading:
                entries.add_divider(page, _MARGIN, top - self.gap / 2, self._width())
            top = page.place(_MARGIN, top, block) + self.gap
        footer = "  ·  ".join(filter(None, (self.name, material.title)))
        add_footer(page, material.size, _MARGIN, footer, index, count)
        return page
