"""One column of an OpenDocument table, straight from its XML."""

import re
from collections.abc import Iterator

from quizeditor.formats.sheets.common.skimming import text_of_xml

TABLE_START = re.compile(rb"<table:table(?=[ >])")
_ONE_CELL = (
    rb"(?><table:table-cell(?![^<>]*-repeated)[^<>]*+"
    rb"(?:(?<=/)>|>(?:[^<]++|<(?!/?table:))*+</table:table-cell>))"
)
_EMPTY_CELLS = rb'<table:table-cell(?=[^<>]*-repeated="%d")[^<>]*+(?<=/)>'
_WIDEST_MARGIN = 10


def texts_in(xml: bytes, column: int) -> Iterator[str]:
    """Only of cells with one plain paragraph, which are not merged and show no error."""
    ways = [rb"%b{%d}" % (_ONE_CELL, column)]
    for margin in range(2, min(column, _WIDEST_MARGIN) + 1):
        ways.append(rb"%b%b{%d}" % (_EMPTY_CELLS % margin, _ONE_CELL, column - margin))
    cell = rb"<table:table-cell([^<>]*+)><text:p>([^<]++)</text:p></table:table-cell>"
    for about, text in re.findall(
        rb"<table:table-row[^<>]*+>(?:%b)%b" % (b"|".join(ways), cell), xml
    ):
        if b"-spanned" not in about and b'"error"' not in about:
            yield text_of_xml(text)
