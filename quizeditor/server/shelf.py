"""A checked quiz on the server's disk. A question is read when drawn, so tables stay small."""

import json
from array import array
from collections.abc import Sequence
from pathlib import Path
from typing import overload

from quizeditor.checks.length import stored_line
from quizeditor.games.interface import Json, Refused
from quizeditor.model import Choice, Picture, Question
from quizeditor.storage.snapshot import Snapshot

_QUESTIONS = "questions.jsonl"
_TITLE_LENGTH = 200


class ShelvedQuiz(Sequence[Question]):
    """A picture's `src` is its file in `folder`."""

    def __init__(self, folder: Path, summary: Json) -> None:
        self.folder = folder
        self.title: str = summary["title"]
        self.lang: str = summary["lang"]
        self.size: int = summary["size"]
        self._offsets = array("Q", summary["offsets"])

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
            return _question(json.loads(file.readline()))


def shelve(snapshot: Snapshot, folder: Path, most_bytes: int) -> Json:
    """Writes a quiz that has no errors, and returns the summary for `ShelvedQuiz`."""
    from quizeditor.media.lookup import Lookup
    from quizeditor.media.pictures.formats import PACKAGE_SUFFIXES, sniff

    lookup, shelved = Lookup(snapshot.files), dict[str, str]()
    size = 0

    def spend(count: int) -> None:
        nonlocal size
        size += count
        if size > most_bytes:
            raise Refused("too-large")

    def copied(picture: Picture | None) -> str:
        name = lookup.find(picture.src).name if picture else None
        if name is None:
            return ""
        if name not in shelved:
            spend(snapshot.files[name].size)
            data = snapshot.files[name].read(name)
            # The suffix decides the content type, so it follows the bytes and not the upload.
            shelved[name] = f"{len(shelved)}{PACKAGE_SUFFIXES.get(sniff(data) or '', ('',))[0]}"
            (folder / shelved[name]).write_bytes(data)
        return shelved[name]

    folder.mkdir()
    quiz, offsets = snapshot.quiz, []
    with (folder / _QUESTIONS).open("wb") as file:
        for question in quiz.questions:
            line = stored_line(question, (copied(question.image), copied(question.answer_image)))
            spend(len(line))
            offsets.append(file.tell())
            file.write(line)
    title, lang = quiz.title[:_TITLE_LENGTH], quiz.lang[:_TITLE_LENGTH]
    return {"title": title, "lang": lang, "size": size, "offsets": offsets}


def _question(fields: Json) -> Question:
    image, answer_image = (each and Picture(*each) for each in fields.pop("pictures"))
    choices = tuple(Choice(*each) for each in fields.pop("choices"))
    return Question(**fields, choices=choices, image=image, answer_image=answer_image)
