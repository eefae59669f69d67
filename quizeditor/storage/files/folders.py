"""Lists the files of a folder."""

import os
from pathlib import Path

from quizeditor import limits
from quizeditor.errors import cause_of
from quizeditor.findings import found
from quizeditor.index import INDEX
from quizeditor.storage.files.listing import Listing
from quizeditor.storage.files.stored import StoredFile
from quizeditor.text.cleaning import printable

_VERSION_CONTROL = {".git", ".hg", ".svn"}


def list_folder(folder: Path) -> Listing:
    """Raises OSError if the folder itself cannot be read, and QuizError past a limit."""
    folder = folder.resolve()
    is_quiz = (folder / INDEX).is_file()
    listing, waiting = Listing(), [""]
    folders = size = 0
    while waiting:
        prefix = waiting.pop()
        for entry in _entries(folder, prefix, listing):
            name, path = prefix + printable(entry.name), Path(entry.path)
            if is_link(entry):
                path = Path(os.path.realpath(path))
                if not (path.is_relative_to(folder) and path.is_file()):
                    listing.findings.append(found("path-unsafe", file=name))
                    continue
            if entry.is_dir():
                # A quiz saved into a subfolder of this one is a package of its own.
                if entry.name not in _VERSION_CONTROL and not (is_quiz and _holds_quiz(path)):
                    waiting.append(f"{prefix}{entry.name}/")
                    folders += 1
            elif entry.is_file():
                listing.files[name] = StoredFile.at(Path(entry.path), entry.stat())
                size += listing.files[name].size
            limits.FILES.check(max(len(listing.files), folders), folder.name)
    limits.UNPACKED_BYTES.check(size, folder.name)
    return listing


def list_neighbours(folder: Path) -> dict[str, StoredFile]:
    """The plain files in a folder that is no package, and one level below. It may be any size."""
    files: dict[str, StoredFile] = {}
    for entry in _entries(folder, "", Listing()):
        is_folder = entry.is_dir() and not is_link(entry) and len(files) < limits.FILES.most
        prefix = f"{entry.name}/" if is_folder else ""
        for each in _entries(folder, prefix, Listing()) if is_folder else [entry]:
            if each.is_file(follow_symlinks=False):
                stored = StoredFile.at(Path(each.path), each.stat())
                files[printable(prefix + each.name)] = stored
    return files


def _entries(folder: Path, prefix: str, listing: Listing) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder / prefix) as entries:
            return sorted(entries, key=lambda entry: entry.name)
    except OSError as error:
        if not prefix:
            raise
        name, cause = printable(prefix), cause_of(error)
        listing.findings.append(
            found("package-unreadable", "system", file=name, name=name, cause=cause)
        )
        return []


def is_link(entry: os.DirEntry[str]) -> bool:
    # A Windows junction is no symlink to Python. OneDrive's placeholders have other tags.
    junction = 0xA0000003
    tag = getattr(entry.stat(follow_symlinks=False), "st_reparse_tag", 0)
    return entry.is_symlink() or tag == junction


def _holds_quiz(folder: Path) -> bool:
    return os.path.isfile(folder / INDEX)  # noqa: PTH113 - Path.is_file raises if access is denied
