"""Writes files so that a kill or a power cut leaves the old one or the new one, never a part."""

import os
import shutil
import stat
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

# On Windows a virus scanner or a sync program holds a fresh file for a moment.
_RETRY_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8) if os.name == "nt" else ()


def temporary_beside(path: Path) -> Path:
    return path.with_name(f"{_temporary_prefix(path)}{os.urandom(3).hex()}.tmp")


def _temporary_prefix(path: Path) -> str:
    """Tells the temporary files of `path` from those of other writes into its folder."""
    return f".quizeditor-{zlib.crc32(os.fsencode(path.name)) >> 8:06x}"


def clear_temporaries_of(path: Path) -> None:
    """Removes what a killed attempt to write `path` has left beside it."""
    with suppress(OSError):
        for leftover in path.parent.glob(f"{_temporary_prefix(path)}??????.tmp"):
            if leftover.is_dir() and not leftover.is_symlink():
                shutil.rmtree(leftover, ignore_errors=True)
            else:
                leftover.unlink()


@contextmanager
def replacing(path: Path, *, is_lasting: bool = True) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` when the block ends well, and vanishes otherwise.

    Unless it `is_lasting`, the disk is not waited for, and a power cut may damage it.
    """
    temporary = temporary_beside(path)
    try:
        with temporary.open("xb") as file:
            yield file
            if is_lasting:
                file.flush()
                os.fsync(file.fileno())
        with suppress(OSError):
            temporary.chmod(path.stat().st_mode | stat.S_IWUSR)
        rename(temporary, path)
    except BaseException as error:
        with suppress(OSError):
            temporary.unlink()
        if isinstance(error, OSError) and error.filename in (None, str(temporary)):
            error.filename, error.filename2 = str(path), None
        raise


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


def rename(old: Path, new: Path) -> None:
    for pause in _RETRY_PAUSES:
        with suppress(PermissionError):
            old.replace(new)
            return
        time.sleep(pause)
    old.replace(new)


def flush_file(path: Path) -> None:
    with path.open("r+b") as file:  # Windows flushes only what is open for writing.
        os.fsync(file.fileno())


def flush_folder(folder: Path) -> None:
    """Makes the renames in a folder last. Windows has no such call, and some disks refuse it."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
