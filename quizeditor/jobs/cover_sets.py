"""Finds the questions that were made from the covers of one picture."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from quizeditor.errors import QuizError
from quizeditor.media.lookup import Lookup
from quizeditor.media.pictures.cover_sets import (
    Asking,
    Box,
    Sample,
    all_covered,
    is_same_cover,
    largest,
    with_more_covers,
)
from quizeditor.media.pictures.editing import Original, open_original
from quizeditor.media.pictures.preparing import Prepared
from quizeditor.model import Part, Picture, Question
from quizeditor.progress import Progress, map_on_all_cores, silent
from quizeditor.render.sketch import Sketch
from quizeditor.storage.snapshot import Snapshot

_Names = tuple[str | None, str | None]  # the files of a question's picture and answer picture


class SetPicture(NamedTuple):
    name: str
    asked: Box | None  # where its "?" is; None in an answer picture


class Member(NamedTuple):
    """A question of a set, with those of its pictures that are surely the set's."""

    row: int
    asked: Box
    pictures: dict[Part, SetPicture]


@dataclass(frozen=True)
class CoverSet:
    """Empty for a question that is of no set."""

    members: Sequence[Member] = ()
    covered: Original | None = None  # the picture with all its covers, and no "?"
    doubtful: Sequence[int] = ()  # the rows with a picture that may be the set's, but differs

    @property
    def count(self) -> int:
        """Of the covers that are asked about: two questions may ask about one."""
        boxes = [member.asked for member in self.members]
        return sum(
            not any(is_same_cover(box, earlier) for earlier in boxes[:at])
            for at, box in enumerate(boxes)
        )

    def pictures(self) -> list[SetPicture]:
        pictures = (each for member in self.members for each in member.pictures.values())
        return list(dict.fromkeys(pictures))

    def has_picture(self, name: str) -> bool:
        return any(picture.name == name for picture in self.pictures())

    def redrawn(self, snapshot: Snapshot, picture: SetPicture, sketch: Sketch) -> Prepared:
        """With the sketch on it. Raises QuizError."""
        original = open_original(snapshot.files[picture.name].read(picture.name), picture.name)
        is_photo = bool(self.covered and self.covered.is_photo)
        return with_more_covers(original._replace(is_photo=is_photo), sketch, picture.asked)


class _Likeness(NamedTuple):
    """What a comparison with the first picture shows of one that is like it."""

    is_sure: bool
    is_lossless: bool = True
    asked: Box | None = None  # None where it is the same as the first
    asked_in_first: Box | None = None
    has_answer: bool = False  # whether its answer picture was seen to lift that cover


def set_of(snapshot: Snapshot, question: Question, progress: Progress = silent) -> CoverSet:
    """A picture that cannot be read is of no set."""
    lookup, questions = Lookup(snapshot.files), snapshot.quiz.questions

    def name_of(picture: Picture | None) -> str | None:
        return lookup.find(picture.src).name if picture else None

    first = _asking(snapshot, name_of(question.image))
    if first is None:
        return CoverSet()
    rows = [row for row, each in enumerate(questions) if each.image]
    names = {
        row: (name_of(questions[row].image), name_of(questions[row].answer_image)) for row in rows
    }
    pairs = list(dict.fromkeys(names.values()))
    answer = _answer_to(first, snapshot, name_of(question.answer_image))
    lifted = first.asked_box(answer) if answer else None
    compared = map_on_all_cores(partial(_compared, snapshot, first, lifted), pairs, progress)
    likenesses = {pair: each for pair, each in zip(pairs, compared, strict=True) if each}
    alike = {row: likenesses[pair] for row, pair in names.items() if pair in likenesses}
    doubtful = {row for row, each in alike.items() if not each.is_sure}
    asked_in_first = largest(*(each.asked_in_first for each in alike.values())) or lifted
    if asked_in_first is None:
        return CoverSet(doubtful=sorted(doubtful))

    members = [
        _member(row, names[row], each.asked or asked_in_first, has_answer=each.has_answer)
        for row, each in alike.items()
        if each.is_sure
    ]
    for row, _asked, pictures in members:
        if questions[row].answer_image and Part.ANSWER_IMAGE not in pictures:
            doubtful.add(row)
    # One that was cropped or turned can be told only by its place and its words.
    between = (row for row in rows if members[0].row < row < members[-1].row and row not in alike)
    doubtful.update(row for row in between if questions[row].text == question.text)

    def siblings() -> Iterator[Asking]:
        for row, asked, _pictures in members:
            if asked != asked_in_first and (sibling := _sample(snapshot, names[row][0])):
                yield Asking(sibling, asked)

    covered = all_covered(Asking(first, asked_in_first), siblings())
    is_photo = not all(each.is_lossless for each in alike.values())
    return CoverSet(members, Original(covered, is_photo, is_animation=False), sorted(doubtful))


def _sample(snapshot: Snapshot, name: str | None) -> Sample | None:
    return Sample(snapshot.files[name].read(name), name) if name else None


def _asking(snapshot: Snapshot, name: str | None) -> Sample | None:
    with suppress(QuizError):
        if (picture := _sample(snapshot, name)) and picture.may_ask():
            return picture
    return None


def _answer_to(picture: Sample, snapshot: Snapshot, name: str | None) -> Sample | None:
    with suppress(QuizError):
        if (answer := _sample(snapshot, name)) and answer.is_like(picture):
            return answer
    return None


def _compared(
    snapshot: Snapshot, first: Sample, lifted_in_first: Box | None, names: _Names
) -> _Likeness | None:
    with suppress(QuizError):
        picture = _sample(snapshot, names[0])
        if not (picture and picture.is_like(first) and picture.may_ask()):
            return None
        answer = _answer_to(picture, snapshot, names[1])
        lifted = picture.asked_box(answer) if answer else None
        if picture.is_same_beside(first):
            return _Likeness(True, picture.is_lossless, has_answer=lifted is not None)
        asked = picture.box_covered_in(first, lifted)
        asked_in_first = first.box_covered_in(picture, lifted_in_first)
        if asked and asked_in_first and picture.is_same_beside(first, asked, asked_in_first):
            return _Likeness(True, picture.is_lossless, asked, asked_in_first, lifted is not None)
        return _Likeness(is_sure=False)
    return None


def _member(row: int, names: _Names, asked: Box, *, has_answer: bool) -> Member:
    name, answer_name = names
    assert name is not None
    pictures = {Part.IMAGE: SetPicture(name, asked)}
    if answer_name and has_answer:
        pictures[Part.ANSWER_IMAGE] = SetPicture(answer_name, None)
    return Member(row, asked, pictures)
