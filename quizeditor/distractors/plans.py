"""What the three conversions have in common: a preview that can be corrected, and an outcome."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from quizeditor.checks.length import excess_bytes
from quizeditor.distractors.entries import Entries
from quizeditor.distractors.reasons import Note
from quizeditor.model import Question, Quiz
from quizeditor.model.item import Item
from quizeditor.model.question import texts_of
from quizeditor.progress import Progress


@dataclass(eq=False)
class Line:
    """What is proposed for one selected question. With no offers it stays as it is."""

    row: int  # of a heading, that of the line below it
    shown: Sequence[Item]
    offers: Sequence[Item] = ()
    notes: Sequence[Note] = ()
    struck: set[int] = field(default_factory=set)  # positions among the offers
    is_heading: bool = False

    @property
    def kept(self) -> list[Item]:
        return [each for at, each in enumerate(self.offers) if at not in self.struck]

    @property
    def remarks(self) -> Sequence[Note]:
        return [Note.STRUCK] if self.offers and not self.kept else self.notes


class Outcome(NamedTuple):
    replaced: Mapping[int, Sequence[Question]]  # what takes the place of a row; perhaps nothing
    added: Sequence[Question] = ()  # after the last selected question

    @property
    def questions(self) -> list[Question]:
        """All that are new or changed."""
        return [
            *(each for row in sorted(self.replaced) for each in self.replaced[row]),
            *self.added,
        ]

    def applied_to(self, quiz: Quiz, last_row: int) -> Quiz:
        questions: list[Question] = []
        for row, question in enumerate(quiz.questions):
            questions += self.replaced.get(row, [question])
            questions += self.added if row == last_row else ()
        return replace(quiz, questions=tuple(questions))


class Plan(ABC):
    def __init__(self, entries: Entries, rows: Sequence[int]) -> None:
        self.entries, self.rows = entries, rows
        self.lines: list[Line] = []

    @abstractmethod
    def outcome(self, progress: Progress) -> Outcome:
        """Without what was struck."""

    def renew(self, line: Line, progress: Progress) -> bool:
        """Proposes something else. False if there is nothing else."""
        return False

    @property
    def changes_something(self) -> bool:
        return any(line.kept for line in self.lines)

    def strike_as_in(self, earlier: "Plan") -> None:
        """What was struck stays so when an option is changed."""
        struck = {(line.row, line.offers[at]) for line in earlier.lines for at in line.struck}
        for line in self.lines if struck else ():
            line.struck = {at for at, each in enumerate(line.offers) if (line.row, each) in struck}

    def _left_alone(self, row: int, reason: Note) -> Line:
        question = self.entries.questions[row]
        return Line(row, [Item(question.text, question.image)], (), [reason])


def is_too_long(question: Question) -> bool:
    return bool(excess_bytes(question, texts_of(question)))
