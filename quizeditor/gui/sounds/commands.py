"""The commands that add, record, play and trim sounds. Their work is loaded when they run."""

from quizeditor.gui.editor.page import ADD_MENU
from quizeditor.gui.shell.feature import Command, Feature
from quizeditor.gui.shell.places import INSERT, QUESTION, SOUND_BAR, SOUND_MENU
from quizeditor.gui.shell.window import Window, has_question, has_quiz
from quizeditor.i18n import N_


def _has_sound(window: Window) -> bool:
    return bool((question := window.document.question) and question.sound)


def _choose(window: Window) -> None:
    from quizeditor.gui.sounds.attaching import attach_chosen

    attach_chosen(window)


def _add_many(window: Window) -> None:
    from quizeditor.gui.sounds.attaching import choose_sounds
    from quizeditor.gui.sounds.many_sounds import add_many_sounds

    if paths := choose_sounds(window):
        add_many_sounds(window, paths)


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
        N_("Add a question for each sound…"),
        _add_many,
        {QUESTION: 125, ADD_MENU: 915},
        has_quiz,
        icon="sound",
    ),
    Command(
        N_("Choose a sound…"),
        _choose,
        {INSERT: 350, SOUND_MENU: 110},
        has_question,
        "Ctrl+Shift+R",
        icon="sound",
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
