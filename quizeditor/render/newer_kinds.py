"""The look of each kind that format 1 does not have."""

from collections.abc import Iterable
from typing import assert_never

from quizeditor.model import Question
from quizeditor.model.blanks import count_blanks
from quizeditor.model.content import joined
from quizeditor.model.item import Item
from quizeditor.model.kinds.arranging import letter
from quizeditor.model.kinds.gaps import Gaps
from quizeditor.model.kinds.match import Match
from quizeditor.model.kinds.number import Number
from quizeditor.model.kinds.open_answer import OpenAnswer
from quizeditor.model.kinds.order import Order
from quizeditor.model.kinds.spots import Spots
from quizeditor.render.look import Entry, Look, Task


def newer_look(question: Question, body: Number | Order | Match | Gaps | Spots, lang: str) -> Look:
    match body:
        case Number():
            return Look(Task.WRITE, unit=body.unit, answers=body.right_answers_in(lang))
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
