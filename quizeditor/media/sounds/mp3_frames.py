"""Finds the frames of an MP3 file among its tags and padding."""

import re
from functools import cache
from itertools import islice
from typing import NamedTuple

_KILOBITS = {
    (True, 1): (0, 32, 64, 96, 128, 160, 192, 224, 256, 288, 320, 352, 384, 416, 448),
    (True, 2): (0, 32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384),
    (True, 3): (0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320),
    (False, 1): (0, 32, 48, 56, 64, 80, 96, 112, 128, 144, 160, 176, 192, 224, 256),
    (False, 2): (0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160),
    (False, 3): (0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160),
}
_RATES = {3: (44100, 48000, 32000), 2: (22050, 24000, 16000), 0: (11025, 12000, 8000)}
_SYNC = re.compile(rb"\xff(?=[\xe2-\xe7\xf2-\xf7\xfa-\xff][\x00-\xef])")
_ID3 = re.compile(rb"ID3[\x02-\x04][^\xff](.)([\x00-\x7f]{4})", re.DOTALL)
_MOST_TAGS = 100
# Other data holds something like one header in every few thousand bytes, but never a row of them.
_FRAMES_IN_A_ROW = 4
_MOST_FALSE_STARTS = 5000


class Header(NamedTuple):
    layer: int
    rate: int
    channels: int
    samples: int
    size: int  # of the whole frame; 0 in the free format, whose headers do not tell
    side_end: int  # where the side information ends, and an encoder's summary begins


def header_at(data: bytes, at: int) -> Header | None:
    head = data[at : at + 4]
    return _header(head[1], head[2], head[3] >> 6) if len(head) == 4 and head[0] == 0xFF else None


@cache
def _header(first: int, second: int, mode: int) -> Header | None:
    version, layer = first >> 3 & 3, 4 - (first >> 1 & 3)
    speed, rate_number, padding = second >> 4, second >> 2 & 3, second >> 1 & 1
    if first < 0xE0 or version == 1 or layer == 4 or speed == 15 or rate_number == 3:
        return None
    is_mpeg_1, is_mono, rate = version == 3, mode == 3, _RATES[version][rate_number]
    samples = 384 if layer == 1 else 1152 if is_mpeg_1 or layer == 2 else 576
    slot = 4 if layer == 1 else 1
    slots = samples * _KILOBITS[is_mpeg_1, layer][speed] * 125 // rate // slot
    side = (17 if is_mono else 32) if is_mpeg_1 else (9 if is_mono else 17)
    return Header(
        layer, rate, 1 if is_mono else 2, samples, slots and (slots + padding) * slot, 4 + side
    )


def past_tags(data: bytes, at: int = 0) -> int:
    """Where the ID3v2 tags at `at` end. That lies beyond the data if one is cut."""
    for _tag in range(_MOST_TAGS):
        if not (tag := _ID3.match(data, at)):
            break
        size = sum(byte << shift for byte, shift in zip(tag[2], (21, 14, 7, 0), strict=True))
        has_footer = tag[1][0] & 0x10
        at = tag.end() + size + (10 if has_footer else 0)
    return at


def next_frames(data: bytes, start: int, end: int) -> int | None:
    """The first place from `start` to `end` where a row of frames begins."""
    starts = (sync.start() for sync in islice(_SYNC.finditer(data, start, end), _MOST_FALSE_STARTS))
    return next((at for at in starts if _is_row(data, at)), None)


def _is_row(data: bytes, at: int) -> bool:
    first = header_at(data, at)
    for _frame in range(_FRAMES_IN_A_ROW):
        header = header_at(data, at)
        if not (first and header and header.size and header[:2] == first[:2]):
            return False
        at += header.size
    return True
