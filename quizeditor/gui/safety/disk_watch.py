"""Notices what others do to the open quiz's folder, and when another window has it open too."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from quizeditor.gui.safety.sessions import lock_at
from quizeditor.gui.state.document import Document
from quizeditor.gui.widgets.background import Background
from quizeditor.gui.widgets.waiting import is_occupied
from quizeditor.jobs.outside_changes import (
    OutsideChanges,
    outside_changes,
    replacements,
    whereabouts,
)
from quizeditor.jobs.versioned_saving import keep_as_version
from quizeditor.locations import user_data
from quizeditor.storage.files.stored import Store
from quizeditor.storage.history.versions import key_of
from quizeditor.storage.home import Home, Stamps

# Polled, since a school's network drive sends no word of changes.
_POLL_MS = 1500


class DiskWatch(QObject):
    # The document's `outside` is not what it was. That may also mean that all is well again.
    changed_on_disk = Signal()
    # The names of pictures that another program has changed, and that the quiz now shows so.
    retouched = Signal(list)
    open_elsewhere = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self._lock: QLockFile | None = None
        self._locked: Path | None = None
        self._seen: Stamps | None = None
        self.is_looking = self._is_retouched = False
        self._background = Background(self)
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self.look)
        self._timer.start()
        document.was_reset.connect(self._follow_home)
        document.saved.connect(self._follow_home)

    def stop(self) -> None:
        self._timer.stop()
        self._background.stop()
        self._unlock()

    def _unlock(self) -> None:
        if self._lock:
            self._lock.unlock()
        self._lock = self._locked = None

    def _follow_home(self) -> None:
        home, self._seen, self._is_retouched = self._document.home, None, False
        if home and home.folder == self._locked:
            return
        self._unlock()
        if home:
            self._locked, self._lock = home.folder, lock_at(user_data("open", key_of(home.folder)))
            if (
                not self._lock.tryLock(0)
                and self._lock.error() is QLockFile.LockError.LockFailedError
            ):
                # Later, so that it is the last word on opening.
                QTimer.singleShot(0, self, self.open_elsewhere.emit)

    def look(self) -> None:
        if self._lock and not self._lock.isLocked():
            self._lock.tryLock(0)  # The other window may have closed.
        if self.is_looking or is_occupied():
            return
        home, source, store = self._document.home, self._document.source, self._document.store
        if home:
            self.is_looking = True
            compare = partial(_compare, home, self._seen, store, self._is_retouched)
            self._background.run(compare, partial(self._take_comparison, home))
        elif source:
            self.is_looking = True
            find = partial(whereabouts, None, source)
            self._background.run(find, partial(self._take_whereabouts, source))

    def _take_comparison(self, home: Home, result: tuple[Stamps, OutsideChanges] | None) -> None:
        self.is_looking, document = False, self._document
        # A save of our own may have begun since.
        if result is None or home is not document.home or is_occupied():
            return
        self._seen, changes = result
        if new := replacements(changes.retouched, home, document.revision.rest):
            shown = [name for name, stored in document.files.items() if stored in new]
            self._is_retouched = True
            document.replace_files(new)
            if shown:
                self.retouched.emit(shown)
        self._tell(changes)

    def _take_whereabouts(self, source: Path, changes: OutsideChanges) -> None:
        self.is_looking = False
        if source is self._document.place and not is_occupied():
            self._tell(changes)

    def _tell(self, changes: OutsideChanges) -> None:
        if changes != self._document.outside:
            self._document.outside = changes
            self.changed_on_disk.emit()


def _compare(
    home: Home, seen: Stamps | None, store: Store, is_retouched: bool
) -> tuple[Stamps, OutsideChanges] | None:
    """None if nothing has changed since the files were `seen`."""
    stamps = home.stamps()
    # With no files at all, only a closer look tells an empty folder from none.
    is_sure = seen and any(seen.values()) and not any(s and s.is_recent for s in seen.values())
    if is_sure and stamps == seen:
        return None
    changes = outside_changes(home, stamps, store)
    # Once only, or each Ctrl+S in the other program would push out one of the teacher's versions.
    if changes.retouched and not is_retouched:
        keep_as_version(home)
    return stamps, changes
