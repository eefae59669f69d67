"""The only place where a sound's bytes reach miniaudio's decoders."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from miniaudio import FileFormat, SampleFormat, ffi, lib

from quizeditor.media.sounds.reading import DamagedError, Stream

# Ten minutes in stereo. A small file can hold a day of silence, so the rest goes undecoded.
MOST_SAMPLES = 10 * 60 * 48_000 * 2
_AT_A_TIME = 65_536
_SAMPLE_BYTES = 2


def decode(streams: list[Stream]) -> None:
    """Raises DamagedError if one yields too little. The samples are dropped as they come."""
    budget = MOST_SAMPLES
    for stream in streams:
        wanted = min(stream.least, budget // stream.channels)
        if wanted > 0:
            if _count_samples(stream, wanted) < wanted:
                raise DamagedError
            budget -= wanted * stream.channels


def _count_samples(stream: Stream, wanted: int) -> int:
    count = 0
    with decoding(stream, stream.channels) as read:
        while count < wanted and (samples := read(_AT_A_TIME)):
            count += len(samples) // (_SAMPLE_BYTES * stream.channels)
    return count


@contextmanager
def decoding(stream: Stream, channels: int, rate: int = 0) -> Iterator[Callable[[int], bytes]]:
    """Gives a function that reads so many 16-bit samples a channel, and none at the end.

    With no `rate` they have the stream's own.
    """
    # Not `stream_memory`, which lets every decoder try the bytes, nor `stream_any`, whose Vorbis
    # decoder crashes on a header that is longer than its first read.
    config = lib.ma_decoder_config_init(SampleFormat.SIGNED16.value, channels, rate)
    config.encodingFormat = FileFormat[stream.codec].value
    decoder, data = ffi.new("ma_decoder *"), ffi.from_buffer(stream.data)
    if lib.ma_decoder_init_memory(data, len(data), ffi.addressof(config), decoder):
        yield lambda _count: b""
        return
    samples, done = ffi.new("int16_t[]", _AT_A_TIME * channels), ffi.new("ma_uint64 *")

    def read(count: int) -> bytes:
        lib.ma_decoder_read_pcm_frames(decoder, samples, min(count, _AT_A_TIME), done)
        return bytes(ffi.buffer(samples, done[0] * channels * _SAMPLE_BYTES))

    try:
        yield read
    finally:
        lib.ma_decoder_uninit(decoder)
