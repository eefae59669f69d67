"""Walks the frames of an MP3 file. A cut one decodes without complaint, so only this shows it."""

import re
from itertools import pairwise
from typing import NamedTuple

from quizeditor.media.sounds.mp3_frames import Header, header_at, next_frames, past_tags
from quizeditor.media.sounds.reading import DamagedError, Stream, UnplayableError

_END_TAG = re.compile(rb"TAG|APETAGEX|LYRICSBEGIN|ID3[\x02-\x04]|3DI\x04")
_ID3V1_BYTES = 128
_PADDING = b"\0\xff\x55\xaa"
# Files that play well have such slips: a few stray bytes, or a count that is off by a frame.
_STRAY_BYTES, _FRAMES_ASTRAY = 1024, 1
_MOST_RUNS = 200
# A frame may keep part of its sound in those before it, up to this far back.
_RESERVOIR_BYTES = 511


class _Run(NamedTuple):
    """Frames that follow each other with nothing between."""

    first: Header
    start: int
    end: int
    frames: int


def read(data: bytes, start: int) -> list[Stream]:
    runs = _runs(data, start)
    if runs[0].first.layer != 3:
        raise UnplayableError("codec", codec=f"MP{runs[0].first.layer}")
    if len({run.first[:3] for run in runs if run.frames > 1}) > 1:
        raise UnplayableError("unusual")  # Joined from files of different rates or channels.
    gaps = (data[before.end : after.start] for before, after in pairwise(runs))
    stray = sum(len(gap) for gap in gaps if not _END_TAG.search(gap, 0, _STRAY_BYTES))
    promised = _promised_frames(data, runs[0])
    frames = sum(run.frames for run in runs)
    is_short = frames + _FRAMES_ASTRAY < (promised or 0)
    if stray > _STRAY_BYTES or (stray and is_short):
        raise DamagedError
    _check_end(data, runs[-1].end, is_short=is_short, has_count=promised is not None)
    if frames < 2:
        raise DamagedError("empty")
    return [_stream(data, run) for run in runs]


def untagged(data: bytes) -> bytes | None:
    """Its frames alone. None if it was joined or trimmed, so that they misstate their length."""
    first, *more = _runs(data, past_tags(data))
    promised = _promised_frames(data, first)
    # The count may leave out the frame that holds it.
    if more or (promised is not None and abs(first.frames - promised) > _FRAMES_ASTRAY):
        return None
    return data[first.start : first.end]


def _runs(data: bytes, start: int) -> list[_Run]:
    runs: list[_Run] = []
    at = _first_frame(data, start)
    while at is not None:
        runs.append(_run_at(data, at))
        if len(runs) > _MOST_RUNS:
            raise DamagedError
        # Files that were joined have each other's tags between them.
        at = next_frames(data, past_tags(data, runs[-1].end), len(data))
    if not runs or not runs[0].frames:
        raise DamagedError("cut" if runs or start >= len(data) else "")
    return runs


def _first_frame(data: bytes, start: int) -> int | None:
    header = header_at(data, start)
    if header and not header.size and data.count(data[start : start + 2], start) > 2:
        raise UnplayableError("unusual")  # The free format.
    in_a_row = next_frames(data, start, len(data))
    # A click may have too few frames to make a row.
    return start if in_a_row is None and header and header.size else in_a_row


def _run_at(data: bytes, start: int) -> _Run:
    first = header = header_at(data, start)
    assert first
    at, frames, kind, end = start, 0, first[:3], len(data)
    while header and header[:3] == kind and 0 < header.size <= end - at:
        at += header.size
        frames += 1
        header = header_at(data, at)
    return _Run(first, start, at, frames)


def _promised_frames(data: bytes, run: _Run) -> int | None:
    """From the summary that most encoders write in place of the first frame's sound."""
    frame = data[run.start : run.start + run.first.size]
    summary = frame[run.first.side_end :]
    if summary[:4] in (b"Xing", b"Info") and int.from_bytes(summary[4:8]) & 1:
        return int.from_bytes(summary[8:12])
    return int.from_bytes(frame[50:54]) if frame[36:40] == b"VBRI" else None


def _check_end(data: bytes, end: int, *, is_short: bool, has_count: bool) -> None:
    """`end` is that of the last whole frame."""
    tail = data[end:]
    has_end_tag = data[-_ID3V1_BYTES:].startswith(b"TAG") or b"APETAGEX" in tail[-32:]
    if _END_TAG.match(tail) and has_end_tag:
        return  # An editor has trimmed it at a frame, and may have left the count as it was.
    is_in_a_frame = bool(header_at(tail, 0)) or (len(tail) < 4 and tail.startswith(b"\xff"))
    if is_short or (is_in_a_frame and not has_end_tag):
        raise DamagedError("cut")
    is_explained = has_count or has_end_tag or _END_TAG.search(tail, 0, _STRAY_BYTES)
    if not is_explained and len(tail.translate(None, _PADDING)) > _STRAY_BYTES:
        raise DamagedError


def _stream(data: bytes, run: _Run) -> Stream:
    """A decoder skips a frame that it cannot make sense of, so the count shows that too."""
    first = run.first
    # Without the summary, by which it would trim both ends.
    start = at = run.start + first.size
    # It also skips the frames that began before the file did, and one that stands alone.
    skipped, held = 2, 0
    while held < _RESERVOIR_BYTES and at < run.end and (header := header_at(data, at)):
        skipped, at, held = skipped + 1, at + header.size, held + header.size - header.side_end
    least = (run.frames - skipped) * first.samples
    return Stream("MP3", memoryview(data)[start : run.end], first.channels, first.rate, least)
