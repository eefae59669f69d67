"""Takes a JPEG apart without decoding it: to tell its kind, and to strip it without loss."""

import re
import struct
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from quizeditor.media.pictures.formats import UnreadableKindError

START, END = b"\xff\xd8", b"\xff\xd9"
SCAN, HUFFMAN_TABLES, RESTART_INTERVAL = 0xDA, 0xC4, 0xDD
_END, _LATE_HEIGHT, _COMMENT = 0xD9, 0xDC, 0xFE
_APP0, _APP14, _APP15 = 0xE0, 0xEE, 0xEF
_SEQUENTIAL, _PROGRESSIVE, _LOSSLESS, _ARITHMETIC = {0xC0, 0xC1}, 0xC2, 0xC3, {0xC9, 0xCA}
_FRAMES = {*_SEQUENTIAL, _PROGRESSIVE, _LOSSLESS, *_ARITHMETIC}
# Hierarchical JPEG, lossless JPEG in arithmetic code, and JPEG-LS.
_UNREADABLE_FRAMES = {0xDE, 0xC5, 0xC6, 0xC7, 0xCB, 0xCD, 0xCE, 0xCF, 0xF7}
_KNOWN = {*_FRAMES, 0xC4, 0xCC, *range(0xD9, 0xDE), *range(_APP0, _APP15 + 1), _COMMENT}
_MARKER = re.compile(rb"\xff([^\x00\x01\xff\xd0-\xd7])")
LONGEST_SIDE = 65_500  # libjpeg's limit, and so every browser's
# A progressive file has about ten scans, and each costs a pass over the whole picture.
_MOST_SCANS = 200
_MOST_SEGMENTS = 10_000


class Segment(NamedTuple):
    marker: int
    data: bytes  # with its marker, and for a scan with the coded picture that follows


class Component(NamedTuple):
    id: int
    across: int
    down: int


class Frame(NamedTuple):
    """A kind of JPEG that libjpeg decodes at full size."""

    marker: int
    width: int
    height: int  # 0 if it is told after the first scan
    components: tuple[Component, ...]
    first_scan_at: int
    first_scan_components: int

    @property
    def is_common(self) -> bool:
        """Whether browsers show it. Only these may be decoded at a smaller size.

        A lossless JPEG ignores the scale, and overruns a buffer that was made for it.
        """
        return self.marker in (*_SEQUENTIAL, _PROGRESSIVE) and self.height > 0

    @property
    def is_baseline(self) -> bool:
        """Whether one scan of Huffman-coded blocks holds the whole picture."""
        return self.marker in _SEQUENTIAL and self.first_scan_components == len(self.components)

    @property
    def is_progressive(self) -> bool:
        return self.marker & 3 == 2

    @property
    def is_lossless(self) -> bool:
        return self.marker == _LOSSLESS

    @property
    def is_arithmetic(self) -> bool:
        return self.marker in _ARITHMETIC

    @property
    def finest_sampling(self) -> tuple[int, int]:
        return max(c.across for c in self.components), max(c.down for c in self.components)


def frame_of(data: bytes) -> Frame:
    """From the header alone. Raises UnreadableKindError, or ValueError for a broken header."""
    frames = []
    for marker, start, end in _places(data):
        if marker in _UNREADABLE_FRAMES:
            raise UnreadableKindError
        if marker not in _KNOWN:
            break
        if marker in _FRAMES:
            frames.append(data[start:end])
        elif marker == SCAN and len(frames) == 1 and end - start >= 10:
            return _frame(frames[0], start, data[start + 4])
        elif marker == SCAN:
            break
    raise ValueError("no picture in this JPEG")


def _frame(segment: bytes, scan_at: int, scan_components: int) -> Frame:
    marker, bits, height, width, count = struct.unpack_from(">xB2xBHHB", segment.ljust(10))
    if not width or not count or len(segment) != 10 + 3 * count or not 2 <= bits <= 16:
        raise ValueError("the frame header is broken")
    rows = struct.iter_unpack("BBx", segment[10:])
    components = tuple(Component(id_, *divmod(sampling, 16)) for id_, sampling in rows)
    if not all(1 <= each.across <= 4 and 1 <= each.down <= 4 for each in components):
        raise ValueError("no such sampling")
    frame = Frame(marker, width, height, components, scan_at, scan_components)
    across, down = frame.finest_sampling
    if (
        bits != 8
        or count not in (1, 3, 4)
        or max(width, height) > LONGEST_SIDE
        or any(across % each.across or down % each.down for each in components)
        or (frame.is_lossless and across * down > 1)
    ):
        raise UnreadableKindError
    return frame


