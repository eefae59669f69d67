"""The sheet of who was asked what, and how they did."""

import gettext
from collections.abc import Iterable

from quizeditor.games.activity import Record
from quizeditor.i18n import N_
from quizeditor.locations import PACKAGE
from quizeditor.text.spreadsheet_csv import csv_bytes

_HEADINGS = (
    N_("Game"),
    N_("Player or team"),
    N_("Pupil"),
    N_("Number in the quiz"),
    N_("Topic"),
    N_("Question"),
    N_("Correct answer"),
    N_("Chosen answer"),
    N_("Answered correctly"),
)


def results_csv(records: Iterable[Record], language: str) -> bytes:
    # The program's language is one for the whole process, but each leader has their own.
    words = gettext.translation("quizeditor", PACKAGE / "locale", [language], fallback=True)
    return csv_bytes([map(words.gettext, _HEADINGS), *map(_row, records)], language)


def _row(record: Record) -> list[str]:
    *cells, is_correct = record
    # 1 or 0, so that a spreadsheet can add them up
    return [*(str(cell or "") for cell in cells), str(int(is_correct))]
