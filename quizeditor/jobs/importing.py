"""Reads questions from anything: a package, or another program's file."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from quizeditor.errors import QuizError
from quizeditor.findings import Severity
from quizeditor.formats.format import Format
from quizeditor.formats.recognition import format_of
from quizeditor.formats.results import Imported, Note
from quizeditor.formats.source import Options, Source
from quizeditor.i18n import N_, _
from quizeditor.jobs.pictures import Incoming, bring_in_all
from quizeditor.model import Question, Quiz, Sound
from quizeditor.model.doubt import Doubt, Reason
from quizeditor.model.media import Medium
from quizeditor.model.question import map_media, media_of
from quizeditor.progress import Progress, silent
from quizeditor.storage.files.stored import Store, StoredFile
from quizeditor.storage.opening import Opened, open_package
from quizeditor.storage.snapshot import Snapshot
from quizeditor.text.names import NamePool

_PICTURE_LEFT_OUT = N_("Its picture was left out. {cause}")
_SOUND_LEFT_OUT = N_("Its sound was left out. {cause}")


class Read(NamedTuple):
    snapshot: Snapshot
    notes: list[str]  # what was changed or left out
    opened: Opened | None = None  # if it is a package
    has_unmarked_choices: bool = False
    named_files: frozenset[Path] = frozenset()  # what another program's file refers to on disk
    has_unsure_numbers: bool = False


def foreign_format(path: Path) -> Format | None:
    """None for a package. Raises QuizError, which names the cause, for what is neither."""
    return format_of(Source.at(path, Options())) if path.is_file() else None


def read_questions(format_: Format, source: Source) -> Imported:
    """Raises QuizError if there are none."""
    imported = format_.read(source)
    if not imported.questions:
        text = _("No questions could be found in “{file}”.").format(file=source.name)
        raise QuizError("\n".join([text, *map(str, imported.notes[:5])]))
    return imported


def with_pictures_ready(
    imported: Imported,
    store: Store,
    pool: NamePool,
    present: dict[str, StoredFile],
    progress: Progress = silent,
) -> Read:
    """Sounds too. They come in as new ones do, and one that is `present` is not added twice."""
    incoming = [Incoming(*pair) for pair in imported.pictures.items()]
    # A conversion must not make a sound worse, and `show` would wait for all to be encoded.
    sounds = imported.sounds.items()
    incoming += [Incoming(*pair, is_sound=True, stays_as_it_is=True) for pair in sounds]
    arrived = bring_in_all(incoming, present, pool, store, progress)
    results = dict(zip(((each.name, each.is_sound) for each in incoming), arrived, strict=True))
    notes = list(imported.notes)

    def ready(number: int, medium: Medium) -> Medium | None:
        is_sound = isinstance(medium, Sound)
        result = results[medium.src, is_sound]
        if isinstance(result, str):
            return replace(medium, src=result)
        text = _(_SOUND_LEFT_OUT if is_sound else _PICTURE_LEFT_OUT)
        place = _("Question {number}").format(number=number)
        notes.append(Note(place, text.format(cause=result.findings[0].message)))
        return None

    questions = [
        _doubted_if_poorer(map_media(question, partial(ready, number)), question)
        for number, question in enumerate(imported.questions, 1)
    ]
    details: dict[str, Any] = {"author": imported.author, "description": imported.description}
    quiz = Quiz(imported.title, tuple(questions), **details)
    files = {name: present[name] for name in arrived if isinstance(name, str)}
    return Read(
        Snapshot(quiz, files),
        list(map(str, notes)),
        has_unmarked_choices=imported.has_unmarked_choices,
        named_files=imported.named_files,
        has_unsure_numbers=imported.has_unsure_numbers,
    )


def _doubted_if_poorer(question: Question, before: Question) -> Question:
    """It can do without the picture of its answer, but perhaps not without any other."""
    if question is before or question.doubt:
        return question
    now, then = (len(media_of(each)) - bool(each.answer_image) for each in (question, before))
    return replace(question, doubt=Doubt(Reason.PART_MISSING)) if now < then else question


@contextmanager
def reading(path: Path, options: Options) -> Iterator[Read]:
    """Its files last as long as the block. Raises QuizError or OSError."""
    source = Source.at(path, options) if path.is_file() else None
    format_ = format_of(source) if source else None
    if source is None or format_ is None:
        opened = open_package(path)
        flaws = (flaw.finding for flaw in opened.snapshot.flaws)
        errors = [each.message for each in flaws if each.severity is Severity.ERROR]
        yield Read(opened.snapshot, errors, opened)
        return
    with tempfile.TemporaryDirectory(prefix="quizeditor-") as folder:
        imported = read_questions(format_, source)
        yield with_pictures_ready(imported, Store(Path(folder)), NamePool(), {})
