"""Adds the questions of another program's file, or of another quiz, as one undo step."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from quizeditor.errors import QuizError, explain
from quizeditor.formats.results import Imported
from quizeditor.gui.editor import questions
from quizeditor.gui.editor.card import doubts
from quizeditor.gui.lists.commands import offers_for
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.banner import UNTIL_EDITED
from quizeditor.gui.widgets.messages import show_list, tell
from quizeditor.gui.widgets.waiting import attempt, wait_for
from quizeditor.i18n import _, counted
from quizeditor.jobs import merging
from quizeditor.jobs.importing import foreign_format, with_pictures_ready
from quizeditor.model.edits import is_untouched
from quizeditor.progress import Progress
from quizeditor.storage.opening import open_package
from quizeditor.text.cleaning import clean, printable

if TYPE_CHECKING:
    from quizeditor.formats.copied.reading import Copied


def import_if_foreign(window: Window, path: Path) -> bool:
    """False for a package, which is for opening."""
    try:
        if not wait_for(window, _("Opening…"), lambda _p: foreign_format(path)):
            return False
    except (QuizError, OSError) as error:
        text = _("“{name}” cannot be opened.").format(name=path.name)
        if tell(window, text, explain(error), offer=_("Paste text instead")):
            import_questions(window)
    else:
        import_questions(window, path)
    return True


def import_questions(window: Window, given: "Path | Copied | None" = None) -> None:
    """A file, or text from the clipboard."""
    from quizeditor.gui.importing.import_dialog import ImportDialog

    dialog = ImportDialog(window)
    if isinstance(given, Path):
        dialog.take_file(given)
    elif given:
        dialog.text.insert_copied(given)
    if not dialog.ask():
        return
    path, imported = dialog.path, None if dialog.is_package else dialog.imported
    if not window.document.is_open:
        window.document.start_new()
    if imported:
        _add(window, imported, path.stem if path else "")
    elif path:
        merge(window, path)


def _add(window: Window, imported: Imported, name: str) -> None:
    document = window.document
    present = dict(document.snapshot.files)
    work = partial(with_pictures_ready, imported, document.store, document.names, present)
    read = attempt(window, _("Preparing the files…"), work, _("No questions were added."))
    if read is None:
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
    offers = {f"{title}…": partial(show_list, window, title, read.notes)} if read.notes else {}
    text = questions.added(len(new.questions))
    icon_name, subject = ("warning", "") if read.notes else ("done", UNTIL_EDITED)
    offered: dict[str, Callable[[], object]] = {**offers, **offers_for(window, new.questions)}
    doubts.tell(window, new.questions, icon_name, text, offered, subject=subject)


def merge(window: Window, path: Path) -> None:
    document, count = window.document, 0

    def work(progress: Progress) -> merging.Taken:
        nonlocal count
        other, into = open_package(path).snapshot, document.snapshot
        count = len(other.quiz.questions)
        taken = merging.take_over(other, into, document.names, document.store, progress)
        return merging.without_duplicates(taken, into)

    taken = attempt(window, _("Adding questions…"), work, _("No questions were added."))
    if taken is None:
        return
    questions.insert(document, _("Add another quiz"), taken.questions, taken.files, at_end=True)
    text = questions.added(len(taken.questions))
    if known := count - len(taken.questions):
        text += " " + counted(
            "{count} was in this quiz already.", "{count} were in this quiz already.", known
        )
    doubts.tell(window, taken.questions, "done", text, subject=UNTIL_EDITED)
