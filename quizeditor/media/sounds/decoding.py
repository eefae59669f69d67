"""The only place where a sound's bytes reach a native decoder."""

from miniaudio import FileFormat, SampleFormat, ffi, lib

from quizeditor.media.sounds.reading import DamagedError, Stream

# Ten minutes in stereo. A small file can hold a day of silence, so the rest goes undecoded.
MOST_SAMPLES = 10 * 60 * 48_000 * 2
_AT_A_TIME = 65_536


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
    # Not `stream_memory`, which lets every decoder try the bytes, nor `stream_any`, whose Vorbis
    # decoder crashes on a header that is longer than its first read.
    config = lib.ma_decoder_config_init(SampleFormat.SIGNED16.value, stream.channels, 0)
    config.encodingFormat = FileFormat[stream.codec].value
    decoder, data = ffi.new("ma_decoder *"), ffi.from_buffer(stream.data)
    if lib.ma_decoder_init_memory(data, len(data), ffi.addressof(config), decoder):
        return 0
    samples, read = ffi.new("int16_t[]", _AT_A_TIME * stream.channels), ffi.new("ma_uint64 *")
    count = 0
    try:
        while count < wanted:
            lib.ma_decoder_read_pcm_frames(decoder, samples, _AT_A_TIME, read)
            if not read[0]:
                break
            count += read[0]
    finally:
        lib.ma_decoder_uninit(decoder)
    return count
