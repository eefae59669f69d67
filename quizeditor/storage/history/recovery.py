"""Unsaved work, kept in the user's data so that it outlives a crash.

A window has one folder there. Its file `work` is a line of JSON followed by the quiz as XML, so one
rename replaces both. `files/` has the pictures; any not yet copied are named where they lie.

Version 2 adds `home.files`, the digests of the pictures that were in the quiz's folder; `flaws`,
the codes of the opened file's faults that still stand; and in a dialect each choice's origin.
"""

import json
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from quizeditor.index.writer import QuizWriter
from quizeditor.model import Quiz
from quizeditor.model.chunks import Chunk, Chunks
from quizeditor.storage.files.atomic import replacing
from quizeditor.storage.files.stored import Store, StoredFile
from quizeditor.storage.home import Home
from quizeditor.storage.revision import Revision
from quizeditor.storage.snapshot import Snapshot

if TYPE_CHECKING:
    from quizeditor.index.dialects.dialect import Dialect

_FORMAT = 2
_READABLE_FORMATS = (1, 2)
WORK = "work"
DAMAGE = (ValueError, LookupError, TypeError, AttributeError)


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
        self._records: dict[Chunk, list[object]] = {}

    def start(self, files: Mapping[str, StoredFile]) -> None:
        """Notes the names that files have in the zip that was opened: a repair may change them."""
        self._in_source = {stored: name for name, stored in files.items()}

    def write(
        self,
        revision: Revision,
        home: Home | None,
        source: Path | None,
        name: str,
        xml: Iterable[bytes],
    ) -> None:
        """`xml` is what `quiz_writer` has made of `revision`. Raises OSError."""
        snapshot = revision.rest
        header: dict[str, object] = {
            "version": _FORMAT,
            "name": name,
            "time": time.time(),
            "questions": len(revision.questions),
            "source": source and str(source),
            "flaws": sorted({flaw.finding.code for flaw in snapshot.flaws}),
            **self._places_of(snapshot.files, home),
        }
        if dialect := snapshot.dialect:
            header["dialect"] = self._stored(dialect)
            header["records"] = self._records_of(dialect, revision.questions)
        self.folder.mkdir(parents=True, exist_ok=True)
        with replacing(self.folder / WORK) as file:
            file.write(b"".join([json.dumps(header).encode(), b"\n", *xml]))

    def clear(self) -> None:
        with suppress(OSError):
            (self.folder / WORK).unlink()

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

    def _records_of(self, dialect: "Dialect", questions: Chunks) -> list[object]:
        from quizeditor.index.dialects.storing import origins_to_json

        self._records = {
            chunk: self._records.get(chunk) or origins_to_json(dialect, Quiz("", chunk.questions))
            for chunk in questions.chunks
        }
        return list(chain.from_iterable(self._records.values()))

    def _stored(self, dialect: "Dialect") -> str:
        from quizeditor.index.dialects.storing import dialect_to_json

        if self._dialect is None or self._dialect[0] is not dialect:
            self._records = {}
            self._dialect = (dialect, self.store.put(json.dumps(dialect_to_json(dialect)).encode()))
        return self._dialect[1].known_digest


def _home_json(home: Home) -> dict[str, object]:
    digests = {name: each.known_digest for name, each in home.files.items() if each.known_digest}
    return {"folder": str(home.folder), "digest": home.digest, "files": digests}


def has_work(folder: Path) -> bool:
    return (folder / WORK).exists()


def left_work(folder: Path) -> LeftWork | None:
    """None if it cannot be read, as when a later release wrote it."""
    try:
        with (folder / WORK).open("rb") as file:
            header = json.loads(file.readline())
        work = LeftWork(
            folder, str(header["name"]), float(header["time"]), int(header["questions"])
        )
        return work if header["version"] in _READABLE_FORMATS else None
    except (OSError, *DAMAGE):
        return None
