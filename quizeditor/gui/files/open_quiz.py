"""Starts, opens and closes quizzes."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from quizeditor import i18n
from quizeditor.errors import QuizError
from quizeditor.findings import Report, Severity
from quizeditor.findings.summary import verdict_of
from quizeditor.gui import settings
from quizeditor.gui.dialects.commands import CORRECT_READING
from quizeditor.gui.editor.card import doubts
from quizeditor.gui.files.beginning import read_the_rest, show_beginning
from quizeditor.gui.files.save_quiz import may_close
from quizeditor.gui.repairing.commands import FIX_ALL
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.banner import UNTIL_EDITED
from quizeditor.gui.widgets.file_dialogs import choose_package
from quizeditor.gui.widgets.messages import tell
from quizeditor.gui.widgets.waiting import wait_for
from quizeditor.i18n import _
from quizeditor.index import INDEX
from quizeditor.jobs.preloading import Read, is_folder_or_index, read_for_editing
from quizeditor.jobs.safekeeping import files_to_keep, keep_copies
from quizeditor.locations import bundled
from quizeditor.progress import Cancelled, Progress


def _read_and_remember(path: Path, progress: Progress) -> Read:
    """Off the window's thread: the settings wait for the disk, which a copied quiz keeps busy."""
    read = read_for_editing(path, progress)
    place = read.home.folder if read.home else path
    settings.remember(place, read.snapshot.quiz.title)
    settings.put(open_folder=str(place.parent))
    return read


def new(window: Window) -> None:
    if may_close(window):
        window.document.start_new()


def close(window: Window) -> None:
    if may_close(window):
        window.document.reset(None)


def browse(window: Window) -> None:
    if path := choose_package(window, _("Open a quiz")):
        open_path(window, path)


def browse_folders(window: Window) -> None:
    start = str(settings.last_folder("open_folder"))
    if chosen := QFileDialog.getExistingDirectory(window, _("Open a quiz's folder"), start):
        open_path(window, Path(chosen))


def open_example(window: Window) -> None:
    path = bundled("examples", "kviz_demo" if i18n.language() == "sl" else "quiz_demo")
    if may_close(window) and (result := _read(window, path, partial(read_for_editing, path))):
        # With no home, so that saving asks for a folder and the example stays as it is.
        window.document.reset(result.snapshot)
        # At once: the program may be on a stick, which the teacher will not think of.
        files, store = files_to_keep(result.snapshot, None), window.document.store
        wait_for(window, _("Opening…"), lambda _progress: keep_copies(files, None, store))
        text = _("This is an example. Change it as you like: saving makes a copy of your own.")
        window.banner.tell("notice", text)


def open_path(window: Window, path: Path) -> None:
    path = path.absolute()
    if not is_folder_or_index(path):
        from quizeditor.gui.importing.add_questions import import_if_foreign

        if import_if_foreign(window, path):
            return
    elif path.name != INDEX and not os.path.isfile(path / INDEX):  # noqa: PTH113 - never raises
        from quizeditor.gui.files.many_quizzes import offer_if_many

        if offer_if_many(window, path):
            return
    show_beginning(window, path)
    work = partial(_read_and_remember, path)
    if not (may_close(window) and (result := _read(window, path, work))):
        return
    snapshot, home, report, as_read = result
    window.document.reset(snapshot, home, None if home else path)
    if as_read:
        window.workspace.keeper.adopt(as_read)
    _greet(window, path, report)


def check(window: Window, paths: Sequence[Path] = ()) -> None:
    from quizeditor.gui.files.check_dialog import CheckDialog

    dialog = CheckDialog(window)
    dialog.check(paths)
    if dialog.ask() and (path := dialog.chosen()):
        open_path(window, path)


def _greet(window: Window, path: Path, report: Report | None) -> None:
    name, sentences = "notice", []
    offers: dict[str, Callable[[], object]] = {}
    if report:
        name, text = verdict_of(report)
        sentences.append(f"{path.name}: {text}")
        if any(each.fixable and each.severity is not Severity.NOTICE for each in report.findings):
            offers |= FIX_ALL.as_offer(window)
    if window.document.snapshot.dialect:
        text = _("This quiz is in another program's format, and is saved in that format.")
        sentences.append(text)
        offers |= CORRECT_READING.as_offer(window)
    if sentences:
        questions, text = window.document.questions, " ".join(sentences)
        doubts.tell(window, questions, name, text, offers, subject=UNTIL_EDITED)


def _read(window: Window, path: Path, work: Callable[[Progress], Read]) -> Read | None:
    try:
        if window.document.is_partial:
            return read_the_rest(window, work)
        return wait_for(window, _("Opening…"), work)
    except Cancelled:
        return None
    except QuizError as error:
        errors = [each for each in error.findings if each.severity is Severity.ERROR]
        causes = "\n\n".join(f"{each.message} {each.hint}" for each in errors[:5])
        tell(window, _("“{name}” cannot be opened.").format(name=path.name), causes)
        return None
