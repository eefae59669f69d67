"""Reads back the work that a crash has left in the recovery data, with all its pictures."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from quizeditor import limits
from quizeditor.errors import QuizError
from quizeditor.findings import Flaw
from quizeditor.i18n import _
from quizeditor.index import INDEX
from quizeditor.progress import Progress, silent, tracked
from quizeditor.storage.files.stored import Store, StoredFile, stamp_at
from quizeditor.storage.history.recovery import DAMAGE, WORK, LeftWork, Work
from quizeditor.storage.history.versions import Versions
from quizeditor.storage.home import Home
from quizeditor.storage.opening import open_package, snapshot_of


def recover(left: LeftWork, store: Store, progress: Progress = silent) -> Work:
    """Copies the pictures into `store`. Raises OSError or QuizError."""
    line, _break, xml = (left.folder / WORK).read_bytes().partition(b"\n")
    try:
        return _recover(json.loads(line), xml, Store(left.folder / "files"), store, progress)
    except DAMAGE as error:
        raise QuizError(_("The recovery data is damaged.")) from error


def _recover(
    header: Mapping[str, Any], xml: bytes, old: Store, store: Store, progress: Progress
) -> Work:
    finder = _Finder(header, old, store)
    places = tracked(list(header["files"].items()), progress)
    # One that is gone is left out, and its question then reports it as missing.
    files = {name: each for name, place in places if (each := finder.find(name, *place))}
    home = finder.home_with(files)
    source = finder.source if finder.source and stamp_at(finder.source) else None
    # A file that was read by guessing must not come back as ready.
    flaws = (each for each in finder.flaws if each.finding.code in header.get("flaws", ()))
    snapshot = replace(snapshot_of(xml, files), flaws=tuple(map(_unplaced, flaws)))
    if "dialect" in header:
        from quizeditor.index.dialects.storing import dialect_from_json, with_origins

        stored = old.get(header["dialect"]).read(INDEX, limits.UNPACKED_BYTES)
        dialect = dialect_from_json(json.loads(stored))
        quiz = with_origins(dialect, snapshot.quiz, header["records"])
        snapshot = replace(snapshot, quiz=quiz, dialect=dialect)
    return Work(snapshot, home, source)


def _unplaced(flaw: Flaw) -> Flaw:
    """Its question may have moved since, so only its words keep the number that it had."""
    finding = flaw.finding
    details = {"number": finding.question, **finding._details}
    return Flaw(replace(finding, question=None, _part=None, _details=details))


class _Finder:
    """Opens the quiz's folder or zip again, and looks for each file wherever it may be by now."""

    def __init__(self, header: Mapping[str, Any], old: Store, store: Store) -> None:
        self._old, self._store = old, store
        self.source: Path | None = header["source"] and Path(header["source"])
        self._in_source: Mapping[str, StoredFile] = {}
        self._home: Home | None = None
        self._in_versions: Mapping[str, StoredFile] = {}
        self.flaws: tuple[Flaw, ...] = ()
        then = header["home"] or {}
        self._folder: Path | None = Path(then["folder"]) if then else None
        self._digests_at_home: Mapping[str, str] = then.get("files", {})
        # With its folder or zip gone, the work still comes back, and is saved in a new place.
        with suppress(QuizError):
            if self._folder:
                self._in_versions = Versions(self._folder).files_of(then["digest"])
                opened = open_package(self._folder)
                now, self.flaws = opened.home, opened.snapshot.flaws
                # With the old digest, a change on disk since then is noticed.
                self._home = now and replace(now, digest=then["digest"])
            if self.source:
                found = open_package(self.source).snapshot
                self._in_source, self.flaws = found.files, found.flaws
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
