"""Reads from each disk in turn, on threads that nothing waits for.

A school's network drive can take a minute to fail, which must hold up neither what comes from
other disks nor the end of the program.
"""

from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Future
from threading import Lock, Thread
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer

Result = TypeVar("Result")

_POLL_MS = 5


class DiskReader(QObject):
    """A job's exception is raised on the GUI thread."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._turns: dict[str, Lock] = defaultdict(Lock)
        self._jobs: dict[Future[Any], Callable[[Any], object]] = {}
        # No signal: a thread may outlive this object.
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._deliver)

    def run(self, disk: str, work: Callable[[], Result], then: Callable[[Result], object]) -> None:
        job, turn = Future[Result](), self._turns[disk]

        def read() -> None:
            with turn:
                if job.set_running_or_notify_cancel():
                    try:
                        job.set_result(work())
                    except Exception as error:
                        job.set_exception(error)

        self._jobs[job] = then
        Thread(target=read, daemon=True).start()
        self._timer.start()

    def cancel(self) -> None:
        while self._jobs:
            self._jobs.popitem()[0].cancel()

    def _deliver(self) -> None:
        while job := next(filter(Future.done, self._jobs), None):
            self._jobs.pop(job)(job.result())
        if not self._jobs:
            self._timer.stop()
