"""Flattens a quiz for a server that takes only format 1, or a dialect."""

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from quizeditor.checks.length import excess_bytes
from quizeditor.checks.predictable import check_predictable
from quizeditor.errors import QuizError
from quizeditor.findings import Finding
from quizeditor.findings.loss import Loss, sentences
from quizeditor.i18n import _
from quizeditor.index.schema import lowest_version
from quizeditor.model import Part, Question
from quizeditor.model.kinds import KINDS_OF_FORMAT_1
from quizeditor.model.question import texts_of
from quizeditor.progress import Progress, silent
from quizeditor.storage.snapshot import Snapshot

# A quiz in format 1 needs none of these.
if TYPE_CHECKING:
    from quizeditor.formats.easel import Easel
    from quizeditor.formats.flattening import Holds
    from quizeditor.index.dialects.dialect import Dialect

_OF_FORMAT_2 = {Part.OPTION_IMAGE, Part.SOUND, Part.POINTS, Part.KEEP_ORDER}


class Flat(NamedTuple):
    snapshot: Snapshot
    losses: list[Loss]  # by the numbers that the questions had
    numbers: list[int]  # that its questions had, before some were left out

    def warnings(self) -> list[Finding]:
        return check_predictable(self.snapshot)

    def left_out(self) -> list[Loss]:
        """The losses of whole questions."""
        kept = set(self.numbers)
        return [loss for loss in self.losses if not kept.issuperset(loss.numbers)]

    def refuse_empty(self) -> None:
        """Raises QuizError if every question was left out."""
        if not self.numbers and self.left_out():
            lines = [_("No question is left for that server."), *sentences(self.losses)]
            raise QuizError("\n".join(lines))


def unchanged(snapshot: Snapshot) -> Flat:
    return Flat(snapshot, [], list(range(1, len(snapshot.quiz.questions) + 1)))


def to_format_1(
    snapshot: Snapshot,
    progress: Progress = silent,
    *,
    easel: "Easel | None" = None,
    dialect: "Dialect | None" = None,
) -> Flat:
    """Changes only what format 1 cannot hold. Raises QuizError if nothing can be drawn here.

    Nothing is drawn that the `dialect` has no place for. An `easel` for the snapshot's files
    remembers the pictures for the next time. Without a window, call this on the main thread.
    """
    if lowest_version(snapshot.quiz) == 1:
        return unchanged(snapshot)
    from quizeditor.formats.easel import Easel
    from quizeditor.formats.flattening import flatten

    holds = format_1()
    if dialect:
        from quizeditor.index.dialects.losses import choices_offered

        mapping = dialect.mapping
        places = {Part.IMAGE: mapping.image, Part.ANSWER_IMAGE: mapping.answer_image}
        parts = {part for part in holds.parts if places.get(part, True)}
        holds = holds._replace(parts=parts, choices_offered=choices_offered(dialect))
    easel = easel or Easel(snapshot.files)
    flat = flatten(snapshot, holds, easel, progress)
    written = replace(snapshot, files={**snapshot.files, **easel.drawn}).with_quiz(flat.quiz)
    # The pictures that were drawn into others go, and the teacher's spare files stay.
    spare = snapshot.files.keys() - snapshot.used_files().keys()
    files = {name: each for name, each in snapshot.files.items() if name in spare}
    kept = set(flat.numbers)
    gravest_first = sorted(flat.losses.all(), key=lambda loss: kept.issuperset(loss.numbers))
    return Flat(written.with_files(files | written.used_files()), gravest_first, flat.numbers)


def format_1() -> "Holds":
    from quizeditor.formats.fitting import TOO_LONG, only
    from quizeditor.formats.flattening import Holds

    parts = set(Part) - _OF_FORMAT_2
    limits = {TOO_LONG: only(_is_short_enough)}
    return Holds(KINDS_OF_FORMAT_1, parts, limits, picture_files=True, tidy=str)


def _is_short_enough(question: Question) -> bool:
    return not excess_bytes(question, texts_of(question))
