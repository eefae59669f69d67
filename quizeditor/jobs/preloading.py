"""Reads a quiz for the editor, if need be while its window is still being built."""

from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from quizeditor.errors import QuizError
from quizeditor.findings import Report
from quizeditor.index import INDEX
from quizeditor.progress import Progress, silent
from quizeditor.storage.home import Home
from quizeditor.storage.opening import open_package
from quizeditor.storage.snapshot import Snapshot


class Read(NamedTuple):
    """Without the XML tree, which is so freed on the thread that read it."""

    snapshot: Snapshot
    home: Home | None
    report: Report | None


def is_folder_or_index(path: Path) -> bool:
    """Such a path is a package. Any other may be a file to import."""
    return path.name == INDEX or path.is_dir()


def read_ahead(path: Path) -> Future[Read] | None:
    """Begins on another thread: lxml needs no interpreter while it parses and validates."""
    if not is_folder_or_index(path):
        return None
    pool = ThreadPoolExecutor(1)
    begun = pool.submit(read_for_editing, path.absolute())
    pool.shutdown(wait=False)
    return begun


def read_for_editing(
    path: Path, progress: Progress = silent, begun: Future[Read] | None = None
) -> Read:
    """Raises QuizError, with findings, if nothing can be read."""
    # A faulty file is read again, since guessing its encoding depends on the window's language.
    if begun and not begun.exception() and not begun.result().snapshot.flaws:
        return begun.result()
    # A folder's pictures are checked in the background; a zip's verdict is wanted at once.
    if path.suffix.lower() != ".zip":
        opened = open_package(path)
        return Read(opened.snapshot, opened.home, None)

    from quizeditor.jobs.validating import validate_package

    verdict = validate_package(path, progress)
    if verdict.opened is None:
        raise QuizError.because(*verdict.report.findings[:5])
    return Read(verdict.opened.snapshot, verdict.opened.home, verdict.report)
