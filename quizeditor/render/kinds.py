"""What stands below the text of each kind of question, on the card and on paper."""

from typing import NamedTuple, assert_never

from quizeditor.model import Choice, Question
from quizeditor.model.kinds.choices import Choices
from quizeditor.model.kinds.gaps import Gaps
from quizeditor.model.kinds.match import Match
from quizeditor.model.kinds.number import Number
from quizeditor.model.kinds.open_answer import OpenAnswer
from quizeditor.model.kinds.order import Order
from quizeditor.model.kinds.spots import Spots
from quizeditor.model.kinds.true_false import TrueFalse


class Look(NamedTuple):
    choices: tuple[Choice, ...] = ()
    is_lettered: bool = False
    is_written: bool = False  # whether the answer is written out, and not ticked among the choices


def look_of(question: Question) -> Look:
    match body := question.body:
        case OpenAnswer() | Number() | Order() | Match() | Gaps() | Spots():
            return Look(is_written=True)
        case Choices():
            return Look(body.choices, is_lettered=True)
        case TrueFalse():
            return Look(body.choices)
        case _:
            assert_never(body)
