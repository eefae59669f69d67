"""The kinds of question, one module each. docs/contributing.md tells how to add one."""

from enum import StrEnum
from typing import TypeAlias, get_args

from quizeditor.model.kinds.choices import Choices
from quizeditor.model.kinds.gaps import Gaps
from quizeditor.model.kinds.match import Match, Pair
from quizeditor.model.kinds.number import Number
from quizeditor.model.kinds.open_answer import OpenAnswer
from quizeditor.model.kinds.order import Order
from quizeditor.model.kinds.spots import Spot, Spots
from quizeditor.model.kinds.true_false import TrueFalse

__all__ = ["KINDS", "AnyBody", "Gaps", "Kind", "Match", "Number", "Order", "Pair", "Spot", "Spots"]


class Kind(StrEnum):
    OPEN = "open"
    CHOICE = "choice"
    TRUE_FALSE = "true-false"
    NUMBER = "number"
    ORDER = "order"
    MATCH = "match"
    GAPS = "gaps"
    SPOT = "spot"


# A `match` on a body or a kind ends in `assert_never`, so mypy names each that lacks a new one.
AnyBody: TypeAlias = OpenAnswer | Choices | TrueFalse | Number | Order | Match | Gaps | Spots

KINDS: dict[Kind, type[AnyBody]] = {Kind(each.name): each for each in get_args(AnyBody)}
