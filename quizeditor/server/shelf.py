"""A checked quiz on the server's disk. A question is read when drawn, so tables stay small."""

import pickle
from array import array
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import overload

from quizeditor.checks.length import question_bytes
from quizeditor.games.activity import Json, Refused
from quizeditor.model import Question
from quizeditor.model.media import Medium
from quizeditor.model.question import map_media
from quizeditor.storage.snapshot import Snapshot

# Pickled, so that every kind and field arrives whole, and the server itself parses no XML. Only
# `shelve` writes this file: an upload's own files get other names, in another folder.
_QUESTIONS = "questions.pickle"
_TITLE_LENGTH = 200


class ShelvedQuiz(Sequence[Question]):
    """A picture's or a sound's `src` is its file in `folder`."""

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
            question: Question = pickle.load(file)
        return question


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

    def copied(medium: Medium) -> Medium:
        name = lookup.find(medium.src).name
        if name is not None and name not in shelved:
            spend(snapshot.files[name].size)
            data = snapshot.files[name].read(name)
            # The suffix decides the content type, so it follows the bytes and not the upload.
            shelved[name] = f"{len(shelved)}{PACKAGE_SUFFIXES.get(sniff(data) or '', ('',))[0]}"
            (folder / shelved[name]).write_bytes(data)
        return replace(medium, src=shelved.get(name or "", ""))

    folder.mkdir()
    quiz, offsets = snapshot.quiz, []
    with (folder / _QUESTIONS).open("wb") as file:
        for question in quiz.questions:
            spend(question_bytes(question))
            offsets.append(file.tell())
            pickle.dump(replace(map_media(question, copied), _origin=None), file)
    title, lang = quiz.title[:_TITLE_LENGTH], quiz.lang[:_TITLE_LENGTH]
    on_disk = sum(each.stat().st_size for each in folder.iterdir())
    return {"title": title, "lang": lang, "size": on_disk, "offsets": offsets}
