"""Starts, opens and closes quizzes."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from quizeditor import i18n
from quizeditor.errors import QuizError
from quizeditor.findings import Report, Severity
from quizeditor.findings.summary import verdict_of
from quizeditor.gui import settings
from quizeditor.gui.actions import Actions
from quizeditor.gui.state.document import Document
from quizeditor.gui.widgets.banner import UNTIL_EDITED, Banner
from quizeditor.gui.widgets.messages import ask, tell
from quizeditor.gui.widgets.waiting import wait_for
from quizeditor.i18n import _
from quizeditor.jobs.preloading import Read, is_folder_or_index, read_for_editing
from quizeditor.jobs.safekeeping import files_to_keep, keep_copies
from quizeditor.locations import bundled
from quizeditor.progress import Cancelled, Progress


def quiz_files_filter() -> str:
    return f"{_('Quizzes')} (*.xml *.zip);;{_('All files')} (*)"


def choose_package(window: QWidget, title: str) -> Path | None:
    chosen, _filter = QFileDialog.getOpenFileName(
        window, title, str(settings.last_folder("open_folder")), quiz_files_filter()
    )
    return Path(chosen) if chosen else None


def _read_and_remember(path: Path, begun: Future[Read] | None, progress: Progress) -> Read:
    """Off the window's thread: the settings wait for the disk, which a copied quiz keeps busy."""
    read = read_for_editing(path, progress, begun)
    place = read.home.folder if read.home else path
    settings.remember(place, read.snapshot.quiz.title)
    settings.put(open_folder=str(place.parent))
    return read


class OpenFlow:
    def __init__(
        self,
        window: QWidget,
        document: Document,
        banner: Banner,
        actions: Actions,
        may_close: Callable[[], bool],
        import_if_foreign: Callable[[Path], bool],
    ) -> None:
        self._window, self._document, self._banner = window, document, banner
        self._actions, self._may_close = actions, may_close
        self._import_if_foreign = import_if_foreign

    def new(self) -> None:
        if self._may_close():
            self._document.start_new()

    def close(self) -> None:
        if self._may_close():
            self._document.reset(None)

    def browse(self) -> None:
        if path := choose_package(self._window, _("Open a quiz")):
            self.open(path)

    def browse_folders(self) -> None:
        start = str(settings.last_folder("open_folder"))
        if chosen := QFileDialog.getExistingDirectory(
            self._window, _("Open a quiz's folder"), start
        ):
            self.open(Path(chosen))

    def open_example(self) -> None:
        path = bundled("examples", "kviz_demo" if i18n.language() == "sl" else "quiz_demo")
        if self._may_close() and (result := self._read(path, partial(read_for_editing, path))):
            # With no home, so that saving asks for a folder and the example stays as it is.
            self._document.reset(result.snapshot)
            # At once: the program may be on a stick, which the teacher will not think of.
            files, store = files_to_keep(result.snapshot, None), self._document.store
            wait_for(self._window, _("Opening…"), lambda _progress: keep_copies(files, None, store))
            text = _("This is an example. Change it as you like: saving makes a copy of your own.")
            self._banner.tell("notice", text)

    def open_recent(self, path: Path) -> None:
        if os.path.lexists(path):
            self.open(path)
            return
        text = _("“{name}” is no longer at {path}.").format(name=path.name, path=path.parent)
        more = _("It may have been moved, or be on a disk that is not connected.")
        if ask(self._window, text, more, _("Remove from the list")):
            settings.forget(path)

    def open(self, path: Path, begun: Future[Read] | None = None) -> None:
        path = path.absolute()
        if not is_folder_or_index(path) and self._import_if_foreign(path):
            return
        work = partial(_read_and_remember, path, begun)
        if not (self._may_close() and (result := self._read(path, work))):
            return
        snapshot, home, report = result
        self._document.reset(snapshot, home, None if home else path)
        self._greet(path, report)

    def check(self, paths: Sequence[Path] = ()) -> None:
        from quizeditor.gui.files.check_dialog import check_packages

        if path := check_packages(self._window, paths):
            self.open(path)

    def _greet(self, path: Path, report: Report | None) -> None:
        name, sentences = "notice", []
        offers: dict[str, Callable[[], object]] = {}
        if report:
            name, text = verdict_of(report)
            sentences.append(f"{path.name}: {text}")
            if any(
                each.fixable and each.severity is not Severity.NOTICE for each in report.findings
            ):
                offers[self._actions.fix_all.text()] = self._actions.fix_all.triggered.emit
        if self._document.snapshot.dialect:
            sentences.append(
                _("This quiz is in another program's format, and is saved in that format.")
            )
            offers[self._actions.reading.text()] = self._actions.reading.trigger
        if sentences:
            self._banner.tell(name, " ".join(sentences), offers, subject=UNTIL_EDITED)

    def _read(self, path: Path, work: Callable[[Progress], Read]) -> Read | None:
        try:
            return wait_for(self._window, _("Opening…"), work)
        except Cancelled:
            return None
        except QuizError as error:
            errors = [each for each in error.findings if each.severity is Severity.ERROR]
            causes = "\n\n".join(f"{each.message} {each.hint}" for each in errors[:5])
            tell(self._window, _("“{name}” cannot be opened.").format(name=path.name), causes)
            return None
