"""A table's questions: the one that is open, and the record of those that were judged."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from quizeditor.games.deck import Deck
from quizeditor.model import Question
from quizeditor.text.cleaning import one_line

MOST_RECORDS = 2000
_RECORDED_LENGTH = 500


@dataclass(frozen=True, slots=True)
class Asked:
    id: int
    seat: int
    question: Question
    deck: Deck | None = None  # None for the leader's own
    index: int = 0
    is_shown: bool = False  # the leader has asked for the answer
    is_spoilt: bool = False  # the players have seen the answer, so only the leader may judge
    chosen: int | None = None
    verdict: bool | None = None
    pupil: str | None = None  # who answered, once it is judged


class Record(NamedTuple):
    game: int
    team: str
    pupil: str | None
    number: int | None  # in the quiz
    topic: str
    text: str
    answer: str
    chosen: str
    is_correct: bool


class Examiner:
    """Outlives each game, so that playing again repeats no question and loses no result."""

    def __init__(self, die: Callable[[int], int]) -> None:
        self.deck: Deck | None = None
        self.records: deque[Record] = deque(maxlen=MOST_RECORDS)
        self._die = die
        self._last_id = 0

    def new_id(self) -> int:
        self._last_id += 1
        return self._last_id

    def draw(self, seat: int) -> Asked:
        if self.deck is None:
            return self.own(seat, "")
        index = self.deck.draw(self._die)
        return Asked(self.new_id(), seat, self.deck.questions[index], self.deck, index)

    def own(self, seat: int, text: str) -> Asked:
        return Asked(self.new_id(), seat, Question(text))

    def record(self, asked: Asked, game: int, team: str) -> None:
        question, number = asked.question, asked.index + 1 if asked.deck else None
        chosen = "" if asked.chosen is None else question.choices[asked.chosen].text
        texts = (question.topic, question.text, " | ".join(question.right_answers), chosen)
        topic, text, answer, chosen = (one_line(each, _RECORDED_LENGTH) for each in texts)
        who, is_correct = (game, team, asked.pupil), bool(asked.verdict)
        self.records.append(Record(*who, number, topic, text, answer, chosen, is_correct))

    def withdraw(self, asked: Asked) -> None:
        """A question whose answer nobody has seen may come again."""
        if asked.deck and asked.verdict is None and not (asked.is_shown or asked.is_spoilt):
            asked.deck.put_back(asked.index)
