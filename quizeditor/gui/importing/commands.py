"""The commands that add questions from files."""

from quizeditor.gui.shell.feature import Command, Feature
from quizeditor.gui.shell.places import FILE, START_PAGE, TOOL_BAR
from quizeditor.gui.shell.window import Window, has_quiz
from quizeditor.gui.widgets.file_dialogs import choose_package
from quizeditor.i18n import N_, _


def _import(window: Window) -> None:
    from quizeditor.gui.importing.add_questions import import_questions

    import_questions(window)


def _merge(window: Window) -> None:
    from quizeditor.gui.importing.add_questions import merge

    if path := choose_package(window, _("Add the questions of another quiz")):
        merge(window, path)


IMPORTING = Feature(
    Command(
        N_("Import…"),
        _import,
        {FILE: 310, TOOL_BAR: 320, START_PAGE: 30},
        keys="Ctrl+Shift+M",
        icon="import",
        summary=N_("Questions from Word, Excel, Moodle or Kahoot"),
        priority=3,
    ),
    Command(N_("Add the questions of another quiz…"), _merge, {FILE: 320}, has_quiz),
)
