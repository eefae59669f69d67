"""What stands with the text of each kind of question, on the card and on paper."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple, assert_never

from quizeditor.i18n import _, counted, language
from quizeditor.model import Question, is_blank
from quizeditor.model.blanks import count_blanks
from quizeditor.model.content import Content, joined
from quizeditor.model.decimals import written
from quizeditor.model.item import Item, Option
from quizeditor.model.kinds.arranging import letter
from quizeditor.model.kinds.choices import Choices
from quizeditor.model.kinds.gaps import Gaps
from quizeditor.model.kinds.match import Match
from quizeditor.model.kinds.number import Number
from quizeditor.model.kinds.open_answer import OpenAnswer
from quizeditor.model.kinds.order import Order
from quizeditor.model.kinds.spots import Spot, Spots
from quizeditor.model.kinds.true_false import TrueFalse
from quizeditor.render.direction import is_rtl, is_rtl_language


class Task(Enum):
    """What a pupil does to answer."""

    WRITE = auto()
    TICK = auto()
    ORDER = auto()
    MATCH = auto()
    FILL = auto()
    POINT = auto()


class Entry(NamedTuple):
    """An option, with the letter or number that the class knows it by."""

    label: str
    item: Option
    is_right: bool = False


class Look(NamedTuple):
    task: Task
    options: tuple[Entry, ...] = ()  # choices, items to order, right sides, or a word bank
    targets: tuple[Entry, ...] = ()  # the left sides of a match
    # The options in their right order, or the one for each target.
    solution: tuple[Entry | None, ...] = ()
    unit: str = ""
    fills: tuple[Content, ...] = ()  # what belongs in each gap
    spots: tuple[Spot, ...] = ()
    # The right answers that none of the above shows.
    answers: tuple[Content, ...] = ()
    has_answer: bool = False
    is_rtl: bool = False


def look_of(question: Question, lang: str) -> Look:
    look = _look_of_body(question, lang)
    has_answer = bool(look.spots or question.right_answers)
    return look._replace(has_answer=has_answer, is_rtl=_is_rtl(question, look, lang))


def _is_rtl(question: Question, look: Look, lang: str) -> bool:
    """As its first text that has letters."""
    among_rtl = is_rtl_language(lang)
    for text in (question.text, *(each.item.text for each in look.options)):
        if (direction := is_rtl(text, among_rtl=among_rtl)) is not None:
            return direction
    return among_rtl


def _look_of_body(question: Question, lang: str) -> Look:
    match body := question.body:
        case OpenAnswer() | Number():
            return Look(Task.WRITE, unit=body.prompt().unit, answers=body.right_answers_in(lang))
        case Choices():
            choices = enumerate(body.choices)
            return Look(Task.TICK, tuple(Entry(letter(at), c, c.correct) for at, c in choices))
        case TrueFalse():
            return Look(Task.TICK, tuple(Entry("", each, each.correct) for each in body.choices))
        case Order():
            options = _lettered(body.prompt().options)
            solution = tuple(options[at] for at in body.right_response())
            return Look(Task.ORDER, options, solution=solution)
        case Match():
            return _look_of_match(body)
        case Gaps():
            return _look_of_gaps(body, count_blanks(question.text))
        case Spots():
            spots = body.spots if question.image else ()
            return Look(Task.POINT, spots=spots, answers=body.right_answers)
        case _:
            assert_never(body)


def _lettered(items: Iterable[Item]) -> tuple[Entry, ...]:
    return tuple(Entry(letter(at), item) for at, item in enumerate(items))


def _look_of_match(body: Match) -> Look:
    prompt = body.prompt()
    options = _lettered(prompt.options)
    targets = tuple(Entry(str(number), item) for number, item in enumerate(prompt.targets, 1))
    solution = tuple(None if at is None else options[at] for at in body.right_response())
    return Look(Task.MATCH, options, targets, solution)


def _look_of_gaps(body: Gaps, places: int) -> Look:
    accepted = [OpenAnswer(gap).right_answers for gap in body.gaps]
    right = {Item(answer).likeness for gap in accepted for answer in gap}
    bank = tuple(Entry("", word, word.likeness in right) for word in body.prompt().options)
    if places != len(accepted):
        return Look(Task.WRITE, bank, answers=body.right_answers)
    fills = tuple(gap[0] if gap else "" for gap in accepted)
    others = tuple(
        joined([f"({number}) " if places > 1 else "", answer])
        for number, gap in enumerate(accepted, 1)
        for answer in gap[1:]
    )
    return Look(Task.FILL, bank, fills=fills, answers=others)


def text_of(question: Question) -> Content:
    return _("(no text)") if is_blank(question.text) else question.text


def also_right(answers: Iterable[Content]) -> Content:
    before, _field, after = _("Also right: {answers}").partition("{answers}")
    return joined([before, joined(answers, " / "), after])


def points_text(points: float) -> str:
    if points == int(points):
        return counted("{count} point", "{count} points", int(points))
    return _("{points} points").format(points=written(points, language()))
