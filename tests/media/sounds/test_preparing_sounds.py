"""A new sound is stored small and without its tags, and a trimmed one is the right stretch."""

from io import BytesIO

import numpy as np
import pytest
import soundfile
from hypothesis import given
from hypothesis import strategies as st

from quizeditor.errors import QuizError
from quizeditor.media.sounds.inspection import inspect
from quizeditor.media.sounds.m4a_boxes import boxed
from quizeditor.media.sounds.m4a_track import Track
from quizeditor.media.sounds.outline import outline_of
from quizeditor.media.sounds.preparing import prepare, trimmed
from quizeditor.progress import Cancelled
from tests.media.sounds import varieties
from tests.media.sounds.varieties import COVER, DAMAGED, M4A, STREAMED_M4A, UNPLAYABLE, WHOLE
from tests.support.sounds import heard_in, id3, melody

ALL_FOUR = [300, 400, 500, 600]
TAGS = (b"Secret", b"Tone", b"Lavf", b"ID3", b"APETAGEX", b"udta", b"x" * 50, COVER[-40:])
CONVERTED = {
    "wav": melody(),
    "wav, ADPCM": melody("WAV", "IMA_ADPCM"),
    "wav, doubles": melody("WAV", "DOUBLE"),
    "wav, 96 kHz in stereo": melody("WAV", "PCM_24", rate=96_000, channels=2),
    "wav, an odd rate": melody(rate=7000),
    "flac": melody("FLAC"),
    "flac, behind ID3": id3(COVER) + melody("FLAC"),
    "flac, 96 kHz in six channels": melody("FLAC", rate=96_000, channels=6),
    "aiff": melody("AIFF"),
    "aiff, floats": melody("AIFF", "FLOAT"),
    "caf, ALAC": melody("CAF", "ALAC_16"),
    "rf64": melody("RF64"),
}
SMALL = {
    ".mp3": melody("MP3"),
    ".ogg": melody("OGG", "VORBIS"),
    ".opus": melody("OGG", "OPUS"),
}


def samples_of(data: bytes):
    return soundfile.read(BytesIO(data))[0]


@pytest.mark.parametrize("name", WHOLE)
def test_every_whole_sound_loses_its_tags_and_keeps_its_length(name):
    data, suffix = prepare(WHOLE[name], name)
    assert suffix == {"MP3": ".mp3", "Ogg": ".ogg", "M4A": ".m4a"}[inspect(data, name)]
    assert not [tag for tag in TAGS if tag in data]
    # An MP3 is made of whole frames, which at 8 kHz are long.
    assert -0.03 <= outline_of(data, name).seconds - outline_of(WHOLE[name], name).seconds < 0.25
    assert prepare(data, name) == (data, suffix)


@pytest.mark.parametrize("name", CONVERTED)
def test_what_is_not_compressed_becomes_a_smaller_mp3_of_the_same_sound(name):
    data, suffix = prepare(CONVERTED[name], name)
    assert (suffix, inspect(data, name)) == (".mp3", "MP3")
    assert len(data) < len(CONVERTED[name]) * 0.7
    assert b"Secret" not in data
    assert heard_in(data) == (pytest.approx(4, abs=0.07), ALL_FOUR)
    assert abs(samples_of(data)).max() > 0.2


@pytest.mark.parametrize("name", SMALL)
def test_what_is_small_is_not_encoded_again(name):
    assert b"Secret" in SMALL[name]
    data, _suffix = prepare(SMALL[name], name)
    assert b"Secret" not in data
    assert np.array_equal(samples_of(data), samples_of(SMALL[name]))


def test_each_side_of_a_stereo_sound_comes_through_unharmed():
    times = np.arange(44_100)[:, None] / 44_100
    samples, file = 0.4 * np.sin(2 * np.pi * times * (300, 500)), BytesIO()
    soundfile.write(file, samples, 44_100, format="WAV")
    assert abs(samples_of(prepare(file.getvalue(), "a.wav")[0]) - samples).mean() < 0.01


def test_a_large_mp3_is_made_smaller():
    quality = {"compression_level": 0, "bitrate_mode": "CONSTANT"}
    large = melody("MP3", rate=44_100, channels=2, seconds=8, **quality)
    data, _suffix = prepare(large, "a.mp3")
    assert len(data) < len(large) / 2
    assert heard_in(data)[1] == [*ALL_FOUR, 700, 800, 900, 1000]


@pytest.mark.parametrize("plain", [M4A, STREAMED_M4A], ids=["whole", "streamed"])
def test_an_m4a_keeps_its_sound_and_nothing_else(plain):
    tagged = id3() + plain + boxed(b"meta", b"Secret", COVER) + boxed(b"uuid", b"Secret")
    data, suffix = prepare(tagged, "a.m4a")
    assert (data, suffix) == prepare(plain, "a.m4a")
    sound = data.partition(b"mdat")[2]
    assert len(sound) > 2000
    assert sound[:100] in plain
    assert sound[-50:] in plain


