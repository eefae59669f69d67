"""The kinds of question, one module each. docs/contributing.md tells how to add one.

A kind's module is loaded when it is first needed, since most quizzes have only the first three.
"""

from enum import StrEnum
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, TypeAlias

from quizeditor.model.kinds.body import Body


class Kind(StrEnum):
    OPEN = "open"
    CHOICE = "choice"
    TRUE_FALSE = "true-false"
    NUMBER = "number"
    ORDER = "order"
    MATCH = "match"
    GAPS = "gaps"
    SPOT = "spot"


KINDS_OF_FORMAT_1 = (Kind.OPEN, Kind.CHOICE, Kind.TRUE_FALSE)
_CLASSES = {
    Kind.OPEN: ("open_answer", "OpenAnswer"),
    Kind.CHOICE: ("choices", "Choices"),
    Kind.TRUE_FALSE: ("true_false", "TrueFalse"),
    Kind.NUMBER: ("number", "Number"),
    Kind.ORDER: ("order", "Order"),
    Kind.MATCH: ("match", "Match"),
    Kind.GAPS: ("gaps", "Gaps"),
    Kind.SPOT: ("spots", "Spots"),
}

if TYPE_CHECKING:
    from quizeditor.model.kinds.choices import Choices
    from quizeditor.model.kinds.gaps import Gaps
    from quizeditor.model.kinds.match import Match
    from quizeditor.model.kinds.number import Number
    from quizeditor.model.kinds.open_answer import OpenAnswer
    from quizeditor.model.kinds.order import Order
    from quizeditor.model.kinds.spots import Spots
    from quizeditor.model.kinds.true_false import TrueFalse

    # A `match` on a body or a kind ends in `assert_never`, so mypy names each that lacks a new one.
    AnyBody: TypeAlias = OpenAnswer | Choices | TrueFalse | Number | Order | Match | Gaps | Spots
else:
    AnyBody = Body


@cache
def class_of(kind: Kind) -> type[AnyBody]:
    """Raises ValueError for a string that names no kind."""
    module, name = _CLASSES[Kind(kind)]
    cls: type[AnyBody] = getattr(import_module(f"{__name__}.{module}"), name)
    return cls
