"""The parts of a file that is a zip, as workbooks and documents are, within the limits."""

import zipfile
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from quizeditor.errors import QuizError
from quizeditor.exchange.source import Source
from quizeditor.i18n import _
from quizeditor.package.stored import StoredFile
from quizeditor.package.zips import list_zip, read_entry


def parts_of(source: Source) -> Mapping[str, StoredFile]:
    """By their paths. Each is unpacked when it is read. Raises QuizError."""
    path = source.file.source
    if not isinstance(path, Path):
        raise damaged(source)
    listing = list_zip(path)
    return (_rooted_parts(path, source) if listing.findings else {}) | listing.files


def _rooted_parts(path: Path, source: Source) -> dict[str, StoredFile]:
    """Some programs write "/xl/workbook.xml". That is harmless here: no part goes to the disk."""
    with zipfile.ZipFile(path) as archive:
        entries = {entry.filename.replace("\\", "/"): entry for entry in archive.infolist()}
    return {
        name.lstrip("/"): StoredFile(partial(read_entry, path, entry, source.name), entry.file_size)
        for name, entry in entries.items()
        if name.startswith("/")
    }


def damaged(source: Source) -> QuizError:
    text = _("“{name}” is damaged. Open it in the program that made it, and save it again.")
    return QuizError(text.format(name=source.name))