@pytest.mark.parametrize("data", [melody(), *SMALL.values()], ids=["wav", *SMALL])
def test_trimming_keeps_the_chosen_stretch(data):
    short, suffix = trimmed(data, "a", 1, 3)
    assert suffix == ".mp3"
    assert b"Secret" not in short
    assert heard_in(short) == (pytest.approx(2, abs=0.001), [400, 500])


@pytest.mark.parametrize("slips", [(-312, -312), (48, -48), (10**6, 10**6)])
def test_a_voice_message_whose_pages_are_numbered_by_the_clock_is_heard(slips):
    def slip(pages):
        sound = enumerate(pages[2:])
        return pages[:2] + [p._replace(position=p.position + slips[at % 2]) for at, p in sound]

    data, _suffix = prepare(varieties.repaged(SMALL[".opus"], slip), "a.opus")
    assert heard_in(trimmed(data, "a", 1, 3)[0]) == (2, [400, 500])


def test_a_cut_does_not_click():
    samples = samples_of(trimmed(melody(), "a", 1 / 1200, 1 + 1 / 1600)[0])
    assert max(abs(samples[:4]).max(), abs(samples[-4:]).max()) < 0.1


@pytest.mark.parametrize("data", [M4A, STREAMED_M4A], ids=["whole", "streamed"])
def test_an_m4a_is_trimmed_without_decoding_and_can_be_trimmed_again(data):
    once, suffix = trimmed(data, "a", 0.25, 0.75)
    assert (suffix, outline_of(once, "a")) == (".m4a", (pytest.approx(0.5, abs=0.001), None))
    assert len(once) < len(prepare(data, "a")[0])
    assert trimmed(once, "a", 0.125, 0.25) == trimmed(data, "a", 0.375, 0.5)


def test_the_outline_shows_where_it_is_loud():
    result = BytesIO()
    soundfile.write(result, np.repeat([0, -1, 0.25], 22_000), 22_000, format="WAV")
    seconds, peaks = outline_of(result.getvalue(), "a.wav")
    assert seconds == pytest.approx(3, abs=0.01)
    assert [peaks[len(peaks) * at // 6] for at in (1, 3, 5)] == pytest.approx([0, 240, 60], abs=20)


REFUSED = {
    **DAMAGED,
    **{
        name: UNPLAYABLE[name]
        for name in ("png", "wma", "amr", "playlist", "speex", "alac", "mp4 video")
    },
    "flac, no header": (UNPLAYABLE["flac"][0], "is damaged"),
    "flac, cut": (CONVERTED["flac"][:-3000], "is damaged|is cut short"),
    "flac, no length": (varieties.overwritten(CONVERTED["flac"], 22, bytes(4)), "unusual kind"),
    "flac, days long": (varieties.overwritten(CONVERTED["flac"], 22, b"\xff"), "is too long"),
    "aiff, no samples": (CONVERTED["aiff"].replace(b"SSND", b"SSNX"), "is damaged"),
    "au, 2 GHz": (varieties.overwritten(melody("AU", channels=4), 16, b"\x7f"), "unusual kind"),
    "aiff, cut": (CONVERTED["aiff"][:-3000], "is cut short"),
    "wav of an unknown codec": (varieties.wav(tag=0x161), "as WMA"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_what_cannot_be_read_is_refused_with_its_name_and_the_cause(name):
    data, words = REFUSED[name]
    with pytest.raises(QuizError, match=words) as refusal:
        prepare(data, "žaba.mp3")
    assert "žaba.mp3" in str(refusal.value)


def test_encoding_tells_of_its_progress_and_can_be_stopped():
    reports = []

    def stop_halfway(done, total):
        reports.append((done, total))
        if done >= total / 2:
            raise Cancelled

    with pytest.raises(Cancelled):
        prepare(melody(seconds=20), "a.wav", stop_halfway)
    assert (reports[0], reports[-1]) == ((0, 20), (10, 20))


@given(
    st.sampled_from([M4A, STREAMED_M4A, CONVERTED["flac"], CONVERTED["aiff"][:4000]]),
    st.lists(st.tuples(st.integers(0, 900), st.integers(0, 255)), min_size=1, max_size=4),
)
def test_a_harmed_header_gives_a_whole_sound_or_a_message(data, harms):
    harmed = bytearray(data)
    for at, byte in harms:
        harmed[at] = byte
    try:
        result, suffix = prepare(bytes(harmed), "a")
    except QuizError as error:
        assert error.findings  # noqa: PT017
    else:
        assert inspect(result, "a") == suffix[1:].upper()
        assert suffix == ".mp3" or Track(result).seconds > 0
