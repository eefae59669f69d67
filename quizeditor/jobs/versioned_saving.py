"""Saves a quiz with its versions, and chooses the folder that it is saved into."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from quizeditor.errors import QuizError
from quizeditor.i18n import _
from quizeditor.index import INDEX
from quizeditor.jobs.outside_changes import (
    Replacements,
    home_with,
    outside_changes,
    replacements,
    snapshot_with,
)
from quizeditor.jobs.safekeeping import files_to_keep, keep_copies
from quizeditor.progress import Cancelled, Progress, silent
from quizeditor.storage.files.stored import Store, digest_of
from quizeditor.storage.history.versions import Versions
from quizeditor.storage.home import Home
from quizeditor.storage.opening import open_package
from quizeditor.storage.saving import Saved, save_snapshot
from quizeditor.storage.snapshot import Snapshot
from quizeditor.storage.strays import journalled, names_in
from quizeditor.text.names import NamePool, readable_name


class Outcome(NamedTuple):
    saved: Saved
    retouched: Replacements  # pictures that another program had changed, and that were saved so
    no_version: OSError | None  # why no version could be kept, which never stops a save


def save_with_versions(
    snapshot: Snapshot,
    home: Home | None,
    store: Store,
    progress: Progress = silent,
    *,
    elsewhere: Path | None = None,
) -> Outcome:
    """Saves into `home`, where the quiz has been so far, or `elsewhere`. See `save_snapshot`."""
    keep_copies(files_to_keep(snapshot, home), home, store, progress)
    retouched: Replacements = {}
    if home:
        changes = outside_changes(home, home.stamps(), store)
        if changes.retouched:
            keep_as_version(home, progress)
        retouched = replacements(changes.retouched, home, snapshot)
        snapshot, home = snapshot_with(snapshot, retouched), home_with(home, retouched)
    target = Home(elsewhere) if elsewhere else home
    assert target, "a quiz without a home needs a folder"
    keep_as_version(target, progress)
    saved = save_snapshot(snapshot, target, store, progress)
    try:
        with suppress(Cancelled):
            Versions(target.folder).add(saved.home, saved.index, progress=progress)
    except OSError as error:
        return Outcome(saved, retouched, error)
    return Outcome(saved, retouched, None)


def keep_as_version(home: Home, progress: Progress = silent) -> None:
    """Keeps what is in the folder, which may never have been saved by us, before it gives way.

    While the index there is that of `home`, the pictures are those of `home` too.
    """
    with suppress(OSError, QuizError):
        versions, path = Versions(home.folder), home.index_path()
        index, when = path.read_bytes(), path.stat().st_mtime
        if digest_of(index) != home.digest:
            theirs = open_package(path)
            if theirs.home:
                versions.add(theirs.home, theirs.data, when, progress)
        elif not versions.holds(home):
            versions.add(home, index, when, progress)


def holds_quiz(folder: Path) -> bool:
    return os.path.isfile(folder / INDEX)  # noqa: PTH113 - Path.is_file raises if access is denied


def is_vacant(path: Path) -> bool:
    """Whether nothing is there but, at most, an empty folder or that of a killed first save."""
    try:
        return not os.path.lexists(path) or not names_in(path)
    except OSError:
        return False


def folder_for(chosen: Path, title: str) -> Path:
    """`chosen` if it is empty. A leader uploads all files, so a quiz never shares its folder."""
    if not chosen.is_dir() or not (names := names_in(chosen)):
        return chosen
    name = readable_name(title, _("Quiz"))
    # A first save that was killed has made this folder already.
    if journalled(chosen / name) and not names_in(chosen / name):
        return chosen / name
    return chosen / NamePool(names).take(name, separator=" ")
