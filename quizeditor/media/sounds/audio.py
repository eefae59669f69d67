"""A sound as samples, which are decoded as they are read: an hour of them would fill the memory."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from functools import partial
from io import BytesIO
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from quizeditor import limits
from quizeditor.media.sounds import formats, ogg, opus, wav
from quizeditor.media.sounds.decoding import decoding
from quizeditor.media.sounds.inspection import explaining, streams_in
from quizeditor.media.sounds.reading import DamagedError, Stream, UnplayableError, check_layout
from quizeditor.progress import Progress, silent

# A row for each moment, and a column for each channel.
Block = NDArray[np.int16]

_MP3_RATES = (8000, 11_025, 12_000, 16_000, 22_050, 24_000, 32_000, 44_100, 48_000)
_AT_A_TIME = 16_384
# A small file can hold days of silence.
_MOST_SECONDS = 4 * 3600
# What libsndfile says of a FLAC that was written as a stream.
_UNKNOWN_LENGTH = 2**63 - 1


class Audio(NamedTuple):
    """In one or two channels, at a rate that an MP3 can have."""

    channels: int
    rate: int
    seconds: float  # as its file says, which may be a little short
    blocks: Callable[[], Generator[Block, None, None]]

    def stretch(
        self, start: float = 0, end: float | None = None, progress: Progress = silent
    ) -> Generator[Block, None, None]:
        """From `start` to `end`, in seconds. It is found by decoding, which is exact."""
        first, at = round(start * self.rate), 0
        last = round((_MOST_SECONDS if end is None else end) * self.rate)
        total = min(last, round(self.seconds * self.rate))
        with closing(self.blocks()) as blocks:
            for block in blocks:
                progress(min(at, total) // self.rate, total // self.rate)
                if len(wanted := block[max(0, first - at) : last - at]):
                    yield wanted
                if (at := at + len(block)) >= last:
                    return


def audio_of(data: bytes, name: str) -> Audio | None:
    """Of a sound that a package may hold; None for M4A, which we cannot decode.

    Raises QuizError as `inspect` does.
    """
    streams = streams_in(data, name)
    with explaining(name):
        if streams:
            return _of_streams(streams)
        if formats.sniff(data) == "Ogg":
            return by_libsndfile(list(map(opus.for_decoder, ogg.untagged(data))), name)
        return None


def _of_streams(streams: Sequence[Stream]) -> Audio:
    channels = min(2, streams[0].channels)
    rate = next((each for each in _MP3_RATES if each >= streams[0].rate), _MP3_RATES[-1])

    def blocks() -> Generator[Block, None, None]:
        for stream in streams:
            with decoding(stream, channels, rate) as read:
                while samples := read(_AT_A_TIME):
                    yield np.frombuffer(samples, np.int16).reshape(-1, channels)

    return _bounded(
        Audio(channels, rate, sum(max(0, each.least) / each.rate for each in streams), blocks)
    )


class _File(BytesIO):
    def seek(self, offset: int, whence: int = 0, /) -> int:
        # A damaged header leads before the start, and no exception gets through libsndfile.
        try:
            return super().seek(offset, whence)
        except (ValueError, OverflowError):
            return self.tell()


def by_libsndfile(parts: Sequence[bytes], name: str) -> Audio:
    """For what miniaudio cannot decode, such as Opus and AIFF. Raises SoundError."""
    import soundfile

    try:
        described = [soundfile.info(_File(part)) for part in parts]
    except soundfile.SoundFileError as error:
        raise DamagedError from error
    channels, rate = described[0].channels, described[0].samplerate
    check_layout(channels, rate)
    frames = sum(each.frames for each in described)
    is_mixed = any((each.channels, each.samplerate) != (channels, rate) for each in described)
    if is_mixed or frames >= _UNKNOWN_LENGTH:
        raise UnplayableError("unusual")
    if not frames:
        raise DamagedError("empty")
    audio = _bounded(Audio(channels, rate, frames / rate, partial(_decoded, parts, name)))
    if channels <= 2 and rate in _MP3_RATES:
        return audio
    # miniaudio changes the channels and the rate, but only of a whole file.
    if frames * channels * 2 > limits.NEW_SOUND_BYTES.most:
        raise UnplayableError("long")
    samples = b"".join(block.tobytes() for block in audio.blocks())
    return _of_streams(wav.read(wav.written(samples, channels, rate), 0))


def _decoded(parts: Sequence[bytes], name: str) -> Generator[Block, None, None]:
    with explaining(name):
        for part in parts:
            yield from _blocks_of(part)


def _blocks_of(data: bytes) -> Iterator[Block]:
    import soundfile

    try:
        with soundfile.SoundFile(_File(data)) as file:
            missing = file.frames
            # As floats, since libsndfile would not scale a file of floats to whole numbers.
            while len(block := file.read(_AT_A_TIME, "float32", always_2d=True)):
                missing -= len(block)
                yield (np.nan_to_num(block).clip(-1, 1) * 32_767).round().astype(np.int16)
            if missing > file.samplerate // 10:
                raise DamagedError("cut")
    except soundfile.SoundFileError as error:
        raise DamagedError from error


def _bounded(audio: Audio) -> Audio:
    if audio.seconds > _MOST_SECONDS:
        raise UnplayableError("long")
    return audio
