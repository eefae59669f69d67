"""Grades what a page sends as its answer, as a whole and part by part."""

from typing import NamedTuple

from quizeditor.games.activity import Refused
from quizeditor.model.grade import Fit, Grade
from quizeditor.model.kinds import AnyBody
from quizeditor.text.cleaning import clean


class Response(NamedTuple):
    value: object  # as the page sent it
    grade: Grade

    def parts(self, verdict: bool | None) -> list[bool | None]:
        """Which are right. The verdict decides a near miss, and an answer that has one part."""
        if len(self.grade.parts) == 1 and verdict is not None:
            return [verdict]
        return [verdict if fit is Fit.UNSURE else fit is Fit.RIGHT for fit in self.grade.parts]


def graded(body: AnyBody, sent: object) -> Response:
    """Raises Refused if `sent` is no response to the body's prompt."""
    value = list(map(_cleaned, sent)) if isinstance(sent, list) else _cleaned(sent)
    try:
        return Response(value, body.grade(value))
    except ValueError as error:
        raise Refused("illegal-move") from error


def _cleaned(part: object) -> object:
    """JSON can carry half of a surrogate pair, which no sheet of results can hold."""
    return clean(part) if isinstance(part, str) else part
