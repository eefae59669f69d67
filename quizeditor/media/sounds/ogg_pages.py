"""Reads and writes the pages of an Ogg file."""

import struct
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from quizeditor.media.sounds.reading import DamagedError

FIRST, LAST = 2, 4
# A segment of this length says that its packet goes on. A page has this many segments at most.
FULL = 255
_HEAD = struct.Struct("<4sBBqIIIB")
_REVERSED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


class Page(NamedTuple):
    flags: int
    position: int  # in samples, at its end; 0 among the headers, and -1 if no packet ends in it
    serial: int
    number: int
    lacing: bytes  # the length of each segment
    body: bytes

    def written(self) -> bytes:
        fields = (self.flags, self.position, self.serial, self.number)
        page = _HEAD.pack(b"OggS", 0, *fields, 0, len(self.lacing)) + self.lacing + self.body
        # Ogg's checksum is zlib's with every bit in the opposite order, and without its inversions.
        mirrored = zlib.crc32(page.translate(_REVERSED_BITS), 0xFFFF_FFFF) ^ 0xFFFF_FFFF
        return page[:22] + mirrored.to_bytes(4).translate(_REVERSED_BITS) + page[26:]


def pages_of(data: bytes, at: int = 0) -> Iterator[Page]:
    """Raises DamagedError at one that is cut, or does not match its checksum."""
    is_ended = False
    while at < len(data):
        head = data[at : at + _HEAD.size]
        if not b"OggS".startswith(head[:4]):
            # Taggers add their ID3 to any file.
            if is_ended or (len(data) - at == 128 and head.startswith(b"TAG")):
                return
            raise DamagedError
        if len(head) < _HEAD.size:
            raise DamagedError("cut")
        _magic, _version, flags, position, serial, number, _checksum, count = _HEAD.unpack(head)
        start = at + _HEAD.size + count
        lacing = data[start - count : start]
        if (end := start + sum(lacing)) > len(data):
            raise DamagedError("cut")
        page = Page(flags, position, serial, number, lacing, data[start:end])
        if page.written() != data[at:end]:
            raise DamagedError
        yield page
        at, is_ended = end, bool(flags & LAST)


def past_first_packet(pages: list[Page]) -> list[Page]:
    for at, page in enumerate(pages):
        if ending := page.lacing.lstrip(bytes([FULL])):
            body = page.body[len(page.body) - sum(ending[1:]) :]
            return [page._replace(lacing=ending[1:], body=body), *pages[at + 1 :]]
    raise DamagedError


def with_comments(pages: list[Page], comments: bytes) -> list[Page]:
    """A track with another second packet, which must be short. Its pages keep their numbers."""
    second, *rest = past_first_packet(pages[1:])
    lacing, body = bytes([len(comments)]) + second.lacing, comments + second.body
    return [pages[0], second._replace(flags=second.flags & LAST, lacing=lacing, body=body), *rest]
