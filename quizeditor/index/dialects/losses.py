"""What a dialect cannot hold. Writing the quiz and reading it back shows it all."""

from collections import defaultdict, deque
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from quizeditor.findings.loss import ALT, CREDIT, Loss, Losses
from quizeditor.i18n import N_
from quizeditor.index.dialects.dialect import Dialect
from quizeditor.model import Kind, Part, Picture, Question, Quiz
from quizeditor.model.question import FIELDS
from quizeditor.model.quiz import DETAILS
from quizeditor.text.cleaning import comparable

_JOINED = N_("Separate accepted answers; they are joined into one")
_RIGHT = N_("Which answers are right")
_FURTHER = N_("More than one right choice; the further ones become wrong")
_LONE = N_("Open questions; the class will see the answer as the only choice")
_TOPIC_LAST = sorted(FIELDS, key=lambda each: each.part is Part.TOPIC)


class Rewritten(NamedTuple):
    """A quiz as it is read again, once it has been written in a dialect."""

    quiz: Quiz
    dialect: Dialect  # of the written document
    losses: list[Loss]
    rows: list[int]  # where its questions were in the quiz that was written


def rewritten(dialect: Dialect, quiz: Quiz, files: Collection[str]) -> Rewritten:
    """For a quiz that has been flattened to format 1."""
    written = dialect.holding(quiz, files)
    after = written.read()
    counterparts = _counterparts(quiz, after)
    rows = list(range(len(quiz.questions)))
    if len(counterparts) == len(rows):
        place = {each._id: at for at, each in enumerate(after.questions)}
        rows.sort(key=lambda row: place[counterparts[row]._id])
    return Rewritten(after, written, _losses(quiz, after, counterparts), rows)


def lone_choices(dialect: Dialect, after: Quiz) -> list[Loss]:
    """They read back well enough, but a server that knows only choices would show the answer."""
    numbered = enumerate(after.questions, 1)
    numbers = [number for number, each in numbered if each.kind is Kind.OPEN and each.right_answers]
    return [Loss(_LONE, tuple(numbers))] if numbers and choices_offered(dialect) else []


def choices_offered(dialect: Dialect) -> int:
    """The most that one of its questions has, and two at least. 0 if it knows open questions."""
    questions = dialect.read().questions if dialect.mapping.choices else None
    if questions is None or any(each.kind is Kind.OPEN for each in questions):
        return 0
    return max([2, *(len(each.choices) for each in questions)])


def _losses(quiz: Quiz, after: Quiz, counterparts: list[Question]) -> list[Loss]:
    losses = Losses()
    for each in DETAILS:
        if _essence(getattr(quiz, each.name)) != _essence(getattr(after, each.name)):
            losses.note(each.label)
    if counterparts != list(after.questions[: len(counterparts)]):
        losses.note(N_("The order of the questions; they are grouped by topic"))
    for number, (old, new) in enumerate(zip(quiz.questions, counterparts, strict=False), 1):
        for what in [] if old == new else _lost(old, new):
            losses.note(what, number)
    return losses.all()


def _lost(old: Question, new: Question) -> Iterator[str]:
    if comparable(old.text) != comparable(new.text):
        yield N_("The text of questions")
    before, after = (_in_any_order(choice.text for choice in each.choices) for each in (old, new))
    if before != after:
        yield N_("Some or all of the choices")
    if _in_any_order(old.right_answers) != _in_any_order(new.right_answers):
        yield _of_right_answers(old, new)
    has_same_picture = _essence(old.image) == _essence(new.image)
    for each in _TOPIC_LAST:
        if _essence(getattr(old, each.name)) != _essence(getattr(new, each.name)):
            yield each.label
        elif each.part is Part.IMAGE and old.image and new.image:
            if comparable(old.image.alt) != comparable(new.image.alt):
                yield ALT
            if comparable(old.image.credit) != comparable(new.image.credit):
                yield CREDIT
    if has_same_picture and old.answer_image and new.answer_image not in (None, old.answer_image):
        yield ALT


def _essence(value: object) -> object:
    """Of a field: what must come back. A picture's captions are judged apart."""
    if isinstance(value, Picture):
        return value.src or None
    return comparable(value) if isinstance(value, str) else value


def _in_any_order(texts: Iterable[str]) -> list[str]:
    return sorted(comparable(text) for text in texts if text.strip())


def _of_right_answers(old: Question, new: Question) -> str:
    if new.right_answers == (" / ".join(old.right_answers),):
        return _JOINED
    wrong = {choice.text for choice in new.choices if not choice.correct}
    return _FURTHER if new.right_answers and wrong & set(old.right_answers) else _RIGHT


def _counterparts(quiz: Quiz, after: Quiz) -> list[Question]:
    """Groups may reorder the questions, but keep the order of those with one topic."""
    waiting: dict[str, deque[Question]] = defaultdict(deque)
    for question in after.questions:
        waiting[comparable(question.topic)].append(question)
    try:
        return [waiting[comparable(question.topic)].popleft() for question in quiz.questions]
    except IndexError:
        return list(after.questions)
