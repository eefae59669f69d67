"""Reads a quiz for the editor: of a long one first the beginning, and then the whole."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from lxml import etree

from quizeditor.errors import QuizError
from quizeditor.findings import Report
from quizeditor.index import INDEX
from quizeditor.index.breaches import Breaches
from quizeditor.index.reader import read_quiz
from quizeditor.index.schema import declared_version
from quizeditor.index.writer import AsRead
from quizeditor.markup.xml.parsing import parse_index
from quizeditor.progress import Progress, silent
from quizeditor.storage.files.folders import list_folder
from quizeditor.storage.home import Home
from quizeditor.storage.opening import Opened, open_package
from quizeditor.storage.snapshot import Snapshot

# A shorter index, of up to about a thousand questions, is read before anyone could notice.
_LONG_BYTES = 256 * 1024
_BEGINNING_BYTES = 16 * 1024


class Read(NamedTuple):
    """Without the XML tree, which is so freed on the thread that read it."""

    snapshot: Snapshot
    home: Home | None
    report: Report | None
    as_read: AsRead | None


def is_folder_or_index(path: Path) -> bool:
    """Such a path is a package. Any other may be a file to import."""
    return path.name == INDEX or path.is_dir()


def read_beginning(path: Path) -> Snapshot | None:
    """The first questions of a long quiz in a folder, only to be looked at.

    None if anything is unusual: reading the whole will tell what.
    """
    index = path if path.name == INDEX else path / INDEX
    with suppress(OSError, QuizError):
        if index.stat().st_size < _LONG_BYTES:
            return None
        with index.open("rb") as file:
            beginning, end, _rest = file.read(_BEGINNING_BYTES).rpartition(b"</question>")
        if not end:
            return None
        parsed, breaches = parse_index(beginning + end + b"</quiz>", INDEX), Breaches(INDEX)
        if declared_version(parsed.root) and not parsed.findings:
            quiz = read_quiz(parsed.root, breaches)
            files = list_folder(index.parent).files
            if INDEX in files and not breaches.flaws:
                return Snapshot(quiz, {k: v for k, v in files.items() if k != INDEX})
    return None


def read_for_editing(path: Path, progress: Progress = silent) -> Read:
    """Raises QuizError, with findings, if nothing can be read."""
    # A folder's pictures are checked in the background; a zip's verdict is wanted at once.
    if path.suffix.lower() != ".zip":
        return _without_tree(open_package(path), None)

    from quizeditor.jobs.validating import validate_package

    verdict = validate_package(path, progress)
    if verdict.opened is None:
        raise QuizError.because(*verdict.report.findings[:5])
    return _without_tree(verdict.opened, verdict.report)


def _without_tree(opened: Opened, report: Report | None) -> Read:
    snapshot, root, as_read = opened.snapshot, opened.index.root, None
    if len(opened.data) >= _LONG_BYTES and not (snapshot.flaws or snapshot.dialect):
        xml = [etree.tostring(each, encoding="utf-8") for each in root.iterchildren("question")]
        as_read = AsRead(xml, declared_version(root) or 1)
    return Read(snapshot, opened.home, report, as_read)
