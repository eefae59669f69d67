"""What a dialect cannot hold. Writing the quiz and reading it back shows it all."""

from collections import defaultdict, deque
from collections.abc import Callable, Collection, Hashable
from typing import NamedTuple

from quizeditor.findings import loss
from quizeditor.findings.loss import Loss
from quizeditor.i18n import N_
from quizeditor.index.dialects.dialect import Dialect
from quizeditor.model import Kind, Picture, Question, Quiz, options_of
from quizeditor.text.cleaning import comparable

_MOST_NUMBERS = 10


def _described(picture: Picture | None) -> Picture:
    return picture or Picture("")


def _choices(question: Question) -> Hashable:
    options = () if question.kind is Kind.OPEN else options_of(question)
    return tuple(sorted(comparable(each.text) for each in options if each.text.strip()))


def _right_answers(question: Question) -> Hashable:
    return tuple(sorted(map(comparable, question.right_answers)))


_JOINED = N_("Separate accepted answers; they are joined into one")
_RIGHT = N_("Which answers are right")
_FURTHER = N_("More than one right choice; the further ones become wrong")
_ASPECTS: dict[str, Callable[[Question], Hashable]] = {
    N_("The text of questions"): lambda question: comparable(question.text),
    N_("Some or all of the choices"): _choices,
    _RIGHT: _right_answers,
    loss.PICTURES: lambda question: _described(question.image).src,
    loss.ALT: lambda question: comparable(_described(question.image).alt),
    loss.CREDIT: lambda question: comparable(_described(question.image).credit),
    loss.ANSWER_PICTURES: lambda question: _described(question.answer_image).src,
    loss.EXPLANATIONS: lambda question: comparable(question.explanation),
    loss.TOPICS: lambda question: comparable(question.topic),
}
_DETAILS = {
    "title": loss.TITLE,
    "author": loss.AUTHOR,
    "description": loss.DESCRIPTION,
}


class Rewritten(NamedTuple):
    """A quiz as it is read again, once it has been written in a dialect."""

    quiz: Quiz
    dialect: Dialect  # of the written document
    losses: list[Loss]


def rewritten(dialect: Dialect, quiz: Quiz, files: Collection[str]) -> Rewritten:
    written = dialect.holding(quiz, files)
    after = written.read()
    return Rewritten(after, written, _losses(quiz, after))


def lone_choices(dialect: Dialect, after: Quiz) -> list[Loss]:
    """They read back well enough, but a server that knows only choices would show the answer."""
    numbers = [
        number
        for number, each in enumerate(after.questions, 1)
        if each.kind is Kind.OPEN and each.right_answers
    ]
    if not (numbers and dialect.mapping.choices):
        return []
    if any(each.kind is Kind.OPEN for each in dialect.read().questions):
        return []
    return [Loss(N_("Open questions; the answer becomes the only choice"), tuple(numbers))]


def _losses(quiz: Quiz, after: Quiz) -> list[Loss]:
    losses = [
        Loss(what)
        for name, what in _DETAILS.items()
        if comparable(getattr(quiz, name)) != comparable(getattr(after, name))
    ]
    counterparts = _counterparts(quiz, after)
    if counterparts != list(after.questions[: len(counterparts)]):
        losses.append(Loss(N_("The order of the questions; they are grouped by topic")))
    numbers: dict[str, list[int]] = defaultdict(list)
    for number, (old, new) in enumerate(zip(quiz.questions, counterparts, strict=False), 1):
        lost = [] if old == new else [what for what, of in _ASPECTS.items() if of(old) != of(new)]
        if old.answer_image and new.answer_image and old.answer_image != new.answer_image:
            lost.append(loss.ALT)
        for what in dict.fromkeys(lost):
            if not (what in (loss.ALT, loss.CREDIT) and loss.PICTURES in lost):
                numbers[_of_right_answers(old, new) if what == _RIGHT else what].append(number)
    return losses + [Loss(what, tuple(each)) for what, each in numbers.items()]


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
