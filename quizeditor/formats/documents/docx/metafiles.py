"""Finds the bitmap in an EMF or a WMF. Word wraps many a pasted picture in one."""

import struct
from collections.abc import Iterator

_PLACEABLE = b"\xd7\xcd\xc6\x9a"
# For each record that holds a bitmap, where its place and size are given, or where it begins.
_EMF_BITMAPS = {76: 84, 77: 84, 80: 48, 81: 48}
_WMF_BITMAPS = {0x0940: 22, 0x0B41: 26, 0x0D33: 24, 0x0F43: 28}
# Records that draw lines, shapes or text, which the bitmap alone would lack.
_EMF_DRAWING = {*range(2, 9), *range(42, 48), *range(54, 57), *range(83, 93), 96, 97}
_WMF_DRAWING = {0x0213, 0x0324, 0x0325, 0x0418, 0x041B, 0x0521, 0x0538, 0x0817, 0x0A32}
_MOST_RECORDS = 10_000


def is_metafile(name: str) -> bool:
    return name.lower().endswith((".emf", ".wmf", ".emz", ".wmz"))


def bitmap_in(data: bytes) -> bytes | None:
    """As a BMP file; None unless one bitmap is all that the metafile shows."""
    try:
        found = list(_in_emf(data) if data[40:44] == b" EMF" else _in_wmf(data))
        return _as_file(found[0]) if len(found) == 1 and found[0] else None
    except struct.error:
        return None


def _in_emf(data: bytes) -> Iterator[bytes | None]:
    at = 0
    for _ in range(_MOST_RECORDS):
        kind, size = struct.unpack_from("<II", data, at)
        if kind == 14:
            return
        if size < 8 or kind in _EMF_DRAWING:
            break
        if kind in _EMF_BITMAPS and size >= _EMF_BITMAPS[kind] + 16:
            record = data[at : at + size]
            head, head_size, bits, bits_size = struct.unpack_from("<4I", record, _EMF_BITMAPS[kind])
            if head_size:
                yield record[head : head + head_size] + record[bits : bits + bits_size]
        at += size
    yield None


def _in_wmf(data: bytes) -> Iterator[bytes | None]:
    at = 40 if data.startswith(_PLACEABLE) else 18
    for _ in range(_MOST_RECORDS):
        words, kind = struct.unpack_from("<IH", data, at)
        if kind == 0:
            return
        if words < 3 or kind in _WMF_DRAWING:
            break
        if kind in _WMF_BITMAPS and words * 2 > _WMF_BITMAPS[kind] + 40:
            yield data[at + _WMF_BITMAPS[kind] : at + words * 2]
        at += words * 2
    yield None


def _as_file(bitmap: bytes) -> bytes | None:
    size, depth, packing, colours = struct.unpack_from("<I10xHI12xI", bitmap)
    if packing in (4, 5):  # a whole JPEG or PNG
        return bitmap[size:]
    masks = 12 if packing == 3 and size == 40 else 0
    palette = 4 * (colours or (1 << depth if depth <= 8 else 0))
    return struct.pack("<2sI4xI", b"BM", 14 + len(bitmap), 14 + size + masks + palette) + bitmap
