"""Suggests wrong choices for the selected questions."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random

from quizeditor.distractors.entries import Entries, Entry
from quizeditor.distractors.meanings import Meaning, meaning_of
from quizeditor.distractors.near_misses import near_misses
from quizeditor.distractors.plans import Line, Outcome, Plan, is_too_long
from quizeditor.distractors.pools import Pools, is_yes_or_no, names_other_choices
from quizeditor.distractors.reasons import Note
from quizeditor.model import Choice, Kind, Question
from quizeditor.model.changing_kind import with_other_body
from quizeditor.model.choice import NEW_CHOICE
from quizeditor.model.content import Content
from quizeditor.model.item import Item
from quizeditor.model.kinds.choice_order import keeps_its_place, refer_to_choices
from quizeditor.model.kinds.choices import Choices
from quizeditor.progress import Progress, silent, tracked

_MOST_NUMBERS_TRIED = 20


class WrongChoices(Plan):
    """A line shows the question and its right answer, and offers the wrong choices."""

    def __init__(
        self, entries: Entries, rows: Sequence[int], size: int, progress: Progress = silent
    ) -> None:
        """`size` is how many choices a question should have in all."""
        super().__init__(entries, rows)
        # By the text, or questions that are done one by one would all have the same pattern.
        self._size, self._random = size, Random(ascii(entries.questions[rows[0]].text))
        self._pools = Pools(entries.at.values(), rows, progress)
        self._seen: dict[int, list[Item]] = defaultdict(list)
        self._struck: dict[int, list[Item]] = defaultdict(list)
        self.lines = [self._line(row) for row in tracked(rows, progress)]

    def renew(self, line: Line, progress: Progress = silent) -> bool:
        """Others in place of those that are struck, or else of all. False if there are none."""
        if not line.offers:
            return False
        entry, seen = self.entries.at[line.row], self._seen[line.row]
        kept = line.kept if line.struck else []
        wanted = len(line.offers) - len(kept)
        seen += line.offers
        self._struck[line.row] += (line.offers[at] for at in line.struck)
        if new := self._suggested(entry, wanted, [*seen, *self._struck[line.row]]):
            spare = [] if line.struck else line.offers[: wanted - len(new)]
            line.offers, line.struck = [*kept, *spare, *new], set()
        else:
            seen.clear()  # so that the first ones can come again
        return bool(new)

    def outcome(self, progress: Progress = silent) -> Outcome:
        lines = [line for line in self.lines if line.kept]
        return Outcome(
            {
                line.row: [_with_choices(self.entries.at[line.row], line.kept, self._random)]
                for line in tracked(lines, progress)
            }
        )

    def _line(self, row: int) -> Line:
        if reason := self.entries.obstacle(row) or self._obstacle(self.entries.at[row]):
            return self._left_alone(row, reason)
        entry = self.entries.at[row]
        question, wanted = entry.question, self._size - len(_choices_of(entry))
        offers = self._suggested(entry, wanted)
        if not offers:
            return self._left_alone(row, Note.NOTHING_ALIKE)
        if is_too_long(_with_choices(entry, offers, self._random)):
            return self._left_alone(row, Note.TOO_LONG)
        notes = [Note.FEWER] * (len(offers) < wanted)
        if question.kind is Kind.OPEN and entry.has_other_answers:
            notes.append(Note.SETS_ANSWERS_ASIDE)
        return Line(row, [Item(question.text, question.image), entry.answer], offers, notes)

    def _obstacle(self, entry: Entry) -> Note | None:
        if len(_choices_of(entry)) >= self._size:
            return Note.ENOUGH
        if entry.has_many_answers:
            return Note.MANY_ANSWERS
        if names_other_choices(entry):
            return Note.TIED_CHOICES
        return Note.YES_OR_NO if is_yes_or_no(entry) else None

    def _suggested(self, entry: Entry, wanted: int, seen: Iterable[Item] = ()) -> list[Item]:
        present = (Item(each.text, each.image) for each in entry.question.choices)
        barred = [*self.entries.maybe_right(entry), entry.term_meaning]
        barred += map(self.entries.meaning_of, (*present, *seen))
        if not (entry.figure or entry.has_term):
            barred.append(Meaning(parts=meaning_of(entry.question.text).parts))  # what it names

        def is_new(meaning: Meaning) -> bool:
            """Once it has been, it is no longer."""
            if any(map(meaning.overlaps, barred)):
                return False
            barred.append(meaning)
            return True

        def drawn(alike: Iterable[Entry]) -> Iterator[Item]:
            for each in alike:
                if is_new(each.meaning):
                    self._pools.count_use(each)
                    yield each.answer

        alike, figure = self._pools.like(entry, self._random), entry.figure
        if figure is None or entry.answer.image:
            return list(islice(drawn(alike), wanted))
        numbers = list(islice(alike, _MOST_NUMBERS_TRIED))

        def side(misses: Iterable[Content], is_larger: bool) -> Iterator[Item]:
            """One answer of a like question, and then near misses."""
            own = (e for e in numbers if e.figure and (e.figure.size > figure.size) is is_larger)
            yield from islice(drawn(own), 1)
            yield from (each for each in map(Item, misses) if is_new(self.entries.meaning_of(each)))

        smaller, larger = near_misses(figure, self._random)
        return _from_both(side(smaller, False), side(larger, True), wanted, self._random)


def _from_both(
    smaller: Iterator[Item], larger: Iterator[Item], count: int, random: Random
) -> list[Item]:
    """The right number is as often the least or the greatest as it is between."""
    found = list(islice(smaller, random.randint(0, count)))
    for side in (larger, smaller):
        found += islice(side, count - len(found))
    return found


def _choices_of(entry: Entry) -> list[Choice]:
    if entry.question.kind is Kind.CHOICE:
        return [each for each in entry.question.choices if not each.is_empty]
    return [replace(NEW_CHOICE, text=entry.answer.text, correct=True)]


def _with_choices(entry: Entry, wrong: Sequence[Item], random: Random) -> Question:
    """Those that it has keep their order, and "none of these" stays last."""
    question, choices = entry.question, _choices_of(entry)
    is_fixed = question.kind is Kind.CHOICE and (
        question.keep_order or refer_to_choices([question.text, question.explanation], len(choices))
    )
    tail = next((at for at, each in enumerate(choices) if keeps_its_place(each.text)), None)
    end = len(choices) if tail is None or len(choices) == 1 else tail
    for each in wrong:
        at = end if is_fixed else random.randint(0, end)
        choices.insert(at, replace(NEW_CHOICE, text=each.text, image=each.image))
        end += 1
    return with_other_body(question, Choices(tuple(choices)))
