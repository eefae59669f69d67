"""Makes a sound ready for a package: small, and without its tags. Trims one, too."""

from collections.abc import Iterable, Iterator
from io import BytesIO

import numpy as np
import soundfile

from quizeditor import limits
from quizeditor.errors import QuizError
from quizeditor.media.sounds import formats, mp3, ogg
from quizeditor.media.sounds.audio import Audio, Block, audio_of, by_libsndfile
from quizeditor.media.sounds.inspection import explaining, inspect
from quizeditor.media.sounds.m4a_track import Track
from quizeditor.media.sounds.mp3_frames import past_tags
from quizeditor.media.sounds.reading import DamagedError, SoundError
from quizeditor.progress import Progress, silent

# A package cannot hold these, nor a WAV of some codecs, but libsndfile reads them.
_CONVERTED = ("AIFF", "AU", "CAF", "FLAC", "RF64", "RIFX", "WAV", "Wave64")
# Below either, encoding again would gain little, and would make it sound worse.
_SMALL_BYTES, _SMALL_BYTES_A_SECOND = 256 * 1024, 170_000 // 8
# LAME's -V5: about 130 kbit/s for music in stereo, and half of that for one channel.
_COMPRESSION = 0.5
# A cut in the middle of a wave would click.
_FADE_SECONDS = 0.005


def prepare(data: bytes, name: str, progress: Progress = silent) -> tuple[bytes, str]:
    """The bytes to store, and their suffix. Raises QuizError for a sound that cannot be used."""
    format_ = formats.format_of(data)
    if format_ != "MP3":
        data = data[past_tags(data) :]  # Taggers put their ID3 before any file.
    audio = _readable(data, name, format_)
    with explaining(name):
        kept = _untagged(data, format_)
    if audio and not (kept and _is_small(kept, audio)):
        kept = min(filter(None, (kept, _mp3(audio, audio.stretch(progress=progress)))), key=len)
    assert kept
    return _checked(kept, name)


def trimmed(
    data: bytes, name: str, start: float, end: float | None, progress: Progress = silent
) -> tuple[bytes, str]:
    """As `prepare`, of the stretch from `start` to `end` seconds, or else to its own end."""
    if audio := audio_of(data, name):
        blocks = audio.stretch(start, end, progress)
        return _checked(_mp3(audio, _faded(blocks, audio.rate)), name)
    with explaining(name):
        return _checked(Track(data).written(start, end), name)


def _readable(data: bytes, name: str, format_: str | None) -> Audio | None:
    try:
        return audio_of(data, name)
    except QuizError as refusal:
        if format_ not in _CONVERTED or refusal.findings[0].code != "sound-format":
            raise
        with explaining(name):
            # libsndfile would take what is there for the whole.
            if format_ == "AIFF" and len(data) < int.from_bytes(data[4:8]):
                raise DamagedError("cut") from None
            try:
                return by_libsndfile([data], name)
            except SoundError:
                if format_ in ("WAV", "CAF"):
                    raise refusal from None  # They can hold codecs that libsndfile lacks.
                raise


def _untagged(data: bytes, format_: str | None) -> bytes | None:
    """None if it must be encoded."""
    if format_ == "MP3":
        return mp3.untagged(data)
    if format_ == "Ogg":
        return b"".join(ogg.untagged(data))
    return Track(data).written() if format_ == "M4A" else None


def _is_small(data: bytes, audio: Audio) -> bool:
    most = min(audio.seconds * _SMALL_BYTES_A_SECOND, limits.PICTURE_BYTES.most)
    return len(data) <= max(_SMALL_BYTES, most)


def _faded(blocks: Iterable[Block], rate: int) -> Iterator[Block]:
    ramp = np.linspace(0, 1, round(_FADE_SECONDS * rate))[:, None]
    held: Block | None = None
    for block in blocks:
        if held is None:
            held = block.copy()
            held[: len(ramp)] = held[: len(ramp)] * ramp[: len(held)]
        else:
            yield held[: -len(ramp)]
            held = np.concatenate((held[-len(ramp) :], block))
    if held is not None:
        held[-len(ramp) :] = held[-len(ramp) :] * ramp[: len(held)][::-1]
        yield held


def _mp3(audio: Audio, blocks: Iterable[Block]) -> bytes:
    result = BytesIO()
    quality = {"compression_level": _COMPRESSION, "bitrate_mode": "VARIABLE"}
    with soundfile.SoundFile(
        result, "w", audio.rate, audio.channels, format="MP3", **quality
    ) as file:
        for block in blocks:
            # As floats: libsndfile 1.2 garbles an MP3 in stereo that it is given whole numbers for.
            file.write(block / np.float32(32_768))
    return result.getvalue()


def _checked(data: bytes, name: str) -> tuple[bytes, str]:
    limits.PICTURE_BYTES.check(len(data), name)
    return data, formats.PACKAGE_SUFFIXES[inspect(data, name)][0]
