"""Tells which files a killed save left in a quiz's folder, so that the next one can clear them.

Before a save adds or removes a picture it lists them in a journal, which it deletes at its end.
Without that, a stray could not be told from an unused file that the teacher put there herself.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from quizeditor import limits
from quizeditor.errors import QuizError
from quizeditor.storage.files.atomic import write_atomically
from quizeditor.storage.files.stored import StoredFile, stamp_at
from quizeditor.text.clutter import LEFTOVER, clutter_in
from quizeditor.text.names import windows_allows

# Named as our temporary files are, so that every release counts it as clutter.
JOURNAL = ".quizeditor-000000000000.tmp"
_FORMAT = 1


def write_journal(folder: Path, sizes: Mapping[str, int]) -> None:
    """`sizes` has each file that is about to be added or removed, by name. Raises OSError."""
    try:
        write_atomically(
            folder / JOURNAL, json.dumps({"version": _FORMAT, "files": sizes}).encode()
        )
    except OSError as error:
        error.filename, error.filename2 = str(folder), None
        raise


def journalled(folder: Path) -> dict[str, int]:
    """The sizes of the files that an unfinished save listed, and that are there as it listed them.

    Those that the index does not use are strays.
    """
    try:
        journal = StoredFile.at(folder / JOURNAL, (folder / JOURNAL).stat())
        record = json.loads(journal.read(JOURNAL, limits.INDEX_BYTES))
        listed = dict(record["files"]) if record["version"] == _FORMAT else {}
    except (OSError, QuizError, ValueError, LookupError, TypeError):
        return {}
    # The journal may have come with the folder from anywhere: no name may lead out of it.
    names = (name for name in listed if isinstance(name, str) and windows_allows(name))
    stamps = {name: stamp_at(folder / name) for name in names if (folder / name).is_file()}
    return {name: each.size for name, each in stamps.items() if each and each.size == listed[name]}


def names_in(folder: Path) -> set[str]:
    """What a folder holds, less clutter and what a killed save was adding or removing."""
    names = {path.name for path in folder.iterdir() if not clutter_in(path.name)}
    return names - journalled(folder).keys()


def clear_leftovers(folder: Path) -> None:
    """Removes the journal, and the temporary files of writes that were killed."""
    with suppress(OSError):
        for path in folder.glob(".quizeditor-*"):
            if LEFTOVER.fullmatch(path.name):
                with suppress(OSError):
                    path.unlink()
