"""The strip on the card, and that it and the dialogs fit in the longest language."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from quizeditor.gui.editor.card.sound_bar import SoundBar
from tests.gui.test_access import SCREENS, assert_usable
from tests.support.packages import make_folder
from tests.support.sounds import listening, melody
from tests.support.teacher import LEFT, action_of, files_mime


@pytest.fixture
def bar(listener, song):
    """Of a sound that lasts longer than any test."""
    song.write_bytes(melody(rate=8000, seconds=125))
    listener.drop(files_mime(song))
    bar = listener.window.component(SoundBar)
    listener.qtbot.waitUntil(lambda: bar.time.text() == "2:05", timeout=30_000)
    return bar


def test_it_is_there_only_for_a_question_with_a_sound(listener, bar):
    assert bar.isVisible()
    listener.press("Ctrl+Return")
    assert not bar.isVisible()
    assert not action_of(listener.window, "Trim the sound…").isEnabled()


def test_the_button_and_the_key_play_and_stop(listener, bar, loudspeaker):
    listener.click("Play sound")
    listener.qtbot.waitUntil(lambda: bar.waveform.position > 0)
    assert bar.play_button.accessibleName() == "Stop"
    listener.press("Ctrl+L")
    assert (bar.player.is_playing, bar.time.text()) == (False, "2:05")


def test_a_click_on_the_waveform_plays_from_there_to_the_end(listener, bar, loudspeaker):
    QTest.mouseClick(bar.waveform, LEFT, pos=QPoint(round(bar.waveform.x_of(123.5)), 5))
    assert bar.waveform.position > 122
    listener.qtbot.waitUntil(lambda: not bar.player.is_playing, timeout=30_000)


@pytest.mark.parametrize("keys", ["Ctrl+Return", "Ctrl+D", "Ctrl+Z", "Ctrl+R"])
def test_typing_lets_it_play_and_another_question_sound_or_dialog_stops_it(
    listener, bar, loudspeaker, keys
):
    listener.press("Ctrl+L")
    listener.type("x")
    listener.press("Ctrl+Z")
    assert bar.player.is_playing
    if keys == "Ctrl+R":
        listener.will(lambda dialog: dialog.reject())
    listener.press(keys)
    assert not bar.player.is_playing


def test_without_a_device_playing_says_why(listener, bar):
    listener.click("Play sound")
    assert "No loudspeakers" in listener.banner.label.text()


def test_a_missing_sound_says_so(teacher, tmp_path):
    teacher.open(make_folder(tmp_path / "quiz", {"index.xml": listening("gone.mp3")}))
    teacher.click("Play sound")
    assert teacher.banner.label.text() == "The sound “gone.mp3” is missing."
    teacher.will_click("OK")
    teacher.click(teacher.window.component(SoundBar).trim_button)
    assert "“gone.mp3” is missing" in teacher.told[-1]


def test_the_description_is_folded_away_until_it_is_asked_for_or_undone(listener, bar):
    assert not bar.alt.isVisible()
    listener.click("Describe", bar)
    listener.type("A whistle\nMe")
    sound = listener.questions[0].sound
    assert (sound.alt, sound.credit) == ("A whistle", "Me")
    listener.click("Describe", bar)
    listener.press("Ctrl+Z")
    assert (listener.focused(), listener.questions[0].sound.credit) == (bar.credit, "")


def test_removing_takes_the_file_along_and_can_be_undone(listener, bar):
    bar.play_button.setFocus()
    listener.press("Delete")
    assert (listener.questions[0].sound, dict(listener.document.snapshot.files)) == (None, {})
    assert listener.focused().accessibleName() == "Question"
    listener.press("Ctrl+Z")
    assert listener.focused() is bar.play_button


@pytest.mark.parametrize("screen", SCREENS, ids=str)
def test_all_has_a_name_and_fits_in_german(listener, microphone, screen):
    def look(dialog):
        listener.settle()
        assert_usable(dialog, screen)
        if dialog.windowTitle() == "Ton aufnehmen":
            microphone.hear(1, 440)
            listener.press("Return")
            assert_usable(dialog, screen)
        listener.press("Return")

    listener.choose("Deutsch")
    listener.window.resize(*screen)
    listener.settle()
    assert_usable(listener.window, screen)
    for command in ("Trim the sound…", "Record a sound…"):
        listener.will(look)
        action_of(listener.window, command).trigger()
        listener.settle()
    listener.choose("English")
