"""A quiz's folder as it was last read or written, and what others have done to it since."""

import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from quizeditor.index import INDEX
from quizeditor.storage.files.stored import Stamp, StoredFile, digest_of, stamp_at

Stamps = Mapping[str, Stamp | None]


@dataclass(frozen=True)
class Home:
    """A quiz's folder, as it was when it was last read or written."""

    folder: Path
    digest: str | None = None  # of the index; None where there was none
    files: Mapping[str, StoredFile] = field(default_factory=dict)
    used: frozenset[str] = frozenset()
    index_name: str = INDEX
    is_hand_edited: bool = False  # the index holds something that saving would drop
    is_dialect: bool = False
    questions: int = 0
    inode: int = 0  # of the folder, which keeps it when it is renamed; 0 if it is not known

    def used_files(self) -> dict[str, StoredFile]:
        return {name: stored for name, stored in self.files.items() if name in self.used}

    def index_path(self) -> Path:
        """Of the index as it is now: another's save will have given a misnamed one its name."""
        is_renamed = self.index_name != INDEX and stamp_at(self.folder / INDEX)
        return self.folder / (INDEX if is_renamed else self.index_name)

    def has_changed(self) -> bool:
        """Whether another program has written the index since. A deleted one can lose nothing."""
        return _digest_at(self.index_path()) not in (self.digest, None)

    def is_gone(self) -> bool:
        """Whether the folder has been moved or deleted since, or its disk is not connected."""
        return self.digest is not None and not os.path.isdir(self.folder)  # noqa: PTH112 - never raises

    def renamed_folder(self) -> Path | None:
        """The folder under its new name, if it has only been renamed."""
        with suppress(OSError), os.scandir(self.folder.parent) as entries:
            for entry in entries:
                path = Path(entry.path)
                is_same = self.inode and entry.is_dir() and inode_of(path) == self.inode
                # The index too, since a new folder may get the inode of a deleted one.
                if is_same and not entry.is_symlink():
                    return path if self.has_its_index_in(path) else None
        return None

    def has_its_index_in(self, folder: Path) -> bool:
        return _digest_at(folder / self.index_name) == self.digest

    def moved_to(self, folder: Path) -> "Home":
        """Also points its files at their places in `folder`."""
        for stored in self.files.values():
            if isinstance(stored.source, Path) and stored.source.is_relative_to(self.folder):
                stored.source = folder / stored.source.relative_to(self.folder)
        return replace(self, folder=folder)

    def path_of(self, name: str) -> Path:
        """A file whose name is in no known encoding is listed under another, printable one."""
        source = self.files[name].source if name in self.files else None
        if "\ufffd" in name and isinstance(source, Path) and source.is_relative_to(self.folder):
            return source
        return self.folder / name

    def stamps(self) -> Stamps:
        """Of the index and the used files, as they are now; None for one that is missing."""
        wanted = {INDEX, self.index_name, *self.used.intersection(self.files)}
        stamps: dict[str, Stamp | None] = {}
        # On Windows, one listing tells of all files, which matters on a network drive.
        with suppress(OSError), os.scandir(self.folder) as entries:
            stamps = {each.name: Stamp.of(each.stat()) for each in entries if each.name in wanted}
        return stamps | {name: stamp_at(self.path_of(name)) for name in wanted - stamps.keys()}

    def changed_files(self, stamps: Stamps) -> list[str]:
        """The used files that are missing by these `stamps`, or hold other bytes."""
        return [
            name
            for name, stored in self.used_files().items()
            if not stored.is_still_at(self.path_of(name), stamps[name])
        ]


def inode_of(folder: Path) -> int:
    try:
        return folder.stat().st_ino
    except OSError:
        return 0


def _digest_at(path: Path) -> str | None:
    try:
        return digest_of(path.read_bytes())
    except OSError:
        return None
