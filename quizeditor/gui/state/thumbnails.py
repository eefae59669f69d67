"""Decodes pictures in the background, into a cache of bounded size."""

from collections import OrderedDict

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QImage

from quizeditor.errors import QuizError
from quizeditor.gui.state.document import Document
from quizeditor.gui.widgets.background import Background
from quizeditor.limits import MB
from quizeditor.media.lookup import Lookup
from quizeditor.storage.files.stored import StoredFile

SMALL, MEDIUM, LARGE = 192, 800, 1920

_CACHE_BYTES = 48 * MB
# Rows that scrolled past long ago are no longer worth decoding.
_MOST_WAITING = 48

_Key = tuple[StoredFile, int]


def decode(stored: StoredFile, name: str, side: int) -> QImage:
    """A null image where the picture cannot be shown. Safe on any thread."""
    from quizeditor.media.pictures.decoding import decoded
    from quizeditor.render.marks import to_qt

    try:
        return to_qt(decoded(stored.read(name), name, side))
    except QuizError:
        return QImage()


class Thumbnails(QObject):
    arrived = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self._files = document.files
        self._lookup = Lookup(self._files)
        self._cache: OrderedDict[_Key, QImage] = OrderedDict()
        self.cached_bytes = 0
        self._waiting: OrderedDict[_Key, str] = OrderedDict()
        self._loading: _Key | None = None
        self._background = Background(self)
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._load_next)
        document.was_reset.connect(self._forget)

    def get(self, src: str, side: int) -> QImage | None:
        """None until `arrived` is emitted, and a null image if it is missing or damaged."""
        if self._files is not self._document.files:
            self._files = self._document.files
            self._lookup = Lookup(self._files)
        name = self._lookup.find(src).name
        if name is None:
            return QImage()
        key = (self._files[name], side)
        if key in self._cache:
            self._cache.move_to_end(key)
            return self._cache[key]
        if key != self._loading:
            self._waiting[key] = name
            self._waiting.move_to_end(key)
            if len(self._waiting) > _MOST_WAITING:
                self._waiting.popitem(last=False)
            # Not now: this is called while painting, which the thread would slow down.
            self._timer.start()
        # Blurred for a moment is better than blank.
        return self._cache.get((key[0], SMALL))

    def stop(self) -> None:
        self._background.stop()

    def _forget(self) -> None:
        """The copy of a closed quiz's picture stays on the disk for as long as it is a key here."""
        self._cache.clear()
        self._waiting.clear()
        self.cached_bytes = 0

    def _load_next(self) -> None:
        if self._loading is None and self._waiting:
            self._loading, name = self._waiting.popitem()
            stored, side = self._loading
            self._background.run(lambda: decode(stored, name, side), self._keep)

    def _keep(self, image: QImage) -> None:
        assert self._loading is not None
        key, self._loading = self._loading, None
        if key[0] in self._document.files.values():
            self._cache[key] = image
            self.cached_bytes += _cost(image)
        while self.cached_bytes > _CACHE_BYTES:
            self.cached_bytes -= _cost(self._cache.popitem(last=False)[1])
        self._load_next()
        self.arrived.emit()


def _cost(image: QImage) -> int:
    return image.sizeInBytes() + 1024
