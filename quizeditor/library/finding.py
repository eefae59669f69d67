"""Finds the quizzes in folders. It lists names, sizes and times, and opens no file."""

import hashlib
import os
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from quizeditor import __version__
from quizeditor.locations import user_data
from quizeditor.progress import Progress, silent
from quizeditor.storage.files.folders import is_link
from quizeditor.storage.files.listing import is_index_name
from quizeditor.storage.files.stored import Stamp
from quizeditor.text.clutter import clutter_in

ITSELF, ITS_FOLDERS, ALL_BELOW = 0, 1, 1000

_NOT_HERS = {"AppData", "node_modules", "$RECYCLE.BIN", "System Volume Information"}
# Windows' FILE_ATTRIBUTE_OFFLINE, _RECALL_ON_OPEN and _RECALL_ON_DATA_ACCESS; macOS's SF_DATALESS.
_IN_THE_CLOUD = {"st_file_attributes": 0x1000 | 0x40000 | 0x400000, "st_flags": 0x40000000}
# Before macOS 14, iCloud leaves ".index.xml.icloud" in place of the file.
_STUB = ".icloud"


class Place(NamedTuple):
    path: Path
    depth: int = ALL_BELOW  # how many levels of folders are looked into
    # By the user. Any other place that is gone from its folder was deleted, not unplugged.
    is_named: bool = True


class Found(NamedTuple):
    """A quiz's folder, a zip, or a loose file that was opened."""

    path: Path
    changed: float
    stamp: str  # changes with any of its files; empty where it would prove nothing
    is_in_the_cloud: bool
    files_in_the_cloud: int  # only compared: a download must make it count as changed


@dataclass
class Survey:
    quizzes: dict[Path, Found] = field(default_factory=dict)
    unreachable: dict[Path, OSError] = field(default_factory=dict)


def is_in_the_cloud(status: os.stat_result) -> bool:
    """Whether reading the file would download it."""
    return any(getattr(status, name, 0) & bits for name, bits in _IN_THE_CLOUD.items())


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def resolved(path: Path) -> Path:
    """So that a quiz which two places hold has one path. One that is gone stays as it is."""
    return Path(os.path.realpath(path)) if os.path.lexists(path) else path


def survey(places: Iterable[Place], progress: Progress = silent) -> Survey:
    walk = _Walk(progress)
    for place in places:
        walk.look_at(place.path, place.depth)
    return walk.survey


def exports_among(paths: Collection[Path]) -> set[Path]:
    """The zips that lie beside a quiz's folder of the same name."""
    return {path for path in paths if is_zip(path) and path.with_suffix("") in paths}


class _Files:
    """Those of one quiz, as they are met."""

    def __init__(self, path: Path, main: os.stat_result, main_name: str) -> None:
        self.path, self._changed = path, main.st_mtime
        self._is_in_the_cloud = is_in_the_cloud(main) or main_name.endswith(_STUB)
        # Another release may judge the same files differently.
        self._hash = hashlib.blake2b(__version__.encode(), digest_size=12)
        self._in_the_cloud, self.is_unproven = 0, False

    def add(self, name: str, status: os.stat_result) -> None:
        stamp = Stamp.of(status)
        self._hash.update(ascii((name, stamp.size, stamp.modified, stamp.status_changed)).encode())
        self._in_the_cloud += is_in_the_cloud(status)
        self.is_unproven |= stamp.is_recent

    def as_found(self) -> Found:
        stamp = "" if self.is_unproven else self._hash.hexdigest()
        return Found(self.path, self._changed, stamp, self._is_in_the_cloud, self._in_the_cloud)


class _Walk:
    def __init__(self, progress: Progress) -> None:
        self.survey, self._progress = Survey(), progress
        # Its backups are quizzes too.
        self._own_data = os.path.realpath(user_data())

    def look_at(self, path: Path, depth: int) -> None:
        if path in self.survey.quizzes and depth == ITSELF:
            return
        try:
            if not path.is_dir():
                self._add_file(path, path.stat())
                return
        except OSError as error:
            self.survey.unreachable[path] = error
            return
        met: list[_Files] = []
        waiting: list[tuple[str, int, _Files | None]] = [(str(path), depth, None)]
        while waiting:
            self._progress(0, 0)
            folder, left, quiz = waiting.pop()
            try:
                waiting += self._look_into(folder, left, quiz, met, folder == str(path))
            except OSError as error:
                if quiz:
                    quiz.is_unproven = True
                else:
                    self.survey.unreachable[Path(folder)] = error
        self.survey.quizzes.update((each.path, each.as_found()) for each in met)

    def _look_into(
        self, folder: str, left: int, quiz: _Files | None, met: list[_Files], is_named: bool
    ) -> list[tuple[str, int, _Files | None]]:
        """`quiz` is the one that `folder` lies in. Returns the folders to go on with."""
        files, folders = _contents(folder)
        # A quiz that was opened may have any name for its index.
        is_index = _is_xml if left == ITSELF and is_named else _is_index
        if index := next(filter(is_index, sorted(files, key=len)), None):
            if left < 0:
                return []
            met.append(quiz := _Files(Path(folder), files[index], index))
        for name, status in files.items():
            if quiz:
                quiz.add(f"{folder}/{name}", status)
            elif left > ITS_FOLDERS and name.lower().endswith(".zip") and not clutter_in(name):
                self._add_file(Path(folder, name), status)
        below: list[tuple[str, int, _Files | None]] = []
        for entry in folders if quiz or left > 0 else ():
            if not is_link(entry):
                below += [(entry.path, left - 1, quiz)] if entry.path != self._own_data else []
            elif not quiz:
                # It may lead to a quiz, or in a circle, or to the whole disk.
                self.look_at(resolved(Path(entry.path)), ITSELF)
        return below

    def _add_file(self, path: Path, status: os.stat_result) -> None:
        quiz = _Files(path, status, path.name)
        quiz.add(path.name, status)
        # The pictures of a loose XML file lie among other things.
        quiz.is_unproven |= not is_zip(path)
        self.survey.quizzes[path] = quiz.as_found()


def _contents(folder: str) -> tuple[dict[str, os.stat_result], list[os.DirEntry[str]]]:
    files, folders = {}, []
    with os.scandir(folder) as entries:
        for entry in sorted(entries, key=lambda each: each.name):
            if entry.is_file():
                files[entry.name] = entry.stat()
            elif entry.is_dir() and not _is_of_the_system(entry.name):
                folders.append(entry)
    return files, folders


def _is_of_the_system(name: str) -> bool:
    return name.startswith(".") or name in _NOT_HERS or bool(clutter_in(name))


def _is_index(name: str) -> bool:
    if name.endswith(_STUB):
        name = name.removesuffix(_STUB).removeprefix(".")
    return _is_xml(name) and is_index_name(name)


def _is_xml(name: str) -> bool:
    return ".xml" in name.lower()
