"""Numbers the covers of a picture, so that one matching question can ask about several."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations

from quizeditor.distractors.matching import Cover
from quizeditor.errors import QuizError
from quizeditor.jobs.cover_sets import CoverSet, Member, set_of
from quizeditor.media.lookup import Lookup
from quizeditor.media.pictures.cover_sets import Box, Sample, is_same_cover, with_lifted_covers
from quizeditor.media.pictures.editing import edited, encoded, open_original
from quizeditor.media.pictures.preparing import Prepared
from quizeditor.model import Part, Picture
from quizeditor.progress import Progress, tracked
from quizeditor.render.sketch import Look, Mark, Shape, Sketch
from quizeditor.storage.files.stored import Store, StoredFile
from quizeditor.storage.snapshot import Snapshot
from quizeditor.text.names import NamePool

# A set is looked for among so many of the next pictures. That keeps the work linear.
_REACH = 100
# A number's radius, as a share of the picture's longer side. On a phone the first is 13 pixels.
_RADIUS, _LEAST_RADIUS = 1 / 28, 1 / 48


class NumberedCovers:
    """The sets of covers among some rows. `files` gathers the pictures that are made."""

    def __init__(
        self,
        snapshot: Snapshot,
        rows: Sequence[int],
        store: Store,
        names: NamePool,
        progress: Progress,
    ) -> None:
        self._snapshot, self._store, self._names = snapshot, store, names
        self._lookup = Lookup(snapshot.files)
        self.at: dict[int, Cover] = {}
        self.differing: set[int] = set()
        self.files: dict[str, StoredFile] = {}
        # Each set is found again when it is drawn, since its picture takes megabytes.
        self._rows_of_set: dict[int, list[int]] = {}
        self._last: tuple[int, CoverSet] | None = None
        pictured = [row for row in rows if snapshot.quiz.questions[row].image]
        for at, row in enumerate(tracked(pictured, progress)):
            is_known = row in self.at or row in self.differing
            if not is_known and self._may_be_covered(row, pictured[at + 1 : at + 2]):
                self._find([each for each in pictured[at : at + _REACH] if each not in self.at])

    def numbered(self, rows: Sequence[int]) -> tuple[str, str | None]:
        """Raises QuizError."""
        first = self.at[rows[0]].picture
        if not (self._last and self._last[0] == first):
            self._last = first, self._set_among(self._rows_of_set[first])
        covered, members = self._last[1].covered, {m.row: m for m in self._last[1].members}
        assert covered
        chosen = [members[row] for row in rows]
        blank = Sketch.blank(*covered.pixels.size)
        sketch = replace(blank, marks=_markers([each.asked for each in chosen], blank.whole))
        asked = self._kept(edited(covered, sketch, Look()))
        answers = [
            (open_original(self._snapshot.files[name].read(name), name).pixels, each.asked)
            for each in chosen
            if (name := _answer_picture(each))
        ]
        if not answers:
            return asked, None
        return asked, self._kept(
            encoded(with_lifted_covers(covered.pixels, answers), covered, sketch)
        )

    def _kept(self, prepared: Prepared) -> str:
        data, suffix = prepared
        name = self._names.take("picture", suffix)
        self.files[name] = self._store.put(data)
        return name

    def _may_be_covered(self, row: int, following: Sequence[int]) -> bool:
        """At a glance: its picture is like its answer picture, or like the next question's."""
        questions = self._snapshot.quiz.questions
        others = questions[row].answer_image, *(questions[each].image for each in following)
        with suppress(QuizError):
            if own := self._sample(questions[row].image):
                samples = filter(None, map(self._sample, others))
                return any(map(own.is_like, samples)) and own.may_ask()
        return False

    def _sample(self, picture: Picture | None) -> Sample | None:
        name = picture and self._lookup.find(picture.src).name
        return Sample(self._snapshot.files[name].read(name), name) if name else None

    def _set_among(self, rows: Sequence[int]) -> CoverSet:
        """That of the first."""
        quiz = self._snapshot.quiz
        part = replace(quiz, questions=tuple(quiz.questions[row] for row in rows))
        found = set_of(self._snapshot.with_quiz(part), part.questions[0])
        members = [each._replace(row=rows[each.row]) for each in found.members]
        return CoverSet(members, found.covered, [rows[at] for at in found.doubtful])

    def _find(self, rows: list[int]) -> None:
        found = self._set_among(rows)
        boxes = [each.asked for each in found.members]
        for member in found.members:
            left, top, _right, _bottom = next(b for b in boxes if is_same_cover(b, member.asked))
            self.at[member.row] = Cover(rows[0], top, left)
        if found.members:
            self._rows_of_set[rows[0]], self._last = rows, (rows[0], found)
            # One whose answer picture is not the set's would lose it unnoticed.
            self.differing.update(found.doubtful)


def _answer_picture(member: Member) -> str | None:
    picture = member.pictures.get(Part.ANSWER_IMAGE)
    return picture.name if picture else None


def _markers(boxes: Sequence[Box], whole: Mark) -> tuple[Mark, ...]:
    """One on each box. They are as large as they can be without hiding each other."""
    centres = [((left + right) // 2, (top + bottom) // 2) for left, top, right, bottom in boxes]
    room = min(math.dist(*pair) for pair in combinations(centres, 2)) / 2
    radius = round(max(_LEAST_RADIUS * whole.extent, min(_RADIUS * whole.extent, room)))
    inside = (
        (max(radius, min(x, whole.width - radius)), max(radius, min(y, whole.height - radius)))
        for x, y in centres
    )
    return tuple(Mark(Shape.MARKER, x, y, x + radius, y + radius) for x, y in inside)
