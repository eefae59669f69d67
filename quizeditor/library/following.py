"""Keeps the database up with one disk, on a thread that nothing waits for."""

import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from quizeditor.library.cover import Cover, State
from quizeditor.library.database import Damaged, Database, Unusable
from quizeditor.library.finding import Place
from quizeditor.library.updating import Overview, Updater
from quizeditor.progress import Cancelled

# Folders are looked at again and again. To watch them would keep a stick from being ejected.
_LEAST_PAUSE_SECONDS = 2
_PAUSE_PER_SECOND_OF_LOOKING = 20
_GIVES_WAY_SECONDS = 0.1


class Remembered(NamedTuple):
    """The covers as they were last time, without their verdicts."""

    covers: list[Cover]


# A Cover is one quiz that has been read. An exception ends a round; only Unusable is expected.
News = Remembered | Overview | Cover | Exception


class Follower:
    def __init__(
        self, database: Database, disk: str, places: Sequence[Place], tell: Callable[[News], object]
    ) -> None:
        """`tell` is called on the thread."""
        # Only now: the start page is painted first, and multiprocessing is slow to load.
        from quizeditor.library.workers import Workers

        self._database, self._disk, self._tell = database, disk, tell
        self._updater, self._workers = Updater(database, disk, places), Workers()
        self._stopped, self._gives_way_until, self._waited = threading.Event(), 0.0, 0.0
        threading.Thread(target=self._run, daemon=True).start()

    def give_way(self) -> None:
        """For a moment, to a search: the two would take turns at the interpreter."""
        self._gives_way_until = time.monotonic() + _GIVES_WAY_SECONDS

    def stop(self) -> None:
        self._stopped.set()
        self._workers.stop()

    def _run(self) -> None:
        with suppress(Unusable):
            known = self._database.covers(self._disk).values()
            quizzes = (each for each in known if each.state is not State.NO_QUIZ)
            self._tell(Remembered([each._replace(state=State.UNREAD) for each in quizzes]))
        was_damaged = False
        while not self._stopped.is_set():
            pause: float = _LEAST_PAUSE_SECONDS
            try:
                pause = max(pause, self._update() * _PAUSE_PER_SECOND_OF_LOOKING)
                was_damaged = False
            except Cancelled:
                return
            except Unusable as error:
                # Once it is emptied it is filled again, which is worth no word.
                if isinstance(error, Damaged) and not was_damaged:
                    pause, was_damaged = 0, True
                else:
                    self._tell(error)
            except Exception as error:
                self._tell(error)
                return
            finally:
                self._workers.rest()
            self._stopped.wait(pause)

    def _update(self) -> float:
        """Returns how many seconds it took to look at the folders."""
        start, self._waited = time.monotonic(), 0.0
        overview = self._updater.look(self._wait_or_stop, has_exports=False)
        seconds = time.monotonic() - start - self._waited
        self._tell(overview)
        for checks_media in (False, True):
            for cover in self._workers.enter_all(self._updater.tasks(checks_media=checks_media)):
                self._updater.note(cover)
                self._tell(cover)
        return seconds

    def _wait_or_stop(self, _done: int, _total: int) -> None:
        if (seconds := self._gives_way_until - time.monotonic()) > 0:
            self._waited += seconds
            time.sleep(seconds)
        if self._stopped.is_set():
            raise Cancelled
