"""Unsaved work, kept in the user's data so that it outlives a crash.

A window has one folder there. Its file `work` is a line of JSON followed by the quiz as XML, so one
rename replaces both. `files/` has the pictures; any not yet copied are named where they lie.

Version 2 adds `home.files`, the digests of the pictures that were in the quiz's folder, and in a
dialect the origin of each choice.
"""

import json
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from quizeditor import limits
from quizeditor.errors import QuizError
from quizeditor.i18n import _
from quizeditor.package import INDEX
from quizeditor.package.atomic import write_atomically
from quizeditor.package.home import Home
from quizeditor.package.opening import open_package, snapshot_of
from quizeditor.package.snapshot import Snapshot
from quizeditor.package.stored import Store, StoredFile, stamp_at
from quizeditor.package.versions import Versions
from quizeditor.package.writer import QuizWriter
from quizeditor.progress import Progress, silent, tracked

if TYPE_CHECKING:
    from quizeditor.package.dialects.dialect import Dialect

_FORMAT = 2
_READABLE_FORMATS = (1, 2)
_WORK = "work"
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError)


class Work(NamedTuple):
    snapshot: Snapshot
    home: Home | None
    source: Path | None  # the zip or loose file that was opened


@dataclass(frozen=True)
class LeftWork:
    """What a window left behind when it was not closed."""

    folder: Path
    name: str
    time: float
    questions: int


