"""Takes questions from one quiz into another, with their pictures."""

import io
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from quizeditor.checks.questions import duplicate_key
from quizeditor.errors import QuizError
from quizeditor.index import INDEX
from quizeditor.index.writer import write_quiz
from quizeditor.jobs.pictures import Arrived, name_for
from quizeditor.media.lookup import Lookup
from quizeditor.model import Question, edits
from quizeditor.model.question import new_id
from quizeditor.model.quiz import media_names
from quizeditor.progress import Progress, silent, tracked
from quizeditor.storage.files.stored import Store, StoredFile
from quizeditor.storage.opening import snapshot_of
from quizeditor.storage.snapshot import Snapshot
from quizeditor.text.names import NamePool, base_name, safe_stem, split_suffix


class Taken(NamedTuple):
    questions: list[Question]
    files: Mapping[str, StoredFile]  # their pictures, by the names that they have from now on


def take_over(
    other: Snapshot, into: Snapshot, pool: NamePool, store: Store, progress: Progress = silent
) -> Taken:
    """Copies the pictures, so the other quiz may be gone before this one is saved."""
    lookup, files, new_names = Lookup(other.files), dict(into.files), {}
    for src in tracked(media_names(other.quiz), progress):
        name = lookup.find(src).name
        stem, suffix = split_suffix(base_name(name or src))
        stem, suffix = safe_stem(stem), suffix and f".{safe_stem(suffix)}"
        with suppress(QuizError):
            if name:
                stored = store.put(other.files[name].read(name))
                new_names[src], stored = name_for(Arrived(stem, suffix, stored), files, pool)
                files[new_names[src]] = stored
        if src not in new_names:
            # It stays missing, and must not come to show one of this quiz's pictures.
            new_names[src] = pool.take(stem, suffix)
    questions = edits.rename_media(other.quiz, new_names).questions
    used = {name: files[name] for name in new_names.values() if name in files}
    return Taken([replace(each, _id=new_id(), _origin=None) for each in questions], used)


def without_duplicates(taken: Taken, into: Snapshot) -> Taken:
    known = set(map(duplicate_key, into.quiz.questions)) - {None}
    questions = [each for each in taken.questions if duplicate_key(each) not in known]
    names = media_names(replace(into.quiz, questions=tuple(questions)))
    return Taken(questions, {name: taken.files[name] for name in names if name in taken.files})


def to_clipboard_bytes(snapshot: Snapshot, progress: Progress = silent) -> bytes:
    """A zip, so that the clipboard needs nothing of the window that it came from."""
    buffer, files = io.BytesIO(), replace(snapshot, dialect=None).used_files()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(INDEX, write_quiz(snapshot.quiz))
        for name in tracked(list(files), progress):
            with suppress(QuizError):
                archive.writestr(name, files[name].read(name))
    return buffer.getvalue()


def from_clipboard_bytes(data: bytes) -> Snapshot | None:
    """None if it is not what `to_clipboard_bytes` gives."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            plain = (e for e in archive.infolist() if e.compress_type == zipfile.ZIP_STORED)
            contents = {entry.filename: archive.read(entry) for entry in plain}
        index = contents.pop(INDEX)
        return snapshot_of(index, {k: StoredFile.in_memory(v) for k, v in contents.items()})
    except (zipfile.BadZipFile, KeyError, QuizError):
        return None
