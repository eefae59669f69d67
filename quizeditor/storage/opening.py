"""Opens a package: a folder, a zip or an index, told apart by content."""

import posixpath
import zipfile
from dataclasses import dataclass, replace
from pathlib import Path

from quizeditor import limits
from quizeditor.errors import QuizError, cause_of
from quizeditor.findings import Finding, Flaw, found
from quizeditor.index import INDEX, notes
from quizeditor.index.breaches import Breaches
from quizeditor.index.reader import read_quiz
from quizeditor.index.schema import declared_version, first_breach
from quizeditor.markup.xml.parsing import ParsedIndex, parse_index
from quizeditor.model import Question, is_blank
from quizeditor.storage.files.folders import list_folder, list_neighbours
from quizeditor.storage.files.listing import Listing, beside, find_index, is_index_name
from quizeditor.storage.files.stored import StoredFile, digest_of
from quizeditor.storage.files.zips import list_zip
from quizeditor.storage.home import Home, inode_of
from quizeditor.storage.snapshot import Snapshot
from quizeditor.text.cleaning import printable

_OTHER_ARCHIVES = {b"Rar!": "RAR", b"7z\xbc\xaf": "7z", b"\x1f\x8b": "gzip"}


@dataclass(frozen=True)
class Opened:
    snapshot: Snapshot
    home: Home | None  # None where there is no folder to save back into
    index: ParsedIndex
    data: bytes  # of the index


def open_package(path: Path) -> Opened:
    """Whatever can be read of a package. Raises QuizError, with findings, if that is nothing."""
    try:
        return _open(path)
    except OSError as error:
        name, cause = printable(path.name or str(path)), cause_of(error)
        finding = found("package-unreadable", "system", name=name, cause=cause)
        raise QuizError.because(finding) from error


def snapshot_of(data: bytes, files: dict[str, StoredFile]) -> Snapshot:
    """From an index that the program itself has put away. Raises QuizError."""
    return _understand(parse_index(data, INDEX), data, INDEX, files, []).settled()


def _open(path: Path) -> Opened:
    if path.is_dir():
        listing = list_folder(path)
        return _read(listing, find_index(listing), path.resolve())
    if _is_zip(path):
        listing = list_zip(path.resolve())
        return _read(listing, find_index(listing), None)
    folder = path.absolute().parent.resolve()
    is_folders_index = is_index_name(path.name) and (
        path.name.lower() == INDEX or not (folder / INDEX).exists()
    )
    if is_folders_index:
        listing = list_folder(folder)
        name = next((name for name in (path.name, INDEX) if name in listing.files), None)
        return _read(listing, name or find_index(listing), folder)
    return _read_loose(path, folder)


def _is_zip(path: Path) -> bool:
    """Raises QuizError for a file that is neither a zip nor XML."""
    name = printable(path.name)
    path.stat()
    if not path.is_file():
        raise QuizError.because(found("package-unreadable", name=name))
    with path.open("rb") as file:
        head = file.read(1024)
    looks_like_xml = head.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")
    if is_index_name(name) or (looks_like_xml and path.suffix.lower() != ".zip"):
        return False
    if head.startswith(b"PK") or zipfile.is_zipfile(path):
        return True
    if path.suffix.lower() == ".xml":
        return False
    kind = next((kind for magic, kind in _OTHER_ARCHIVES.items() if head.startswith(magic)), None)
    case = "archive" if kind else "" if head else "empty"
    raise QuizError.because(found("package-unreadable", case, name=name, kind=kind))


def _read_loose(path: Path, folder: Path) -> Opened:
    """An XML file among other things, as in Downloads: only the pictures it names are its own."""
    name = printable(path.name)
    listing = Listing({name: StoredFile(path.resolve(), path.stat().st_size)})
    opened = _read(listing, name, None, list_neighbours(folder))
    snapshot = opened.snapshot
    return replace(opened, snapshot=replace(snapshot, files=snapshot.used_files()))


