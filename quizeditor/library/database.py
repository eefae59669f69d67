"""The library's SQLite file. It is only a cache: a damaged or foreign one is begun anew."""

import os
import sqlite3
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from quizeditor.errors import QuizError, cause_of
from quizeditor.i18n import _
from quizeditor.library.cover import Cover, State
from quizeditor.library.entries import Entry

_VERSION = 1
# A question's id is its quiz's id and then its number, so a quiz's questions are one range.
NUMBER_BITS = 20
# A search for a longer beginning than those in `prefix` is five times as slow.
_TABLES = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS quizzes (
    id INTEGER PRIMARY KEY, disk, path UNIQUE, title, state, changed, questions,
    errors, warnings, doubts, has_picture, stamp
);
CREATE TABLE IF NOT EXISTS pictures (id INTEGER PRIMARY KEY, jpeg);
CREATE TABLE IF NOT EXISTS questions (
    id INTEGER PRIMARY KEY, number, text, answer, rest, kind, topic, has_topic, medium,
    problem, likeness, fingerprint
);
CREATE VIRTUAL TABLE IF NOT EXISTS words USING fts5 (
    text, tokenize = ascii, detail = none, columnsize = 0, prefix = '1 2 3 4 5 6 7 8'
);
PRAGMA user_version = {_VERSION};
COMMIT;
"""
_WAIT_SECONDS = 30
# What says nothing against the file itself.
_OUTSIDE_CAUSES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_NOMEM,
}

Row = tuple[Entry, str]  # with the words that find it


class Unusable(QuizError):
    """The file cannot be read or written now."""


class Damaged(Unusable):
    """The file was damaged, and is empty now."""


@dataclass(frozen=True)
class Database:
    """Each use has a connection of its own, so any thread or process may use it."""

    file: Path

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Raises Unusable."""
        try:
            self.file.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.file, _WAIT_SECONDS)) as connection:
                # Waiting for the disk would triple a first index, and `verify` notices a power cut.
                connection.execute("PRAGMA synchronous = OFF")
                (version,) = connection.execute("PRAGMA user_version").fetchone()
                if not version:
                    connection.executescript(_TABLES)
                elif version != _VERSION:
                    raise sqlite3.DatabaseError(f"version {version}")
                with connection:
                    yield connection
        except OSError as error:
            raise Unusable(_complaint(cause_of(error))) from error
        except (sqlite3.DatabaseError, ValueError, TypeError) as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in _OUTSIDE_CAUSES:
                raise Unusable(_complaint(f"{error}.")) from error
            # Emptied, since Windows removes no file that another window has open.
            with suppress(OSError):
                self.file.write_bytes(b"")
            raise Damaged(_complaint(f"{error}.")) from error

    def verify(self, *, words_too: bool) -> None:
        """Raises Damaged where a search might only have found too little. Words take long."""
        with self.transaction() as connection:
            if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise sqlite3.DatabaseError("malformed")
            if words_too:
                connection.execute("INSERT INTO words (words) VALUES ('integrity-check')")

    def covers(self, disk: str) -> dict[Path, Cover]:
        with self.transaction() as connection:
            select = f"SELECT {', '.join(Cover._fields)} FROM quizzes WHERE disk = ?"
            covers = [
                Cover(path_in(path), title, State(state), *rest)
                for path, title, state, *rest in connection.execute(select, [disk])
            ]
        return {cover.path: cover for cover in covers}

    def picture(self, path: Path) -> bytes | None:
        with self.transaction() as connection:
            select = "SELECT jpeg FROM pictures JOIN quizzes USING (id) WHERE path = ?"
            row = connection.execute(select, [os.fsencode(path)]).fetchone()
            return bytes(row[0]) if row else None

    def put(self, disk: str, cover: Cover, rows: Sequence[Row], picture: bytes | None) -> None:
        """Replaces all that was known of the quiz, which keeps its place among the others."""
        with self.transaction() as connection:
            quiz = _clear(connection, cover.path)
            values = (quiz, disk, os.fsencode(cover.path), *cover[1:])
            quiz = connection.execute(_insertion("quizzes", len(values)), values).lastrowid or 0
            connection.execute("INSERT INTO pictures VALUES (?, ?)", (quiz, picture or b""))
            first = quiz << NUMBER_BITS
            entries = ((first + entry.number, *entry) for entry, _words in rows)
            connection.executemany(_insertion("questions", len(Entry._fields) + 1), entries)
            words = ((first + entry.number, words) for entry, words in rows)
            connection.executemany("INSERT INTO words (rowid, text) VALUES (?, ?)", words)

    def remove(self, paths: Collection[Path]) -> None:
        if paths:
            with self.transaction() as connection:
                for path in paths:
                    _clear(connection, path)

    def keep_only(self, disks: Collection[str]) -> None:
        with self.transaction() as connection:
            rows = connection.execute("SELECT path, disk FROM quizzes")
            others = [path_in(path) for path, disk in rows if disk not in disks]
        self.remove(others)


def path_in(stored: bytes) -> Path:
    """Paths are stored as bytes, since a name need not be valid Unicode."""
    return Path(os.fsdecode(stored))


def _complaint(cause: str) -> str:
    return _("The list of your quizzes cannot be kept up to date: {cause}").format(cause=cause)


def _insertion(table: str, columns: int) -> str:
    return f"INSERT INTO {table} VALUES ({', '.join('?' * columns)})"


def _clear(connection: sqlite3.Connection, path: Path) -> int | None:
    """Returns the id that the quiz had."""
    if not connection.in_transaction:
        connection.execute("BEGIN IMMEDIATE")
    row = connection.execute(
        "SELECT id FROM quizzes WHERE path = ?", [os.fsencode(path)]
    ).fetchone()
    if row is None:
        return None
    quiz: int = row[0]
    for table in ("quizzes", "pictures"):
        connection.execute(f"DELETE FROM {table} WHERE id = ?", [quiz])
    for table in ("questions", "words"):
        ends = quiz << NUMBER_BITS, (quiz + 1) << NUMBER_BITS
        connection.execute(f"DELETE FROM {table} WHERE rowid >= ? AND rowid < ?", ends)
    return quiz
