"""Reads and writes the boxes that an M4A file is made of."""

import struct
from collections.abc import Iterator
from typing import NamedTuple

from quizeditor.media.sounds.reading import DamagedError

MOST_IN_A_FILE, _MOST_IN_A_BOX = 200_000, 200
# Over ten hours. The table takes time and memory by the sample.
MOST_SAMPLES = 2_000_000


class Box(NamedTuple):
    kind: bytes
    body: memoryview
    is_whole: bool
    start: int  # within what holds it


def boxes_in(data: memoryview, most: int = _MOST_IN_A_BOX) -> Iterator[Box]:
    at = 0
    for _box in range(most):
        if at + 8 > len(data):
            return
        size, kind = struct.unpack_from(">I4s", data, at)
        head = 16 if size == 1 else 8
        size = int.from_bytes(data[at + 8 : at + 16]) if size == 1 else size or len(data) - at
        if size < head:
            return
        yield Box(kind, data[at + head : at + size], at + size <= len(data), at)
        at += size


def all_inside(data: memoryview, kind: bytes) -> list[memoryview]:
    return [box.body for box in boxes_in(data) if box.kind == kind]


def inside(data: memoryview, *path: bytes) -> memoryview:
    for kind in path:
        if not (found := all_inside(data, kind)):
            raise DamagedError
        data = found[0]
    return data


def numbers_in(data: memoryview, type_: str, in_a_row: int = 1) -> tuple[int, ...]:
    """A table that begins with the number of its rows."""
    count = int.from_bytes(data[:4]) * in_a_row
    if count > MOST_SAMPLES:
        raise DamagedError
    return struct.unpack_from(f">{count}{type_}", data, 4)


def boxed(kind: bytes, *parts: bytes | memoryview | int) -> bytes:
    """Each number takes four bytes."""
    body = b"".join(each.to_bytes(4) if isinstance(each, int) else each for each in parts)
    return (8 + len(body)).to_bytes(4) + kind + body