def _read(
    listing: Listing,
    index_path: str,
    folder: Path | None,
    files: dict[str, StoredFile] | None = None,
) -> Opened:
    wrapper, name = posixpath.split(index_path)
    files = beside(index_path, listing) if files is None else files
    findings = list(listing.findings)
    if wrapper:
        # Named from the index's folder, as the files are.
        findings = [
            replace(each, file=each.file and each.file.removeprefix(f"{wrapper}/"))
            for each in findings
        ]
        findings.append(found("wrapper-folder", name=wrapper, fixable=True))
    if name != INDEX:
        findings.append(found("index-name", file=name, fixable=True))
    try:
        data = listing.files[index_path].read(name, limits.INDEX_BYTES)
        index = parse_index(data, name)
        snapshot = _understand(index, data, name, files, findings)
    except QuizError as error:
        raise QuizError.because(*findings, *error.findings) from error
    if folder is None:
        return Opened(snapshot, None, index, data)
    # What lies outside the quiz's own folder is never ours to remove.
    own = {name: stored for name, stored in files.items() if not name.startswith("../")}
    used = frozenset(snapshot.used_files())
    home = Home(
        folder / wrapper,
        digest_of(data),
        own,
        used,
        name,
        _would_lose(index, snapshot),
        bool(snapshot.dialect),
        len(snapshot.quiz.questions),
        inode_of(folder / wrapper),
    )
    return Opened(snapshot, home, index, data)


def _understand(
    index: ParsedIndex,
    data: bytes,
    name: str,
    files: dict[str, StoredFile],
    findings: list[Finding],
) -> Snapshot:
    root = index.root
    if declared_version(root) is None:
        from quizeditor.index.dialects.dialect import read_dialect

        quiz, dialect = read_dialect(index, data, name, files)
        return Snapshot(quiz, files, tuple(map(Flaw, (*findings, *index.findings))), name, dialect)
    if len(index.unfinished) > 1:
        root.remove(index.unfinished[1])
    breaches = Breaches(name)
    quiz = read_quiz(root, breaches)
    # The schema has the last word, on whatever the reader and the rules have not explained.
    element = None if breaches.flaws or not quiz.questions else first_breach(root)
    if element is not None and all(map(_is_filled_in, quiz.questions)):
        breaches.note("", element)
    # Where tags were guessed or cut off, a breach may be a mere echo of that.
    is_echo = index.half_mended is not None or (index.unfinished and not quiz.questions)
    flaws = (*map(Flaw, (*findings, *index.findings)), *(() if is_echo else breaches.flaws))
    return Snapshot(quiz, files, flaws, name)


def _is_filled_in(question: Question) -> bool:
    """Whether it is no draft, which the schema refuses for reasons that the rules explain."""
    return not is_blank(question.text) and question.body.is_finished(question.text, question.image)


def _would_lose(index: ParsedIndex, snapshot: Snapshot) -> bool:
    """Whether the index holds something that writing it afresh would drop."""
    if snapshot.dialect:
        return bool(index.findings)
    codes = {flaw.finding.code for flaw in snapshot.flaws}
    if index.doctype or codes & {"schema-invalid", "xml-malformed", "xml-encoding"}:
        return True
    # Quicker to rule out in the text than by a walk through the tree.
    start = len("<?xml ") if index.text.startswith("<?xml ") else 0
    if all(index.text.find(sign, start) < 0 for sign in ("<!--", "<?", "xmlns", "xml:lang")):
        return False
    # Not one union of these: that takes quadratic time.
    is_foreign = " and ".join(f"name() != '{each}'" for each in notes.TARGETS)
    instructions = f"//processing-instruction()[{is_foreign}]"
    unread = f"//comment() or {instructions} or //@xsi:* or //@xml:lang"
    prefixes = {"xsi": "http://www.w3.org/2001/XMLSchema-instance"}
    return bool(index.root.xpath(unread, namespaces=prefixes))
