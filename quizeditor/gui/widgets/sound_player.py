"""Plays a sound for a widget, and tells how far it has come."""

import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTemporaryDir, QTimer, Signal
from PySide6.QtWidgets import QWidget

from quizeditor.errors import QuizError, explain
from quizeditor.gui.launching import open_externally
from quizeditor.gui.widgets.waiting import wait_for
from quizeditor.i18n import _
from quizeditor.progress import Cancelled, Progress
from quizeditor.storage.files.stored import StoredFile

if TYPE_CHECKING:
    from quizeditor.media.sounds.playing import Playback

_POLL_MS = 33


class SoundPlayer(QObject):
    # The position in seconds, or None once it has stopped.
    moved = Signal(object)
    # An icon's name and a sentence: why nothing is heard, or where it is heard instead.
    told = Signal(str, str)

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget, self._end = widget, 0.0
        self._playback: Playback | None = None
        self._folder: QTemporaryDir | None = None
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._follow)

    @property
    def is_playing(self) -> bool:
        return self._playback is not None

    def play(self, name: str, file: StoredFile, start: float = 0, end: float | None = None) -> None:
        def load(progress: Progress) -> "Playback | bytes":
            from quizeditor.media.sounds.formats import sniff
            from quizeditor.media.sounds.playing import Playback
            from quizeditor.media.sounds.preparing import trimmed

            if sniff(data := file.read(name)) == "M4A":
                return trimmed(data, name, start, end)[0]
            return Playback(data, name, start, end, progress)

        self.stop()
        try:
            loaded = wait_for(self._widget, _("Opening…"), load)
            if isinstance(loaded, bytes):
                self._hand_over(loaded)
                return
            loaded.start()
        except Cancelled:
            return
        except (QuizError, OSError) as error:
            self.told.emit("warning", explain(error))
            return
        self._playback, self._end = loaded, end or float("inf")
        self._poll.start()
        self.moved.emit(start)

    def stop(self) -> None:
        if self._playback:
            self._playback.stop()
            self._playback = None
            self._poll.stop()
            self.moved.emit(None)

    def _follow(self) -> None:
        if self._playback and self._playback.is_playing:
            self.moved.emit(min(self._playback.position, self._end))
        else:
            self.stop()

    def _hand_over(self, m4a: bytes) -> None:
        self._folder = self._folder or QTemporaryDir()
        # Under a new name each time: the other program may still hold the last one.
        with tempfile.NamedTemporaryFile(
            suffix=".m4a", prefix="QuizEditor-", dir=self._folder.path(), delete=False
        ) as file:
            file.write(m4a)
        if open_externally(Path(file.name)):
            text = _("QuizEditor cannot play M4A itself, so it plays in your computer's player.")
            self.told.emit("notice", text)
        else:
            text = _("The preview cannot play this kind of sound. In the game, the browser will.")
            self.told.emit("warning", text)
