"""Follows a JPEG's Huffman codes, without making pixels, to see that they end where they should.

A JPEG has no checksum, but damage all but always leaves too few codes or too many. This check is
exact and slow. Its inner loops are written out, since a call would cost as much as a code.
"""

import sys
from collections.abc import Sequence
from functools import lru_cache

from quizeditor.media.pictures.jpeg import Frame
from quizeditor.media.pictures.jpeg_scans import Scan

# Cameras flush their buffer before the end marker. Damage leaves whole blocks over, and so more.
LONGEST_FLUSH = 16
# libjpeg reads ahead, and does not count these among the bytes that a scan leaves over.
_READ_AHEAD = 6
_NO_SUCH_CODE = (1 << 30, 0, 0)  # It leads past the end of any picture.

# For any 16 bits: how many the next code and its value take, the zeros before it, and its size.
_Lookup = list[tuple[int, int, int]]


class CodeChecker:
    def __init__(self, frame: Frame, scans: list[Scan]) -> None:
        self._frame, self._last_scan = frame, scans[-1]
        # For each block of a component, a bit for each coefficient known not to be zero.
        self._nonzero: dict[int, list[int]] = {}

    def check(self, scan: Scan, units: range, code: bytes) -> None:
        """One restart interval; a progressive picture's in order. Raises ValueError for damage."""
        code = code.replace(b"\xff\0", b"\xff")
        try:
            left = len(code) - (self._bits_taken(scan, units, _windows(code)) + 7) // 8
        except IndexError:
            left = -1
        allowed = 0
        if units.stop == scan.columns * scan.rows:
            allowed = _READ_AHEAD + (LONGEST_FLUSH if scan is self._last_scan else 0)
        if left < 0 or (left > allowed and not is_filler(code, left)):
            raise ValueError("the codes do not add up")

    def _bits_taken(self, scan: Scan, units: range, windows: Sequence[int]) -> int:
        is_progressive = self._frame.is_progressive
        if is_progressive and scan.first:
            component, _dc_table, ac_table = scan.blocks[0]
            if component not in self._nonzero:
                self._nonzero[component] = [0] * (scan.columns * scan.rows)
            follow = _refined_band if scan.from_bit else _new_band
            return follow(windows, _lookup(ac_table), scan, units, self._nonzero[component])
        if is_progressive and scan.from_bit:
            return len(units) * len(scan.blocks)
        has_band = not (is_progressive or self._frame.is_lossless)
        tables = [(_lookup(dc), _lookup(ac) if has_band else None) for _, dc, ac in scan.blocks]
        return _whole_blocks(windows, tables, len(units))


def is_filler(code: bytes, count: int) -> bool:
    """Whether so many last bytes are an encoder's padding, and not the end of a wiped stretch."""
    return set(code[-count:]) in ({0}, {0x20}) and not code[:-count].endswith(bytes(32))


def _windows(code: bytes) -> Sequence[int]:
    """For each byte, the 32 bits that begin with it."""
    padded, windows = code + bytes(3), bytearray(4 * len(code))
    for at in range(4):
        windows[at if sys.byteorder == "big" else 3 - at :: 4] = padded[at : at + len(code)]
    return memoryview(windows).cast("I")


@lru_cache(maxsize=8)
def _lookup(table: bytes) -> _Lookup:
    lookup: _Lookup = []
    lengths = (length for length, count in enumerate(table[:16], 1) for _ in range(count))
    for length, symbol in zip(lengths, table[16:], strict=True):
        zeros, size = divmod(symbol, 16)
        lookup += [(length + size, zeros, size)] * (1 << 16 - length)
        if len(lookup) > 1 << 16:
            raise ValueError("more codes than there is room for")
    return lookup + [_NO_SUCH_CODE] * ((1 << 16) - len(lookup))


def _whole_blocks(
    windows: Sequence[int], tables: list[tuple[_Lookup, _Lookup | None]], units: int
) -> int:
    at = 0
    for _unit in range(units):
        for dc, ac in tables:
            at += dc[windows[at >> 3] >> 16 - (at & 7) & 0xFFFF][0]
            if ac is None:
                continue
            place = 1
            while place < 64:
                bits, zeros, size = ac[windows[at >> 3] >> 16 - (at & 7) & 0xFFFF]
                at += bits
                if not size and zeros != 15:
                    break
                place += zeros + 1
    return at


def _empty_blocks(windows: Sequence[int], at: int, bits: int) -> int:
    """How many blocks, with this one, have nothing new in the rest of their band."""
    return (1 << bits) + (windows[at >> 3] >> 32 - bits - (at & 7) & (1 << bits) - 1) if bits else 1


def _new_band(
    windows: Sequence[int], ac: _Lookup, scan: Scan, units: range, nonzero: list[int]
) -> int:
    at, unit, last = 0, units.start, scan.last
    while unit < units.stop:
        place, found, blocks = scan.first, 0, 1
        while place <= last:
            bits, zeros, size = ac[windows[at >> 3] >> 16 - (at & 7) & 0xFFFF]
            at += bits
            if size:
                found |= 1 << place + zeros
            elif zeros != 15:
                blocks = _empty_blocks(windows, at, zeros)
                at += zeros
                break
            place += zeros + 1
        nonzero[unit] |= found
        unit += blocks
    return at


def _refined_band(
    windows: Sequence[int], ac: _Lookup, scan: Scan, units: range, nonzero: list[int]
) -> int:
    """Every coefficient that is not zero gets one more bit, and the codes count only the others."""
    at, unit, band = 0, units.start, (2 << scan.last) - (1 << scan.first)
    while unit < units.stop:
        old, blocks = nonzero[unit] & band, 1
        free, found = band ^ old, 0
        while free or old:
            bits, zeros, size = ac[windows[at >> 3] >> 16 - (at & 7) & 0xFFFF]
            at += bits
            if size > 1:
                raise ValueError("a refinement of more than a bit")
            if not size and zeros != 15:
                blocks = _empty_blocks(windows, at, zeros)
                others = nonzero[unit + 1 : min(unit + blocks, units.stop)]
                at += zeros + old.bit_count() + sum((each & band).bit_count() for each in others)
                break
            for _zero in range(zeros):
                free &= free - 1
            landing = free & -free
            passed = old & landing - 1
            at += passed.bit_count()
            old, free, found = old ^ passed, free ^ landing, found | landing * size
        nonzero[unit] |= found
        unit += blocks
    return at