class Jpeg:
    """Raises as `frame_of` does, and ValueError where the rest of the structure is broken."""

    def __init__(self, data: bytes) -> None:
        self.frame = frame_of(data)
        self.segments = list(_segments(_without_samsung_trailer(data)))
        self.scans = [segment.data for segment in self.segments if segment.marker == SCAN]
        if len(self.scans) > _MOST_SCANS:
            raise UnreadableKindError
        if any(each.marker not in _KNOWN for each in self.segments):
            raise ValueError("an unknown marker")
        if not self.scans or sum(each.marker in _FRAMES for each in self.segments) > 1:
            raise ValueError("not one picture")
        if not self.frame.height:
            self._move_height_forward()
        # Some cameras omit the end marker, and decoding their one scan tells whether it is whole.
        # It cannot tell of a missing scan, nor of the zeros that a stopped download leaves.
        last = self.segments[-1]
        self.has_end = last.marker == _END
        if not self.has_end:
            if not self.frame.is_baseline or last.data.endswith(bytes(16)):
                raise ValueError("cut short")
            self.segments.append(Segment(_END, END))

    def _move_height_forward(self) -> None:
        late = (each.data[4:6] for each in self.segments if each.marker == _LATE_HEIGHT)
        height = int.from_bytes(next(late, b""))
        if not height:
            raise ValueError("no height")
        self.segments = [
            each for each in self.resized(self.frame.width, height) if each.marker != _LATE_HEIGHT
        ]
        self.frame = frame_of(self.completed())

    def resized(self, width: int, height: int) -> list[Segment]:
        """The segments, with another size in the frame's header."""
        size = struct.pack(">HH", height, width)
        return [
            Segment(marker, data[:5] + size + data[9:] if marker in _FRAMES else data)
            for marker, data in self.segments
        ]

    def completed(self) -> bytes:
        """With its height in the header and a marker at its end, which decoders wait for."""
        return START + b"".join(segment.data for segment in self.segments)

    def stripped(self) -> bytes:
        """The same pixels, with no metadata, padding or trailer (where phones hide a video)."""
        parts = [START]
        for marker, data in self.segments:
            if marker == _APP0 and data[4:9] == b"JFIF\0" and len(data) >= 18:
                # JFIF tells how to read the colours, but may carry a thumbnail too.
                parts.append(b"\xff\xe0\0\x10JFIF\0\x01\x01" + data[11:16] + b"\0\0")
            elif marker == SCAN and self.frame.is_baseline:
                parts.append(_with_standard_parameters(data))
            elif marker == _APP14 or not (_APP0 <= marker <= _APP15 or marker == _COMMENT):
                parts.append(data)
        return b"".join(parts)


def _without_samsung_trailer(data: bytes) -> bytes:
    """Samsung's panoramas have no end marker, so their trailer would pass for picture data."""
    table = len(data) - 8 - int.from_bytes(data[-8:-4], "little")
    if not data.endswith(b"SEFT") or table < 0 or not data.startswith(b"SEFH", table):
        return data
    # Each row tells how far before the table its block begins.
    rows = range(table + 12, len(data) - 8, 12)[:_MOST_SEGMENTS]
    reach = max((int.from_bytes(data[row + 4 : row + 8], "little") for row in rows), default=0)
    return data[: table - reach] if reach < table else data


def _places(data: bytes) -> Iterator[tuple[int, int, int]]:
    """Each segment's marker, start and end. What follows a scan's header is not counted in."""
    end = 2
    for _count in range(_MOST_SEGMENTS):
        match = _MARKER.search(data, end)
        if match is None:
            return
        marker, start = match[1][0], match.start()
        if marker == _END:
            yield marker, start, start + 2
            return
        length = int.from_bytes(data[start + 2 : start + 4])
        end = start + 2 + length
        if length < 2 or end > len(data):
            raise ValueError("a segment is cut short")
        yield marker, start, end
    raise ValueError("too many segments")


def _segments(data: bytes) -> Iterator[Segment]:
    for (marker, start, end), following in pairwise([*_places(data), (0, len(data), 0)]):
        yield Segment(marker, data[start : following[1] if marker == SCAN else end])


def _with_standard_parameters(scan: bytes) -> bytes:
    """A baseline scan has one possible spectral range, but some cameras write zeros for it."""
    end = 2 + int.from_bytes(scan[2:4])
    return scan[: end - 3] + b"\0\x3f\0" + scan[end:] if end >= 10 else scan
