"""Finds the quizzes in a folder, and reads just enough of each to show it among others."""

import os
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from quizeditor.errors import QuizError
from quizeditor.index import INDEX
from quizeditor.limits import MB
from quizeditor.media.lookup import Lookup
from quizeditor.model.quiz import picture_uses
from quizeditor.storage.files.folders import list_folder
from quizeditor.storage.files.listing import find_index
from quizeditor.storage.files.stored import StoredFile
from quizeditor.storage.files.zips import list_zip
from quizeditor.storage.opening import open_package
from quizeditor.storage.snapshot import Snapshot

if TYPE_CHECKING:
    from PIL import Image

# Reading a larger one would slow down the quiz that the teacher opens meanwhile.
_LARGEST_INDEX = 2 * MB
_PICTURE_SIDE = 400
# Windows' FILE_ATTRIBUTE_OFFLINE, _RECALL_ON_OPEN and _RECALL_ON_DATA_ACCESS; macOS's SF_DATALESS.
_IN_THE_CLOUD = {"st_file_attributes": 0x1000 | 0x40000 | 0x400000, "st_flags": 0x40000000}


class State(Enum):
    UNREAD = auto()
    READ = auto()
    IN_THE_CLOUD = auto()
    MISSING = auto()
    FAULTY = auto()


class Cover(NamedTuple):
    """What is not known is None, or empty."""

    path: Path
    title: str = ""
    state: State = State.UNREAD
    changed: float | None = None
    questions: int | None = None
    picture: "Image.Image | None" = None


def quizzes_in(folder: Path) -> dict[Path, float]:
    """Its subfolders that hold a quiz, each with the time of its last change. Reads no file."""
    found = {}
    with suppress(OSError):
        for path in folder.resolve().iterdir():
            with suppress(OSError):
                found[path] = (path / INDEX).stat().st_mtime
    return found


def read_cover(path: Path) -> Cover:
    """Never reads a file that would have to be downloaded first."""
    if not os.path.lexists(path):
        return Cover(path, state=State.MISSING)
    try:
        return _read(path)
    except (OSError, QuizError):
        return Cover(path, state=State.FAULTY)


def _read(path: Path) -> Cover:
    file = path
    if path.is_dir():
        file = path / find_index(list_folder(path))
    status = file.stat()
    cover = Cover(path, changed=status.st_mtime)
    if _is_in_the_cloud(status):
        return cover._replace(state=State.IN_THE_CLOUD)
    size = status.st_size
    if file.suffix.lower() == ".zip":
        listing = list_zip(file)
        size = listing.files[find_index(listing)].size
    if size > _LARGEST_INDEX:
        return cover._replace(state=State.READ)
    snapshot = open_package(path).snapshot
    is_damaged = any(flaw.finding.code == "xml-malformed" for flaw in snapshot.flaws)
    return cover._replace(
        title=snapshot.quiz.title,
        state=State.FAULTY if is_damaged else State.READ,
        questions=len(snapshot.quiz.questions),
        picture=_first_picture(snapshot),
    )


def _first_picture(snapshot: Snapshot) -> "Image.Image | None":
    lookup = Lookup(snapshot.files)
    names = (lookup.find(picture.src).name for _row, _part, picture in picture_uses(snapshot.quiz))
    with suppress(OSError, QuizError):
        for name in filter(None, names):
            if _is_at_hand(stored := snapshot.files[name]):
                from quizeditor.media.pictures.decoding import decoded

                return decoded(stored.read(name), name, _PICTURE_SIDE)
    return None


def _is_at_hand(stored: StoredFile) -> bool:
    return not (isinstance(stored.source, Path) and _is_in_the_cloud(stored.source.stat()))


def _is_in_the_cloud(status: os.stat_result) -> bool:
    return any(getattr(status, field, 0) & bits for field, bits in _IN_THE_CLOUD.items())
