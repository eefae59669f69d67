"""Brings work back: what a crash left unsaved, an earlier version, or what is on the disk now."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu, QWidget

from quizeditor.errors import QuizError, explain
from quizeditor.gui.safety import sessions
from quizeditor.gui.safety.keeper import RecoveryKeeper
from quizeditor.gui.state.document import Document
from quizeditor.gui.widgets.banner import UNTIL_EDITED, Banner
from quizeditor.gui.widgets.messages import ask, tell
from quizeditor.gui.widgets.plain import moment
from quizeditor.gui.widgets.waiting import wait_for
from quizeditor.i18n import _, count_questions
from quizeditor.jobs.safekeeping import files_to_keep, keep_copies
from quizeditor.progress import Cancelled, Progress
from quizeditor.storage.history.recovering import recover
from quizeditor.storage.history.recovery import LeftWork
from quizeditor.storage.history.versions import Version, Versions
from quizeditor.storage.opening import Opened, open_package

Result = TypeVar("Result")


class RestoreFlow(QObject):
    def __init__(
        self,
        window: QWidget,
        document: Document,
        banner: Banner,
        keeper: RecoveryKeeper,
        may_close: Callable[[], bool],
    ) -> None:
        super().__init__(banner)
        self._window, self._document, self._banner = window, document, banner
        self._keeper, self._may_close = keeper, may_close

    def offer_left_work(self) -> None:
        """For a start that went past the start page."""
        if self._document.is_open and (left := sessions.find_left_work()):
            text = _("QuizEditor was not closed properly. “{name}” has work that was not saved.")
            offers = {_("Restore it"): partial(self.recover, left[0])}
            self._banner.tell("warning", text.format(name=left[0].name), offers)

    def recover(self, left: LeftWork) -> None:
        if not self._may_close():
            return
        document = self._document
        with sessions.claiming(left.folder) as is_left:
            work = self._read(partial(recover, left, document.store)) if is_left else None
        if work is None:
            return
        document.reset(*work, is_unsaved=True)
        # The old copy goes only once there is a new one.
        if self._keeper.keep_now():
            sessions.discard(left)
        text = _("Your work is back, as it was at {time}. It is not saved yet.")
        self._banner.tell("done", text.format(time=moment(left.time)), subject=UNTIL_EDITED)

    def discard(self, left: LeftWork) -> None:
        text = _("Discard the unsaved work on “{name}”?").format(name=left.name)
        if ask(self._window, text, _("This cannot be undone."), risky=_("Discard")):
            sessions.discard(left)

    def list_versions(self, menu: QMenu) -> None:
        menu.clear()
        if home := self._document.home:
            versions = Versions(home.folder)
            for version in versions.all():
                when = moment(version.time, with_seconds=True)
                caption = f"{when} — {count_questions(version.questions)}"
                menu.addAction(caption, partial(self._restore, versions, version))
        if menu.isEmpty():
            menu.addAction(_("None yet")).setEnabled(False)

    def _restore(self, versions: Versions, version: Version) -> None:
        document = self._document
        if old := self._read(partial(versions.restore, version, document.store)):
            document.names.reserve(old.files)
            snapshot = document.snapshot.with_pictures(old.quiz, old.files)
            document.apply(_("Restore a version"), replace(snapshot, dialect=old.dialect))
            text = _("This is the version of {time}. Save to keep it, or undo to go back.")
            self._banner.tell("done", text.format(time=moment(version.time)), subject=UNTIL_EDITED)

    def reload(self) -> None:
        """Loads what another window or program has saved, as a step that can be undone."""
        document = self._document
        snapshot, home = document.snapshot, document.home
        if home is None:
            return

        def read(progress: Progress) -> Opened:
            keep_copies(files_to_keep(snapshot, home), home, document.store, progress)
            return open_package(home.folder)

        if (opened := self._read(read)) and opened.home:
            document.apply(_("Load that version"), opened.snapshot)
            document.mark_loaded(opened.home)
            text = _("This is the quiz as it is on the disk. Undo brings back what you had.")
            self._banner.tell("done", text, subject=UNTIL_EDITED)

    def _read(self, work: Callable[[Progress], Result]) -> Result | None:
        try:
            return wait_for(self._window, _("Opening…"), work)
        except Cancelled:
            return None
        except (OSError, QuizError) as error:
            tell(self._window, _("That version of the quiz cannot be opened."), explain(error))
            return None
