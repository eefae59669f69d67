"""Runs work in slices between events, and rests while that waits for the dictionaries."""

from collections.abc import Generator, Iterator
from concurrent.futures import Future
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from quizeditor.errors import QuizError
from quizeditor.gui.widgets.slices import Slices

Result = TypeVar("Result")
# It yields None where it may be interrupted, and a future to go on when that is done.
Work = Generator[Future[Any] | None, None, Result]

_POLL_MS = 8


class Job(QObject):
    failed = Signal(str)  # why

    def __init__(self, parent: QObject, *, after: Slices | None = None) -> None:
        super().__init__(parent)
        self._slices = Slices(self, after=after)
        self._awaited: tuple[Future[Any], Work[None]] | None = None
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._go_on)

    @property
    def is_running(self) -> bool:
        return self._slices.is_running or self._awaited is not None

    def start(self, work: Work[None]) -> None:
        """In place of any work under way."""
        self.stop()
        self._slices.start(self._until_waiting(work))

    def stop(self) -> None:
        if self._awaited:
            self._awaited[0].cancel()
        self._awaited = None
        self._poll.stop()
        self._slices.stop()

    def _until_waiting(self, work: Work[None]) -> Iterator[None]:
        try:
            for future in work:
                if future and not future.done():
                    self._awaited = future, work
                    self._poll.start()
                    return
                yield
        except QuizError as error:
            self.failed.emit(str(error))

    def _go_on(self) -> None:
        if self._awaited and self._awaited[0].done():
            self.start(self._awaited[1])
