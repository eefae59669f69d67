"""A quiz: its details and its questions."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, field
from itertools import compress, count
from operator import attrgetter
from typing import NamedTuple

from quizeditor.i18n import N_
from quizeditor.model.fields import Part, about, fields_of
from quizeditor.model.media import Medium, Picture
from quizeditor.model.question import Question, media_of


class Spelling(NamedTuple):
    """What the teacher has decided about checking a quiz's spelling."""

    is_off: bool = False
    also: str = ""  # a second language, whose words are right too
    ignored: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Quiz:
    title: str = field(default="", metadata=about(Part.TITLE, N_("The quiz's title")))
    questions: tuple[Question, ...] = ()
    _: KW_ONLY
    author: str = field(default="", metadata=about(Part.AUTHOR, N_("The quiz's author")))
    description: str = field(
        default="", metadata=about(Part.DESCRIPTION, N_("The quiz's description"))
    )
    lang: str = ""
    # Internal. It is saved, and never exported.
    _spelling: Spelling = field(default=Spelling(), repr=False)

    def __post_init__(self) -> None:
        if type(self.questions) is not tuple:
            object.__setattr__(self, "questions", tuple(self.questions))


DETAILS = fields_of(Quiz)


def rows_with_media(quiz: Quiz) -> Iterator[int]:
    # This runs after each edit, so the other questions are skipped at C's speed.
    return compress(count(), map(attrgetter("_has_media"), quiz.questions))


def media_uses(quiz: Quiz) -> Iterator[tuple[int, Part, Medium]]:
    """Every picture and sound of every question, with that question's row."""
    for row in rows_with_media(quiz):
        for part, medium in media_of(quiz.questions[row]):
            yield row, part, medium


def media_names(quiz: Quiz) -> list[str]:
    """Each `src` once, in order of first use."""
    return list(dict.fromkeys(medium.src for _row, _part, medium in media_uses(quiz)))


def picture_uses(quiz: Quiz) -> Iterator[tuple[int, Part, Picture]]:
    return ((row, part, each) for row, part, each in media_uses(quiz) if isinstance(each, Picture))


def picture_names(quiz: Quiz) -> list[str]:
    return list(dict.fromkeys(picture.src for _row, _part, picture in picture_uses(quiz)))
