"""Takes the empty rows and cells out of an OpenDocument sheet's XML, before it is parsed."""

import re

from quizeditor.formats.sheets.common.padding import is_padding

ROW_START = re.compile(rb"<table:table-row[ >/]")
_REPEATED_ROWS = re.compile(rb'table:number-rows-repeated="(\d{1,9})"')
# The start of a paragraph's text, with the "<" of any markup in it.
_PARAGRAPH = re.compile(rb"<text:p(?: [^>]*)?(?<!/)>(?!</)([^<]*(?:<(?!/))?)")
_UNSHOWN_VALUE = re.compile(rb'office:(?:string-|date-|boolean-|)value="[^"][^>]*+(?!><text:p>)')
# A picture, a comment, and the edges of a table or of a group of rows.
_NOT_PADDING = (b"<draw:", b"<!", b"table:table>", b"-group", b"-rows>")
_EMPTY_CELLS = re.compile(
    rb'(?:<table:table-cell(?: table:[\w-]++="[^"]*+")*+ ?/>)++(</table:table-row>)?'
)
_MANY_IN_A_ROW = 5


def without_padding(rows: bytes) -> bytes:
    """Rows that hold nothing, or only their numbers, become one that is repeated."""
    count = rows.count(b"<table:table-row") if ROW_START.match(rows) else 0
    if count and _are_padding(rows, count):
        count += sum(int(repeats) - 1 for repeats in _REPEATED_ROWS.findall(rows))
        return b'<table:table-row table:number-rows-repeated="%d"/>' % count
    if count and rows.count(b"/>") > _MANY_IN_A_ROW * count:
        # Only at a row's end: elsewhere they keep the later cells in their columns.
        return _EMPTY_CELLS.sub(lambda cells: cells[1] or cells[0], rows)
    return rows


def _are_padding(rows: bytes, count: int) -> bool:
    texts = (each[1].decode("latin-1") for each in _PARAGRAPH.finditer(rows))
    return (
        is_padding(texts, count)
        and not any(each in rows for each in _NOT_PADDING)
        and not _UNSHOWN_VALUE.search(rows)
    )
