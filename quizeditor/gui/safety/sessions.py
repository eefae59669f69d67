"""Each window's folder of recovery data, and those that dead windows have left."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

from quizeditor.locations import user_data
from quizeditor.storage.history.recovery import LeftWork, has_work, left_work


def lock_at(path: Path) -> QLockFile:
    """Held for as long as its process lives, and free the moment that it dies."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
    lock = QLockFile(f"{path}.lock")
    lock.setStaleLockTime(0)
    return lock


class Session:
    def __init__(self) -> None:
        self.folder = user_data("recovery", os.urandom(6).hex())
        self._lock = lock_at(self.folder)
        # A school's profile may be read-only. New pictures still need a place.
        self.is_findable = self._lock.tryLock(0)
        if not self.is_findable:
            self.folder = Path(tempfile.mkdtemp(prefix="quizeditor-"))

    def end(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
        self._lock.unlock()


@contextmanager
def claiming(folder: Path) -> Iterator[bool]:
    """Whether no living window has this folder; then none can take it meanwhile."""
    lock = lock_at(folder)
    try:
        yield lock.tryLock(0)
    finally:
        lock.unlock()


def find_left_work() -> list[LeftWork]:
    """The latest first. Clears away the folders that hold none."""
    found = []
    for folder in {path.with_suffix("") for path in user_data("recovery").glob("*")}:
        with claiming(folder) as is_left:
            if is_left and not has_work(folder):
                shutil.rmtree(folder, ignore_errors=True)
            elif is_left and (work := left_work(folder)):
                found.append(work)
    return sorted(found, key=lambda work: work.time, reverse=True)


def discard(work: LeftWork) -> None:
    with claiming(work.folder) as is_left:
        if is_left:
            shutil.rmtree(work.folder, ignore_errors=True)
