"""The last saved versions of each quiz, in the user's data. Each picture is there once."""

import json
import os
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from quizeditor import limits
from quizeditor.errors import QuizError
from quizeditor.index import INDEX
from quizeditor.locations import user_data
from quizeditor.progress import Progress, silent, tracked
from quizeditor.storage.files.atomic import write_atomically
from quizeditor.storage.files.stored import Store, StoredFile, digest_of, is_digest
from quizeditor.storage.home import Home
from quizeditor.storage.opening import snapshot_of
from quizeditor.storage.snapshot import Snapshot
from quizeditor.storage.strays import clear_leftovers

MOST_VERSIONS = 20
_FORMAT = 1


@dataclass(frozen=True)
class Version:
    path: Path
    time: float
    questions: int
    index: str  # a digest, as is each of the files
    files: Mapping[str, str]


def key_of(folder: Path) -> str:
    """Names a quiz's folder within the user's data."""
    return digest_of(os.fsencode(os.path.normcase(folder)))[:24]


class Versions:
    def __init__(self, quiz_folder: Path) -> None:
        self._folder = user_data("versions", key_of(quiz_folder))
        self._store = Store(self._folder / "files")

    def all(self) -> list[Version]:
        """The latest first."""
        return [version for path in self._paths() if (version := _read(path))]

    def holds(self, home: Home) -> bool:
        """Whether one of them has the very index and pictures of `home`."""
        files = {k: v.known_digest for k, v in home.used_files().items() if v.known_digest}
        return any(
            version.index == home.digest and files.items() <= version.files.items()
            for version in self.all()
        )

    def add(
        self, home: Home, index: bytes, when: float | None = None, progress: Progress = silent
    ) -> None:
        """Raises OSError. Saving twice with no change makes one version."""
        clear_leftovers(self._folder)
        clear_leftovers(self._store.folder)
        # A picture that has left the folder may have been saved with the same index before.
        files = self._digests_of(home.digest)
        for name, stored in tracked(list(home.used_files().items()), progress):
            with suppress(QuizError):
                files[name] = self._store.copy_in(stored, name)
        digest, paths = self._store.put(index).digest(INDEX), self._paths()
        latest = _read(paths[0]) if paths else None
        if latest and (latest.index, latest.files) == (digest, files):
            return
        record = {
            "version": _FORMAT,
            "time": when or time.time(),
            "questions": home.questions,
            "index": digest,
            "files": files,
        }
        number = int(paths[0].stem) + 1 if paths else 1
        write_atomically(self._folder / f"{number:08}.json", json.dumps(record).encode())
        self._prune()

    def restore(self, version: Version, store: Store, progress: Progress = silent) -> Snapshot:
        """With its pictures in `store`, since the version itself will be dropped one day."""
        files = {}
        for name, digest in tracked(list(version.files.items()), progress):
            with suppress(QuizError):  # The question then reports its picture as missing.
                files[name] = store.put(self._store.get(digest).read(name))
        return snapshot_of(self._store.get(version.index).read(INDEX, limits.INDEX_BYTES), files)

    def files_of(self, index_digest: str | None) -> dict[str, StoredFile]:
        """The pictures that were last saved with this index, by name."""
        digests = self._digests_of(index_digest)
        return {name: self._store.get(digest) for name, digest in digests.items()}

    def hand_over(self, quiz_folder: Path) -> None:
        """Lets the versions follow the quiz to another folder, unless that has some already."""
        with suppress(OSError):
            self._folder.rename(user_data("versions", key_of(quiz_folder)))

    def _digests_of(self, index_digest: str | None) -> dict[str, str]:
        alike = (each for each in reversed(self.all()) if each.index == index_digest)
        return {name: digest for each in alike for name, digest in each.files.items()}

    def _paths(self) -> list[Path]:
        paths = (path for path in self._folder.glob("*.json") if path.stem.isdecimal())
        return sorted(paths, reverse=True)

    def _prune(self) -> None:
        paths = self._paths()
        for path in paths[MOST_VERSIONS:]:
            path.unlink(missing_ok=True)
        kept = self.all()
        # A version that cannot be read now may need any of the files.
        if paths[MOST_VERSIONS:] and len(kept) == MOST_VERSIONS:
            needed = {digest for each in kept for digest in (each.index, *each.files.values())}
            for path in self._store.folder.iterdir():
                if path.name not in needed:
                    path.unlink(missing_ok=True)


def _read(path: Path) -> Version | None:
    try:
        record = json.loads(path.read_bytes())
        index, files = record["index"], dict(record["files"])
        if record["version"] != _FORMAT or not all(map(is_digest, (index, *files.values()))):
            return None
        return Version(path, float(record["time"]), int(record["questions"]), index, files)
    except (OSError, ValueError, LookupError, TypeError):
        return None
