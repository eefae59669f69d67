"""Reads a sound to learn whether it is whole, and whether browsers play it."""

from collections.abc import Iterator
from contextlib import contextmanager

from quizeditor.errors import QuizError
from quizeditor.findings import found
from quizeditor.media.pictures import formats as pictures
from quizeditor.media.sounds import formats, m4a, mp3, ogg, wav
from quizeditor.media.sounds.mp3_frames import past_tags
from quizeditor.media.sounds.reading import DamagedError, SoundError, Stream, UnplayableError

_READERS = {"MP3": mp3.read, "WAV": wav.read, "Ogg": ogg.read, "M4A": m4a.read}


def inspect(data: bytes, name: str) -> str:
    """Returns its format. Raises QuizError for a sound that cannot be used."""
    return _inspected(data, name)[0]


def streams_in(data: bytes, name: str) -> list[Stream]:
    """What our decoder can safely be given, if anything. Raises QuizError as `inspect` does."""
    return _inspected(data, name)[1]


@contextmanager
def explaining(name: str) -> Iterator[None]:
    """Turns a SoundError into a QuizError about the file `name`."""
    try:
        yield
    except SoundError as error:
        finding = found(error.code, error.case, file=name, **error.details)  # type: ignore[arg-type]
        raise QuizError.because(finding) from error


def _inspected(data: bytes, name: str) -> tuple[str, list[Stream]]:
    with explaining(name):
        format_ = _identify(data)
        if streams := _READERS[format_](data, past_tags(data)):
            from quizeditor.media.sounds.decoding import decode

            decode(streams)
    return format_, streams


def _identify(data: bytes) -> str:
    as_picture = pictures.sniff(data)
    if as_picture in pictures.READABLE:
        raise UnplayableError("picture")
    if as_picture == "HTML":
        raise DamagedError("web-page")
    format_ = formats.format_of(data)
    if format_ is None:
        raise DamagedError("not-a-sound" if data else "empty")
    if format_ not in formats.PACKAGE_SUFFIXES:
        raise UnplayableError("shortcut" if format_ == formats.SHORTCUT else "", format=format_)
    return format_
