"""Trimming by keys and by mouse. Unless a test says otherwise, there is no sound device."""

from pathlib import Path

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from quizeditor.gui.widgets import sound_player
from quizeditor.media.sounds.outline import outline_of
from tests.support.sounds import heard_in, stored_sound, tone
from tests.support.teacher import LEFT, files_mime


def trim(teacher, act):
    teacher.will(act)
    teacher.choose("Trim the sound…")


def test_by_keys_in_one_undo_step(listener):
    whole = stored_sound(listener.document)
    trim(listener, lambda _: listener.press("PgUp", "Right", "Tab", "PgDown", "Return"))
    assert heard_in(stored_sound(listener.document)) == (pytest.approx(2, abs=0.11), [400, 500])
    assert len(listener.document.snapshot.files) == 1
    listener.press("Ctrl+Z")
    assert stored_sound(listener.document) == whole


def test_by_mouse(listener):
    def drag(dialog):
        waveform = dialog.trimmer.waveform
        for handle, seconds in ((waveform.start, 2.1), (waveform.end, 3)):
            target = QPoint(round(waveform.x_of(seconds)), 9)
            edge = handle.geometry().right() if handle is waveform.start else handle.x()
            QTest.mousePress(waveform, LEFT, pos=QPoint(edge, 9))
            QTest.mouseMove(waveform, target)
            QTest.mouseRelease(waveform, LEFT, pos=target)
        listener.click("Trim")

    trim(listener, drag)
    assert heard_in(stored_sound(listener.document)) == (pytest.approx(0.9, abs=0.03), [500])


def test_by_typing_times_either_way(listener):
    def type_times(dialog):
        listener.press("Tab", "Tab")
        listener.type("0,5\t0:02.25\n")

    trim(listener, type_times)
    assert heard_in(stored_sound(listener.document))[0] == pytest.approx(1.75, abs=0.001)


def test_the_handles_never_cross(listener):
    def push(dialog):
        listener.press("Tab", "PgDown", "Shift+Tab", "End")
        start, end = dialog.trimmer.stretch
        assert (end - start, end) == pytest.approx((0.1, 3.1), abs=0.09)
        listener.press("Home", "Tab", "Home")
        assert dialog.trimmer.stretch == (0, 0.1)
        listener.press("Esc")

    before = listener.document.snapshot
    trim(listener, push)
    assert listener.document.snapshot is before


def test_the_whole_sound_is_not_encoded_again(listener):
    before = listener.document.snapshot
    trim(listener, lambda _: listener.press("Return"))
    assert listener.document.snapshot is before


def test_space_plays_what_stays_and_closing_stops_it(listener, loudspeaker):
    def listen(dialog):
        trimmer = dialog.trimmer
        listener.press("PgUp", "Space")
        assert 1 <= trimmer.waveform.position <= trimmer.stretch[1]
        assert trimmer.play_button.text() == "Stop"
        listener.press("Esc")
        assert not trimmer.player.is_playing

    trim(listener, listen)


def test_without_a_device_listening_says_why(listener):
    def listen(dialog):
        listener.press("Space")
        assert "No loudspeakers" in dialog.note.label.text()
        assert dialog.note.isVisible()
        listener.press("Esc")

    trim(listener, listen)


def test_an_m4a_is_trimmed_by_time_and_heard_in_another_program(listener, tmp_path, monkeypatch):
    def act(dialog):
        assert "cannot draw or play M4A" in dialog.note.label.text()
        listener.press("Right", "Right", "Space")
        assert "in your computer's player" in dialog.note.label.text()
        listener.press("Return")

    opened = []
    monkeypatch.setattr(
        sound_player, "open_externally", lambda path: not opened.append(Path(path).read_bytes())
    )
    (tmp_path / "voice.m4a").write_bytes(tone("m4a"))
    listener.drop(files_mime(tmp_path / "voice.m4a"))
    trim(listener, act)
    assert opened == [stored_sound(listener.document)]
    assert outline_of(opened[0], "").seconds == pytest.approx(1.3, abs=0.02)
