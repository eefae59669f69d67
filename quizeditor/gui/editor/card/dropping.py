"""A part of the card that takes dropped pictures."""

from PySide6.QtGui import QDragEnterEvent, QDragLeaveEvent, QDropEvent
from PySide6.QtWidgets import QWidget

from quizeditor.gui.editor.card.requests import Requests
from quizeditor.gui.widgets import clipboard


class PictureDrop(QWidget):
    """Whatever else is dropped on it goes to the window."""

    takes_many = False

    def __init__(self, requests: Requests) -> None:
        super().__init__()
        self._requests = requests
        self._target: object = self  # what the pictures are meant for

    def _light(self, is_target: bool) -> None:
        raise NotImplementedError

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        mime = event.mimeData()
        if paths := clipboard.local_paths(mime):
            is_taken = (self.takes_many or not paths[1:]) and all(map(clipboard.is_picture, paths))
        else:
            is_taken = clipboard.has_pixels(mime)
        if is_taken:
            clipboard.accept_as_copy(event)
            self._light(True)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._light(False)

    def dropEvent(self, event: QDropEvent) -> None:
        self._light(False)
        clipboard.accept_as_copy(event)
        self._requests.given.emit(event.mimeData(), self._target)
