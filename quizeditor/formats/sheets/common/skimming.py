"""Refuses a workbook of too many questions after a look at the column that holds them."""

from collections.abc import Callable, Iterable
from html import unescape
from typing import NamedTuple

from quizeditor.formats import bounds
from quizeditor.formats.sheets.common.grid import Sheet, tidy
from quizeditor.formats.sheets.common.layout import HEADER_WITHIN, SAMPLE, Layout, layout_of
from quizeditor.formats.sheets.common.rows import is_surely_question
from quizeditor.formats.source import Role, Source

HEAD_ROWS = HEADER_WITHIN + SAMPLE + 1  # These decide the layout.


class Skimmed(NamedTuple):
    head: Sheet  # its first filled rows, and all merged cells that may hide a question's
    texts_in: Callable[[int], Iterable[str]]  # a column; any that are hard to get may be missing


def refuse_too_many_questions(source: Source, sheets: list[Skimmed]) -> None:
    """Raises QuizError only if reading the whole would: what is in doubt is not counted."""
    filled, chosen = [each for each in sheets if each.head.rows], source.options.sheet
    count = 0
    for sheet in filled:
        layout = layout_of(sheet.head, source.options)
        is_likely = layout.is_recognised and not sheet.head.is_hidden
        if len(filled) == 1 or (sheet.head.name == chosen if chosen else is_likely):
            count += max(0, _sure_questions(sheet, layout))
    bounds.check_questions(count, source.name)


def text_of_xml(written: bytes) -> str:
    return unescape(written.decode(errors="replace"))


def _sure_questions(sheet: Skimmed, layout: Layout) -> int:
    column = min(layout.columns(Role.QUESTION), default=None)
    if column is None:
        return 0
    heading, has_topics = layout.header.get(column), bool(layout.columns(Role.TOPIC))
    count = sum(
        is_surely_question(text, has_topics=has_topics)
        for text in map(tidy, sheet.texts_in(column))
        if text and text != heading
    )
    # The first row may be instructions.
    above = sum(row <= layout.first_row for row in sheet.head.rows)
    # Merged cells may be a heading across the table, or one question over several rows.
    merged = (span for span in sheet.head.spans if span.left <= column <= span.right)
    return count - above - sum(span.bottom - span.top + 1 for span in merged)
