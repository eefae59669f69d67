"""Refuses a workbook of too many questions after reading only the column that holds them."""

from quizeditor.exchange import bounds
from quizeditor.exchange.sheets.grid import Sheet
from quizeditor.exchange.sheets.layout import HEADER_WITHIN, SAMPLE, Layout, layout_of
from quizeditor.exchange.sheets.rows import is_surely_question
from quizeditor.exchange.source import Role, Source

_NO_COLUMN = -1


class Skim:
    """A reader fills its sheets with the cells that `column_of` asks for, and calls `check`."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._layouts: dict[int, tuple[Layout, int]] = {}

    def column_of(self, sheet: Sheet) -> int | None:
        """The one to read from here on. None for all, until there are enough rows to tell."""
        if id(sheet) not in self._layouts:
            if len(sheet.rows) <= HEADER_WITHIN + SAMPLE:
                return None
            layout = layout_of(sheet, self._source.options)
            self._layouts[id(sheet)] = layout, min(layout.columns(Role.QUESTION) or [_NO_COLUMN])
        return self._layouts[id(sheet)][1]

    def check(self, sheets: list[Sheet]) -> None:
        """Raises QuizError only if reading the whole would: what is in doubt is not counted."""
        filled = [sheet for sheet in sheets if sheet.rows]
        chosen = self._source.options.sheet
        count = 0
        for sheet in (each for each in filled if id(each) in self._layouts):
            layout, column = self._layouts[id(sheet)]
            is_likely = layout.is_recognised and not sheet.is_hidden
            if len(filled) == 1 or (sheet.name == chosen if chosen else is_likely):
                count += _sure_questions(sheet, layout, column)
        bounds.check_questions(count, self._source.name)


def _sure_questions(sheet: Sheet, layout: Layout, column: int) -> int:
    heading, has_topics = layout.header.get(column), bool(layout.columns(Role.TOPIC))
    texts = (cells.get(column) for row, cells in sheet.rows.items() if row > layout.first_row)
    count = sum(
        is_surely_question(text, has_topics=has_topics)
        for text in texts
        if text and text != heading
    )
    # Merged cells may be a heading across the table, or one question over several rows.
    merged = (span for span in sheet.spans if span.left <= column)
    return count - sum(span.bottom - span.top + 1 for span in merged)
