"""Writes a package over a folder. A kill at any point leaves the old quiz there or the new one.

No system that we run on can swap two folders in one step, and Windows cannot even rename one that
is open. So the quiz is first saved there, where some pictures may get other names for a moment.
Once the old pictures have gone, it is written exactly.
"""

from contextlib import suppress
from pathlib import Path

from quizeditor import limits
from quizeditor.errors import QuizError
from quizeditor.i18n import _
from quizeditor.index import INDEX
from quizeditor.progress import Progress, silent
from quizeditor.storage import strays
from quizeditor.storage.files.atomic import flush_folder, write_atomically
from quizeditor.storage.files.packing import check_limits
from quizeditor.storage.files.stored import StoredFile, digest_of
from quizeditor.storage.home import Home
from quizeditor.storage.placing import holds
from quizeditor.storage.saving import save_snapshot
from quizeditor.storage.snapshot import Snapshot
from quizeditor.text.clutter import clutter_in
from quizeditor.text.names import some_of


def overwrite_folder(
    folder: Path, snapshot: Snapshot, index: bytes, progress: Progress = silent
) -> Path | None:
    """Leaves `index` and the snapshot's files there, and no others. Returns the backup of the rest.

    Raises OSError or QuizError.
    """
    check_limits(folder, index, snapshot.files)
    folder = folder.resolve()
    # Twins, since saving makes the folder the source of its files, and an export is no home.
    files = {name: stored.twin() for name, stored in snapshot.files.items()}
    home = _home(folder, index, files)
    saved = save_snapshot(snapshot.with_files(files), home, None, progress, whole_or_nothing=True)
    if stuck := saved.home.files.keys() - saved.snapshot.files.keys():
        text = _("The new quiz is in the folder, but these old files cannot be removed: {names}")
        raise QuizError(text.format(names=some_of(stuck)))

    missing = {name: each for name, each in files.items() if saved.home.files.get(name) is not each}
    spare = {name: each for name, each in saved.home.files.items() if name not in files}
    if changing := missing | spare:
        strays.write_journal(folder, {name: each.size for name, each in changing.items()})
    for name, stored in missing.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(folder / name, stored.read(name, limits.UNPACKED_BYTES))
    flush_folder(folder)
    if index != saved.index:
        write_atomically(folder / INDEX, index)
        flush_folder(folder)
    for name in spare:
        (folder / name).unlink()
    _clear_clutter(folder, files)
    return saved.backup


def _home(folder: Path, index: bytes, new: dict[str, StoredFile]) -> Home:
    """With all of its files, so that saving moves those that it does not use to the backup."""
    paths = (path for path in folder.iterdir() if path.is_file() and path.name != INDEX)
    old = {path.name: StoredFile.at(path, path.stat()) for path in paths}
    old = {name: stored for name, stored in old.items() if not clutter_in(name)}
    is_same = all(name in new and holds(folder / name, new[name], name) for name in old)
    # With the digest of the new index, an export that changes nothing makes no backup.
    return Home(folder, digest_of(index)) if is_same else Home(folder, None, old)


def _clear_clutter(folder: Path, wanted: dict[str, StoredFile]) -> None:
    for path in folder.iterdir():
        if clutter_in(path.name) and path.name not in wanted:
            with suppress(OSError):
                path.unlink()
