"""Where the bytes of a package's file are. They are read when needed, and never kept in memory."""

import errno
import hashlib
import os
import re
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from weakref import WeakSet

from quizeditor import limits
from quizeditor.errors import QuizError, cause_of
from quizeditor.findings import found
from quizeditor.i18n import _
from quizeditor.storage.files.atomic import flush_file, replacing

# FAT, the coarsest file system, tells a file's time to two seconds.
_CLOCK_TICK_SECONDS = 2


@dataclass(frozen=True, slots=True)
class Stamp:
    """A file's size and times. While they stay the same, its bytes need not be compared."""

    size: int
    modified: int
    status_changed: int
    # So soon after a write, another one could leave the same times, and the stamp proves nothing.
    is_recent: bool = field(compare=False)

    @classmethod
    def of(cls, status: os.stat_result) -> "Stamp":
        is_recent = abs(time.time() - status.st_mtime) < _CLOCK_TICK_SECONDS
        return cls(status.st_size, status.st_mtime_ns, status.st_ctime_ns, is_recent)


class StoredFile:
    """Bytes that never change, though their place may.

    `source` is where they were found or last saved, and other programs may change or remove that.
    `copy` is a file in a `Store`, which only we write; once there is one, reading uses it.

    Every snapshot in the undo history shares this object. So when saving moves the bytes, all of
    them follow, and whatever was learnt about the bytes can be cached by identity.
    """

    __slots__ = ("__weakref__", "copy", "known_digest", "size", "source", "stamp")

    def __init__(self, source: Path | Callable[[], bytes], size: int) -> None:
        self.source = source
        self.size = size
        self.stamp: Stamp | None = None  # of `source`, when it last held these bytes
        self.copy: Path | None = None
        self.known_digest = ""

    @classmethod
    def at(cls, path: Path, status: os.stat_result) -> "StoredFile":
        stored = cls(path, status.st_size)
        stored.stamp = Stamp.of(status)
        return stored

    @classmethod
    def in_memory(cls, data: bytes) -> "StoredFile":
        return cls(lambda: data, len(data))

    def twin(self) -> "StoredFile":
        """The same bytes under a new identity, of which no cache knows."""
        twin = StoredFile(self.source, self.size)
        twin.stamp, twin.copy, twin.known_digest = self.stamp, self.copy, self.known_digest
        return twin

    def read(self, name: str, limit: limits.Limit = limits.PICTURE_BYTES) -> bytes:
        """Raises QuizError, with a finding about `name`, if the bytes are too many or are gone."""
        limit.check(self.size, name)
        source, copy = self.source, self.copy
        if copy:
            with suppress(OSError):
                return copy.read_bytes()
        try:
            data = _read_at_most(source, self.size, limit) if isinstance(source, Path) else source()
        except OSError as error:
            if self.source is not source or self.copy is not copy:  # by another thread, just now
                return self.read(name, limit)
            raise _unreadable(name, cause_of(error)) from error
        limit.check(len(data), name)
        if self.known_digest and digest_of(data) != self.known_digest:
            raise _unreadable(name, _("Another program has changed it."))
        return data

    def digest(self, name: str) -> str:
        if not self.known_digest:
            self.known_digest = digest_of(self.read(name))
        return self.known_digest

    def is_still_at(self, path: Path, now: Stamp | None) -> bool:
        """Whether the file at `path`, whose stamp is `now`, is this one's source and unchanged."""
        if now is None or self.source != path or now.size != self.size:
            return False
        is_same_stamp = now == self.stamp
        if not self.known_digest:
            return is_same_stamp or self.stamp is None
        if is_same_stamp and self.stamp and not self.stamp.is_recent:
            return True
        try:
            if digest_of(path.read_bytes()) != self.known_digest:
                return False
        except OSError:
            return True  # Another program holds it for now.
        self.stamp = now
        return True

    def forget_source(self) -> None:
        """For when its place has come to hold another file, which must not pass for this one."""
        self.source = _gone


def _gone() -> bytes:
    raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))


