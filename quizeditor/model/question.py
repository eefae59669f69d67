"""A question, and the one traversal of its texts, pictures and sound."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, field, fields, replace
from operator import attrgetter
from typing import Any, NamedTuple, Self, cast

from quizeditor.i18n import N_
from quizeditor.model.blanks import with_blanks, without_blanks
from quizeditor.model.choice import Choice
from quizeditor.model.content import Content, RichText, map_runs
from quizeditor.model.doubt import Doubt
from quizeditor.model.fields import Part, about, fields_of
from quizeditor.model.kinds import AnyBody, Kind, class_of
from quizeditor.model.kinds.body import ChangePicture
from quizeditor.model.kinds.choices import Choices
from quizeditor.model.kinds.open_answer import OpenAnswer
from quizeditor.model.kinds.true_false import TrueFalse
from quizeditor.model.media import Medium, Picture, Sound

new_id = itertools.count(1).__next__
ONE_POINT = 1


class Origin(NamedTuple):
    """Where in an index a question was read."""

    line: int | None
    lines: Mapping[tuple[Part, int], int | None]
    # In a dialect, what is needed to write the question back as it was.
    source: object = None


class Shelf(NamedTuple):
    """What a question held under its earlier kinds."""

    bodies: Mapping[Kind, AnyBody]
    source: Kind  # under which it was edited last
    up_to_date: frozenset[Kind]  # those that it has had since
    gapped: tuple[Content, Content] | None = None  # its text without gaps, and with them


@dataclass(frozen=True, slots=True)
class Question:
    """An open question has `answers`; choice and true/false ones have `choices`.

    The other kinds have neither. Those two and `kind` are a view of `body`, which is made anew
    when one of them is set.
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
    sound: Sound | None = field(
        default=None, metadata=about(Part.SOUND, N_("Sounds"), Part.SOUND_ALT, Part.SOUND_CREDIT)
    )
    points: float = field(default=ONE_POINT, metadata=about(Part.POINTS, N_("Points")))
    keep_order: bool = field(
        default=False, metadata=about(Part.KEEP_ORDER, N_("A fixed order of choices"))
    )
    # Set by an import that may have misread it, until the teacher edits or confirms it.
    doubt: Doubt | None = None
    # Internal. It is saved, and never exported.
    _is_spelling_off: bool = field(default=False, repr=False)

    # Internal, in memory only, and outside equality.
    _id: int = field(default_factory=new_id, compare=False, repr=False)
    _origin: Origin | None = field(default=None, compare=False, repr=False)
    _shelf: Shelf | None = field(default=None, compare=False, repr=False)
    # Derived, so that a long quiz is searched for files at C's speed.
    _has_media: bool = field(default=False, compare=False, repr=False)
    # Internal. `with_body` sets it.
    _body: AnyBody = field(default=OpenAnswer(), repr=False)

    def __post_init__(self) -> None:
        body, answers, choices, kind = self._body, self.answers, self.choices, self.kind
        is_of_kind = _KIND_OF.get(getattr(body, "name", "")) is kind
        if not (is_of_kind and body.answers is answers and body.choices is choices):
            old, body = body, _new_body(kind, answers, choices, body)
            object.__setattr__(self, "_body", body)
            # Lists become tuples, and choices make a choice question of any other.
            if _KIND_OF[body.name] is not kind or {type(answers), type(choices)} != {tuple}:
                for name, value in _showing(body).items():
                    object.__setattr__(self, name, value)
            if type(self.text) is RichText and body is not old and body.name != Kind.GAPS:
                object.__setattr__(self, "text", without_blanks(self.text))
        if gaps := body.gaps:
            object.__setattr__(self, "text", with_blanks(self.text, len(gaps)))
        if self.points is not ONE_POINT:
            from quizeditor.model.decimals import as_points

            object.__setattr__(self, "points", as_points(self.points))
        has_media = bool(self.image or self.answer_image or self.sound or body.pictures())
        if has_media is not self._has_media:
            object.__setattr__(self, "_has_media", has_media)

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

    def with_body(self, body: AnyBody) -> Self:
        """The same question, of the kind of `body`."""
        text = self.text if body.name == Kind.GAPS else without_blanks(self.text)
        return replace(self, text=text, **_showing(body))


