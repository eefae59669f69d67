"""Copies the sound of an M4A, or a stretch of it, to a new file that holds nothing else."""

import struct
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import accumulate, groupby
from typing import NamedTuple

from quizeditor.media.sounds.m4a import sample_places, sound_track
from quizeditor.media.sounds.m4a_boxes import (
    MOST_IN_A_FILE,
    MOST_SAMPLES,
    Box,
    all_inside,
    boxed,
    boxes_in,
    inside,
    numbers_in,
)
from quizeditor.media.sounds.reading import DamagedError

# A decoder needs what comes just before a cut. The edit list keeps that from being heard.
_LEAD_SECONDS = 0.1
_UNTURNED = (0x1_0000, 0, 0, 0, 0x1_0000, 0, 0, 0, 0x4000_0000)
_NORMAL_SPEED, _FULL_VOLUME, _NO_LANGUAGE = 0x1_0000, 0x100_0000, 0x55C4_0000
# The optional fields of a fragment's header and of a run's rows: each one's flag, and its size.
_HEADER_FIELDS = {"base": (1, 8), "entry": (2, 4), "ticks": (8, 4), "size": (0x10, 4)}
_RUN_FIELDS = {"offset": (1, 4), "flags": (4, 4)}
_ROW_FIELDS = {"ticks": (0x100, 4), "size": (0x200, 4), "flags": (0x400, 4), "delay": (0x800, 4)}


class _Sample(NamedTuple):
    start: int
    end: int
    ticks: int


