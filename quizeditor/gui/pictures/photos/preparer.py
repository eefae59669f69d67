"""Prepares the photos on other threads while the teacher types, those on view first."""

from collections.abc import Callable, Iterable, Iterator, Sequence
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
from quizeditor.storage.files.stored import Store, StoredFile, stamp_at

_THUMBNAIL_SIDE = 160
_Outcome = Arrived | QuizError
_Result = tuple[_Outcome | None, QImage | None]
_Job = tuple[Callable[[Photo], _Result], Photo]


class Preparer:
    """It does the whole work of adding a photo, so that its verdict is final."""

    def __init__(self, batch: Batch, store: Store, on_view: Callable[[], list[Photo]]) -> None:
        self._batch, self._store, self._on_view = batch, store, on_view
        self._threads = [Background(batch) for _each in range(WORKERS)]
        self._idle = list(self._threads)
        self._begun: set[_Job] = set()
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
        while self._idle and not self._is_paused and (job := next(self._jobs(), None)):
            work, photo = job
            self._begun.add(job)
            thread = self._idle.pop()
            thread.run(partial(work, photo), partial(self._keep, photo, thread))

    def _jobs(self) -> Iterator[_Job]:
        """Those not yet begun, the most urgent first."""
        on_view = self._on_view()
        blank = (photo for photo in on_view if photo.thumbnail is None and _is_quick(photo))
        jobs: Iterable[_Job] = chain(
            ((_glance, photo) for photo in blank),
            ((self._prepare, photo) for photo in chain(on_view, self._batch.photos)),
        )
        return (job for job in jobs if job not in self._begun)

    def _prepare(self, photo: Photo) -> _Result:
        # A full disk is no fault of the photo's. Adding tries again, and then tells of it.
        with suppress(OSError):
            if isinstance(outcome := self._outcome(photo), QuizError):
                return outcome, None
            return outcome, decode(outcome.stored, photo.name, _THUMBNAIL_SIDE)
        return None, None

    def _keep(self, photo: Photo, thread: Background, result: _Result) -> None:
        outcome, thumbnail = result
        photo.outcome = photo.outcome or outcome
        if photo.thumbnail is None or photo.thumbnail.isNull():
            photo.thumbnail = thumbnail
        self._idle.append(thread)
        self._begin_next()
        self._batch.announce()


def _is_quick(photo: Photo) -> bool:
    """Only a JPEG is decoded faster at a small size."""
    return photo.path.suffix.lower() in (".jpg", ".jpeg")


def _glance(photo: Photo) -> _Result:
    """A thumbnail alone, ahead of the verdict."""
    size = stamp.size if (stamp := stamp_at(photo.path)) else 0
    return None, decode(StoredFile(photo.path, size), photo.name, _THUMBNAIL_SIDE)
