"""A checked quiz on the server's disk. A question is read when drawn, so tables stay small."""

import hashlib
import os
import pickle
import time
from array import array
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import overload

from quizeditor.checks.length import question_bytes
from quizeditor.games.activity import Json, Refused
from quizeditor.media.sounds import formats as sounds
from quizeditor.model import Question, Sound
from quizeditor.model.content import formulas_in
from quizeditor.model.media import Medium
from quizeditor.model.question import has_rich_text, map_media, texts_of
from quizeditor.storage.snapshot import Snapshot

# Pickled, so that every kind and field arrives whole, and the server itself parses no XML. Only
# `shelve` writes this file: an upload's own files get other names, in another folder.
_QUESTIONS = "questions.pickle"
_TITLE_LENGTH = 200
# By the suffix of a file on the shelf, which follows its bytes and not its name in the upload.
MEDIA_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".bmp": "image/bmp",
    **{sounds.PACKAGE_SUFFIXES[name][0]: kind for name, kind in sounds.CONTENT_TYPES.items()},
}


class ShelvedQuiz(Sequence[Question]):
    def __init__(self, folder: Path, summary: Json) -> None:
        self.folder = folder
        self.title: str = summary["title"]
        self.lang: str = summary["lang"]
        self.size: int = summary["size"]
        self.has_formulas: bool = summary["has_formulas"]
        self._offsets = array("Q", summary["offsets"])

    def file_of(self, src: str) -> Path | None:
        """The picture or the sound that one of its questions names so."""
        paths = (self.folder / (_stem(src) + suffix) for suffix in MEDIA_TYPES)
        return next(filter(Path.is_file, paths), None)

    def __len__(self) -> int:
        return len(self._offsets)

    @overload
    def __getitem__(self, at: int) -> Question: ...
    @overload
    def __getitem__(self, at: slice) -> list[Question]: ...
    def __getitem__(self, at: int | slice) -> Question | list[Question]:
        if isinstance(at, slice):
            return [self[each] for each in range(len(self))[at]]
        with (self.folder / _QUESTIONS).open("rb") as file:
            file.seek(self._offsets[at])
            question: Question = pickle.load(file)
        return question


def shelve(snapshot: Snapshot, folder: Path, most_bytes: int) -> Json:
    """Writes a quiz that has no errors, and returns the summary for `ShelvedQuiz`."""
    from quizeditor.media.lookup import Lookup

    lookup, shelved = Lookup(snapshot.files), set[str]()
    size, now = 0, int(time.time())

    def spend(count: int) -> None:
        nonlocal size
        size += count
        if size > most_bytes:
            raise Refused("too-large")

    def copied(medium: Medium) -> Medium:
        name = lookup.find(medium.src).name
        if name is not None and name not in shelved:
            spend(snapshot.files[name].size)
            data = snapshot.files[name].read(name)
            path = folder / (_stem(name) + _suffix(medium, data))
            path.write_bytes(data)
            # The headers tell a file's time, which would tell the right order of pictures.
            os.utime(path, (now, now))
            shelved.add(name)
        return replace(medium, src=name or "")

    folder.mkdir()
    quiz, offsets = snapshot.quiz, []
    with (folder / _QUESTIONS).open("wb") as file:
        for question in quiz.questions:
            spend(question_bytes(question))
            offsets.append(file.tell())
            pickle.dump(replace(map_media(question, copied), _origin=None), file)
    title, lang = quiz.title[:_TITLE_LENGTH], quiz.lang[:_TITLE_LENGTH]
    on_disk = sum(each.stat().st_size for each in folder.iterdir())
    details = {"title": title, "lang": lang, "has_formulas": any(map(_has_formula, quiz.questions))}
    return details | {"size": on_disk, "offsets": offsets}


def _stem(name: str) -> str:
    """An upload's own name is never used as a path."""
    return hashlib.sha256(name.encode("utf-8", "surrogatepass")).hexdigest()[:32]


def _suffix(medium: Medium, data: bytes) -> str:
    from quizeditor.media.pictures import formats as pictures

    formats = sounds if isinstance(medium, Sound) else pictures
    return str(formats.PACKAGE_SUFFIXES.get(formats.sniff(data) or "", ("",))[0])


def _has_formula(question: Question) -> bool:
    texts = texts_of(question) if has_rich_text(question) else ()
    return any(formulas_in(text) for *_place, text in texts)
