"""Saves a snapshot into a folder. A kill at any point leaves the old quiz or the new one, whole.

New pictures go first, under names that are free; then the index is replaced in one step; only then
are the pictures removed that it no longer uses.
"""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from quizeditor import limits
from quizeditor.errors import QuizError
from quizeditor.index import INDEX
from quizeditor.progress import Progress, silent
from quizeditor.storage import strays
from quizeditor.storage.files.atomic import flush_folder, rename, write_atomically
from quizeditor.storage.files.stored import Store, StoredFile, digest_of, stamp_at
from quizeditor.storage.history.backups import Backup
from quizeditor.storage.home import Home, inode_of
from quizeditor.storage.opening import open_package
from quizeditor.storage.placing import Placing
from quizeditor.storage.snapshot import Snapshot
from quizeditor.text.clutter import LEFTOVER, clutter_in
from quizeditor.text.names import fold


@dataclass(frozen=True)
class Saved:
    snapshot: Snapshot  # as it now is in the folder, and with the files that are `unreadable`
    home: Home
    index: bytes
    backup: Path | None  # the folder that holds what was dropped or removed
    unreadable: tuple[str, ...]  # used files whose bytes were gone, or damaged in their zip


def save_snapshot(
    snapshot: Snapshot,
    home: Home,
    undo_store: Store | None = None,
    progress: Progress = silent,
    *,
    whole_or_nothing: bool = False,
) -> Saved:
    """Raises OSError or QuizError, and then the folder is as it was.

    `undo_store` keeps removed pictures. One that cannot be read is left out, since the text must
    be saved in any case, unless `whole_or_nothing`.
    """
    folder, backup = home.folder, Backup(home.folder)
    folder.mkdir(parents=True, exist_ok=True)
    their_files = _used_by_other_index(home)
    if their_files:
        home = replace(home, files={**home.files, **their_files}, used=home.used.union(their_files))
    unfinished = strays.journalled(folder)
    stray_names = unfinished.keys() - home.used
    placing = Placing(home, snapshot, _files_to_hold(snapshot, home, stray_names))
    try:
        placing.plan(progress)
        leaving = _files_to_remove(home, placing, stray_names)
        changing = {k: v for k, v in leaving.items() if k in home.used} | placing.to_write
        if changing:
            sizes = {name: stored.size for name, stored in changing.items()}
            strays.write_journal(folder, unfinished | sizes)
        placing.write(backup, progress)
        if whole_or_nothing and placing.unreadable:
            raise next(iter(placing.unreadable.values()))
        snapshot = placing.result()
        index = snapshot.index_bytes()
        limits.INDEX_BYTES.check(len(index), INDEX)
        limits.QUESTIONS.check(len(snapshot.quiz.questions), INDEX)
        _back_up(home, snapshot, their_files, backup)
        flush_folder(folder)
        write_atomically(folder / INDEX, index)
    except BaseException:
        placing.take_back()
        if not unfinished:
            with suppress(OSError):
                (folder / strays.JOURNAL).unlink()
        raise
    flush_folder(folder)
    kept = _remove(leaving, placing.placed, home, undo_store, backup)
    placing.commit()
    strays.clear_leftovers(folder)
    new_home = Home(
        folder,
        digest_of(index),
        kept | placing.placed,
        frozenset(snapshot.used_files()) | (home.used & kept.keys()),
        is_dialect=bool(snapshot.dialect),
        questions=len(snapshot.quiz.questions),
        inode=inode_of(folder),
    )
    return Saved(snapshot, new_home, index, backup.folder, tuple(placing.unreadable))


def _used_by_other_index(home: Home) -> dict[str, StoredFile]:
    """The files of the quiz that someone else has put into the folder, if anyone has."""
    with suppress(QuizError):
        if home.has_changed() and (theirs := open_package(home.index_path()).home):
            return theirs.used_files()
    return {}


def _files_to_hold(
    snapshot: Snapshot, home: Home, stray_names: Collection[str]
) -> dict[str, StoredFile]:
    """Unused files stay with their folder. From a zip they come along: one may yet be wanted."""
    is_same_home, used = home.digest is not None, snapshot.used_files()

    def is_held(name: str, stored: StoredFile) -> bool:
        if name in stray_names or LEFTOVER.fullmatch(name):
            return False
        has_a_folder = isinstance(stored.source, Path) and stored.source != stored.copy
        return home.files.get(name) is stored or (
            not name.startswith("../")
            and not clutter_in(name)
            and (is_same_home or not has_a_folder)
        )

    files = snapshot.files.items()
    return {name: stored for name, stored in files if name in used or is_held(name, stored)}


def _files_to_remove(
    home: Home, placing: Placing, stray_names: Collection[str]
) -> dict[str, StoredFile]:
    staying = placing.placed.keys() | placing.to_write.keys()
    files = {name: StoredFile(home.folder / name, 0) for name in stray_names} | dict(home.files)
    return {
        name: stored
        for name, stored in files.items()
        if name not in staying and not LEFTOVER.fullmatch(name)
    }


def _back_up(home: Home, snapshot: Snapshot, their_files: Collection[str], backup: Backup) -> None:
    """Copies an index that holds more than we have read of it; someone else's with its pictures."""
    try:
        # Not `has_changed`: an index that cannot be read just now must not pass for ours.
        is_theirs = digest_of(home.index_path().read_bytes()) != home.digest
    except FileNotFoundError:
        return
    is_converted = home.is_dialect and not snapshot.dialect
    if is_theirs or home.is_hand_edited or is_converted or home.index_name != INDEX:
        for name in (*their_files, home.index_name, home.index_path().name):
            backup.copy(name)


def _remove(
    leaving: Mapping[str, StoredFile],
    placed: Mapping[str, StoredFile],
    home: Home,
    undo_store: Store | None,
    backup: Backup,
) -> dict[str, StoredFile]:
    """Returns what could not be removed. The quiz is saved by now, so that is no failure."""
    kept = {}
    # An index that has just gone to the backups may use any of them.
    is_precious = backup.folder is not None
    namesakes = {fold(name): home.folder / name for name in placed} if leaving else {}
    for name, stored in leaving.items():
        path, namesake = home.folder / name, namesakes.get(fold(name))
        try:
            # On Windows and macOS, A.png may be the a.png that has just been placed.
            if not path.exists() or (namesake and path.samefile(namesake)):
                continue
            if is_precious or name not in home.used or not stored.is_still_at(path, stamp_at(path)):
                backup.copy(name)
            if undo_store and name in home.files:
                undo_store.take_in(stored, name)
            path.unlink()
        except (OSError, QuizError):
            kept[name] = stored
        if path.parent != home.folder:
            with suppress(OSError):
                path.parent.rmdir()
    for name, stored in home.files.items():
        # The same picture was added again. Undo can bring this one back after that has gone.
        if undo_store and placed.get(name, stored) is not stored:
            with suppress(OSError, QuizError):
                undo_store.take_in(stored, name)
    with suppress(OSError):
        _retire_old_index(home)
    return kept


def _retire_old_index(home: Home) -> None:
    if home.index_name == INDEX:
        return
    # On Windows and macOS, Index.XML and index.xml are one file. A network drive may not say so.
    names, old = {path.name for path in home.folder.iterdir()}, home.folder / home.index_name
    if INDEX not in names:
        rename(old, home.folder / INDEX)
    elif home.index_name in names:
        old.unlink()