FIELDS = fields_of(Question)
MEDIA_FIELDS = {each.part: each for each in FIELDS if each.captions}
PICTURE_FIELDS = {part: MEDIA_FIELDS[part] for part in (Part.IMAGE, Part.ANSWER_IMAGE)}
CAPTIONS = {part: each.captions for part, each in MEDIA_FIELDS.items()}
CAPTIONS[Part.OPTION_IMAGE] = (Part.OPTION_IMAGE_ALT, Part.OPTION_IMAGE_CREDIT)
# The picture or the sound that an alt or a credit belongs to.
MEDIUM_OF = {caption: part for part, captions in CAPTIONS.items() for caption in captions}
_TEXT_FIELDS = [each for each in FIELDS if isinstance(each.empty, str)]
_TEXT_NAMES = ("text", *(each.name for each in _TEXT_FIELDS))
_own_texts = attrgetter(*_TEXT_NAMES)
_compared = attrgetter(*(each.name for each in fields(Question) if each.compare))
_KIND_OF = {kind.value: kind for kind in Kind}


def _new_body(
    kind: Kind, answers: Iterable[Content], choices: Iterable[Choice], old: AnyBody
) -> AnyBody:
    if isinstance(answers, str):
        raise TypeError("answers must be a sequence of strings, not one string")
    answers, choices = tuple(answers), tuple(choices)
    cls = class_of(kind)
    if cls is OpenAnswer and not choices:
        return OpenAnswer(answers)
    if answers:
        raise ValueError("only an open question has answers; the other kinds have choices")
    if cls is TrueFalse:
        return TrueFalse(choices)
    # Choices make a choice question of any other.
    if choices or cls is Choices:
        return Choices(choices)
    return old if type(old) is cls else cls()


def _showing(body: AnyBody) -> dict[str, Any]:
    kind = _KIND_OF[body.name]
    return {"_body": body, "kind": kind, "answers": body.answers, "choices": body.choices}


def _formatting(question: Question) -> list[object]:
    texts = (*_own_texts(question), *question._body.texts())
    return [text.pieces if isinstance(text, RichText) else None for text in texts]


def texts_of(question: Question) -> list[tuple[Part, int, Content]]:
    """Every text of a question, with its part and its position there."""
    texts, part = [(Part.TEXT, 0, question.text)], Part.ANSWERS
    for item, text in enumerate(question._body.texts()):
        texts.append((part, item, text))
    if question._has_media:
        for part, item, medium in placed_media(question):
            texts += zip(CAPTIONS[part], (item, item), (medium.alt, medium.credit), strict=True)
    for each in _TEXT_FIELDS:
        texts.append((each.part, 0, getattr(question, each.name)))
    return texts


def has_rich_text(question: Question) -> bool:
    return RichText in map(type, [*_own_texts(question), *question._body.texts()])


def placed_media(question: Question) -> Iterator[tuple[Part, int, Medium]]:
    """As `media_of`, with the position of the option that a picture belongs to."""
    for part, each in MEDIA_FIELDS.items():
        if medium := getattr(question, each.name):
            yield part, 0, medium
    for item, picture in question._body.pictures():
        yield Part.OPTION_IMAGE, item, picture


def media_of(question: Question) -> list[tuple[Part, Medium]]:
    """Its pictures, those of its options too, and its sound."""
    if not question._has_media:
        return []
    return [(part, medium) for part, _item, medium in placed_media(question)]


def pictures_of(question: Question) -> list[tuple[Part, Picture]]:
    return [(part, each) for part, each in media_of(question) if isinstance(each, Picture)]


def map_media(question: Question, change: Callable[[Any], Medium | None]) -> Question:
    """Applies `change` to each of `media_of`. Returns the same object if nothing changed.

    `change` gives a picture for a picture and a sound for a sound, or None to remove it.
    """
    if not question._has_media:
        return question
    changed: dict[str, Any] = {
        each.name: new
        for each in MEDIA_FIELDS.values()
        if (old := getattr(question, each.name)) and (new := change(old)) != old
    }
    if pictures := question._body.pictures():
        body = question._body.map_pictures(cast(ChangePicture, change))
        changed |= _showing(body) if body.pictures() != pictures else {}
    return replace(question, **changed) if changed else question


def map_pictures(question: Question, change: ChangePicture) -> Question:
    return map_media(question, lambda each: change(each) if isinstance(each, Picture) else each)


def map_contents(question: Question, change: Callable[[Content], Content]) -> Question:
    """Applies `change` to each of `texts_of`. Returns the same object if nothing changed."""
    if all(change(text) is text for _part, _item, text in texts_of(question)):
        return question
    captioned = map_media(question, lambda m: type(m)(m.src, change(m.alt), change(m.credit)))
    values = _showing(captioned.body.map_contents(change))
    values.update(zip(_TEXT_NAMES, map(change, _own_texts(question)), strict=True))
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
    part = Part.ANSWERS if part is Part.OPTION_IMAGE else part
    return (part and origin.lines.get((part, item))) or origin.line
