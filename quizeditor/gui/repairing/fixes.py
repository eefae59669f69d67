"""“Fix” on one finding, and “Fix all”. Each is one undo step, and no file changes before Save."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from quizeditor.checks.repairs import Repaired, repair, repair_all
from quizeditor.checks.storage import can_be_accepted, without
from quizeditor.errors import explain
from quizeditor.findings import Finding
from quizeditor.gui.editor.problems import suggested_picture
from quizeditor.gui.state.diagnosis import Diagnosis
from quizeditor.gui.state.document import Document
from quizeditor.gui.widgets.banner import UNTIL_EDITED, Banner
from quizeditor.gui.widgets.messages import show_list, tell
from quizeditor.gui.widgets.waiting import wait_for
from quizeditor.i18n import _, format_number, ngettext
from quizeditor.model import edits
from quizeditor.progress import Cancelled, Progress


class RepairFlow:
    def __init__(
        self, window: QWidget, document: Document, banner: Banner, diagnosis: Diagnosis
    ) -> None:
        self._window, self._document, self._diagnosis = window, document, diagnosis
        self._banner = banner

    def fix(self, finding: Finding) -> None:
        document = self._document
        # The row that was clicked may be a moment older than the quiz.
        self._diagnosis.refresh()
        if finding not in self._diagnosis.findings:
            return
        if name := suggested_picture(finding):
            quiz = edits.rename_pictures(document.quiz, {str(finding._details["src"]): name})
            spot = self._diagnosis.spot_of(finding)
            document.apply(_("Fix"), document.snapshot.with_quiz(quiz), spot)
            document.point_at(spot)
            self._diagnosis.refresh()
        elif can_be_accepted(finding):
            document.apply(_("Accept"), without(document.snapshot, [finding]))
            self._diagnosis.refresh()
        else:
            self._run(_("Fix"), partial(repair, document.snapshot, [finding], document.store))

    def fix_all(self) -> None:
        self._run(_("Fix all"), partial(repair_all, self._document.snapshot, self._document.store))

    def _run(self, label: str, work: Callable[[Progress], Repaired]) -> None:
        try:
            repaired = wait_for(self._window, _("Fixing…"), work)
        except Cancelled:
            return
        except OSError as error:
            tell(self._window, _("Nothing was changed."), explain(error))
            return
        changes = list(map(str, repaired.changes))
        if not changes:
            self._banner.tell("warning", _("QuizEditor cannot fix this by itself."))
            return
        self._document.names.reserve(repaired.snapshot.files)
        self._document.apply(label, repaired.snapshot)
        self._diagnosis.refresh()
        if len(changes) <= 2:
            self._banner.tell("done", " ".join(changes), subject=UNTIL_EDITED)
        else:
            text = ngettext("Made {count} change.", "Made {count} changes.", len(changes))
            offers = {_("Show them"): partial(show_list, self._window, _("Changes"), changes)}
            self._banner.tell(
                "done", text.format(count=format_number(len(changes))), offers, subject=UNTIL_EDITED
            )
