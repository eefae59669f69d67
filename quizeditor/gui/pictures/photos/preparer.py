"""Prepares the photos on other threads while the teacher types, those on view first."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain

from PySide6.QtGui import QImage

from quizeditor.errors import QuizError
from quizeditor.gui.pictures.photos.batch import Batch, Photo
from quizeditor.gui.state.thumbnails import decode
from quizeditor.gui.widgets.background import Background
from quizeditor.jobs.pictures import Arrived, Incoming, bring_in
from quizeditor.progress import WORKERS, Progress, map_on_all_cores
from quizeditor.storage.files.stored import Store

_THUMBNAIL_SIDE = 160
_Outcome = Arrived | QuizError


class Preparer:
    """It does the whole work of adding a photo, so that its verdict is final."""

    def __init__(self, batch: Batch, store: Store, on_view: Callable[[], Iterable[Photo]]) -> None:
        self._batch, self._store, self._on_view = batch, store, on_view
        self._threads = [Background(batch) for _each in range(WORKERS)]
        self._idle = list(self._threads)
        self._begun: set[Photo] = set()
        self._is_paused = False

    def resume(self) -> None:
        self._is_paused = False
        self._begin_next()

    def pause(self) -> None:
        self._is_paused = True

    def stop(self) -> None:
        for thread in self._threads:
            thread.stop()

    def outcomes(self, photos: Sequence[Photo], progress: Progress) -> list[_Outcome]:
        """For when they cannot wait their turn. Raises OSError if they cannot be stored."""
        return map_on_all_cores(self._outcome, photos, progress)

    def _outcome(self, photo: Photo) -> _Outcome:
        try:
            return photo.outcome or bring_in(Incoming(photo.name, photo.path), self._store)
        except QuizError as error:
            # Anew, as its tracebacks would keep the photo's bytes in memory.
            return QuizError(str(error))

    def _begin_next(self) -> None:
        photos = chain(self._on_view(), self._batch.photos)
        waiting = (photo for photo in photos if photo not in self._begun)
        while self._idle and not self._is_paused and (photo := next(waiting, None)):
            self._begun.add(photo)
            thread = self._idle.pop()
            thread.run(partial(self._prepare, photo), partial(self._keep, photo, thread))

    def _prepare(self, photo: Photo) -> tuple[_Outcome | None, QImage | None]:
        # A full disk is no fault of the photo's. Adding tries again, and then tells of it.
        with suppress(OSError):
            if isinstance(outcome := self._outcome(photo), QuizError):
                return outcome, None
            return outcome, decode(outcome.stored, photo.name, _THUMBNAIL_SIDE)
        return None, None

    def _keep(
        self, photo: Photo, thread: Background, result: tuple[_Outcome | None, QImage | None]
    ) -> None:
        photo.outcome, photo.thumbnail = photo.outcome or result[0], result[1]
        self._idle.append(thread)
        self._begin_next()
        self._batch.announce()
