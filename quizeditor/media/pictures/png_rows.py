"""Unpacks a PNG's rows to see that all are there: Pillow leaves missing ones black."""

import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from quizeditor.libdeflate import libdeflate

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
_MOST_AT_ONCE, _SLICE = 16 * 2**20, 65_536


class Layout(NamedTuple):
    width: int
    height: int
    bits: int  # of a pixel
    is_interlaced: bool


def check_rows(layout: Layout, packed: Iterable[memoryview], colours: int = 0) -> bool:
    """Raises ValueError or zlib.error.

    Returns whether the rows plainly name only the first `colours` of a palette. Filtered rows would
    have to be decoded to tell.
    """
    is_plain, allowed = colours > 0, _bytes_within(colours, layout.bits) if colours else b""
    passes = list(_passes(layout))
    done, total = 0, passes[-1].stop
    for rows in _unpacked(list(packed), total):
        for starts in passes:
            first = max(starts.start - done, (starts.start - done) % starts.step)
            filters = rows[first : max(0, starts.stop - done) : starts.step]
            if max(filters, default=0) > _LAST_FILTER:
                raise ValueError("an unknown filter")
            is_plain = is_plain and not any(filters)
        is_plain = is_plain and not rows.translate(None, allowed)
        done += len(rows)
    if done < total:
        raise ValueError("rows are missing")
    return is_plain


def _unpacked(parts: list[memoryview], most: int) -> Iterator[bytes]:
    """Up to `most` bytes. libdeflate takes only a flawless stream, and only all at once."""
    if most <= _MOST_AT_ONCE and (fast := libdeflate()):
        with suppress(fast.DeflateError):
            whole = memoryview(fast.zlib_decompress(b"".join(parts), most))
            # Small pieces stay in the processor's cache, and need no fresh memory.
            yield from (bytes(whole[at : at + _SLICE]) for at in range(0, len(whole), _SLICE))
            return
    unpacker = zlib.decompressobj()
    for piece in (part[at : at + _PIECE] for part in parts for at in range(0, len(part), _PIECE)):
        yield (rows := unpacker.decompress(piece, most))
        most -= len(rows)
        if unpacker.eof or not most:
            return


def _bytes_within(colours: int, bits: int) -> bytes:
    """Those in which each pixel is one of so many colours."""
    mask, shifts = (1 << bits) - 1, range(0, 8, bits)
    return bytes(byte for byte in range(256) if all(byte >> at & mask < colours for at in shifts))


def _passes(layout: Layout) -> Iterator[range]:
    """Where the rows of each pass start. A row's first byte names its filter."""
    start = 0
    for left, top, across, down in _ADAM7 if layout.is_interlaced else [(0, 0, 1, 1)]:
        columns, rows = len(range(left, layout.width, across)), len(range(top, layout.height, down))
        if columns and rows:
            length = 1 + (columns * layout.bits + 7) // 8
            yield range(start, start + rows * length, length)
            start += rows * length
