"""Shows the current photo large enough to tell what it is."""

from functools import partial

from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from quizeditor.gui.pictures.photos.batch import Photo
from quizeditor.gui.pictures.photos.photo_list import paint_photo
from quizeditor.gui.state.thumbnails import MEDIUM, decode
from quizeditor.gui.widgets.background import Background
from quizeditor.jobs.pictures import Arrived


class LargePhoto(QWidget):
    def __init__(self, photo: Photo) -> None:
        super().__init__()
        self._photo = photo
        self._decoded: dict[Photo, QImage] = {}  # the last one only
        self._is_decoding = False
        self._background = Background(self)
        self.setMinimumSize(120, 60)

    def show_photo(self, photo: Photo) -> None:
        """One at a time is decoded, so that those which were only passed are skipped."""
        if photo is not self._photo or photo not in self._decoded:
            self.update()
        self._photo, outcome = photo, photo.outcome
        if isinstance(outcome, Arrived) and photo not in self._decoded and not self._is_decoding:
            self._is_decoding = True
            work = partial(decode, outcome.stored, photo.name, MEDIUM)
            self._background.run(work, partial(self._keep, photo))

    def stop(self) -> None:
        self._background.stop()

    def _keep(self, photo: Photo, image: QImage) -> None:
        self._decoded, self._is_decoding = {photo: image}, False
        self.show_photo(self._photo)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        photo = self._photo
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            paint_photo(painter, self.rect(), photo, self._decoded.get(photo, photo.thumbnail))
