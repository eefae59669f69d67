"""Playing takes the same careful way to the decoder as checking does."""

import numpy as np
import pytest

from quizeditor.media.sounds.audio import audio_of
from quizeditor.media.sounds.playing import Playback
from tests.media.sounds.varieties import WHOLE
from tests.support.sounds import melody, pitches

PLAYED = [name for name in WHOLE if not name.startswith("m4a")]


def sent_to_device(playback: Playback) -> bytes:
    return b"".join(iter(lambda: playback._samples.send(4096), b""))


def test_all_but_m4a_is_played():
    assert [name for name, data in WHOLE.items() if audio_of(data, name)] == PLAYED


@pytest.mark.parametrize("name", PLAYED)
def test_a_whole_sound_is_played_to_its_end(name):
    audio = audio_of(WHOLE[name], name)
    frames = len(sent_to_device(Playback(WHOLE[name], name))) / 2 / audio.channels
    assert frames / audio.rate > 0.98 * audio.seconds


def test_a_stretch_is_played_and_no_more():
    samples = np.frombuffer(sent_to_device(Playback(melody(), "a.wav", 1, 3)), np.int16)
    assert len(samples) == 2 * 16_000
    assert pitches(samples, 16_000) == [400, 500]
