"""Reads the boxes of an M4A file, and holds its table of samples against the data."""

import struct
from collections.abc import Iterator
from itertools import accumulate, islice, pairwise

from quizeditor.media.sounds.m4a_boxes import (
    MOST_IN_A_FILE,
    MOST_SAMPLES,
    Box,
    all_inside,
    boxes_in,
    inside,
    numbers_in,
)
from quizeditor.media.sounds.reading import DamagedError, Stream, UnplayableError

_CODECS = {
    b"alac": "ALAC",
    b"fLaC": "FLAC",
    b"samr": "AMR",
    b"sawb": "AMR",
    b"ac-3": "AC-3",
    b"ec-3": "AC-3",
    b"sowt": "PCM",
    b"twos": "PCM",
    b"lpcm": "PCM",
    b"ipcm": "PCM",
}
_PROTECTED = (b"drms", b"enca", b"aavd")
# An audiobook keeps its chapters' pictures as a video track.
_STILLS = (b"jpeg", b"png ")
_MPEG_4_AUDIO = 0x40
_OTHER_PLAYED_OBJECTS = (0x66, 0x67, 0x68, 0x69, 0x6B)  # MPEG-2's AAC, and MP3
_PLAYED_PROFILES = (1, 2, 4, 5, 29)  # AAC's Main, LC, LTP, HE and HE v2
# A download that broke off leaves zeros. Not even silence is coded so.
_HOLE = bytes(8)


def read(data: bytes, start: int) -> list[Stream]:
    """We have no decoder for AAC, so there is no stream to return."""
    if start:
        raise UnplayableError("unusual")  # An ID3 tag in front, past which no browser looks.
    boxes = list(boxes_in(memoryview(data), MOST_IN_A_FILE))
    movie = next((box for box in boxes if box.kind == b"moov"), None)
    if movie is None or not movie.is_whole:
        raise DamagedError("cut")
    try:
        table = inside(sound_track(movie.body), b"mdia", b"minf", b"stbl")
        if any(box.kind == b"mvex" for box in boxes_in(movie.body)):
            _check_fragments(boxes)
        elif not _count_samples(table, data):
            raise DamagedError("empty")
    except (struct.error, IndexError) as error:
        raise DamagedError from error
    return []


def sound_track(movie: memoryview) -> memoryview:
    """The first track of sound, which is the one that browsers play."""
    sounds = []
    for track in all_inside(movie, b"trak"):
        handler = bytes(inside(track, b"mdia", b"hdlr")[8:12])
        if handler in (b"soun", b"vide"):
            entry = inside(track, b"mdia", b"minf", b"stbl", b"stsd")[12:]
            if handler == b"soun":
                sounds.append((track, entry))
            elif bytes(entry[:4]) not in _STILLS:
                raise UnplayableError("video")
    if not sounds:
        raise DamagedError("empty")
    track, entry = sounds[0]
    _check_codec(bytes(entry))
    return track


def _check_codec(entry: bytes) -> None:
    kind = entry[:4]
    if kind in _PROTECTED:
        raise UnplayableError("protected")
    if kind in _CODECS:
        raise UnplayableError("codec", codec=_CODECS[kind])
    if not (kind in (b"Opus", b".mp3") or (kind == b"mp4a" and _is_played(entry))):
        raise UnplayableError("unusual")


def _is_played(entry: bytes) -> bool:
    """By the descriptors in `esds`, which QuickTime and MP4 keep at different depths."""
    stream = _descriptor(entry.partition(b"esds")[2][4:], 3)
    flags, rest = stream[2], stream[3:]
    rest = rest[2:] if flags & 0x80 else rest
    rest = rest[1 + rest[0] :] if flags & 0x40 else rest
    decoder = _descriptor(rest[2:] if flags & 0x20 else rest, 4)
    if decoder[0] != _MPEG_4_AUDIO:
        return decoder[0] in _OTHER_PLAYED_OBJECTS
    return _descriptor(decoder[13:], 5)[0] >> 3 in _PLAYED_PROFILES


def _descriptor(data: bytes, tag: int) -> bytes:
    """What follows the tag and its length, which takes one to four bytes."""
    if data[0] != tag:
        raise DamagedError
    return data[next((at for at in (1, 2, 3) if data[at] < 0x80), 4) + 1 :]


def _check_fragments(boxes: list[Box]) -> None:
    """A file that was written as a stream has a small table before each stretch of data."""
    parts = [box for box in boxes if box.kind in (b"moof", b"mdat")]
    if not parts or parts[-1].kind != b"mdat" or not parts[-1].is_whole:
        raise DamagedError("cut")


def _count_samples(table: memoryview, data: bytes) -> int:
    """Raises DamagedError unless every chunk of samples is there."""
    count = 0
    for start, end in sample_places(table):
        if end > len(data):
            raise DamagedError("cut")
        if data.startswith(_HOLE, start, end):
            raise DamagedError
        count += 1
    return count


def sample_places(table: memoryview) -> Iterator[tuple[int, int]]:
    """Where each sample starts and ends in the file."""
    sizes = inside(table, b"stsz")
    common, count = struct.unpack_from(">II", sizes, 4)
    if count > MOST_SAMPLES:
        raise UnplayableError("unusual")
    lengths = iter([common] * count if common else numbers_in(sizes[8:], "I"))
    is_wide = any(box.kind == b"co64" for box in boxes_in(table))
    offsets = numbers_in(
        inside(table, b"co64" if is_wide else b"stco")[4:], "Q" if is_wide else "I"
    )
    spans = numbers_in(inside(table, b"stsc")[4:], "I", 3)
    samples_from = dict(zip(spans[0::3], spans[1::3], strict=True))
    in_chunk = 0
    for number, offset in enumerate(offsets, 1):
        in_chunk = samples_from.get(number, in_chunk)
        yield from pairwise(accumulate(islice(lengths, in_chunk), initial=offset))
    if next(lengths, None) is not None:
        raise DamagedError
