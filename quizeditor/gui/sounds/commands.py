"""The commands that add, record, play and trim sounds. Their work is loaded when they run."""

from quizeditor.gui.shell.feature import Command, Feature
from quizeditor.gui.shell.places import INSERT, SOUND_BAR, SOUND_MENU
from quizeditor.gui.shell.window import Window, has_question
from quizeditor.i18n import N_


def _has_sound(window: Window) -> bool:
    return bool((question := window.document.question) and question.sound)


def _choose(window: Window) -> None:
    from quizeditor.gui.sounds.attaching import attach_chosen

    attach_chosen(window)


def _record(window: Window) -> None:
    from quizeditor.gui.sounds.recorder import record

    record(window)


def _play_or_stop(window: Window) -> None:
    from quizeditor.gui.editor.card.sound_bar import SoundBar

    window.component(SoundBar).play_or_stop()


def _trim(window: Window) -> None:
    from quizeditor.gui.sounds.trimming import trim

    trim(window)


SOUNDS = Feature(
    Command(
        N_("Choose a sound…"), _choose, {INSERT: 350, SOUND_MENU: 110}, has_question, icon="sound"
    ),
    Command(
        N_("Record a sound…"),
        _record,
        {INSERT: 360, SOUND_MENU: 120},
        has_question,
        "Ctrl+R",
        icon="microphone",
    ),
    Command(N_("Play or stop the sound"), _play_or_stop, {INSERT: 370}, _has_sound, "Ctrl+L"),
    Command(N_("Trim the sound…"), _trim, {INSERT: 380, SOUND_BAR: 110}, _has_sound, icon="trim"),
)
