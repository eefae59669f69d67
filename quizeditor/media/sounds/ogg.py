"""Reads the tracks of an Ogg file."""

import re
import struct
from dataclasses import dataclass, field

from quizeditor.media.sounds import vorbis
from quizeditor.media.sounds.mp3_frames import past_tags
from quizeditor.media.sounds.ogg_pages import FIRST, FULL, LAST, Page, pages_of, with_comments
from quizeditor.media.sounds.reading import DamagedError, Stream, UnplayableError, check_layout

_VORBIS, _OPUS, _SKELETON = b"\x01vorbis", b"OpusHead", b"fishead"
_NO_OPUS_COMMENTS = b"OpusTags" + bytes(8)
_OTHER_CODECS = {b"\x7fFLAC": "FLAC", b"fLaC": "FLAC", b"Speex": "Speex"}
_VIDEO = (b"\x80theora", b"OVP80", b"\x01video", b"BBCD")
# These always mark their last page. Phones and messengers that record a voice often do not.
_MARKS_ITS_END = re.compile(rb"Lavf|opusenc|libVorbis")
_LONGEST_BLOCK = 8192
_MOST_TRACKS = 32
# Five hours, even with a page for each packet.
_MOST_PAGES = 1_000_000


@dataclass
class _Track:
    pages: list[Page] = field(default_factory=list)
    # Of the first and the last page that end some sound.
    first_position: int = 0
    last_position: int = 0

    @property
    def head(self) -> bytes:
        return self.pages[0].body


def read(data: bytes, start: int) -> list[Stream]:
    tracks = _tracks(data, start)
    if any(track.head.startswith(_VIDEO) for track in tracks):
        raise UnplayableError("video")
    for track in tracks:
        _check(track)
    if not any(track.last_position for track in tracks):
        raise DamagedError("empty")
    return list(filter(None, map(_stream, tracks)))


def untagged(data: bytes) -> list[bytes]:
    """Each track of a whole file, as a file of its own, without comments and covers."""
    files = []
    for track in _tracks(data, past_tags(data)):
        if track.last_position:
            comments = _NO_OPUS_COMMENTS if track.head.startswith(_OPUS) else vorbis.NO_COMMENTS
            pages = with_comments(track.pages, comments)
            pages[-1] = pages[-1]._replace(flags=pages[-1].flags | LAST)
            files.append(b"".join(p._replace(number=at).written() for at, p in enumerate(pages)))
    return files


def _tracks(data: bytes, start: int) -> list[_Track]:
    tracks: list[_Track] = []
    by_serial: dict[int, _Track] = {}
    for count, page in enumerate(pages_of(data, start)):
        if page.flags & FIRST:
            by_serial[page.serial] = _Track()
            tracks.append(by_serial[page.serial])
        if count > _MOST_PAGES or len(tracks) > _MOST_TRACKS:
            raise UnplayableError("unusual")
        track = by_serial.get(page.serial)
        # A recording of a broadcast skips pages too, but only right after the headers.
        if track is None or (track.last_position and page.number != track.pages[-1].number + 1):
            raise DamagedError
        track.pages.append(page)
        if page.position > 0:
            track.first_position = track.first_position or page.position
            track.last_position = page.position
    return [each for each in tracks if not each.head.startswith(_SKELETON)]


def _check(track: _Track) -> None:
    head, last = track.head, track.pages[-1]
    if not head.startswith((_VORBIS, _OPUS)):
        codec = next((name for start, name in _OTHER_CODECS.items() if head.startswith(start)), "")
        raise UnplayableError("codec" if codec else "unusual", codec=codec)
    if not last.flags & LAST:
        is_in_a_packet = last.lacing.endswith(bytes([FULL]))
        if is_in_a_packet or not track.last_position or _MARKS_ITS_END.search(_comments(track)):
            raise DamagedError("cut")
    if len(head) < 19:
        raise DamagedError
    check_layout(*_layout(head))


def _comments(track: _Track) -> bytes:
    """Their beginning, which names the program that wrote the file."""
    return b"".join(page.body for page in track.pages[1:2])


def _layout(head: bytes) -> tuple[int, int]:
    """The channels and the rate."""
    return (head[9], 48_000) if head.startswith(_OPUS) else struct.unpack_from("<BI", head, 11)


def _stream(track: _Track) -> Stream | None:
    """Not of Opus, whose decoder takes too long to load for a check."""
    data = vorbis.for_decoder(track.pages) if track.head.startswith(_VORBIS) else None
    if data is None or not track.last_position:
        return None
    least = max(1, track.last_position - track.first_position - _LONGEST_BLOCK)
    return Stream("VORBIS", data, *_layout(track.head), least)
