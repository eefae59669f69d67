"""Takes the empty rows and cells out of a worksheet's XML, before it is parsed."""

import re
from collections.abc import Iterator, Sequence

from quizeditor.formats.sheets.common.padding import is_padding

ROW_START = re.compile(rb"<(\w+:|)row[ >/]")
_EDGE = re.compile(rb"<(/?)(?:\w+:)?sheetData\s*(/?)>")
_SHARED = re.compile(rb"""t=["']s["']""")


class Padding:
    """For one sheet, whose runs of rows it is given in order."""

    def __init__(self, strings: Sequence[str]) -> None:
        self._strings = strings
        self._is_among_rows = False  # Further down, a drawing's anchor has a "row" too.

    def removed_from(self, rows: bytes) -> bytes:
        start = ROW_START.match(rows) if self._is_among_rows else None
        edges = _EDGE.findall(rows) if b"sheetData" in rows else []
        if edges:
            self._is_among_rows = edges[-1] == (b"", b"")
        if start is None:
            return rows
        prefix = start[1]
        count = rows.count(b"<%brow" % prefix)
        # A row or cell that does not say where it is follows the one before it.
        are_placed = rows.count(b"<%brow r=" % prefix) == count
        if not edges and is_padding(self._texts(rows, prefix), count):
            return b"" if are_placed else b"<%brow/>" % prefix * count
        return _empty_cells(prefix).sub(b"", rows)

    def _texts(self, rows: bytes, prefix: bytes) -> Iterator[str]:
        has_shared = _SHARED.search(rows) is not None
        for value in re.finditer(rb"<%b[vt](?: [^>]*)?(?<!/)>([^<]+|<!)" % prefix, rows):
            at = value.start()
            if has_shared and _SHARED.search(rows, rows.rfind(b"<", 0, at), at):
                yield self._strings[int(value[1])]
            else:
                yield value[1].decode("latin-1")


def _empty_cells(prefix: bytes) -> re.Pattern[bytes]:
    """Those that are only formatted, and formulas that give "", where no cell depends on them."""
    pattern = (
        rb'<@c r="\w++"(?: s="\d++")?'
        rb'(?: ?/>| t="str"><@f[^>]*+(?:(?<=/)>|>[^<]*+</@f>)<@v(?:/>|></@v>)</@c>)'
        rb"(?=<@c r=|</@row>)"
    )
    return re.compile(pattern.replace(b"@", prefix))
