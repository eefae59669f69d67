"""The commands that lead to problems and fix them. A fix is one undo step, and writes no file."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from quizeditor.checks.storage import can_be_accepted, without
from quizeditor.findings import Finding
from quizeditor.gui.editor.page import EditorPage
from quizeditor.gui.editor.problems import suggested_file
from quizeditor.gui.shell.feature import Command, Feature
from quizeditor.gui.shell.places import EDIT, STATUS_BAR
from quizeditor.gui.shell.window import Window, has_quiz
from quizeditor.gui.widgets.banner import UNTIL_EDITED
from quizeditor.gui.widgets.messages import show_list
from quizeditor.gui.widgets.waiting import attempt
from quizeditor.i18n import N_, _, counted
from quizeditor.model import edits
from quizeditor.progress import Progress

if TYPE_CHECKING:
    from quizeditor.checks.repairs import Repaired


def _set_up(window: Window) -> None:
    window.component(EditorPage).problems.fix_asked.connect(partial(_fix, window))


def _fix(window: Window, finding: Finding) -> None:
    from quizeditor.checks.repairs import repair

    document = window.document
    # The row that was clicked may be a moment older than the quiz.
    window.diagnosis.refresh()
    if finding not in window.diagnosis.findings:
        return
    if name := suggested_file(finding):
        quiz = edits.rename_media(document.quiz, {str(finding._details["src"]): name})
        spot = window.diagnosis.spot_of(finding)
        document.apply(_("Fix"), document.snapshot.with_pictures(quiz), spot)
        document.point_at(spot)
        window.diagnosis.refresh()
    elif can_be_accepted(finding):
        document.apply(_("Accept"), without(document.snapshot, [finding]))
        window.diagnosis.refresh()
    else:
        _run(window, _("Fix"), partial(repair, document.snapshot, [finding], document.store))


def _fix_all(window: Window) -> None:
    from quizeditor.checks.repairs import repair_all

    _run(window, _("Fix all"), partial(repair_all, window.document.snapshot, window.document.store))


def _run(window: Window, label: str, work: Callable[[Progress], "Repaired"]) -> None:
    repaired = attempt(window, _("Fixing…"), work, _("Nothing was changed."))
    if repaired is None:
        return
    changes = list(map(str, repaired.changes))
    if not changes:
        window.banner.tell("warning", _("QuizEditor cannot fix this by itself."))
        return
    window.document.names.reserve(repaired.snapshot.files)
    window.document.apply(label, repaired.snapshot)
    window.diagnosis.refresh()
    text, offers = " ".join(changes), {}
    if len(changes) > 2:
        text = counted("Made {count} change.", "Made {count} changes.", len(changes))
        offers = {_("Show them"): partial(show_list, window, _("Changes"), changes)}
    window.banner.tell("done", text, offers, subject=UNTIL_EDITED)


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
