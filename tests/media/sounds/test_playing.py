"""Playing takes the same careful way to the decoder as checking does."""

import pytest

from quizeditor.media.sounds.inspection import streams_in
from quizeditor.media.sounds.playing import _samples_of
from tests.media.sounds.varieties import WHOLE

PLAYED = {name: streams for name, data in WHOLE.items() if (streams := streams_in(data, name))}


def test_only_what_we_have_a_decoder_for_is_played():
    assert {each.codec for streams in PLAYED.values() for each in streams} == {
        "WAV",
        "MP3",
        "VORBIS",
    }
    assert len(PLAYED) < len(WHOLE)


@pytest.mark.parametrize("streams", PLAYED.values(), ids=PLAYED)
def test_a_whole_sound_is_played_to_its_end(streams):
    samples, heard = _samples_of(streams), 0
    next(samples)
    while part := samples.send(4096):
        heard += len(part) // 4
    samples.close()
    assert heard / 44_100 >= 0.98 * sum(each.least / each.rate for each in streams)
