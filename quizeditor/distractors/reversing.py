"""Asks a word list the other way round."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace

from quizeditor.distractors.entries import Entries, Entry
from quizeditor.distractors.plans import Line, Outcome, Plan, is_too_long
from quizeditor.distractors.reasons import Note
from quizeditor.distractors.wordings import Wording
from quizeditor.distractors.words import fits_both_ways
from quizeditor.model import Kind, Question
from quizeditor.model.content import Content, is_blank, joined
from quizeditor.model.edits import copy_of
from quizeditor.model.item import Item
from quizeditor.progress import Progress, silent, tracked
from quizeditor.text.cleaning import comparable

_MOST_ACCEPTED, _MOST_WORDS_IN_ALTERNATIVE = 12, 3
_SURELY_BETWEEN = re.compile(r" ?; ?| / ")
_BETWEEN = re.compile(rf"{_SURELY_BETWEEN.pattern}|, ")
_BRACKETED = re.compile(r" ?\([^()]*\)")


class Reversing(Plan):
    """A line shows a new question, and offers what it accepts."""

    def __init__(
        self, entries: Entries, rows: Sequence[int], keeps_old: bool, progress: Progress = silent
    ) -> None:
        super().__init__(entries, rows)
        self._keeps_old = keeps_old
        self._translating: dict[Hashable, list[Entry]] = defaultdict(list)
        self._present: set[tuple[str, str]] = set()
        for entry in tracked(list(entries.at.values()), progress):
            text = comparable(entry.question.text)
            self._present.update((text, comparable(each.text)) for each in entry.answers)
            for each in () if self._obstacle(entry.row) else _translations(entry):
                self._translating[_kept_wording(entry), each].append(entry)
        merged: dict[Hashable, list[Entry]] = defaultdict(list)
        for row in rows:
            if reason := self._obstacle(row):
                self.lines.append(self._left_alone(row, reason))
            else:
                entry = entries.at[row]
                own = comparable(_text(entry)), entry.media, entry.question.answer_image
                merged[own].append(entry)
        self._made: dict[Line, tuple[Question, list[Entry]]] = {}
        for group in tracked(list(merged.values()), progress):
            self._add(group)
        self.lines.sort(key=lambda line: line.row)

    def outcome(self, progress: Progress = silent) -> Outcome:
        made = [each for line, each in self._made.items() if line.kept]
        if self._keeps_old:
            return Outcome({}, [copy_of(question) for question, _group in tracked(made, progress)])
        return Outcome(
            {
                entry.row: [question] if entry is group[0] else []
                for question, group in made
                for entry in group
            }
        )

    def _obstacle(self, row: int) -> Note | None:
        question = self.entries.questions[row]
        if question.kind is not Kind.OPEN:
            return Note.OTHER_KIND
        if reason := self.entries.obstacle(row):
            return reason
        entry = self.entries.at[row]
        obstacles = {
            Note.UNCONFIRMED: question.doubt,
            Note.HAS_SOUND: question.sound,
            Note.NOT_A_WORD: not entry.has_term or entry.has_many_answers,
            Note.ONE_WAY: not (entry.is_listed or _kept_wording(entry)),
        }
        return next((reason for reason, holds in obstacles.items() if holds), None)

    def _add(self, group: list[Entry]) -> None:
        """One question for those that have the same translations."""
        made = self._question(group)
        if isinstance(made, Note):
            self.lines += [self._left_alone(each.row, made) for each in group]
        else:
            accepted = Item(joined(made.answers, " / "))
            line = Line(group[0].row, [Item(made.text, made.image)], [accepted])
            self._made[line] = made, group
            self.lines.append(line)

    def _question(self, group: Sequence[Entry]) -> Question | Note:
        first = group[0]
        text, wording = _text(first), _kept_wording(first)
        if self._keeps_old and (comparable(text), comparable(_word(first))) in self._present:
            return Note.ASKED_ALREADY
        others = [self._translating[wording, each] for each in _translations(first)]
        if max(map(len, others)) > _MOST_ACCEPTED:
            return Note.TOO_MANY_WORDS
        alike = (each for entries in (group, *others) for each in entries)
        answers = _distinct(word for each in alike for word in _words(each))
        explanations = _distinct(each.question.explanation for each in group)
        question = replace(
            first.question,
            text=text,
            answers=tuple(answers),
            explanation=joined(explanations, "\n"),
            _shelf=None,
        )
        return Note.TOO_LONG if is_too_long(question) else question


def _kept_wording(entry: Entry) -> Wording | None:
    """Its wording, if that can stay around the new term."""
    return entry.wording if entry.wording and fits_both_ways(str(entry.wording)) else None


def _text(entry: Entry) -> Content:
    """That of the new question: its answers, without those that the first lists already."""
    first, *others = (each.text for each in entry.answers)
    listed = _alternatives(first, "")
    term = joined(_distinct([first, *(each for each in others if each not in listed)]), " / ")
    wording = _kept_wording(entry)
    return wording.with_term(entry.question.text, term) if wording else term


def _word(entry: Entry) -> Content:
    return entry.term if _kept_wording(entry) else entry.question.text


def _words(entry: Entry) -> list[Content]:
    return _alternatives(_word(entry), entry.answer.text)


def _translations(entry: Entry) -> set[str]:
    answers = (each.text for each in entry.answers)
    return {comparable(one) for each in answers for one in _alternatives(each, _word(entry))}


def _alternatives(text: Content, other_side: str) -> list[Content]:
    """The text, and then each word that it lists. The comma of "yes, please" lists nothing."""
    if type(text) is not str:
        return [text]
    bare = _BRACKETED.sub("", text).strip()
    is_phrase = ", " in other_side or bare.endswith((".", "!", "?"))
    parts = (_SURELY_BETWEEN if is_phrase else _BETWEEN).split(bare)
    if any(len(each.split()) > _MOST_WORDS_IN_ALTERNATIVE for each in parts):
        parts = [bare]
    # "-e" and "s" are the endings of plurals.
    return _distinct([text, *(each for each in parts if len(each) > 1 and each[0].isalnum())])


def _distinct(texts: Iterable[Content]) -> list[Content]:
    first: dict[str, Content] = {}
    for text in texts:
        if not is_blank(text):
            first.setdefault(comparable(text), text)
    return list(first.values())
