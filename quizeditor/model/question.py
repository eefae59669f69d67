"""A question, and the one traversal of its texts and pictures."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, field, fields, replace
from operator import attrgetter
from typing import Any, NamedTuple

from quizeditor.i18n import N_
from quizeditor.model.choice import Choice
from quizeditor.model.content import Content, RichText, map_runs
from quizeditor.model.fields import Part, about, fields_of
from quizeditor.model.kinds import KINDS, AnyBody, Kind
from quizeditor.model.kinds.choices import Choices
from quizeditor.model.kinds.open_answer import OpenAnswer
from quizeditor.model.kinds.true_false import TrueFalse

new_id = itertools.count(1).__next__


@dataclass(frozen=True, slots=True)
class Picture:
    """A picture file beside the index, by name."""

    src: str
    alt: str = ""
    credit: str = ""


class Origin(NamedTuple):
    """Where in an index a question was read."""

    line: int | None
    lines: Mapping[tuple[Part, int], int | None]
    # In a dialect, what is needed to write the question back as it was.
    source: object = None


@dataclass(frozen=True, slots=True)
class Question:
    """An open question has `answers`; choice and true/false ones have `choices`.

    Those two and `kind` are the public view of `body`, which is made anew when one of them is set.
    """

    text: Content = ""
    answers: tuple[Content, ...] = ()
    choices: tuple[Choice, ...] = ()
    _: KW_ONLY
    kind: Kind = Kind.OPEN
    topic: str = field(default="", metadata=about(Part.TOPIC, N_("Topics")))
    image: Picture | None = field(
        default=None, metadata=about(Part.IMAGE, N_("Pictures"), Part.IMAGE_ALT, Part.IMAGE_CREDIT)
    )
    answer_image: Picture | None = field(
        default=None,
        metadata=about(
            Part.ANSWER_IMAGE,
            N_("Answer pictures"),
            Part.ANSWER_IMAGE_ALT,
            Part.ANSWER_IMAGE_CREDIT,
        ),
    )
    explanation: Content = field(default="", metadata=about(Part.EXPLANATION, N_("Explanations")))

    # Internal, in memory only, and outside equality.
    _id: int = field(default_factory=new_id, compare=False, repr=False)
    _origin: Origin | None = field(default=None, compare=False, repr=False)
    _shelved: Mapping[Kind, AnyBody] | None = field(default=None, compare=False, repr=False)
    # Internal. `with_body` sets it.
    _body: AnyBody = field(default=OpenAnswer(), repr=False)

    def __post_init__(self) -> None:
        body, answers, choices, kind = self._body, self.answers, self.choices, self.kind
        if _KIND_OF.get(type(body)) is kind and body.answers is answers and body.choices is choices:
            return
        object.__setattr__(self, "_body", body := _new_body(kind, answers, choices))
        # Lists become tuples, and choices make an open question a choice question.
        if _KIND_OF[type(body)] is not kind or {type(answers), type(choices)} != {tuple}:
            for name, value in _showing(body).items():
                object.__setattr__(self, name, value)

    def __eq__(self, other: object) -> bool:
        """Marks and formulas count here, though two texts compare by their plain readings."""
        if not isinstance(other, Question):
            return NotImplemented
        return _compared(self) == _compared(other) and _formatting(self) == _formatting(other)

    @property
    def body(self) -> AnyBody:
        return self._body

    @property
    def right_answers(self) -> tuple[str, ...]:
        """What the leader accepts, for any kind of question. Blank ones are left out."""
        return self._body.right_answers


FIELDS = fields_of(Question)
PICTURE_FIELDS = {each.part: each for each in FIELDS if each.captions}
# The picture that an alt or a credit belongs to.
PICTURE_OF = {caption: each.part for each in FIELDS for caption in each.captions}
_TEXT_NAMES = ("text", *(each.name for each in FIELDS if isinstance(each.empty, str)))
_own_texts = attrgetter(*_TEXT_NAMES)
_compared = attrgetter(*(each.name for each in fields(Question) if each.compare))
_KIND_OF = {cls: kind for kind, cls in KINDS.items()}


def _new_body(kind: Kind, answers: Iterable[Content], choices: Iterable[Choice]) -> AnyBody:
    if isinstance(answers, str):
        raise TypeError("answers must be a sequence of strings, not one string")
    answers, choices = tuple(answers), tuple(choices)
    cls = KINDS.get(kind) or KINDS[Kind(kind)]
    if cls is OpenAnswer and not choices:
        return OpenAnswer(answers)
    if answers:
        raise ValueError("only an open question has answers; the other kinds have choices")
    if cls is TrueFalse:
        return TrueFalse(choices)
    # Choices make a choice question of any other.
    return Choices(choices) if choices else cls()


def _showing(body: AnyBody) -> dict[str, Any]:
    kind = _KIND_OF[type(body)]
    return {"_body": body, "kind": kind, "answers": body.answers, "choices": body.choices}


def _formatting(question: Question) -> list[object]:
    texts = (*_own_texts(question), *question._body.texts())
    return [text.pieces if isinstance(text, RichText) else None for text in texts]


def with_body(question: Question, body: AnyBody) -> Question:
    return replace(question, **_showing(body))


def texts_of(question: Question) -> list[tuple[Part, int, Content]]:
    """Every text of a question, with its part and its position there."""
    texts = [(Part.TEXT, 0, question.text)]
    for item, text in enumerate(question._body.texts()):
        texts.append((Part.ANSWERS, item, text))
    for each in FIELDS:
        value = getattr(question, each.name)
        if isinstance(value, str):
            texts.append((each.part, 0, value))
        elif isinstance(value, Picture):
            texts += zip(each.captions, (0, 0), (value.alt, value.credit), strict=True)
    return texts


def has_rich_text(question: Question) -> bool:
    return any(_formatting(question))


def pictures_of(question: Question) -> Iterator[tuple[Part, Picture]]:
    for part, each in PICTURE_FIELDS.items():
        if picture := getattr(question, each.name):
            yield part, picture


def map_pictures(question: Question, change: Callable[[Picture], Picture | None]) -> Question:
    """Applies `change` to every picture. Returns the same object if nothing changed."""
    changed: dict[str, Any] = {
        PICTURE_FIELDS[part].name: new
        for part, old in pictures_of(question)
        if (new := change(old)) != old
    }
    return replace(question, **changed) if changed else question


def map_contents(question: Question, change: Callable[[Content], Content]) -> Question:
    """Applies `change` to each of `texts_of`. Returns the same object if nothing changed."""
    if all(change(text) is text for _part, _item, text in texts_of(question)):
        return question
    values = _showing(question.body.map_contents(change))
    values.update(zip(_TEXT_NAMES, map(change, _own_texts(question)), strict=True))
    captioned = map_pictures(question, lambda p: Picture(p.src, change(p.alt), change(p.credit)))
    changed = replace(captioned, **values)
    return question if changed == question else changed


def map_texts(question: Question, change: Callable[[str], str]) -> Question:
    """As `map_contents`, but run by run, so that marks and formulas stay."""
    return map_contents(question, lambda content: map_runs(content, change))


def options_of(question: Question) -> tuple[Choice, ...]:
    """The choices, or else the answers in their shape: those are all correct."""
    if question.choices:
        return question.choices
    return tuple(Choice(answer, True) for answer in question.answers or question.right_answers)


def line_of(question: Question, part: Part | None = None, item: int = 0) -> int | None:
    origin = question._origin
    if origin is None:
        return None
    return (part and origin.lines.get((part, item))) or origin.line
