"""Draws the questions of a board game, and records those that were judged."""

from array import array
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count

from quizeditor.games.activity import Record, Room
from quizeditor.games.questions.responses import Response
from quizeditor.model import Question
from quizeditor.model.shuffling import shuffled
from quizeditor.text.cleaning import one_line

_RECORDED_LENGTH = 500


class Deck:
    """At random, with no repeat until all were asked, and never one question twice running."""

    def __init__(self, questions: Sequence[Question]) -> None:
        self.questions = questions
        self._left = array("I")
        self._last: int | None = None

    def draw(self, die: Callable[[int], int]) -> int:
        """The question's index."""
        if not self._left:
            self._left.extend(range(len(self.questions)))
        at = die(len(self._left)) - 1
        if self._left[at] == self._last and len(self._left) > 1:
            at = (at + die(len(self._left) - 1)) % len(self._left)
        self._last = self._left.pop(at)
        return self._last

    def put_back(self, index: int) -> None:
        """For a question that was drawn, but that nobody got to answer."""
        if index not in self._left:
            self._left.append(index)


@dataclass(frozen=True, slots=True)
class Asked:
    id: int
    seat: int
    question: Question  # with its options in the order that the pages get
    deck: Deck | None = None  # None for the leader's own
    index: int = 0
    # To the leader: she asked, undid the verdict, or has a near miss to judge.
    is_shown: bool = False
    response: Response | None = None
    verdict: bool | None = None
    pupil: str | None = None  # who answered, once it is judged

    @property
    def is_secret(self) -> bool:
        """Whether nobody has seen the answer yet."""
        return self.verdict is None and not self.is_shown


class Examiner:
    """Outlives each game, so that playing again repeats no question and loses no result."""

    def __init__(self, room: Room) -> None:
        self.room, self.ids = room, count(1)
        self.deck = Deck(room.questions) if room.questions else None

    def draw(self, seat: int, *, shuffles_choices: bool) -> Asked:
        if self.deck is None:
            return self.own(seat, "")
        index = self.deck.draw(self.room.die)
        question = self.deck.questions[index]
        # The other kinds are always mixed anew: a class would remember "C, A, B".
        if shuffles_choices or not question.choices:
            question = shuffled(question, self.room.shuffler)
        return Asked(next(self.ids), seat, question, self.deck, index)

    def own(self, seat: int, text: str) -> Asked:
        return Asked(next(self.ids), seat, Question(text))

    def record(self, asked: Asked, team: str) -> None:
        question, number = asked.question, asked.index + 1 if asked.deck else None
        answers = " | ".join(question.body.right_answers_in(self.room.lang))
        given = asked.response.grade.given if asked.response else ""
        texts = (question.topic, question.text, answers, given)
        topic, text, answer, chosen = (one_line(each, _RECORDED_LENGTH) for each in texts)
        who, is_correct = (self.room.games_started, team, asked.pupil), bool(asked.verdict)
        self.room.records.append(Record(*who, number, topic, text, answer, chosen, is_correct))
