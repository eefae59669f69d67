"""The commands that export the quiz."""

from functools import partial

from quizeditor.gui.shell.feature import Command, Feature
from quizeditor.gui.shell.places import FILE, HEADER
from quizeditor.gui.shell.window import Window, has_question, has_quiz
from quizeditor.i18n import N_


def _export(window: Window, *, is_like_sample: bool = False) -> None:
    from quizeditor.gui.exporting.export_dialog import export_package

    export_package(window, is_like_sample=is_like_sample)


def _export_as(window: Window) -> None:
    from quizeditor.gui.exporting.export_as_dialog import export_as

    export_as(window)


EXPORTING = Feature(
    Command(
        N_("Export package…"),
        _export,
        {FILE: 410, HEADER: 310},
        has_quiz,
        "Ctrl+E",
        icon="export",
        priority=5,
        look="white",
    ),
    Command(
        N_("Export like another package…"),
        partial(_export, is_like_sample=True),
        {FILE: 420},
        has_quiz,
    ),
    Command(N_("Export for another program…"), _export_as, {FILE: 430}, has_question),
)
