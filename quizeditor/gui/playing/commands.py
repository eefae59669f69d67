"""The commands that start a game."""

from functools import partial

from quizeditor.gui.playing.own_tables import OwnTables
from quizeditor.gui.shell.feature import Command, Feature
from quizeditor.gui.shell.places import FILE, HEADER
from quizeditor.gui.shell.window import Window, has_quiz
from quizeditor.i18n import N_


def _play(window: Window, *, is_upload: bool = False) -> None:
    from quizeditor.gui.playing.open_table import play

    play(window, is_upload=is_upload)


PLAYING = Feature(
    Command(
        N_("Play in class…"),
        _play,
        {FILE: 510, HEADER: 320},
        has_quiz,
        "F6",
        icon="play",
        priority=6,
        look="gold",
    ),
    Command(N_("Upload to a server…"), partial(_play, is_upload=True), {FILE: 520}, has_quiz),
    may_close=lambda window: window.component(OwnTables).may_end(),
)
