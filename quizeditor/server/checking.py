"""Checks one upload, as a process of its own: quizeditor --check-upload FOLDER

So a heavy or hostile package takes neither the server's interpreter nor its memory, can be
stopped, and gets findings in its own language.
"""

import errno
import json
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from quizeditor import i18n
from quizeditor.findings import Severity
from quizeditor.findings.finding import finding_json
from quizeditor.games.activity import Json, Refused
from quizeditor.server import limits
from quizeditor.text.names import base_name, readable_name

if TYPE_CHECKING:
    from quizeditor.storage.snapshot import Snapshot

# In the upload's folder. The body holds the files end to end; the order has their names and sizes.
BODY, ORDER, SHELF = "body", "order.json", "shelf"

_CHUNK = 2**20
_LISTED_FILES = 5


@contextmanager
def refusing_a_full_disk() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise Refused("disk-full") from error
        raise


def too_large(size: int | None, files: Iterable[tuple[str, int]] = (), **flags: bool) -> Json:
    """The refusal. `files` are names and sizes in bytes. What is unknown or false is left out."""
    largest = sorted(files, key=lambda file: -file[1])[:_LISTED_FILES]
    known = {"size": size, "largest_files": [{"name": n, "size": s} for n, s in largest], **flags}
    return {"error": "too-large"} | {key: value for key, value in known.items() if value}


def check_upload(folder: Path) -> Json:
    try:
        with refusing_a_full_disk():
            return _check(folder)
    except Refused as refusal:
        return {"error": refusal.code}


def _check(folder: Path) -> Json:
    from quizeditor.jobs.validating import validate_package
    from quizeditor.server.shelf import shelve

    order = json.loads((folder / ORDER).read_bytes())
    i18n.set_language(order["language"])
    package = _as_package(folder, order["files"])
    verdict = validate_package(package)
    report = verdict.report
    errors = {each.code for each in report.findings if each.severity is Severity.ERROR}
    if errors == {"question-too-long"}:
        raise Refused("question-too-long")  # The protocol gives it a status of its own.
    shown = report.findings[: limits.FINDINGS]
    answer: Json = {
        "questions": report.questions,
        "findings": list(map(finding_json, shown)),
    }
    if more := len(report.findings) - len(shown):
        answer["more_findings"] = more
    if verdict.opened is None or not report.ok:
        return answer | {"error": "quiz-faulty"}
    try:
        answer["shelf"] = shelve(verdict.opened.snapshot, folder / SHELF, order["most_bytes"])
    except Refused as refusal:
        if refusal.code != "too-large":
            raise
        return _too_large_unpacked(verdict.opened.snapshot)
    package.unlink()
    package.parent.rmdir()
    (folder / ORDER).unlink()
    return answer


def _too_large_unpacked(snapshot: "Snapshot") -> Json:
    """The index counts as the room that its questions take on the server."""
    from quizeditor.checks.length import question_bytes

    files = [(name, stored.size) for name, stored in snapshot.used_files().items()]
    files.append((snapshot.index_name, sum(map(question_bytes, snapshot.quiz.questions))))
    return too_large(sum(size for _name, size in files), files, unpacked=True)


def _as_package(folder: Path, files: list[tuple[str, int]]) -> Path:
    """Loose files become a zip: its reader judges their names, and none is ever used as a path."""
    body, place = folder / BODY, folder / "package"
    place.mkdir()
    if len(files) == 1:
        return body.rename(place / readable_name(base_name(files[0][0])[-60:], "quiz.zip"))
    with body.open("rb") as source, zipfile.ZipFile(place / "quiz.zip", "w") as archive:
        for name, size in files:
            with archive.open(zipfile.ZipInfo(name), "w", force_zip64=size >= 2**31) as target:
                for start in range(0, size, _CHUNK):
                    target.write(source.read(min(_CHUNK, size - start)))
    body.unlink()
    return place / "quiz.zip"
