"""Reads a sound to learn whether it is whole, and whether browsers play it."""

from quizeditor.errors import QuizError
from quizeditor.findings import found
from quizeditor.media.sounds import formats


def inspect(data: bytes, name: str) -> str:
    """Returns its format. Raises QuizError for a sound that cannot be used."""
    format_ = formats.format_of(data)
    if format_ is None:
        raise QuizError.because(found("sound-damaged", "not-a-sound", file=name))
    if format_ not in formats.PACKAGE_SUFFIXES:
        raise QuizError.because(found("sound-format", file=name, format=format_))
    return format_
