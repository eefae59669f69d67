"""Copies the open quiz's pictures in the background, so that it no longer needs its files."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from quizeditor.errors import cause_of
from quizeditor.gui.state.document import Document
from quizeditor.gui.widgets.background import Background
from quizeditor.gui.widgets.waiting import is_occupied
from quizeditor.jobs.safekeeping import Kept, Names, files_to_keep, keep_copies
from quizeditor.progress import Cancelled
from quizeditor.storage.files.stored import StoredFile
from quizeditor.storage.home import Home
from quizeditor.storage.snapshot import Snapshot

_FIRST_RETRY_MS, _LONGEST_RETRY_MS = 1000, 30_000
_SWEEP_AFTER_MS = 1000


class PictureKeeper(QObject):
    """What cannot be read is tried again from time to time: its stick may be put back."""

    copied = Signal()
    # The cause, when a quiz's pictures first fail to be copied.
    failed = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self._background = Background(self)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._keep)
        # Counts the quizzes that were opened, so that work for an earlier one can stop.
        self._quiz = 0
        self._jobs = 0
        self._forget()
        document.was_reset.connect(self._restart)
        document.changed.connect(self._after_edit)
        document.saved.connect(self._keep)

    @property
    def is_settled(self) -> bool:
        """Whether every picture has been tried."""
        return not self._jobs

    def stop(self) -> None:
        self._forget()
        self._background.stop()

    def _forget(self) -> None:
        self._quiz += 1
        self._timer.stop()
        self._lacking: Names = {}
        # Whoever read these meanwhile has remembered a fault that is over.
        self._come_back: set[StoredFile] = set()
        self._has_failed, self._retry_ms = False, _FIRST_RETRY_MS

    def _restart(self) -> None:
        self._forget()
        self._keep()
        # Later, when the rest of the window has let go of the last quiz too.
        QTimer.singleShot(_SWEEP_AFTER_MS, self, self._sweep)

    def _sweep(self) -> None:
        self._background.run(self._document.store.sweep, lambda _nothing: None)

    def _after_edit(self) -> None:
        # An edit within one question changes none of its pictures.
        if self._document.edited_row is None:
            self._timer.start(0)

    def _keep(self) -> None:
        document = self._document
        self._timer.stop()
        if document.is_partial:
            return
        files = document.files.values()
        if self._lacking or self._come_back or not all(each.copy for each in files):
            self._jobs += 1
            snapshot = document.revision.abridged()
            work = partial(self._copy, snapshot, document.home, self._lacking, self._quiz)
            self._background.run(work, partial(self._note, self._quiz))

    def _copy(
        self, snapshot: Snapshot, home: Home | None, lacking: Names, quiz: int
    ) -> Kept | None:
        def stop_if_closed(_done: int, _total: int) -> None:
            if quiz != self._quiz:
                raise Cancelled

        files = files_to_keep(snapshot, home) | lacking
        try:
            return keep_copies(files, home, self._document.store, stop_if_closed)
        except Cancelled:
            return None

    def _note(self, quiz: int, kept: Kept | None) -> None:
        self._jobs -= 1
        if kept is None or quiz != self._quiz:
            return
        self._come_back.update(kept.rescued, (each for each in self._lacking if each.copy))
        self._lacking = {k: v for k, v in (self._lacking | kept.lacking).items() if not k.copy}
        if self._come_back and not is_occupied():
            come_back, self._come_back = self._come_back, set()
            self._document.replace_files({each: each.twin() for each in come_back})
        if self._lacking or self._come_back:
            self._timer.start(self._retry_ms)
            self._retry_ms = min(2 * self._retry_ms, _LONGEST_RETRY_MS)
        if kept.failure and not self._has_failed:
            self._has_failed = True
            self.failed.emit(cause_of(kept.failure))
        self.copied.emit()
