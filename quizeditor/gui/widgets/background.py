"""Runs work on another thread, and brings its result to the GUI thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal, Slot

from quizeditor.progress import Cancelled

Result = TypeVar("Result")


class Background(QObject):
    """One thread, so its jobs run in order. A job's exception is raised on the GUI thread."""

    _finished = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pool = ThreadPoolExecutor(1)
        self._is_stopped = False
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def run(self, work: Callable[[], Result], then: Callable[[Result], object]) -> None:
        if not self._is_stopped:
            future = self._pool.submit(work)
            future.add_done_callback(lambda done: self._finished.emit(done, then))

    def wait(self, work: Callable[[], Result]) -> Result:
        """Runs `work` after the jobs before it, and blocks until then."""
        return self._pool.submit(work).result()

    def progress(self, _done: int, _total: int) -> None:
        """For a job to report to, so that `stop` ends it early."""
        if self._is_stopped:
            raise Cancelled

    def stop(self) -> None:
        """Waits for the job under way, and drops the rest."""
        self._is_stopped = True
        self._pool.shutdown(cancel_futures=True)

    @Slot(object, object)
    def _deliver(self, future: Future[Any], then: Callable[[Any], object]) -> None:
        if not self._is_stopped:
            then(future.result())
