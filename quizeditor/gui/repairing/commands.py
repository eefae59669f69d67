"""The commands that lead to problems and fix them."""

from functools import partial

from quizeditor.findings import Finding
from quizeditor.gui.editor.page import EditorPage
from quizeditor.gui.shell.feature import Command, Feature
from quizeditor.gui.shell.places import EDIT, STATUS_BAR
from quizeditor.gui.shell.window import Window, has_quiz
from quizeditor.i18n import N_


def _set_up(window: Window) -> None:
    window.component(EditorPage).problems.fix_asked.connect(partial(_fix, window))


def _fix(window: Window, finding: Finding) -> None:
    from quizeditor.gui.repairing.fixes import fix

    fix(window, finding)


def _fix_all(window: Window) -> None:
    from quizeditor.gui.repairing.fixes import fix_all

    fix_all(window)


FIX_ALL = Command(
    N_("Fix all"),
    _fix_all,
    {EDIT: 420, STATUS_BAR: 10},
    lambda window: window.diagnosis.can_fix,
    "Shift+F8",
    icon="fix",
)
REPAIRING = Feature(
    Command(
        N_("Next problem"),
        lambda window: window.component(EditorPage).go_to_next_problem(),
        {EDIT: 410},
        has_quiz,
        "F8",
    ),
    FIX_ALL,
    set_up=_set_up,
)
