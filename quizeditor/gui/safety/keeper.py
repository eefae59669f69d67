"""Writes recovery data a moment after each edit, and removes it once the work is saved."""

import errno
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from quizeditor.errors import cause_of
from quizeditor.gui.state.document import Document
from quizeditor.gui.widgets.background import Background
from quizeditor.gui.widgets.slices import Slices
from quizeditor.progress import finish
from quizeditor.storage.history.recovery import RecoveryWriter, Work

# From the first edit, and not the last: steady typing must not put it off.
_DELAY_MS = 700


class RecoveryKeeper(QObject):
    # The cause, when recovery data first fails to be written.
    failed = Signal(str)

    def __init__(self, document: Document, writer: RecoveryWriter, *, is_findable: bool) -> None:
        super().__init__(document)
        self._document, self._writer = document, writer
        self._is_findable, self._is_failing = is_findable, False
        self._slices, self._background = Slices(self), Background(self)
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._keep)
        document.was_reset.connect(self._restart)
        document.saved.connect(self._keep)
        document.changed.connect(self.keep_soon)

    def keep_now(self) -> bool:
        """Waits until the work is on the disk. Tells whether it is."""
        self._slices.stop()
        work = self._work()
        xml = finish(self._writer.quiz_writer.in_steps(work.snapshot.quiz))
        return not self._background.wait(partial(self._write, work, self._document.name, xml))

    def stop(self) -> None:
        self._timer.stop()
        self._slices.stop()
        self._background.stop()

    def _restart(self) -> None:
        self._writer.start(self._document.snapshot)
        self._keep()

    def keep_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _keep(self) -> None:
        self._timer.stop()
        if self._document.may_be_only_copy:
            self._slices.start(self._steps())
        else:
            self._slices.stop()
            self._background.run(self._writer.clear, lambda _nothing: None)

    def _work(self) -> Work:
        document = self._document
        return Work(document.snapshot, document.home, document.source)

    def _steps(self) -> Iterator[None]:
        work, name = self._work(), self._document.name
        xml = yield from self._writer.quiz_writer.in_steps(work.snapshot.quiz)
        self._background.run(partial(self._write, work, name, xml), self._report)

    def _write(self, work: Work, name: str, xml: bytes) -> str:
        try:
            self._writer.write(work, name, xml)
        except OSError as error:
            return cause_of(error)
        return "" if self._is_findable else cause_of(PermissionError(errno.EACCES, ""))

    def _report(self, cause: str) -> None:
        if cause and not self._is_failing:
            self.failed.emit(cause)
        self._is_failing = bool(cause)