def _unreadable(name: str, cause: str) -> QuizError:
    finding = found("package-unreadable", "system", file=name, name=name, cause=cause)
    return QuizError.because(finding)


def _read_at_most(path: Path, expected: int, limit: limits.Limit) -> bytes:
    with path.open("rb") as file:
        data = file.read(expected + 1)
        return data + file.read(limit.most) if len(data) > expected else data


def stamp_at(path: Path) -> Stamp | None:
    """None if there is no such file, or it cannot be reached."""
    try:
        return Stamp.of(path.stat())
    except OSError:
        return None


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def is_digest(text: object) -> bool:
    return isinstance(text, str) and bool(re.fullmatch("[0-9a-f]{64}", text))


class Store:
    """A folder of files named by their content, so that each is there once. Safe on any thread."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._users: dict[str, WeakSet[StoredFile]] = {}
        self._lock = threading.Lock()

    def put(self, data: bytes) -> StoredFile:
        stored = StoredFile.in_memory(data)
        stored.source = stored.copy = self._write(stored, data)
        return stored

    def give_copy(self, stored: StoredFile, data: bytes) -> None:
        """As `take_in`, for when the bytes of `stored` have been found in another place."""
        stored.copy = self._write(stored, data)

    def get(self, digest: str) -> StoredFile:
        """Reading it raises QuizError if it is not there, or is damaged."""
        path = self.folder / digest
        stamp = stamp_at(path)
        stored = StoredFile(path, stamp.size if stamp else 0)
        stored.known_digest = digest
        return stored

    def has(self, stored: StoredFile) -> bool:
        """Whether `stored` reads from this store."""
        return stored.copy is not None and stored.copy.parent == self.folder

    def take_in(self, stored: StoredFile, name: str) -> None:
        """Makes `stored` read from this store. Raises QuizError or OSError.

        The source may go at any moment, so this does not wait for the disk. After a power cut,
        reading checks the copy against its digest.
        """
        stored.copy = self._hold(stored, name, is_lasting=False)

    def copy_in(self, stored: StoredFile, name: str) -> str:
        """Returns the digest. What is known to be there already is not even read."""
        return self._hold(stored, name, is_lasting=True).name

    def sweep(self) -> None:
        """Removes the files that were put here for a `StoredFile` that no longer exists."""
        for digest in list(self._users):
            with self._lock, suppress(OSError):
                if not self._users.get(digest, True):
                    (self.folder / digest).unlink(missing_ok=True)
                    del self._users[digest]

    def _hold(self, stored: StoredFile, name: str, *, is_lasting: bool) -> Path:
        if stored.known_digest and (self._claim(stored) or self._link(stored)):
            return self.folder / stored.known_digest
        return self._write(stored, stored.read(name), is_lasting=is_lasting)

    def _claim(self, stored: StoredFile) -> bool:
        """Keeps its file from being swept away, and tells whether that is here yet."""
        with self._lock:
            self._users.setdefault(stored.known_digest, WeakSet()).add(stored)
        stamp = stamp_at(self.folder / stored.known_digest)
        return stamp is not None and stamp.size == stored.size

    def _link(self, stored: StoredFile) -> bool:
        """No store ever changes a file, so two can share one where the file system allows it."""
        if stored.copy is None:
            return False
        try:
            flush_file(stored.copy)
            self.folder.mkdir(parents=True, exist_ok=True)
            (self.folder / stored.known_digest).hardlink_to(stored.copy)
        except OSError:
            return False
        return True

    def _write(self, stored: StoredFile, data: bytes, *, is_lasting: bool = True) -> Path:
        digest = digest_of(data)
        with self._lock:
            if not stored.known_digest:
                stored.size, stored.known_digest = len(data), digest
        if digest != stored.known_digest:
            raise QuizError(_("Another program has changed it."))
        path = self.folder / digest
        if not self._claim(stored):
            self.folder.mkdir(parents=True, exist_ok=True)
            with replacing(path, is_lasting=is_lasting) as file:
                file.write(data)
        return path
