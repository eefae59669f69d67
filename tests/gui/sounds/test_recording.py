"""Recording, with a stand-in for the microphone that the test speaks into."""

import miniaudio
import numpy as np
import pytest

from quizeditor.media.sounds import recording
from tests.support.microphone import Microphone
from tests.support.sounds import heard_in, stored_sound


def record(teacher, act, *answers):
    teacher.write("What is said?")
    teacher.will(act)
    for answer in answers:
        teacher.will_click(answer)
    teacher.press("Ctrl+R")


def test_three_keys_record_and_the_silence_at_the_ends_is_cut(teacher, microphone):
    def speak(dialog):
        microphone.hear(2)
        microphone.hear(0.6, 440)
        teacher.qtbot.waitUntil(lambda: dialog.meter.value() > 50)
        assert dialog.time.text() == "0:02"
        microphone.hear(1.5)
        microphone.hear(0.02, 2000, 9000)  # The click of Enter.
        teacher.press("Return")
        assert microphone.callback_generator is None
        teacher.press("Return")

    record(teacher, speak)
    assert teacher.questions[0].sound.src == "recording.mp3"
    assert heard_in(stored_sound(teacher.document)) == (pytest.approx(1.2, abs=0.02), [440])
    teacher.press("Ctrl+Z")
    assert teacher.questions[0].sound is None


def test_a_soft_word_after_a_loud_one_is_kept_and_a_quiet_take_is_made_louder(microphone):
    live = recording.Recording()
    for part in ((1,), (1, 440, 3000), (1,), (0.3, 440, 150), (1,)):
        microphone.hear(*part)
    take = live.finish()
    assert (take.start, take.end) == pytest.approx((0.7, 3.6), abs=0.02)
    assert np.frombuffer(take.wav[44:], np.int16).max() > 20_000


def test_recording_again_replaces_the_take_unless_it_is_silent(teacher, microphone):
    def speak(_dialog):
        for pitch in (440, 660, 0):
            microphone.hear(1, pitch)
            teacher.click("Stop")
            teacher.click("Record again" if pitch else "Use the recording")

    record(teacher, speak)
    assert heard_in(stored_sound(teacher.document))[1] == [660]


def test_mere_silence_names_the_likely_causes_while_recording_and_after(teacher, microphone):
    def stay_silent(dialog):
        microphone.hear(5)
        teacher.qtbot.waitUntil(dialog.note.isVisible)
        teacher.press("Return")
        assert dialog.note.isVisible()
        assert "muted, or the system's privacy settings" in dialog.note.label.text()
        assert dialog.accept_button.text() == "Try again"
        teacher.press("Esc")

    record(teacher, stay_silent)
    assert teacher.questions[0].sound is None


def test_the_librarys_own_device_is_recorded_from(teacher, loudspeaker):
    def wait(dialog):
        teacher.qtbot.waitUntil(lambda: dialog.time.text() != "0:00", timeout=30_000)
        teacher.press("Return")
        assert "Only silence" in dialog.note.label.text()
        teacher.press("Esc")

    record(teacher, wait)


def test_without_a_microphone_it_says_why_and_can_try_again(teacher, monkeypatch):
    def plug_in(dialog):
        assert "No microphone was found" in dialog.note.label.text()
        monkeypatch.setattr(miniaudio, "CaptureDevice", microphone := Microphone())
        teacher.click("Try again")
        microphone.hear(1, 440)
        teacher.press("Return", "Return")

    record(teacher, plug_in)
    assert heard_in(stored_sound(teacher.document)) == (1, [440])


@pytest.mark.parametrize("ending", ["says so", "falls silent", "too long"])
def test_a_recording_that_must_end_keeps_what_came(teacher, microphone, monkeypatch, ending):
    def speak(dialog):
        microphone.hear(2, 440)
        if ending == "says so":
            microphone.close()
        elif ending == "falls silent":
            monkeypatch.setattr(recording, "_PATIENCE_SECONDS", 0)
        else:
            monkeypatch.setattr(recording, "MOST_SECONDS", 2)
            microphone.hear(1, 880)
        teacher.qtbot.waitUntil(dialog.trimmer.isVisible)
        assert ("at most" if ending == "too long" else "is kept") in dialog.note.label.text()
        teacher.press("Return")

    record(teacher, speak)
    assert heard_in(stored_sound(teacher.document)) == (2, [440, 440])


@pytest.mark.parametrize("answers", [["Use the recording"], ["Discard"], ["Cancel", "Discard"]])
def test_closing_asks_before_a_recording_is_lost(teacher, microphone, answers):
    def close(dialog):
        microphone.hear(1, 440)
        for _answer in answers:
            dialog.close()

    record(teacher, close, *answers)
    assert bool(teacher.questions[0].sound) == (answers == ["Use the recording"])
    assert microphone.callback_generator is None


def test_a_recording_that_cannot_be_stored_stays_in_the_dialog(teacher, microphone, tmp_path):
    def speak(dialog):
        store = teacher.document.store
        microphone.hear(1, 440)
        (tmp_path / "file").touch()
        folder, store.folder = store.folder, tmp_path / "file" / "store"
        teacher.press("Return", "Return")
        assert "The sound was not added." in teacher.told[-1]
        store.folder = folder
        teacher.press("Return")

    record(teacher, speak, "OK")
    assert heard_in(stored_sound(teacher.document)) == (1, [440])
