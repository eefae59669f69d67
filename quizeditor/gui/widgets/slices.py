"""Runs long Python work in short slices between events.

On a thread it would fight the window for the interpreter, and every key would be late.
"""

import time
from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer

_SLICE_SECONDS = 0.001


class Slices(QObject):
    def __init__(self, parent: QObject, *, after: "Slices | None" = None) -> None:
        """Its work pauses whenever that of `after` is under way."""
        super().__init__(parent)
        self._after = after
        self._steps: Iterator[object] = iter(())
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._work)

    @property
    def is_running(self) -> bool:
        return self._timer.isActive()

    def start(self, steps: Iterator[object]) -> None:
        """In place of any work under way. Short work is done when this returns."""
        self._steps = steps
        self._timer.start()
        self._work()

    def stop(self) -> None:
        self._steps = iter(())
        self._timer.stop()

    def _work(self) -> None:
        if self._after and self._after.is_running:
            return
        steps, end = self._steps, time.perf_counter() + _SLICE_SECONDS
        try:
            for _step in steps:
                if time.perf_counter() > end:
                    return
        except BaseException:
            self.stop()
            raise
        if steps is self._steps:
            self.stop()
