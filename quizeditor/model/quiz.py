"""The quiz itself: immutable values with no knowledge of files or windows."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator, Mapping
from dataclasses import KW_ONLY, InitVar, dataclass, field
from enum import Enum, StrEnum, auto
from typing import TYPE_CHECKING

ChoiceOrigin = tuple[int, str]

_ids = itertools.count(1)
_VISIBLE = re.compile(r"[^\s\x00-\x1f\xad\u200b-\u200d\u2060\ud800-\udfff\ufeff\ufffe\uffff]")


def is_blank(text: str) -> bool:
    """Whether a reader would see nothing."""
    return not (text[:1].isalnum() or _VISIBLE.search(text))


def new_id() -> int:
    return next(_ids)


class Kind(StrEnum):
    OPEN = "open"
    CHOICE = "choice"
    TRUE_FALSE = "true-false"


class Part(Enum):
    """A field of a question or of the quiz: what a finding, or an undo step, points at."""

    # Enum's own hash is Python code, and parts are keys in every question that is read.
    __hash__ = object.__hash__

    TEXT = auto()
    ANSWERS = auto()
    IMAGE = auto()
    IMAGE_ALT = auto()
    IMAGE_CREDIT = auto()
    ANSWER_IMAGE = auto()
    ANSWER_IMAGE_ALT = auto()
    ANSWER_IMAGE_CREDIT = auto()
    TOPIC = auto()
    EXPLANATION = auto()
    TITLE = auto()
    AUTHOR = auto()
    DESCRIPTION = auto()


@dataclass(frozen=True, slots=True)
class Picture:
    """A picture file beside the index, by name."""

    src: str
    alt: str = ""
    credit: str = ""


@dataclass(frozen=True)
class Choice:
    text: str
    correct: bool = False
    _: KW_ONLY

    # Internal. In a dialect, the position and the text that it was read with: by them it keeps the
    # parts of its element that we do not read. `replace` carries an InitVar along, and yet
    # `astuple` and `asdict` give the two public fields alone.
    if TYPE_CHECKING:
        _origin: ChoiceOrigin | None = None
    else:
        _origin: InitVar[ChoiceOrigin | None] = None

        def __post_init__(self, _origin: ChoiceOrigin | None) -> None:
            if _origin:
                object.__setattr__(self, "_origin", _origin)


# A choice made from this one is an added choice, and is never taken for an edit of an old one.
NEW_CHOICE = Choice("", _origin=(-1, ""))


@dataclass(frozen=True, slots=True)
class Origin:
    """Where in an index a question was read."""

    line: int | None
    lines: Mapping[tuple[Part, int], int | None]
    # In a dialect, what is needed to write the question back as it was.
    source: object = None


@dataclass(frozen=True, slots=True)
class Question:
    """An open question has `answers`; the other kinds have `choices`. A draft may have neither."""

    text: str = ""
    answers: tuple[str, ...] = ()
    choices: tuple[Choice, ...] = ()
    kind: Kind = field(default=Kind.OPEN, kw_only=True)
    topic: str = field(default="", kw_only=True)
    image: Picture | None = field(default=None, kw_only=True)
    answer_image: Picture | None = field(default=None, kw_only=True)
    explanation: str = field(default="", kw_only=True)

    # Internal, in memory only, and outside equality.
    _id: int = field(default_factory=new_id, kw_only=True, compare=False, repr=False)
    _origin: Origin | None = field(default=None, kw_only=True, compare=False, repr=False)
    _shelved: Mapping[Kind, tuple[Choice, ...]] | None = field(
        default=None, kw_only=True, compare=False, repr=False
    )

    def __post_init__(self) -> None:
        if isinstance(self.answers, str):
            raise TypeError("answers must be a sequence of strings, not one string")
        if type(self.answers) is not tuple or type(self.choices) is not tuple:
            object.__setattr__(self, "answers", tuple(self.answers))
            object.__setattr__(self, "choices", tuple(self.choices))
        if type(self.kind) is not Kind:
            object.__setattr__(self, "kind", Kind(self.kind))
        if self.choices and self.kind is Kind.OPEN:
            object.__setattr__(self, "kind", Kind.CHOICE)
        if self.answers and self.kind is not Kind.OPEN:
            raise ValueError("only an open question has answers; the other kinds have choices")
        if self.kind is Kind.TRUE_FALSE and len(self.choices) > 2:
            raise ValueError("a true/false question has two choices")

    @property
    def right_answers(self) -> tuple[str, ...]:
        """What the leader accepts, for any kind of question. Blank ones are left out."""
        texts = self.answers or [choice.text for choice in self.choices if choice.correct]
        return tuple(text for text in texts if not is_blank(text))


@dataclass(frozen=True, slots=True)
class Quiz:
    title: str = ""
    questions: tuple[Question, ...] = ()
    author: str = field(default="", kw_only=True)
    description: str = field(default="", kw_only=True)
    lang: str = field(default="", kw_only=True)

    def __post_init__(self) -> None:
        if type(self.questions) is not tuple:
            object.__setattr__(self, "questions", tuple(self.questions))


def pictures_of(question: Question) -> Iterator[tuple[Part, Picture]]:
    if question.image:
        yield Part.IMAGE, question.image
    if question.answer_image:
        yield Part.ANSWER_IMAGE, question.answer_image


def picture_names(quiz: Quiz) -> list[str]:
    """Each `src` once, in order of first use."""
    illustrated = [each for each in quiz.questions if each.image or each.answer_image]
    pictures = (picture for each in illustrated for picture in (each.image, each.answer_image))
    return list(dict.fromkeys(picture.src for picture in pictures if picture))


def options_of(question: Question) -> tuple[Choice, ...]:
    """The answers or the choices, in one shape: an open question's answers are all correct."""
    return question.choices or tuple(Choice(answer, True) for answer in question.answers)


def line_of(question: Question, part: Part | None = None, item: int = 0) -> int | None:
    origin = question._origin
    if origin is None:
        return None
    return (part and origin.lines.get((part, item))) or origin.line
