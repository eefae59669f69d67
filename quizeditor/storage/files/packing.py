"""Writes the files of a package as a zip or as a new folder, completely or not at all."""

import shutil
import zipfile
from collections.abc import Mapping
from pathlib import Path

from quizeditor import limits
from quizeditor.index import INDEX
from quizeditor.progress import Progress, silent, tracked
from quizeditor.storage.files.atomic import rename, replacing, temporary_beside
from quizeditor.storage.files.stored import StoredFile

Files = Mapping[str, StoredFile]

_EARLIEST_DATE = (1980, 1, 1, 0, 0, 0)
_UNIX, _READABLE_FILE = 3, 0o100644


def write_zip(path: Path, index: bytes, files: Files, progress: Progress = silent) -> None:
    """Equal content gives equal bytes. So nothing is compressed: zlib's builds differ."""
    check_limits(path, index, files)
    with replacing(path) as file, zipfile.ZipFile(file, "w") as archive:
        archive.writestr(_entry(INDEX), index)
        for name in tracked(sorted(files), progress):
            archive.writestr(_entry(name), files[name].read(name, limits.UNPACKED_BYTES))


def _entry(name: str) -> zipfile.ZipInfo:
    entry = zipfile.ZipInfo(name, _EARLIEST_DATE)
    entry.create_system = _UNIX
    entry.external_attr = _READABLE_FILE << 16
    return entry


def write_new_folder(path: Path, index: bytes, files: Files, progress: Progress = silent) -> None:
    """For a `path` that does not exist."""
    check_limits(path, index, files)
    fresh = temporary_beside(path)
    try:
        fresh.mkdir()
        (fresh / INDEX).write_bytes(index)
        for name in tracked(sorted(files), progress):
            (fresh / name).parent.mkdir(parents=True, exist_ok=True)
            with (fresh / name).open("xb") as file:
                file.write(files[name].read(name, limits.UNPACKED_BYTES))
        rename(fresh, path)
    except BaseException as error:
        shutil.rmtree(fresh, ignore_errors=True)
        if isinstance(error, OSError):
            error.filename, error.filename2 = str(path), None
        raise


def check_limits(path: Path, index: bytes, files: Files) -> None:
    limits.INDEX_BYTES.check(len(index), INDEX)
    limits.FILES.check(len(files) + 1, path.name)
    limits.UNPACKED_BYTES.check(len(index) + sum(each.size for each in files.values()), path.name)
