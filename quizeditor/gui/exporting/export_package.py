"""Exports the open quiz as a package."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from quizeditor.errors import QuizError, explain
from quizeditor.findings.summary import left_out_count
from quizeditor.gui.files.save_quiz import show_folder
from quizeditor.gui.repairing.readiness import Goal, Readiness
from quizeditor.gui.state.document import Document
from quizeditor.gui.widgets.banner import UNTIL_EDITED, Banner
from quizeditor.gui.widgets.messages import tell
from quizeditor.gui.widgets.waiting import wait_for
from quizeditor.i18n import _
from quizeditor.jobs.exporting import export
from quizeditor.model.edits import remove
from quizeditor.progress import Cancelled

if TYPE_CHECKING:
    from quizeditor.jobs.dialects import Sample


class ExportFlow:
    def __init__(
        self, window: QWidget, document: Document, banner: Banner, readiness: Readiness
    ) -> None:
        self._window, self._document, self._banner = window, document, banner
        self._readiness = readiness

    def start_like(self) -> None:
        from quizeditor.gui.exporting.server_choice import choose_sample

        if sample := choose_sample(self._window):
            self.start(sample)

    def start(self, sample: "Sample | None" = None) -> None:
        go_on, refusal = partial(self._export, sample), _("The quiz cannot be exported yet.")
        self._readiness.reach(Goal(go_on, refusal, _("Export package…")))

    def _export(self, sample: "Sample | None", left_out: list[int]) -> None:
        from quizeditor.gui.exporting.export_dialog import ExportDialog

        document = self._document
        snapshot = document.snapshot.with_quiz(remove(document.quiz, left_out))
        dialog = ExportDialog(self._window, document, snapshot, left_out, sample)
        if not dialog.ask():
            return
        snapshot, target, as_zip = dialog.server.snapshot, dialog.target(), dialog.as_zip
        try:
            exported = wait_for(
                self._window,
                _("Exporting…"),
                lambda progress: export(snapshot, target, as_zip=as_zip, progress=progress),
            )
        except Cancelled:
            return
        except (QuizError, OSError) as error:
            tell(self._window, _("The package was not exported."), explain(error))
            return
        text = _("Exported and ready to upload: {path}").format(path=target)
        if left_out:
            text = f"{text}\n{left_out_count(len(left_out))}"
        offers = {_("Show the folder"): partial(show_folder, target.parent if as_zip else target)}
        if exported.backup:
            offers[_("Show the backup")] = partial(show_folder, exported.backup)
        self._banner.tell("done", text, offers, subject=UNTIL_EDITED)
