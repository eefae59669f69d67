"""Reads the headers of a Vorbis track, and leaves a decoder only what is safe to give it."""

from functools import lru_cache

from quizeditor.media.sounds.ogg_pages import FULL, Page, past_first_packet, with_comments
from quizeditor.media.sounds.reading import DamagedError

NO_COMMENTS = b"\x03vorbis" + bytes(8) + b"\x01"
_SETUP, _CODEBOOK = b"\x05vorbis", 0x564342
_PAGES_OF_A_SETUP = 32
# The decoder takes memory for each value of each codebook, and a few bits can ask for gigabytes.
_MOST_VALUES = 4_000_000


def for_decoder(pages: list[Page]) -> bytes | None:
    """The track, or None if it is of the oldest kind, which browsers play and our decoder not."""
    if not _is_modern(_first_packet(past_first_packet(pages[1:])[:_PAGES_OF_A_SETUP])):
        return None
    # The decoder trusts the lengths in the comments, so it gets an empty list of them.
    return b"".join(page.written() for page in with_comments(pages, NO_COMMENTS))


def _first_packet(pages: list[Page]) -> bytes:
    lacing = b"".join(page.lacing for page in pages)
    segments = len(lacing) - len(lacing.lstrip(bytes([FULL]))) + 1
    return b"".join(page.body for page in pages)[: sum(lacing[:segments])]


class _Bits:
    def __init__(self, data: bytes) -> None:
        self._data, self._at = data, 0

    def skip(self, count: int) -> None:
        self._at += count
        if self._at > 8 * len(self._data):
            raise DamagedError

    def read(self, count: int) -> int:
        byte, bit = divmod(self._at, 8)
        self.skip(count)
        return int.from_bytes(self._data[byte : byte + 5], "little") >> bit & (1 << count) - 1


# All files of one encoder and quality have the same.
@lru_cache(16)
def _is_modern(setup: bytes) -> bool:
    """Whether its first floor is of type 1. Raises DamagedError for codebooks that are unsound."""
    if not setup.startswith(_SETUP):
        raise DamagedError
    bits, room = _Bits(setup[len(_SETUP) :]), _MOST_VALUES
    for _book in range(bits.read(8) + 1):
        sign, dimensions, entries = bits.read(24), bits.read(16), bits.read(24)
        room -= entries * dimensions
        if sign != _CODEBOOK or room < 0 or (entries and not dimensions):
            raise DamagedError
        _skip_lengths(bits, entries)
        _skip_values(bits, entries, dimensions)
    bits.skip(16 * (bits.read(6) + 1) + 6)
    return bits.read(16) != 0


def _skip_lengths(bits: _Bits, entries: int) -> None:
    is_ordered = bits.read(1)
    if is_ordered:
        for _length in range(bits.read(5), 32):
            entries -= bits.read(entries.bit_length()) if entries > 0 else 0
        if entries:
            raise DamagedError
    elif bits.read(1):  # Only some entries are used.
        for _entry in range(entries):
            bits.skip(5 * bits.read(1))
    else:
        bits.skip(5 * entries)


def _skip_values(bits: _Bits, entries: int, dimensions: int) -> None:
    if kind := bits.read(4):
        bits.skip(64)
        width, count = bits.read(4) + 1, entries * dimensions
        if kind == 1 and dimensions:
            root = round(entries ** (1 / dimensions))
            count = root - (root**dimensions > entries)
        bits.skip(1 + width * count)
