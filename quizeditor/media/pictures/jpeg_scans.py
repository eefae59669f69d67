"""Reads the headers of a JPEG's scans: what each one codes, and with which tables."""

import io
import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from PIL import Image

from quizeditor.media.pictures.jpeg import HUFFMAN_TABLES, RESTART_INTERVAL, SCAN, Frame, Jpeg

_WIPED = bytes(64)
_RESTART = re.compile(rb"\xff([\xd0-\xd7])")


class Block(NamedTuple):
    """One block of a unit. Its Huffman tables are as stored: 16 counts, then the symbols."""

    component: int
    dc_table: bytes
    ac_table: bytes


class Scan(NamedTuple):
    blocks: tuple[Block, ...]  # of one unit, which the standard calls an MCU
    columns: int
    rows: int
    restart: int  # the units between two restart markers, or 0
    first: int  # the coefficients that a progressive scan codes,
    last: int
    from_bit: int  # the bit that the scan before got to, or 0,
    to_bit: int  # and the one that this gets to
    header: bytes
    code: bytes

    def intervals(self) -> list[tuple[range, bytes]]:
        """The units and the code between restart markers. Raises ValueError if any is amiss."""
        units = range(self.columns * self.rows)
        step = self.restart or len(units)
        parts = _RESTART.split(self.code)
        codes = [part.rstrip(b"\xff") for part in parts[::2]]
        count = len(units[::step])
        is_in_order = all(
            mark[0] & 7 == n & 7 for n, mark in enumerate(parts[1 : 2 * count - 1 : 2])
        )
        if len(codes) < count or any(codes[count:]) or not is_in_order:
            raise ValueError("a restart marker is out of place")
        return [(units[n * step : (n + 1) * step], codes[n]) for n in range(count)]


def is_plain(data: bytes, frame: Frame) -> bool:
    """Whether `scans_of` could find nothing that a strict decoder would miss."""
    return frame.is_baseline and data.find(_WIPED, frame.first_scan_at) < 0


def scans_of(jpeg: Jpeg) -> list[Scan]:
    """Raises ValueError if they do not add up to a whole picture."""
    tables, restart, scans = dict(_usual_tables()), 0, []
    for marker, data in jpeg.segments:
        if marker == HUFFMAN_TABLES:
            tables.update(_tables_in(data))
        elif marker == RESTART_INTERVAL:
            restart = int.from_bytes(data[4:6])
        elif marker == SCAN:
            scans.append(_scan(jpeg.frame, data, tables, restart))
    if jpeg.frame.is_progressive:
        _check_progression(scans)
    elif not (jpeg.frame.is_lossless or jpeg.frame.is_arithmetic) and any(map(_is_wiped, scans)):
        raise ValueError("a stretch of the picture is zeros")
    coded = {block.component for scan in scans for block in scan.blocks}
    if len(coded) < len(jpeg.frame.components):
        raise ValueError("a colour has no scan")
    return scans


def _scan(frame: Frame, data: bytes, tables: dict[int, bytes], restart: int) -> Scan:
    end = 2 + int.from_bytes(data[2:4])
    if end < 10 or end != 8 + 2 * data[4]:
        raise ValueError("a scan's header is broken")
    # Some cameras give all components one name, so each is taken once.
    ids: list[int | None] = [each.id for each in frame.components]
    blocks = []
    for id_, choice in zip(data[5 : end - 3 : 2], data[6 : end - 3 : 2], strict=True):
        at = ids.index(id_)
        ids[at] = None
        _id, across, down = frame.components[at]
        block = Block(at, tables.get(choice >> 4, b""), tables.get(0x10 | choice & 15, b""))
        blocks += [block] * (across * down if data[4] > 1 else 1)
    if data[4] > 1:
        across = down = 1
    side, (most_across, most_down) = 1 if frame.is_lossless else 8, frame.finest_sampling
    columns = -(-frame.width * across // (side * most_across))
    rows = -(-frame.height * down // (side * most_down))
    first, last, bits = data[end - 3 : end]
    from_bit, to_bit = divmod(bits, 16)
    header, code = data[:end], data[end:]
    return Scan(tuple(blocks), columns, rows, restart, first, last, from_bit, to_bit, header, code)


def _is_wiped(scan: Scan) -> bool:
    """Zeros are always valid code, but an encoder writes many only if they mean "a flat block"."""
    are_zeros_flat = all(block.ac_table[16:17] == b"\0" for block in scan.blocks)
    return not are_zeros_flat and any(_WIPED in code.rstrip(b"\0") for _, code in scan.intervals())


def _check_progression(scans: list[Scan]) -> None:
    """Each scan must go on from where the one before it stopped."""
    reached: dict[tuple[int, int], int] = {}
    for scan in scans:
        if not scan.first <= scan.last <= (63 if scan.first and len(scan.blocks) == 1 else 0):
            raise ValueError("no such band of coefficients")
        for component in {block.component for block in scan.blocks}:
            band = [(component, at) for at in range(scan.first, scan.last + 1)]
            is_early = scan.first and (component, 0) not in reached
            if is_early or any(reached.get(each, 0) != scan.from_bit for each in band):
                raise ValueError("a scan is missing")
            reached.update(dict.fromkeys(band, scan.to_bit))


def _tables_in(segment: bytes) -> Iterator[tuple[int, bytes]]:
    at = 4
    while at < len(segment):
        end = at + 17 + sum(segment[at + 1 : at + 17])
        yield segment[at], segment[at + 1 : end]
        at = end


@cache
def _usual_tables() -> list[tuple[int, bytes]]:
    """Those that the standard suggests, which a webcam's pictures rely on and Pillow writes."""
    Image.new("RGB", (1, 1)).save(sample := io.BytesIO(), "JPEG")
    segments = Jpeg(sample.getvalue()).segments
    return [
        each for marker, data in segments if marker == HUFFMAN_TABLES for each in _tables_in(data)
    ]
