"""Writes recovery data a moment after each edit, and removes it once the work is saved."""

import errno
from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from quizeditor.errors import cause_of
from quizeditor.gui.state.document import Document
from quizeditor.gui.widgets.background import Background
from quizeditor.index.writer import AsRead
from quizeditor.progress import Steps, finish
from quizeditor.storage.history.recovery import RecoveryWriter

# From the first edit, and not the last: steady typing must not put it off.
_DELAY_MS = 700


class RecoveryKeeper(QObject):
    # The cause, when recovery data first fails to be written.
    failed = Signal(str)

    def __init__(self, document: Document, writer: RecoveryWriter, *, is_findable: bool) -> None:
        super().__init__(document)
        self._document, self._writer = document, writer
        self._is_findable, self._is_failing = is_findable, False
        self._is_writing = self._is_due = False
        self._slices, self._background = document.urgent_work, Background(self)
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._keep)
        document.was_reset.connect(self._restart)
        document.saved.connect(self._keep)
        document.changed.connect(self._after_edit)

    def keep_now(self) -> bool:
        """Waits until the work is on the disk. Tells whether it is."""
        self._slices.stop()
        return not self._background.wait(finish(self._preparing()))

    def adopt(self, as_read: AsRead) -> None:
        """For a quiz that was opened this moment."""
        self._writer.quiz_writer.adopt(self._document.questions, as_read)

    def stop(self) -> None:
        self._timer.stop()
        self._slices.stop()
        self._background.stop()

    def _restart(self) -> None:
        self._writer.start(self._document.files)
        self._slices.stop()
        self._keep()

    def _after_edit(self) -> None:
        self.keep_soon()
        if self._document.edited_row is None:
            self._work_ahead()

    def keep_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _keep(self) -> None:
        self._timer.stop()
        self._is_due = self._document.may_be_only_copy
        if not self._is_due:
            self._background.run(self._writer.clear, lambda _nothing: None)
        self._work_ahead()

    def _work_ahead(self) -> None:
        """Even before any edit, or the first one in a very large quiz would be kept late."""
        if not self._document.is_partial:
            self._slices.start(self._steps())

    def _steps(self) -> Iterator[None]:
        write = yield from self._preparing()
        # On a slow disk, writes must not queue up.
        if self._is_due and not self._is_writing:
            self._is_due, self._is_writing = False, True
            self._background.run(write, self._report)

    def _preparing(self) -> Steps[Callable[[], str]]:
        """Gives the rest of the work, which is for the thread."""
        document = self._document
        revision = document.revision
        work = partial(self._writer.write, revision, document.home, document.source, document.name)
        xml = yield from self._writer.quiz_writer.in_steps(revision.rest.quiz, revision.questions)
        return partial(self._write, partial(work, xml))

    def _write(self, write: Callable[[], None]) -> str:
        """The cause, if it fails."""
        try:
            write()
        except OSError as error:
            return cause_of(error)
        return "" if self._is_findable else cause_of(PermissionError(errno.EACCES, ""))

    def _report(self, cause: str) -> None:
        if cause and not self._is_failing:
            self.failed.emit(cause)
        self._is_failing, self._is_writing = bool(cause), False
        if self._is_due:
            self._work_ahead()
