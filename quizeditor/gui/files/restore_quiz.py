"""Brings work back: what a crash left unsaved, an earlier version, or what is on the disk now."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QDateTime, QLocale

from quizeditor.gui.files.save_quiz import may_close
from quizeditor.gui.safety import sessions
from quizeditor.gui.shell.feature import Entry
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.banner import UNTIL_EDITED
from quizeditor.gui.widgets.messages import ask
from quizeditor.gui.widgets.waiting import attempt
from quizeditor.i18n import _, count_questions
from quizeditor.jobs.safekeeping import files_to_keep, keep_copies
from quizeditor.progress import Progress
from quizeditor.storage.history.recovering import recover
from quizeditor.storage.history.recovery import LeftWork
from quizeditor.storage.history.versions import Version, Versions
from quizeditor.storage.opening import Opened, open_package

Result = TypeVar("Result")


def offer_left_work(window: Window) -> None:
    """For a start that went past the start page."""
    if window.document.is_open and (left := sessions.find_left_work()):
        text = _("QuizEditor was not closed properly. “{name}” has work that was not saved.")
        offers = {_("Restore it"): partial(restore_left_work, window, left[0])}
        window.banner.tell("warning", text.format(name=left[0].name), offers)


def restore_left_work(window: Window, left: LeftWork) -> None:
    if not may_close(window):
        return
    document = window.document
    with sessions.claiming(left.folder) as is_left:
        work = _read(window, partial(recover, left, document.store)) if is_left else None
    if work is None:
        return
    document.reset(*work, is_unsaved=True)
    # The old copy goes only once there is a new one.
    if window.workspace.keeper.keep_now():
        sessions.discard(left)
    text = _("Your work is back, as it was at {time}. It is not saved yet.")
    window.banner.tell("done", text.format(time=moment(left.time)), subject=UNTIL_EDITED)


def discard(window: Window, left: LeftWork) -> None:
    text = _("Discard the unsaved work on “{name}”?").format(name=left.name)
    if ask(window, text, _("This cannot be undone."), risky=_("Discard")):
        sessions.discard(left)


def version_entries(window: Window) -> Iterator[Entry]:
    if home := window.document.home:
        versions = Versions(home.folder)
        for version in versions.all():
            when = moment(version.time, with_seconds=True)
            caption = f"{when} — {count_questions(version.questions)}"
            yield Entry(caption, partial(_restore, window, versions, version))


def _restore(window: Window, versions: Versions, version: Version) -> None:
    document = window.document
    if old := _read(window, partial(versions.restore, version, document.store)):
        document.names.reserve(old.files)
        snapshot = document.snapshot.with_pictures(old.quiz, old.files)
        document.apply(_("Restore a version"), replace(snapshot, dialect=old.dialect))
        text = _("This is the version of {time}. Save to keep it, or undo to go back.")
        window.banner.tell("done", text.format(time=moment(version.time)), subject=UNTIL_EDITED)


def reload(window: Window) -> None:
    """Loads what another window or program has saved, as a step that can be undone."""
    document = window.document
    snapshot, home = document.snapshot, document.home
    if home is None:
        return

    def read(progress: Progress) -> Opened:
        keep_copies(files_to_keep(snapshot, home), home, document.store, progress)
        return open_package(home.folder)

    if (opened := _read(window, read)) and opened.home:
        document.apply(_("Load that version"), opened.snapshot)
        document.mark_loaded(opened.home)
        text = _("This is the quiz as it is on the disk. Undo brings back what you had.")
        window.banner.tell("done", text, subject=UNTIL_EDITED)


def _read(window: Window, work: Callable[[Progress], Result]) -> Result | None:
    return attempt(window, _("Opening…"), work, _("That version of the quiz cannot be opened."))


def moment(seconds: float, *, with_seconds: bool = False) -> str:
    """A date and time, as this computer's user writes them."""
    when = QDateTime.fromSecsSinceEpoch(int(seconds))
    locale = QLocale.system()
    pattern = locale.dateTimeFormat(QLocale.FormatType.ShortFormat)
    needs_seconds = with_seconds and "ss" not in pattern
    return locale.toString(when, pattern.replace("mm", "mm:ss") if needs_seconds else pattern)