class RecoveryWriter:
    """`write` and `clear` may run on another thread than the rest."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.store = folder, Store(folder / "files")
        self.quiz_writer = QuizWriter()
        self._in_source: dict[StoredFile, str] = {}
        self._places: tuple[tuple[object, ...], dict[str, object]] | None = None
        self._dialect: tuple[Dialect, StoredFile] | None = None

    def start(self, opened: Snapshot) -> None:
        """Notes the names that files have in the zip that was opened: a repair may change them."""
        self._in_source = {stored: name for name, stored in opened.files.items()}

    def write(self, work: Work, name: str, xml: bytes) -> None:
        """Raises OSError."""
        snapshot, home, source = work
        header: dict[str, object] = {
            "version": _FORMAT,
            "name": name,
            "time": time.time(),
            "questions": len(snapshot.quiz.questions),
            "source": source and str(source),
            **self._places_of(snapshot.files, home),
        }
        if dialect := snapshot.dialect:
            from quizeditor.package.dialects.storing import origins_to_json

            header["dialect"] = self._stored(dialect)
            header["records"] = origins_to_json(dialect, snapshot.quiz)
        self.folder.mkdir(parents=True, exist_ok=True)
        write_atomically(self.folder / _WORK, json.dumps(header).encode() + b"\n" + xml)

    def clear(self) -> None:
        with suppress(OSError):
            (self.folder / _WORK).unlink()

    def _places_of(self, files: Mapping[str, StoredFile], home: Home | None) -> dict[str, object]:
        """They change only with the files, when a save moves them, or when more are copied."""
        copied = sum(each.copy is not None for each in files.values())
        basis = (files, home, copied)
        if self._places is None or self._places[0] != basis:
            places = {name: self._place_of(name, each) for name, each in files.items()}
            self._places = (basis, {"home": home and _home_json(home), "files": places})
        return self._places[1]

    def _place_of(self, name: str, stored: StoredFile) -> list[str]:
        if self.store.has(stored):
            return ["store", stored.known_digest]
        if isinstance(stored.source, Path):
            return ["path", str(stored.source)]
        return ["source", self._in_source.get(stored, name)]

    def _stored(self, dialect: "Dialect") -> str:
        from quizeditor.package.dialects.storing import dialect_to_json

        if self._dialect is None or self._dialect[0] is not dialect:
            self._dialect = (dialect, self.store.put(json.dumps(dialect_to_json(dialect)).encode()))
        return self._dialect[1].known_digest


def _home_json(home: Home) -> dict[str, object]:
    digests = {name: each.known_digest for name, each in home.files.items() if each.known_digest}
    return {"folder": str(home.folder), "digest": home.digest, "files": digests}


def has_work(folder: Path) -> bool:
    return (folder / _WORK).exists()


def left_work(folder: Path) -> LeftWork | None:
    """None if it cannot be read, as when a later release wrote it."""
    try:
        with (folder / _WORK).open("rb") as file:
            header = json.loads(file.readline())
        work = LeftWork(
            folder, str(header["name"]), float(header["time"]), int(header["questions"])
        )
        return work if header["version"] in _READABLE_FORMATS else None
    except (OSError, *_DAMAGE):
        return None


def recover(left: LeftWork, store: Store, progress: Progress = silent) -> Work:
    """Copies the pictures into `store`. Raises OSError or QuizError."""
    line, _break, xml = (left.folder / _WORK).read_bytes().partition(b"\n")
    try:
        return _recover(json.loads(line), xml, Store(left.folder / "files"), store, progress)
    except _DAMAGE as error:
        raise QuizError(_("The recovery data is damaged.")) from error


def _recover(
    header: Mapping[str, Any], xml: bytes, old: Store, store: Store, progress: Progress
) -> Work:
    finder = _Finder(header, old, store)
    places = tracked(list(header["files"].items()), progress)
    # One that is gone is left out, and its question then reports it as missing.
    files = {name: each for name, place in places if (each := finder.find(name, *place))}
    home, source = finder.home_with(files), finder.source
    snapshot = snapshot_of(xml, files)
    if "dialect" in header:
        from quizeditor.package.dialects.storing import dialect_from_json, with_origins

        stored = old.get(header["dialect"]).read(INDEX, limits.UNPACKED_BYTES)
        dialect = dialect_from_json(json.loads(stored))
        quiz = with_origins(dialect, snapshot.quiz, header["records"])
        snapshot = replace(snapshot, quiz=quiz, dialect=dialect)
    return Work(snapshot, home, source)


class _Finder:
    """Looks for each file wherever it may be by now."""

    def __init__(self, header: Mapping[str, Any], old: Store, store: Store) -> None:
        self._old, self._store = old, store
        self.source: Path | None = header["source"] and Path(header["source"])
        self._in_source: Mapping[str, StoredFile] = {}
        self._home: Home | None = None
        self._in_versions: Mapping[str, StoredFile] = {}
        then = header["home"] or {}
        self._folder: Path | None = Path(then["folder"]) if then else None
        self._digests_at_home: Mapping[str, str] = then.get("files", {})
        # With its folder or zip gone, the work still comes back, and is saved in a new place.
        with suppress(QuizError):
            if self._folder:
                self._in_versions = Versions(self._folder).files_of(then["digest"])
                now = open_package(self._folder).home
                # With the old digest, a change on disk since then is noticed.
                self._home = now and replace(now, digest=then["digest"])
            if self.source:
                self._in_source = open_package(self.source).snapshot.files
        self._is_home_unchanged = bool(self._home and not self._home.has_changed())

    def find(self, name: str, kind: str, place: str) -> StoredFile | None:
        """Raises OSError if a copy cannot be written."""
        if kind == "source":
            return self._in_source.get(place)
        if kind == "store":
            return self._copy_of(self._old.get(place), name) or self._as_saved(name, place)
        return self._once_at(Path(place), name)

    def _once_at(self, path: Path, name: str) -> StoredFile | None:
        at_home = ""
        if self._folder and path.is_relative_to(self._folder):
            at_home = path.relative_to(self._folder).as_posix()
        there = self._home.files.get(at_home) if self._home else None
        if there and self._is_home_unchanged:
            return there
        # In a folder that has changed, another picture may have taken this one's name.
        if found := self._copy_of(self._in_versions.get(at_home), name) or there:
            return found
        stamp = stamp_at(path)
        return StoredFile(path, stamp.size) if stamp else None

    def _as_saved(self, name: str, digest: str) -> StoredFile | None:
        """For a copy of ours that is damaged."""
        at_home = self._home.files.get(name) if self._home else None
        others = (at_home, self._in_source.get(name), self._in_versions.get(name))
        copies = (self._copy_of(each, name) for each in others)
        return next((each for each in copies if each and each.known_digest == digest), None)

    def _copy_of(self, stored: StoredFile | None, name: str) -> StoredFile | None:
        try:
            return stored and self._store.put(stored.read(name))
        except QuizError:
            return None

    def home_with(self, files: Mapping[str, StoredFile]) -> Home | None:
        """The folder, knowing which of `files` it held, so that a retouch since then is noticed."""
        if (home := self._home) is None:
            return None
        # Saving would take any other file for one that the teacher has removed from the quiz.
        ours = set(files.values())
        known = {k: v for k, v in home.files.items() if k in home.used or v in ours}
        if not self._is_home_unchanged:
            return replace(home, files=known)
        held = {
            name: stored
            for name, stored in files.items()
            if name in home.files and self._digests_at_home.get(name) == stored.known_digest
        }
        for name, stored in held.items():
            stored.source = home.path_of(name)
        return replace(home, files=known | held)
