"""Writes a quiz as CSV, for a spreadsheet in the user's language."""

from quizeditor.formats.flattening import Flattened
from quizeditor.formats.sheets.common.table import TABLE, table_of
from quizeditor.i18n import language
from quizeditor.text.spreadsheet_csv import csv_bytes

HOLDS = TABLE


def write(flat: Flattened) -> bytes:
    columns = ([each.heading, *each.cells] for each in table_of(flat.quiz.questions))
    return csv_bytes(zip(*columns, strict=True), language())
