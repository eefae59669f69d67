"""The questions that the teacher has chosen. They stay chosen until she takes them."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from quizeditor.library.searching import Hit


def is_ticking(event: QKeyEvent) -> bool:
    """Space or Enter, but not Ctrl+Enter, which takes the ticked questions."""
    is_plain = not event.modifiers() & Qt.KeyboardModifier.ControlModifier
    return is_plain and event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Ticks(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._hits: dict[tuple[Path, int], Hit] = {}

    def __contains__(self, hit: Hit) -> bool:
        return _key(hit) in self._hits

    @property
    def hits(self) -> list[Hit]:
        """In the order in which they were ticked."""
        return list(self._hits.values())

    def set(self, hits: Iterable[Hit], is_ticked: bool) -> None:
        for hit in hits:
            if is_ticked:
                self._hits[_key(hit)] = hit
            else:
                self._hits.pop(_key(hit), None)
        self.changed.emit()

    def clear(self) -> None:
        self.set(self.hits, False)


def _key(hit: Hit) -> tuple[Path, int]:
    """Not its number, which changes when the quiz is edited meanwhile."""
    return hit.path, hit.entry.fingerprint
