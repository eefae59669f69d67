"""Copies an open quiz's pictures into the editor's own store, which no other program changes."""

import errno
import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from quizeditor.errors import QuizError
from quizeditor.limits import MB
from quizeditor.progress import Progress, silent, tracked
from quizeditor.storage.files.stored import Store, StoredFile, stamp_at
from quizeditor.storage.history.versions import Versions
from quizeditor.storage.home import Home
from quizeditor.storage.snapshot import Snapshot
from quizeditor.text.clutter import clutter_in

# Recovery data, and the teacher's other programs, need some room too.
_SPARE_BYTES = 64 * MB

Names = dict[StoredFile, str]


class Kept(NamedTuple):
    lacking: Names  # those that have no copy
    rescued: Iterable[StoredFile]  # those that had left their place, and came from a version
    failure: OSError | None  # why the store took no copy


def files_to_keep(snapshot: Snapshot, home: Home | None) -> Names:
    """Those that the quiz or its saved index uses, and any that saving would bring along."""
    files = [*snapshot.used_files().items()]
    if home:
        files += home.used_files().items()
    else:
        files += (item for item in snapshot.files.items() if not clutter_in(item[0]))
    return {stored: name for name, stored in files}


def keep_copies(files: Names, home: Home | None, store: Store, progress: Progress = silent) -> Kept:
    """Takes in each file that `store` lacks. `home` is the folder that some may lie in."""
    rescue, lacking, rescued, failure = _Rescue(home), {}, [], None
    for stored in tracked([each for each in files if not store.has(each)], progress):
        try:
            if rescue.is_needed(stored) and rescue.attempt(stored, store):
                rescued.append(stored)
            else:
                _check_room(store.folder, stored.size)
                store.take_in(stored, files[stored])
        except (QuizError, OSError) as error:
            lacking[stored] = files[stored]
            failure = error if isinstance(error, OSError) else failure
    return Kept(lacking, rescued, failure)


def _check_room(folder: Path, size: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if shutil.disk_usage(folder).free < size + _SPARE_BYTES:
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


class _Rescue:
    """For a picture that left the quiz's folder before it was copied: a version may have it."""

    def __init__(self, home: Home | None) -> None:
        self._home = home
        self._names = {stored: name for name, stored in home.files.items()} if home else {}

    def is_needed(self, stored: StoredFile) -> bool:
        home = self._home
        if home is None or stored not in self._names:
            return False
        stamp = stamp_at(stored.source) if isinstance(stored.source, Path) else None
        # Under the same index, a changed picture has been retouched, and is still this quiz's.
        if stamp and stamp != stored.stamp and not stored.known_digest and home.has_changed():
            stored.forget_source()
            return True
        return stamp is None

    def attempt(self, stored: StoredFile, store: Store) -> bool:
        """Tells whether it worked. Raises OSError."""
        name = self._names[stored]
        earlier = self._earlier.get(name)
        if earlier is None or earlier.size != stored.size:
            return False
        with suppress(QuizError):
            store.give_copy(stored, earlier.read(name))
        return store.has(stored)

    @cached_property
    def _earlier(self) -> dict[str, StoredFile]:
        assert self._home
        return Versions(self._home.folder).files_of(self._home.digest)
