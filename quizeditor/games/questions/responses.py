"""Grades what a page sends as its answer, as a whole and part by part."""

from collections import Counter
from typing import Any, NamedTuple, assert_never

from quizeditor.games.activity import Refused
from quizeditor.model.item import Item
from quizeditor.model.kinds import AnyBody
from quizeditor.model.kinds.body import Grade
from quizeditor.model.kinds.choices import Choices
from quizeditor.model.kinds.gaps import Gaps
from quizeditor.model.kinds.match import Match
from quizeditor.model.kinds.number import Number
from quizeditor.model.kinds.open_answer import OpenAnswer
from quizeditor.model.kinds.order import Order
from quizeditor.model.kinds.spots import Spots
from quizeditor.model.kinds.true_false import TrueFalse
from quizeditor.model.typed_answers import Fit, fit_of
from quizeditor.text.cleaning import clean


class Response(NamedTuple):
    value: object  # as the page sent it
    grade: Grade
    fits: tuple[Fit, ...]  # of each item, pair or gap. The other kinds have one part.

    def parts(self, verdict: bool | None) -> list[bool | None]:
        """Which are right. The verdict decides a near miss, and an answer that has one part."""
        if len(self.fits) == 1 and verdict is not None:
            return [verdict]
        return [verdict if fit is Fit.UNSURE else fit is Fit.RIGHT for fit in self.fits]


def graded(body: AnyBody, sent: object) -> Response:
    """Raises Refused if `sent` is no response to the body's prompt."""
    value = list(map(_cleaned, sent)) if isinstance(sent, list) else _cleaned(sent)
    try:
        grade = body.grade(value)
    except ValueError as error:
        raise Refused("illegal-move") from error
    return Response(value, grade, tuple(_fits(body, value, grade)))


def _cleaned(part: object) -> object:
    """JSON can carry half of a surrogate pair, which no sheet of results can hold."""
    return clean(part) if isinstance(part, str) else part


def _fits(body: AnyBody, value: Any, grade: Grade) -> list[Fit]:
    match body:
        case OpenAnswer() | Number() | Choices() | TrueFalse() | Spots():
            return [Fit.UNSURE if grade.is_unsure else _fit(grade.is_right)]
        case Order():
            shown = body.prompt().options
            placed = zip(value, body.items, strict=True)
            return [_fit(shown[at].likeness == item.likeness) for at, item in placed]
        case Match():
            return _fits_of_pairs(body, value)
        case Gaps():
            filled = zip(value, body.gaps, strict=True)
            if bank := [word.likeness for word in body.prompt().options]:
                return [
                    _fit(at is not None and bank[at] in [Item(each).likeness for each in answers])
                    for at, answers in filled
                ]
            return [fit_of(typed or "", answers) for typed, answers in filled]
        case _:
            assert_never(body)


def _fits_of_pairs(body: Match, value: list[int | None]) -> list[Fit]:
    prompt, fits = body.prompt(), []
    wanted = Counter((pair.left.likeness, pair.right.likeness) for pair in body.pairs)
    for target, at in zip(prompt.targets, value, strict=True):
        pair = (target.likeness, None if at is None else prompt.options[at].likeness)
        fits.append(_fit(wanted[pair] > 0))
        wanted[pair] -= 1
    return fits


def _fit(is_right: bool) -> Fit:
    return Fit.RIGHT if is_right else Fit.WRONG
