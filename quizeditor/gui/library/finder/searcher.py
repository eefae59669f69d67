"""Runs searches off the window's thread. Only the last one that was asked for counts."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from quizeditor.gui.library.reader import DiskReader
from quizeditor.library.database import Damaged, Database, Unusable
from quizeditor.library.searching import Query, search, topics_of

Result = TypeVar("Result")

MOST_LISTED = 1000


class Searcher(QObject):
    found = Signal(object)  # Matches
    counted_topics = Signal(object)  # Topics
    failed = Signal(str)

    def __init__(self, database: Database, parent: QObject) -> None:
        super().__init__(parent)
        self._database, self._reader = database, DiskReader(self)
        self.is_busy = False

    def start(self, query: Query) -> None:
        self._reader.cancel()
        self.is_busy = True
        work = partial(search, self._database, query, MOST_LISTED)
        self._reader.run("questions", partial(_attempt, work), partial(self._deliver, query))

    def _deliver(self, query: Query, matches: object) -> None:
        if isinstance(matches, Unusable):
            self._fail(matches)
        else:
            self.found.emit(matches)
            # They take longer, and so neither come first nor hold up the next search.
            work = partial(topics_of, self._database, query)
            self._reader.run("topics", partial(_attempt, work), self._deliver_topics)

    def _deliver_topics(self, counts: object) -> None:
        if isinstance(counts, Unusable):
            self._fail(counts)
        else:
            self.is_busy = False
            self.counted_topics.emit(counts)

    def _fail(self, error: Unusable) -> None:
        """A damaged database is about to be filled again, and the search will follow that."""
        self.is_busy = False
        if not isinstance(error, Damaged):
            self.failed.emit(str(error))


def _attempt(work: Callable[[], Result]) -> Result | Unusable:
    try:
        return work()
    except Unusable as error:
        return error
