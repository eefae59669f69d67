"""Exports for another program, and says beforehand what its format cannot hold."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from quizeditor.errors import QuizError, explain
from quizeditor.formats.format import Written
from quizeditor.formats.table import WRITABLE
from quizeditor.gui import settings
from quizeditor.gui.dialects.converting import left_behind, listed
from quizeditor.gui.widgets.dialog import Dialog
from quizeditor.gui.widgets.plain import Note, combo, label, row, set_entries
from quizeditor.gui.widgets.waiting import wait_for
from quizeditor.i18n import _
from quizeditor.jobs.exporting import replaces_any
from quizeditor.storage.files.atomic import write_atomically
from quizeditor.storage.snapshot import Snapshot
from quizeditor.text.names import readable_name


class ExportAsDialog(Dialog):
    def __init__(
        self, parent: QWidget, snapshot: Snapshot, name: str, own_files: Sequence[Path]
    ) -> None:
        """`own_files` are those of the open quiz, which an export must not replace."""
        super().__init__(parent, _("Export for another program"), _("Export…"), 34)
        self._snapshot, self._name = snapshot, readable_name(name, _("Quiz"))
        self._own_files, self._unread = own_files, left_behind(parent, snapshot)
        self._exported: Written | None = None
        self.written: Path | None = None
        self.format, self.note = combo(_("Format")), Note()
        names = {key: f"{_(each.title)} ({each.offered_suffix})" for key, each in WRITABLE.items()}
        set_entries(self.format, names, settings.get("export_format", ""))
        self.format.currentIndexChanged.connect(self._prepare)
        self.add(row(label(_("Format")), self.format), self.note)
        self._prepare()

    def _prepare(self) -> None:
        format_, self._exported = WRITABLE[self.format.currentData()], None
        try:
            exported = wait_for(
                self, _("Checking…"), lambda _progress: format_.write(self._snapshot)
            )
        except QuizError as error:
            self.note.tell("error", explain(error))
        else:
            self._exported = exported if exported.questions else None
            lines = [self._unread] if self._unread else []
            if exported.losses:
                text = _("That format cannot hold these, so the file will lack them:")
                lines += [text, listed(exported.losses)]
            if lines:
                self.note.tell("warning", "\n".join(lines))
            else:
                self.note.tell("done", _("That format holds the whole quiz."))
        self.accept_button.setEnabled(self._exported is not None)
        self.fit_height()

    def accept(self) -> None:
        key = self.format.currentData()
        suffix = WRITABLE[key].offered_suffix
        chooser = QFileDialog(self, _("Export"), str(settings.last_folder("export_folder")))
        chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        chooser.setNameFilter(f"{_(WRITABLE[key].title)} (*{suffix})")
        chooser.setDefaultSuffix(suffix)
        chooser.selectFile(self._name + suffix)
        if not (self._exported and chooser.exec()):
            return
        path = Path(chooser.selectedFiles()[0])
        try:
            if replaces_any(self._own_files, path):
                text = _(
                    "“{name}” is part of this quiz, so it was not replaced. Choose another name."
                )
                self.note.tell("error", text.format(name=path.name))
                return
            write_atomically(path, self._exported.data)
        except OSError as error:
            self.note.tell("error", f"{_('The file was not written.')} {explain(error)}")
            return
        settings.put(export_format=key, export_folder=str(path.parent))
        self.written = path
        super().accept()
