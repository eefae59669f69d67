"""Checks one upload, as a process of its own: quizeditor --check-upload FOLDER

So a heavy or hostile package takes neither the server's interpreter nor its memory, can be
stopped, and gets findings in its own language.
"""

import errno
import json
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from quizeditor import i18n
from quizeditor.findings.finding import finding_json
from quizeditor.games.interface import Json, Refused
from quizeditor.server import limits
from quizeditor.text.names import base_name, readable_name

# In the upload's folder. The body holds the files end to end; the order has their names and sizes.
BODY, ORDER, SHELF = "body", "order.json", "shelf"

_CHUNK = 2**20


@contextmanager
def refusing_a_full_disk() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise Refused("disk-full") from error
        raise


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
    shown = report.findings[: limits.FINDINGS]
    answer: Json = {
        "questions": report.questions,
        "findings": list(map(finding_json, shown)),
    }
    if more := len(report.findings) - len(shown):
        answer["more_findings"] = more
    if verdict.opened is None or not report.ok:
        return answer | {"error": "quiz-faulty"}
    answer["shelf"] = shelve(verdict.opened.snapshot, folder / SHELF, order["most_bytes"])
    package.unlink()
    package.parent.rmdir()
    (folder / ORDER).unlink()
    return answer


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
