"""Keeps what a save or an export drops or replaces, as a plain folder in the user's data."""

import shutil
import time
from pathlib import Path

from quizeditor.locations import user_data
from quizeditor.storage.files.atomic import replacing
from quizeditor.text.names import NamePool


class Backup:
    """A folder in the user's data, made when there is something to put into it."""

    def __init__(self, quiz_folder: Path) -> None:
        self._quiz_folder = quiz_folder
        self._copied: set[str] = set()
        self.folder: Path | None = None

    def copy(self, name: str) -> None:
        """Returns once the copy is on the disk, since the original is about to go."""
        source = self._quiz_folder / name
        if name in self._copied or not source.is_file():
            return
        if self.folder is None:
            backups = user_data("backups")
            backups.mkdir(parents=True, exist_ok=True)
            label = f"{self._quiz_folder.name[:60]} {time.strftime('%Y-%m-%d %H.%M.%S')}"
            taken = NamePool(path.name for path in backups.iterdir())
            self.folder = backups / taken.take(label, separator=" ")
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        with source.open("rb") as original, replacing(self.folder / name) as copy:
            shutil.copyfileobj(original, copy)
        self._copied.add(name)
