"""Writes CSV whose cells a spreadsheet keeps as text: it converts none, and runs none."""

import csv
import io
import re
from collections.abc import Iterable

# Behind an apostrophe, these are read without it. Files in use rely on that: add nothing here.
_ESCAPED = re.compile(
    r"[\s']*[=+\-@＝＋－＠]|'*(?:[\t\r]|(?:0\d+|\d{12,}|\d+(?:(?:[./:-] ?|[Ee]\+?)\d+)+\.?)\Z)"
)
_CONSTANT = re.compile(r'="([^"]*)"')
_LONGEST_CONSTANT = 255  # Excel's limit for a text in a formula

# The words that a number, a date or a time may hold, in English, Slovenian, German and Italian.
_MONTH_OR_DAY = (
    "jan|jän|gen|feb|mar|mär|mrz|apr|may|maj|mai|mag|jun|giu|jul|lug|aug|avg|ago|sep|set|oct|okt|"
    "ott|nov|dec|dez|dic|mon|tue|wed|thu|fri|sat|sun|pon|tor|sre|čet|pet|sob|ned|die|mit|don|fre|"
    "sam|son|lun|mer|gio|ven|sab|dom"
)
_WORD = (
    rf"(?:{_MONTH_OR_DAY})[^\W\d]{{0,7}}|mo|di|mi|do|fr|sa|so|"
    r"[ap]\.? ?m|dop|pop|vorm|nachm|eur|usd|chf|[aeptz]"
)
_SIGN = r"[\d \u00a0\u202f.,:/'’%()+\-−$€£¥]"
_VALUE = re.compile(
    rf"(?=\D*\d)(?:{_SIGN}|(?:{_WORD})(?![^\W\d]))++"
    r"|#[a-z/0_.]+[!?]?",  # an error, such as #N/A
    re.IGNORECASE,
)
_SHOWN_AS_WRITTEN = re.compile(r"0|[1-9][0-9]{0,10}")


def csv_bytes(rows: Iterable[Iterable[str]], language: str) -> bytes:
    text = io.StringIO()
    # Excel expects semicolons wherever the comma is the decimal mark, and needs the BOM for č.
    # All is quoted, so that an Excel that splits at the other sign finds no formula at a start.
    writer = csv.writer(text, delimiter="," if language == "en" else ";", quoting=csv.QUOTE_ALL)
    writer.writerows(map(_guarded, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _guarded(cell: str) -> str:
    """What looks like a value becomes ="2,50", which is shown as 2,50. It has no quotation mark.

    What looks like a formula gets an apostrophe, and so never comes near a real one.
    """
    is_value = len(cell) <= _LONGEST_CONSTANT and _VALUE.fullmatch(cell)
    if is_value and not _SHOWN_AS_WRITTEN.fullmatch(cell):
        return f'="{cell}"'
    return f"'{cell}" if _ESCAPED.match(cell) else cell


def unguarded(cell: str) -> str:
    """The text that `csv_bytes` was given for this cell."""
    if constant := _CONSTANT.fullmatch(cell):
        return constant[1]
    return cell[1:] if cell.startswith("'") and _ESCAPED.match(cell) else cell
