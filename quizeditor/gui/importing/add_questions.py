"""Imports other programs' files as one undo step, and exports for other programs."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from quizeditor.errors import QuizError, explain
from quizeditor.gui.editor import questions
from quizeditor.gui.files.save_quiz import show_folder
from quizeditor.gui.pasting.questions import TransferFlow, added
from quizeditor.gui.state.document import Document
from quizeditor.gui.widgets.banner import Banner
from quizeditor.gui.widgets.messages import show_list, tell
from quizeditor.gui.widgets.waiting import wait_for
from quizeditor.i18n import _
from quizeditor.model.edits import is_untouched
from quizeditor.progress import Cancelled
from quizeditor.text.cleaning import clean, printable

if TYPE_CHECKING:
    from quizeditor.formats.results import Imported


class ExchangeFlow:
    def __init__(
        self, window: QWidget, document: Document, banner: Banner, transfer: TransferFlow
    ) -> None:
        self._window, self._document, self._banner = window, document, banner
        self._transfer = transfer

    def import_if_foreign(self, path: Path) -> bool:
        """False for a package, which is for opening."""
        from quizeditor.jobs.importing import foreign_format

        try:
            if not wait_for(self._window, _("Opening…"), lambda _p: foreign_format(path)):
                return False
        except (QuizError, OSError) as error:
            tell(
                self._window, _("“{name}” cannot be opened.").format(name=path.name), explain(error)
            )
        else:
            self.import_(path)
        return True

    def import_(self, given: Path | str = "") -> None:
        """A file, or text."""
        from quizeditor.gui.importing.import_dialog import ImportDialog

        dialog = ImportDialog(self._window)
        if isinstance(given, Path):
            dialog.take_file(given)
        elif given:
            dialog.text.setPlainText(given)
        if not dialog.ask():
            return
        path, imported = dialog.path, None if dialog.is_package else dialog.imported
        if not self._document.is_open:
            self._document.start_new()
        if imported:
            self._add(imported, path.stem if path else "")
        elif path:
            self._transfer.merge(path)

    def _add(self, imported: "Imported", name: str) -> None:
        from quizeditor.jobs.importing import with_pictures_ready

        document = self._document
        present = dict(document.snapshot.files)
        work = partial(with_pictures_ready, imported, document.store, document.names, present)
        try:
            read = wait_for(self._window, _("Preparing the pictures…"), work)
        except Cancelled:
            return
        except OSError as error:
            tell(self._window, _("No questions were added."), explain(error))
            return
        new, own = read.snapshot.quiz, document.quiz
        if all(map(is_untouched, own.questions)):
            own = replace(
                own,
                title=own.title or new.title or clean(printable(name)),
                author=own.author or new.author,
                description=own.description or new.description,
            )
        questions.insert(
            document, _("Import"), new.questions, read.snapshot.files, at_end=True, quiz=own
        )
        title = _("Changed or left out")
        offers = (
            {f"{title}…": partial(show_list, self._window, title, read.notes)} if read.notes else {}
        )
        self._banner.tell("warning" if read.notes else "done", added(len(new.questions)), offers)

    def export(self) -> None:
        from quizeditor.gui.exporting.export_as_dialog import ExportAsDialog

        document = self._document
        dialog = ExportAsDialog(self._window, document.snapshot, document.name, _files_of(document))
        if dialog.ask() and (path := dialog.written):
            text = _("Exported: {path}").format(path=path)
            self._banner.tell(
                "done", text, {_("Show the folder"): partial(show_folder, path.parent)}
            )

    def print_(self) -> None:
        from quizeditor.gui.printing.print_dialog import print_quiz

        print_quiz(self._window, self._document.snapshot, self._document.name)


def _files_of(document: Document) -> list[Path]:
    """What was opened, and the index and the pictures: as they are now, and as they were saved."""
    files = [document.source] if document.source else []
    names = list(document.snapshot.used_files())
    if home := document.home:
        files += (home.folder / name for name in {home.index_name, *home.used, *names})
    elif document.source and document.source.suffix.lower() != ".zip":
        files += (document.source.parent / name for name in names)
    return files
