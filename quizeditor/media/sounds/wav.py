"""Reads the chunks of a WAV file."""

import struct

from quizeditor.media.sounds import mp3
from quizeditor.media.sounds.reading import DamagedError, Stream, UnplayableError, check_layout

_LAYOUT = struct.Struct("<HHIIHH")
_PCM, _FLOAT, _A_LAW, _MU_LAW, _MP3, _EXTENSIBLE = 1, 3, 6, 7, 0x55, 0xFFFE
_PLAYED_BITS = {_PCM: (8, 16, 24, 32), _FLOAT: (32,), _A_LAW: (8,), _MU_LAW: (8,)}
_CODECS = {2: "ADPCM", 0x11: "ADPCM", 0x31: "GSM", 0x50: "MP2", 0x161: "WMA", 0x2000: "AC-3"}
# A recorder that cannot go back to write the size leaves 0, or a number close to 2 or 4 GB.
_UNKNOWN_FROM = 0x7F00_0000
_MOST_CHUNKS = 1000


def read(data: bytes, start: int) -> list[Stream]:
    layout, samples = _chunks(data[start:])
    if len(layout) < _LAYOUT.size:
        raise DamagedError
    tag, channels, rate, _speed, _block, bits = _LAYOUT.unpack_from(layout)
    if tag == _EXTENSIBLE:
        tag = int.from_bytes(layout[24:26], "little")
    if tag == _MP3:
        return mp3.read(samples, 0)
    if tag not in _PLAYED_BITS:
        raise UnplayableError("codec" if tag in _CODECS else "unusual", codec=_CODECS.get(tag, ""))
    check_layout(channels, rate)
    bits += -bits % 8
    if bits not in _PLAYED_BITS[tag]:
        raise UnplayableError("unusual")
    block = channels * bits // 8
    if len(samples) < block:
        raise DamagedError("empty")
    # The decoder gets true sizes, and none of the other chunks.
    plain = written(samples, channels, rate, tag, bits)
    return [Stream("WAV", plain, channels, rate, len(samples) // block)]


def written(samples: bytes, channels: int, rate: int, tag: int = _PCM, bits: int = 16) -> bytes:
    block = channels * bits // 8
    layout = _LAYOUT.pack(tag, channels, rate, rate * block, block, bits)
    head = b"WAVEfmt " + _size(len(layout)) + layout + b"data" + _size(len(samples))
    return b"RIFF" + _size(len(head) + len(samples)) + head + samples


def _size(size: int) -> bytes:
    return size.to_bytes(4, "little")


def _chunks(data: bytes) -> tuple[bytes, bytes]:
    """The content of `fmt ` and of `data`."""
    # Some programs count the header as samples too. Their file's own size then shows it whole.
    is_whole = int.from_bytes(data[4:8], "little") + 8 == len(data)
    at, layout = 12, b""
    for _chunk in range(_MOST_CHUNKS):
        if at + 8 > len(data):
            raise DamagedError("" if is_whole else "cut")
        kind, size = struct.unpack_from("<4sI", data, at)
        at += 8
        if kind == b"fmt ":
            layout = data[at : at + size]
        elif kind == b"data":
            is_unknown = size >= _UNKNOWN_FROM or not (size or data.startswith(b"LIST", at))
            if at + size > len(data) and not is_unknown and not (is_whole and size <= len(data)):
                raise DamagedError("cut")
            return layout, data[at:] if is_unknown else data[at : at + size]
        at += size
        # A chunk of an odd size is followed by a zero, which some programs forget.
        at += size % 2 and not data[at : at + 4].replace(b" ", b"").isalnum()
    raise DamagedError