class Track:
    """Of a file that `m4a.read` found whole. Raises DamagedError."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        boxes = list(boxes_in(memoryview(data), MOST_IN_A_FILE))
        movie = next(box.body for box in boxes if box.kind == b"moov")
        track = sound_track(movie)
        table = inside(track, b"mdia", b"minf", b"stbl")
        self._codec = inside(table, b"stsd")
        try:
            self._ticks_a_second = _after_dates(inside(track, b"mdia", b"mdhd"))
            self._samples = [*_listed(table), *_in_fragments(boxes, movie, track)]
            self._times = list(accumulate((each.ticks for each in self._samples), initial=0))
            self._first, self._last = self._heard_ticks(movie, track)
        except (struct.error, LookupError, ZeroDivisionError) as error:
            raise DamagedError from error
        if any(not 0 <= each.start <= each.end <= len(data) for each in self._samples):
            raise DamagedError("cut")
        is_overlapping = sum(each.end - each.start for each in self._samples) > len(data)
        if (
            is_overlapping
            or not (self._ticks_a_second and self._first < self._last)
            or self._times[-1] >= 2**31
        ):
            raise DamagedError

    def _heard_ticks(self, movie: memoryview, track: memoryview) -> tuple[int, int]:
        """An edit list leaves out what the encoder added, and what was trimmed before."""
        for edits in all_inside(track, b"edts"):
            table = inside(edits, b"elst")
            row = struct.Struct(">Qq4x" if table[0] else ">Ii4x")
            rows = row.iter_unpack(table[8 : 8 + row.size * int.from_bytes(table[4:8])])
            if heard := [(length, first) for length, first in rows if first >= 0]:
                length, first = heard[0]
                length = length * self._ticks_a_second // _after_dates(inside(movie, b"mvhd"))
                is_open_ended = not length or heard[1:] or all_inside(movie, b"mvex")
                return first, min(self._times[-1], 2**63 if is_open_ended else first + length)
        return 0, self._times[-1]

    @property
    def seconds(self) -> float:
        return (self._last - self._first) / self._ticks_a_second

    def written(self, start: float = 0, end: float | None = None) -> bytes:
        """From `start` to `end`, in seconds. Nothing is decoded, so nothing gets worse."""
        scale, times = self._ticks_a_second, self._times
        first = min(self._first + round(start * scale), self._last - 1)
        last = self._last if end is None else min(self._last, self._first + round(end * scale))
        low = max(0, bisect_right(times, first - _LEAD_SECONDS * scale) - 1)
        samples = self._samples[low : bisect_left(times, last)]
        head = boxed(b"ftyp", b"M4A ", 0, b"M4A isommp42")
        edit = boxed(b"edts", boxed(b"elst", 0, 1, last - first, first - times[low], _NORMAL_SPEED))
        # The table comes first, so that a browser can play while it loads.
        offset = len(head) + len(self._movie(samples, last - first, edit, 0)) + 8
        sound = boxed(b"mdat", *(self._data[each.start : each.end] for each in samples))
        return head + self._movie(samples, last - first, edit, offset) + sound

    def _movie(self, samples: list[_Sample], length: int, edit: bytes, offset: int) -> bytes:
        scale, count, ticks = self._ticks_a_second, len(samples), [each.ticks for each in samples]
        runs = [(len(list(same)), each) for each, same in groupby(ticks)]
        table = boxed(
            b"stbl",
            boxed(b"stsd", self._codec),
            boxed(b"stts", 0, len(runs), *(number for run in runs for number in run)),
            boxed(b"stsc", 0, 1, 1, count, 1),
            boxed(b"stsz", 0, 0, count, *(each.end - each.start for each in samples)),
            boxed(b"stco", 0, 1, offset),
        )
        in_this_file = boxed(b"dinf", boxed(b"dref", 0, 1, boxed(b"url ", 1)))
        media = boxed(
            b"mdia",
            boxed(b"mdhd", 0, 0, 0, scale, sum(ticks), _NO_LANGUAGE),
            boxed(b"hdlr", 0, 0, b"soun", bytes(13)),
            boxed(b"minf", boxed(b"smhd", 0, 0), in_this_file, table),
        )
        track = boxed(b"tkhd", 3, 0, 0, 1, 0, length, 0, 0, 0, _FULL_VOLUME, *_UNTURNED, 0, 0)
        playing = _NORMAL_SPEED, _FULL_VOLUME, 0, 0, *_UNTURNED
        header = boxed(b"mvhd", 0, 0, 0, scale, length, *playing, bytes(24), 2)
        return boxed(b"moov", header, boxed(b"trak", track, edit, media))


def _after_dates(header: memoryview) -> int:
    """The ticks a second of a movie or a medium, or the number of a track."""
    return int(struct.unpack_from(">I", header, 20 if header[0] else 12)[0])


def _listed(table: memoryview) -> list[_Sample]:
    runs = numbers_in(inside(table, b"stts")[4:], "I", 2)
    counted = zip(runs[0::2], runs[1::2], strict=True)
    lengths = (ticks for count, ticks in counted for _sample in range(count))
    # Some recorders do not time their last sample.
    return [_Sample(*place, next(lengths, 0)) for place in sample_places(table)]


def _in_fragments(boxes: list[Box], movie: memoryview, track: memoryview) -> Iterator[_Sample]:
    number, room, usual = _after_dates(inside(track, b"tkhd")), MOST_SAMPLES, {}
    for extends in all_inside(movie, b"mvex"):
        for defaults in all_inside(extends, b"trex"):
            its_number, ticks, size = struct.unpack_from(">4xI4xII", defaults)
            usual[its_number] = {"ticks": ticks, "size": size}
    for box in (each for each in boxes if each.kind == b"moof"):
        for fragment in all_inside(box.body, b"traf"):
            header = inside(fragment, b"tfhd")
            if int.from_bytes(header[4:8]) != number:
                continue
            given = {"base": box.start, **usual[number], **_fields(header, 8, _HEADER_FIELDS)[0]}
            start = given["base"]
            for run in all_inside(fragment, b"trun"):
                fields, at = _fields(run, 8, _RUN_FIELDS)
                start = given["base"] + fields["offset"] if "offset" in fields else start
                count = int.from_bytes(run[4:8])
                if (room := room - count) < 0:
                    raise DamagedError
                for _sample in range(count):
                    row, at = _fields(run, at, _ROW_FIELDS)
                    end = start + row.get("size", given["size"])
                    yield _Sample(start, end, row.get("ticks", given["ticks"]))
                    start = end


def _fields(
    box: memoryview, at: int, optional: dict[str, tuple[int, int]]
) -> tuple[dict[str, int], int]:
    """Those that the box's flags say are there, from `at` on, and where they end."""
    flags, found = int.from_bytes(box[1:4]), {}
    for name, (flag, size) in optional.items():
        if flags & flag:
            found[name], at = int.from_bytes(box[at : at + size]), at + size
    return found, at
