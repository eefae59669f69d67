"""Unpacks a PNG's rows to see that all are there: Pillow leaves missing ones black."""

import zlib
from collections.abc import Iterable, Iterator
from typing import NamedTuple

# Each pass's first column and row, and its steps across and down.
_ADAM7 = (
    (0, 0, 8, 8),
    (4, 0, 8, 8),
    (0, 4, 4, 8),
    (2, 0, 4, 4),
    (0, 2, 2, 4),
    (1, 0, 2, 2),
    (0, 1, 1, 2),
)
_LAST_FILTER = 4
# No piece unpacks to more than a thousand times its size.
_PIECE = 16_384


class Layout(NamedTuple):
    width: int
    height: int
    bits: int  # of a pixel
    is_interlaced: bool


def check_rows(layout: Layout, packed: Iterable[memoryview]) -> None:
    """Raises ValueError or zlib.error."""
    passes = list(_passes(layout))
    unpacker, done, total = zlib.decompressobj(), 0, passes[-1].stop
    for piece in (part[at : at + _PIECE] for part in packed for at in range(0, len(part), _PIECE)):
        rows = unpacker.decompress(piece, total - done)
        for starts in passes:
            first = max(starts.start - done, (starts.start - done) % starts.step)
            filters = rows[first : max(0, starts.stop - done) : starts.step]
            if max(filters, default=0) > _LAST_FILTER:
                raise ValueError("an unknown filter")
        done += len(rows)
        if done == total:
            return
        if unpacker.eof:
            break
    raise ValueError("rows are missing")


def _passes(layout: Layout) -> Iterator[range]:
    """Where the rows of each pass start. A row's first byte names its filter."""
    start = 0
    for left, top, across, down in _ADAM7 if layout.is_interlaced else [(0, 0, 1, 1)]:
        columns, rows = len(range(left, layout.width, across)), len(range(top, layout.height, down))
        if columns and rows:
            length = 1 + (columns * layout.bits + 7) // 8
            yield range(start, start + rows * length, length)
            start += rows * length
