"""Sorts out gathered questions that ask what another one asks."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from quizeditor.checks.questions import duplicate_key
from quizeditor.library.searching import Hit
from quizeditor.media.lookup import Lookup
from quizeditor.model import Kind, Part, Question
from quizeditor.model.content import pieces_of
from quizeditor.model.doubt import Doubt, Reason
from quizeditor.model.media import Medium
from quizeditor.model.question import map_media, media_of
from quizeditor.storage.snapshot import Snapshot
from quizeditor.text.cleaning import comparable

_Copy = tuple[Hit, Question]
# In the others, such as "Match the pairs", the text does not decide the answer.
_ANSWERED_BY_THE_TEXT = (Kind.OPEN, Kind.NUMBER, Kind.CHOICE, Kind.TRUE_FALSE)


def without_repeats(fetched: Mapping[Hit, Question], into: Snapshot) -> list[_Copy]:
    """Of several copies the best is kept, in the place of the first."""
    lookup = Lookup(into.files)

    def unnamed_if_missing(medium: Medium) -> Medium:
        """A file that is missing gets a new name each time that it is taken."""
        return medium if lookup.find(medium.src).name else replace(medium, src="")

    def key_of(question: Question) -> Hashable:
        return duplicate_key(map_media(question, unnamed_if_missing)) or question._id

    known = set(map(key_of, into.quiz.questions))
    copies: dict[Hashable, list[_Copy]] = defaultdict(list)
    for hit, question in fetched.items():
        if (key := key_of(question)) not in known:
            copies[key].append((hit, question))
    return [min(each, key=_shortcomings) for each in copies.values()]


def _shortcomings(copy: _Copy) -> tuple[bool, ...]:
    hit, question = copy
    is_flawed = bool(hit.entry.problem or question.doubt)
    return is_flawed, not question.explanation, not question.answer_image, not question.topic


def doubting_rivals(copies: Sequence[_Copy], present: Sequence[Question]) -> list[Question]:
    """One that another quiz answers differently is in doubt: it may have been corrected there."""
    answers: dict[Hashable, list[tuple[Path | None, set[str]]]] = defaultdict(list)
    for path, question in [*((None, each) for each in present), *((h.path, q) for h, q in copies)]:
        if question.kind in _ANSWERED_BY_THE_TEXT and (right := _right(question)):
            answers[_asked(question)].append((path, right))

    def checked(hit: Hit, question: Question) -> Question:
        right, rivals = _right(question), answers.get(_asked(question), ())
        differs = any(path != hit.path and right.isdisjoint(other) for path, other in rivals)
        if differs and right and not question.doubt:
            return replace(question, doubt=Doubt(Reason.ANSWERS_DIFFER))
        return question

    return [checked(*each) for each in copies]


def _asked(question: Question) -> Hashable:
    """All that a pupil sees."""
    files = sorted(each.src for part, each in media_of(question) if part is not Part.ANSWER_IMAGE)
    choices = frozenset(comparable(each.text) for each in question.choices)
    return question.kind, pieces_of(question.text), choices, tuple(files)


def _right(question: Question) -> set[str]:
    return {comparable(each).casefold() for each in question.right_answers}
