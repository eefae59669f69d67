"""Runs the rules for questions over a whole quiz, and after an edit only where it has changed."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from quizeditor.checks.length import question_bytes
from quizeditor.checks.questions import Place, check_question, duplicate_key
from quizeditor.checks.references import Use, uses_in
from quizeditor.findings import Finding
from quizeditor.model import Part, Question
from quizeditor.model.chunks import Chunk, Chunks
from quizeditor.progress import Steps

_QUESTIONS_A_STEP = 8


class _Checked(NamedTuple):
    question: Question
    findings: tuple[Finding, ...]
    key: Hashable | None


@dataclass
class _CheckedChunk:
    each: list[_Checked]
    keys: Counter[Hashable]
    uses: list[Use]  # with rows counted from the chunk's start
    findings: list[Finding]  # numbered for a chunk that starts at `start`
    start: int
    size: int | None = None


class QuestionChecker:
    """Its work may be given up at any step. What it tells is about the last finished `update`."""

    def __init__(self) -> None:
        self._questions, self._file = Chunks(), ""
        self._chunks: dict[Chunk, _CheckedChunk] = {}
        self._counts = Counter[Hashable]()
        self._repeated: set[Hashable] = set()

    def update(self, questions: Chunks, file: str) -> Steps[None]:
        """`file` is the name of the index, which the findings give."""
        # The neighbours of an edited question are in a new chunk, but need no new check.
        known: dict[int, _Checked] = {}
        for chunk in self._chunks.keys() - (questions.chunks if file == self._file else ()):
            gone = self._chunks.pop(chunk)
            self._count(gone.keys, -1)
            if file == self._file:
                known.update((id(each.question), each) for each in gone.each)
            yield
        self._file = file
        for start, chunk in questions.placed():
            if chunk not in self._chunks:
                self._chunks[chunk] = new = yield from self._check(chunk, start, known)
                self._count(new.keys, 1)
        self._questions = questions

    def _check(self, chunk: Chunk, start: int, known: dict[int, _Checked]) -> Steps[_CheckedChunk]:
        checked = []
        for number, question in enumerate(chunk.questions, start + 1):
            if (one := known.get(id(question))) is None:
                own = tuple(check_question(Place(question, number, self._file)))
                one = _Checked(question, own, duplicate_key(question))
            checked.append(one)
            if not number % _QUESTIONS_A_STEP:
                yield
        keys = Counter(each.key for each in checked if each.key)
        findings = list(_numbered(checked, start))
        return _CheckedChunk(checked, keys, uses_in(chunk.questions), findings, start)

    def _count(self, keys: Counter[Hashable], sign: int) -> None:
        for key, times in keys.items():
            total = self._counts[key] = self._counts.get(key, 0) + sign * times
            if total > 1:
                self._repeated.add(key)
            elif sign < 0:
                self._repeated.discard(key)
                if not total:
                    del self._counts[key]

    def findings(self) -> Steps[list[Finding]]:
        findings: list[Finding] = []
        first_with: dict[Hashable, int] = {}
        for start, chunk in self._questions.placed():
            checked = self._chunks[chunk]
            if checked.findings and checked.start != start:
                checked.findings, checked.start = list(_numbered(checked.each, start)), start
            findings += checked.findings
            if self._repeated and not checked.keys.keys().isdisjoint(self._repeated):
                findings += self._duplicates(checked.each, start, first_with)
            yield
        return findings

    def _duplicates(
        self, checked: list[_Checked], start: int, first_with: dict[Hashable, int]
    ) -> Iterator[Finding]:
        for number, (question, _findings, key) in enumerate(checked, start + 1):
            if key in self._repeated and (other := first_with.setdefault(key, number)) != number:
                place = Place(question, number, self._file)
                yield place.found("question-duplicate", "", Part.TEXT, other=other)

    def uses(self) -> list[tuple[int, list[Use]]]:
        """Of each chunk that has any, after the row from which their rows are counted."""
        placed = self._questions.placed()
        return [(start, uses) for start, chunk in placed if (uses := self._chunks[chunk].uses)]

    def size(self) -> Steps[int]:
        """Of all questions, as `question_bytes` measures them."""
        total = 0
        for chunk in self._questions.chunks:
            checked = self._chunks[chunk]
            if checked.size is None:
                size = 0
                for question in chunk.questions:
                    size += question_bytes(question)
                    yield
                checked.size = size
            total += checked.size
        return total


def _numbered(checked: list[_Checked], start: int) -> Iterator[Finding]:
    for number, each in enumerate(checked, start + 1):
        for finding in each.findings:
            yield finding if finding.question == number else replace(finding, question=number)
