"""Reads and checks one quiz, and enters it into the database."""

import io
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from quizeditor import limits
from quizeditor.checks.checker import Checker, unfinished_rows
from quizeditor.errors import QuizError
from quizeditor.findings import Finding, Severity
from quizeditor.findings.summary import tally
from quizeditor.library import finding
from quizeditor.library.cover import Cover, State
from quizeditor.library.database import Row
from quizeditor.library.entries import indexed, sizes_in
from quizeditor.library.finding import is_zip
from quizeditor.library.updating import Task
from quizeditor.media.lookup import Lookup
from quizeditor.model.edits import is_untouched
from quizeditor.model.quiz import picture_uses
from quizeditor.storage.files.listing import is_index_name
from quizeditor.storage.files.stored import StoredFile
from quizeditor.storage.opening import open_package
from quizeditor.storage.snapshot import Snapshot
from quizeditor.text.cleaning import one_line, printable
from quizeditor.text.names import base_name

_PICTURE_SIDE = 400
_LONGEST_NAME = 120


def enter(task: Task) -> Cover:
    """Never reads a file that would have to be downloaded. Raises only Unusable."""
    database, disk, (path, changed, stamp, *_cloud), checks_media = task
    cover, rows, picture = Cover(path, changed=changed, stamp=stamp), list[Row](), None
    try:
        if is_another_zip(path):
            cover = cover._replace(state=State.NO_QUIZ)
        else:
            snapshot = open_package(path).snapshot
            cover, findings = _judged(cover, snapshot, checks_media)
            rows = list(_rows(snapshot, findings, cover.title or printable(path.stem)))
            picture = _first_picture(snapshot) if checks_media else None
    except QuizError as error:
        findings = list(error.findings)
        cover = cover._replace(state=State.FAULTY)
    # Another program may hold a file only for now, so the quiz is to be read again.
    if cover.state is not State.NO_QUIZ and any(each._case == "system" for each in findings):
        cover = cover._replace(stamp="")
    cover = cover._replace(has_picture=bool(picture))
    database.put(disk, cover, rows, picture)
    return cover


def is_at_hand(stored: StoredFile) -> bool:
    """False if reading it would download it."""
    with suppress(OSError):
        source = stored.source
        return not (isinstance(source, Path) and finding.is_in_the_cloud(source.stat()))
    return True


def is_damaged(snapshot: Snapshot) -> bool:
    """Whether its index could be read only by guessing, or only in part."""
    return any(flaw.finding.code == "xml-malformed" for flaw in snapshot.flaws)


def is_another_zip(path: Path) -> bool:
    """One that cannot be listed may be a damaged quiz."""
    with suppress(OSError, ValueError, NotImplementedError, zipfile.BadZipFile):
        if is_zip(path):
            with zipfile.ZipFile(path) as archive:
                names = list(map(base_name, archive.namelist()))
            has_one_xml = sum(name.lower().endswith(".xml") for name in names) == 1
            return not (has_one_xml or any(map(is_index_name, names)))
    return False


def _judged(cover: Cover, snapshot: Snapshot, checks_media: bool) -> tuple[Cover, list[Finding]]:
    checker, state = Checker(), State.CHECKED
    if checker.inspections_due(snapshot):
        if not checks_media:
            state = State.READ
        elif all(map(is_at_hand, snapshot.used_files().values())):
            checker.inspect_all(snapshot)
        else:
            state = State.MEDIA_IN_THE_CLOUD
    findings = checker.findings(snapshot)
    counts, quiz = tally(findings), snapshot.quiz
    return cover._replace(
        title=one_line(quiz.title, _LONGEST_NAME),
        state=State.FAULTY if is_damaged(snapshot) else state,
        questions=len(quiz.questions),
        errors=counts.get(Severity.ERROR, 0),
        warnings=counts.get(Severity.WARNING, 0),
        doubts=sum(each.doubt is not None for each in quiz.questions),
    ), findings


def _rows(snapshot: Snapshot, findings: Sequence[Finding], title: str) -> Iterator[Row]:
    """A question without a topic counts under its quiz's title."""
    quiz, unfinished = snapshot.quiz, set(unfinished_rows(snapshot, list(findings)))
    is_guessed, size_of = is_damaged(snapshot), sizes_in(snapshot.files)
    for row, question in enumerate(quiz.questions[: limits.QUESTIONS.most]):
        if row not in unfinished or not is_untouched(question):
            is_in_doubt = is_guessed or question.doubt
            problem = "error" if row in unfinished else "doubt" if is_in_doubt else ""
            topic = one_line(question.topic, _LONGEST_NAME) or title
            yield indexed(question, row + 1, topic, quiz.lang, problem, size_of)


def _first_picture(snapshot: Snapshot) -> bytes | None:
    """As a small JPEG."""
    lookup = Lookup(snapshot.files)
    names = (lookup.find(picture.src).name for _row, _part, picture in picture_uses(snapshot.quiz))
    for name in filter(None, names):
        if is_at_hand(stored := snapshot.files[name]):
            with suppress(QuizError):
                return _shrunk(stored.read(name), name)
    return None


def _shrunk(data: bytes, name: str) -> bytes:
    from PIL import Image

    from quizeditor.media.pictures.decoding import decoded

    picture, jpeg = decoded(data, name, _PICTURE_SIDE).convert("RGBA"), io.BytesIO()
    on_white = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture)
    on_white.convert("RGB").save(jpeg, "JPEG", quality=88)
    return jpeg.getvalue()
