"""Adds, removes and reorders questions. None of it asks first: all of it can be undone."""

from collections.abc import Mapping, Sequence

from quizeditor.gui.shell.window import Window
from quizeditor.gui.state.document import Document, Spot
from quizeditor.gui.widgets.waiting import wait_for
from quizeditor.i18n import _, counted
from quizeditor.model import Kind, Part, Question, Quiz, edits
from quizeditor.model.chunks import Chunks
from quizeditor.storage.files.stored import StoredFile


def _after_selection(document: Document) -> int:
    rows = document.selected_rows()
    return rows[-1] + 1 if rows else len(document.questions)


def _ids(questions: Sequence[Question]) -> tuple[int, ...]:
    return tuple(question._id for question in questions)


def current_topic(document: Document) -> str:
    """Questions are written topic by topic, so a new one takes this."""
    return document.question.topic if document.question else ""


def insert(
    document: Document,
    label: str,
    new: Sequence[Question],
    files: Mapping[str, StoredFile] = {},
    *,
    at_end: bool = False,
    quiz: Quiz | None = None,
) -> None:
    """Many questions, in one step. They take the place of a question that was never begun.

    `quiz` is the open one with other details, if those change in the same step.
    """
    if not new:
        return
    quiz = quiz or document.quiz
    row = len(document.quiz.questions) if at_end else _after_selection(document)
    if row and edits.is_untouched(quiz.questions[row - 1]):
        quiz, row = edits.remove(quiz, [row - 1]), row - 1
    snapshot = document.snapshot.with_pictures(edits.insert(quiz, row, new), files)
    document.apply(label, snapshot, Spot(_ids(new)))


def added(count: int) -> str:
    return counted("Added {count} question.", "Added {count} questions.", count)


def add(document: Document, kind: Kind | None = None) -> None:
    """Questions of one kind are often written together, so by default it is like the last."""
    new, current = Question(topic=current_topic(document)), document.question
    if (kind := kind or (current or new).kind) is not new.kind:
        from quizeditor.model.changing_kind import with_kind

        new = with_kind(new, kind, document.language)
    questions = document.questions.inserted(_after_selection(document), [new])
    spot = Spot((new._id,), Part.TEXT)
    document.arrange(_("Add a question"), questions, spot)
    document.fresh_id = new._id
    document.point_at(spot)


def duplicate(window: Window) -> None:
    document = window.document
    chosen = [document.questions[row] for row in document.selected_rows()]
    copies = wait_for(window, _("Duplicate"), lambda _progress: list(map(edits.copy_of, chosen)))
    questions = document.questions.inserted(_after_selection(document), copies)
    document.arrange(_("Duplicate"), questions, Spot(_ids(copies)))
    if len(copies) == 1:
        document.fresh_id = copies[0]._id
        document.point_at(Spot(_ids(copies), Part.TEXT))


def delete(document: Document) -> None:
    left = document.questions.without(document.selection)
    row = min(document.selected_rows()[0], len(left) - 1)
    document.arrange(_("Delete"), left, Spot(_ids(left[row : row + 1])))


def move_before(document: Document, row: int) -> None:
    old = document.questions
    new = old.moved(document.selection, row)
    if old.common_ends(new)[0] < len(old):
        document.arrange(_("Move"), new)


def move_by(document: Document, shown: Chunks, step: int) -> None:
    """Past the next question up or down, of those that the list shows."""
    if places := shown.rows_of(document.selection):
        place = max(0, min(places[0 if step < 0 else -1] + step, len(shown) - 1))
        move_before(document, (document.row_of(shown[place]._id) or 0) + (step > 0))
