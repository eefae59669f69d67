"""Finds the length and the waveform of sounds in the background, and remembers them."""

from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, QTimer, Signal

from quizeditor.errors import QuizError
from quizeditor.gui.widgets.background import Background
from quizeditor.progress import Cancelled, Progress
from quizeditor.storage.files.stored import StoredFile

if TYPE_CHECKING:
    from quizeditor.media.sounds.outline import Outline

# Questions that an arrow key only passes through are not worth decoding.
_DELAY_MS = 60


class Outlines(QObject):
    arrived = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        # None for a sound that cannot be read. The checker says why.
        self._known: WeakKeyDictionary[StoredFile, Outline | None] = WeakKeyDictionary()
        self._wanted: tuple[str, StoredFile] | None = None
        self._background = Background(self)
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._load)

    def get(self, name: str, file: StoredFile) -> "Outline | None":
        """None until `arrived` is emitted. Only the last one that was asked for is worked on."""
        if file not in self._known and self._wanted != (name, file):
            self._wanted = name, file
            self._timer.start()
        return self._known.get(file)

    def work_out(self, name: str, file: StoredFile, progress: Progress) -> "Outline":
        """At once, on any thread. Raises QuizError."""
        from quizeditor.media.sounds.outline import outline_of

        return self._known.get(file) or outline_of(file.read(name), name, progress)

    def stop(self) -> None:
        self._wanted = None
        self._background.stop()

    def _load(self) -> None:
        if (wanted := self._wanted) is None:
            return

        def go_on(_done: int, _total: int) -> None:
            if self._wanted is not wanted:
                raise Cancelled

        def work() -> "Outline | None":
            try:
                return self.work_out(*wanted, go_on)
            except (QuizError, Cancelled):
                return None

        def keep(outline: "Outline | None") -> None:
            if self._wanted is wanted:
                self._known[wanted[1]], self._wanted = outline, None
                self.arrived.emit()

        self._background.run(work, keep)
