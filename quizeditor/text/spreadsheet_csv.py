"""Writes CSV whose cells a spreadsheet shows as they are, and never runs."""

import csv
import io
import re
from collections.abc import Iterable

# What a spreadsheet would run as a formula, or turn into a date or another number.
_AT_RISK = re.compile(
    r"[\s']*[=+\-@＝＋－＠]|'*(?:[\t\r]|(?:0\d+|\d{12,}|\d+(?:(?:[./:-] ?|[Ee]\+?)\d+)+\.?)\Z)"
)


def csv_bytes(rows: Iterable[Iterable[str]], language: str) -> bytes:
    text = io.StringIO()
    # Excel expects semicolons wherever the comma is the decimal mark, and needs the BOM for č.
    # All is quoted, so that an Excel that splits at the other sign finds no formula at a start.
    writer = csv.writer(text, delimiter="," if language == "en" else ";", quoting=csv.QUOTE_ALL)
    for row in rows:
        writer.writerow(f"'{cell}" if _AT_RISK.match(cell) else cell for cell in row)
    return text.getvalue().encode("utf-8-sig")


def unguarded(cell: str) -> str:
    """Without the apostrophe that `csv_bytes` puts before a cell at risk."""
    return cell[1:] if cell.startswith("'") and _AT_RISK.match(cell) else cell
