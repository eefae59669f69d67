"""Gets a snapshot's files into a quiz's folder, without overwriting any picture."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from quizeditor import limits
from quizeditor.errors import QuizError
from quizeditor.index import INDEX
from quizeditor.media.lookup import Lookup
from quizeditor.model import edits
from quizeditor.model.quiz import media_names
from quizeditor.progress import Progress, tracked
from quizeditor.storage.files.atomic import write_atomically
from quizeditor.storage.files.stored import StoredFile, stamp_at
from quizeditor.storage.history.backups import Backup
from quizeditor.storage.home import Home
from quizeditor.storage.snapshot import Snapshot
from quizeditor.text.names import NamePool, base_name, safe_stem, split_suffix, windows_allows


class Placing:
    """First `plan` gives each file its name in the folder; then `write` adds the new ones."""

    def __init__(self, home: Home, snapshot: Snapshot, files: Mapping[str, StoredFile]) -> None:
        self._home, self._snapshot, self._files = home, snapshot, files
        self._used = snapshot.used_files()
        lookup = Lookup(snapshot.files)
        self._meant = {src: lookup.find(src).name for src in media_names(snapshot.quiz)}
        self._new_names: dict[str, str] = {}
        self._created: list[Path] = []
        # These three go by the names that the files have in the folder.
        self.placed: dict[str, StoredFile] = {}
        self.to_write: dict[str, StoredFile] = {}
        self.unreadable: dict[str, QuizError] = {}  # used files only

    def plan(self, progress: Progress) -> None:
        folder, companions = self._home.folder, self._snapshot.companions()
        taken = NamePool([INDEX, *(path.name for path in folder.iterdir())])
        # A question whose picture is missing must not come to show another's.
        taken.reserve(src for src, name in self._meant.items() if name is None)
        to_rename = []
        for name, stored in tracked(list(self._files.items()), progress):
            if self._is_in_place(name, stored):
                self.placed[name] = stored
            elif name not in self._used and self._home.files.get(name) is stored:
                continue  # Somebody has deleted it, and no question minds.
            # A dialect names its companions where we cannot change the name.
            elif (windows_allows(name) and name not in taken) or (
                name in companions and _stays_inside(folder, name)
            ):
                taken.reserve([name])
                self.to_write[name] = stored
            else:
                to_rename.append(name)
        taken.reserve(name for name in self._snapshot.files if windows_allows(name))
        for name in to_rename:
            self._new_names[name] = taken.take(*_plain_parts(name))
            self.to_write[self._new_names[name]] = self._files[name]

    def write(self, backup: Backup, progress: Progress) -> None:
        """Raises OSError."""
        old_names = {new: old for old, new in self._new_names.items()}
        for name, stored in tracked(list(self.to_write.items()), progress):
            path, old_name = self._home.folder / name, old_names.get(name, name)
            try:
                data = stored.read(old_name, limits.UNPACKED_BYTES)
            except QuizError as error:
                if old_name in self._used:
                    self.unreadable[name] = error
                continue
            if path.exists():
                backup.copy(name)
            else:
                self._created.append(path)
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, data)
            self.placed[name] = stored

    def result(self) -> Snapshot:
        """The snapshot under the new names. It keeps what was unreadable, for a later try."""
        moved = self._new_names
        new_names = {src: moved[name] for src, name in self._meant.items() if name in moved}
        quiz = edits.rename_media(self._snapshot.quiz, new_names)
        files = self.placed | {name: self.to_write[name] for name in self.unreadable}
        return replace(self._snapshot.settled(), quiz=quiz, files=files)

    def commit(self) -> None:
        """Makes the folder the source of the placed files."""
        for name, stored in self.placed.items():
            path = self._home.folder / name
            if name in self.to_write or self._home.files.get(name) is not stored:
                stored.source, stored.stamp = path, stamp_at(path)

    def take_back(self) -> None:
        for path in self._created:
            with suppress(OSError):
                path.unlink()

    def _is_in_place(self, name: str, stored: StoredFile) -> bool:
        home = self._home
        path, is_from_home = home.path_of(name), home.files.get(name) is stored
        # An unused file is whatever its owner has made of it meanwhile.
        if name not in self._used and (is_from_home or stored.source == path):
            return stamp_at(path) is not None
        if is_from_home and stored.is_still_at(path, stamp_at(path)):
            return True
        return _stays_inside(home.folder, name) and holds(home.folder / name, stored, name)


def _stays_inside(folder: Path, name: str) -> bool:
    """Whether every system allows the path, and no link on it leads elsewhere."""
    parent = (folder / name).parent
    is_allowed = all(map(windows_allows, name.split("/")))
    return is_allowed and (parent == folder or parent.resolve().is_relative_to(folder.resolve()))


def _plain_parts(name: str) -> tuple[str, str]:
    """A stem and a suffix for a file beside the index, so that no name leads out of the folder."""
    stem, suffix = split_suffix(base_name(name))
    if windows_allows(stem + suffix):
        return stem, suffix
    return safe_stem(stem), f".{safe_stem(suffix, 'bin')}"


def holds(path: Path, stored: StoredFile, name: str) -> bool:
    """Whether a file of exactly this name is there, with the bytes of `stored`."""
    try:
        # Windows would also find the file under other capitals; resolving tells its real name.
        return (
            path.stat().st_size == stored.size
            and not path.is_symlink()
            and path.resolve().name == path.name
            and path.read_bytes() == stored.read(name, limits.UNPACKED_BYTES)
        )
    except (OSError, QuizError):
        return False
