import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizeditor.errors import QuizError
from quizeditor.media.sounds import decoding
from quizeditor.media.sounds.formats import CONTENT_TYPES, sniff
from quizeditor.media.sounds.inspection import inspect
from tests.media.sounds.varieties import DAMAGED, OGG, UNPLAYABLE, WHOLE, repaged
from tests.support.sounds import mp3_frames
from tests.support.strategies import damaged

FORMATS = {"wav": "WAV", "mp3": "MP3", "vorbis": "Ogg", "opus": "Ogg", "m4a": "M4A"}
MANY = settings(max_examples=max(300, settings().max_examples))


def finding_of(data):
    with pytest.raises(QuizError) as error:
        inspect(data, "clip")
    (finding,) = error.value.findings
    assert finding.file == "clip"
    return finding


@pytest.mark.parametrize("name", WHOLE)
def test_an_ordinary_sound_is_whole(name):
    assert inspect(WHOLE[name], name) == sniff(WHOLE[name]) == FORMATS[name.partition(",")[0]]
    assert CONTENT_TYPES[sniff(WHOLE[name])].startswith("audio/")


@pytest.mark.parametrize("name", DAMAGED)
def test_damage_is_named(name):
    data, words = DAMAGED[name]
    finding = finding_of(data)
    assert finding.code == "sound-damaged"
    assert words in finding.message


@pytest.mark.parametrize("name", UNPLAYABLE)
def test_what_browsers_do_not_play_is_named_and_not_called_damaged(name):
    data, words = UNPLAYABLE[name]
    finding = finding_of(data)
    assert finding.code == "sound-format"
    assert words in finding.message


@pytest.mark.parametrize("name", ["wav", "mp3", "vorbis", "opus", "m4a"])
def test_a_cut_anywhere_is_found(name):
    data = WHOLE[name]
    assert {finding_of(data[:end]).code for end in range(0, len(data), 7)} == {"sound-damaged"}


def test_decoding_ends_at_its_limit_and_the_walk_does_not(monkeypatch):
    spoilt_late = mp3_frames(40) + DAMAGED["mp3, frames that do not decode"][0]
    assert finding_of(spoilt_late).code == "sound-damaged"
    monkeypatch.setattr(decoding, "MOST_SAMPLES", 2 * 1152 * 20)
    assert inspect(spoilt_late, "clip") == "MP3"
    assert "cut short" in finding_of(spoilt_late[:-20]).message


@MANY
@given(damaged([each for each in WHOLE.values() if len(each) < 9000], [b"\xff" * 4, bytes(4)]))
def test_any_damage_ends_in_a_verdict(data):
    try:
        assert inspect(data, "clip") == sniff(data)
    except QuizError:
        assert finding_of(data).code in ("sound-damaged", "sound-format")


@MANY
@given(st.randoms(use_true_random=True))
def test_vorbis_headers_that_are_wrong_under_a_right_checksum_end_in_a_verdict(random):
    def harm(pages):
        at = random.choice([0, 1, 1, 1, 2])
        body = bytearray(pages[at].body)
        body[random.randrange(len(body))] = random.choice([0, 255, random.randrange(256)])
        return [*pages[:at], pages[at]._replace(body=bytes(body)), *pages[at + 1 :]]

    with contextlib.suppress(QuizError):
        assert inspect(repaged(OGG, harm), "clip") == "Ogg"
