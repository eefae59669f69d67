"""One column of a worksheet, and its merged cells, straight from its XML."""

import re
from collections.abc import Iterator, Sequence

from quizeditor.formats.sheets.common.grid import Span, index_of, letter_of
from quizeditor.formats.sheets.common.skimming import text_of_xml

_RANGE = re.compile(r"([A-Z]{1,3})(\d+):([A-Z]{1,3})(\d+)")
_MERGED = re.compile(rb"""mergeCell [^<>]*?ref=["']([\w:]+)""")
_TEXT_CELL = (
    rb'c r="%b\d++"[^<>]*? t="(?:s"[^<>]*+><(?:\w+:)?v>(\d++)'
    rb'|inlineStr"[^<>]*+><(?:\w+:)?is><(?:\w+:)?t\b[^<>]*+>([^<]++))'
)


def span_of(area: str) -> Span | None:
    """For a range such as A1:C2."""
    if corners := _RANGE.fullmatch(area):
        left, top, right, bottom = corners.groups()
        return Span(int(top) - 1, index_of(left), int(bottom) - 1, index_of(right))
    return None


def spans_in(xml: bytes) -> list[Span]:
    return [span for area in _MERGED.findall(xml) if (span := span_of(area.decode()))]


def texts_in(xml: bytes, strings: Sequence[str], column: int) -> Iterator[str]:
    for shared, inline in re.findall(_TEXT_CELL % letter_of(column).encode(), xml):
        yield strings[int(shared)] if shared else text_of_xml(inline)
