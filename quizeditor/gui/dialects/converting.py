"""What the teacher can do about a quiz that is in another program's format."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from quizeditor.gui.shell.window import Window
from quizeditor.gui.state.document import Document, Spot
from quizeditor.gui.widgets.messages import ask
from quizeditor.gui.widgets.waiting import wait_for
from quizeditor.i18n import _
from quizeditor.index.schema import lowest_version
from quizeditor.progress import Cancelled
from quizeditor.storage.snapshot import Snapshot


def listed(items: Sequence[object]) -> str:
    return "\n".join(f"• {each}" for each in items)


def convert_to_ours(window: Window) -> None:
    """Asks first if the file holds more than the quiz."""
    document, convert = window.document, _("Convert to QuizEditor format")
    unread = left_behind(window, document.snapshot)
    if not unread or ask(window, unread, "", convert):
        _convert(document)


def left_behind(window: QWidget, snapshot: Snapshot) -> str:
    """A sentence on the parts of a dialect that only its own format keeps; empty if none."""
    from quizeditor.index.dialects import unread

    dialect = snapshot.dialect
    if dialect is None:
        return ""
    return wait_for(window, _("Checking…"), lambda _progress: unread.left_behind(dialect))


def _convert(document: Document) -> None:
    document.apply(_("Convert to QuizEditor format"), replace(document.snapshot, dialect=None))


def correct_reading(window: Window) -> None:
    from quizeditor.gui.dialects.reading_dialog import corrected_by_teacher

    # The edits so far go into the file's own form first, so that reading it anew keeps them.
    document = window.document
    try:
        written = _as_written(window)
    except Cancelled:
        return
    if written and written.dialect and (dialect := corrected_by_teacher(window, written.dialect)):
        reread = replace(written, quiz=dialect.read(), dialect=dialect)
        document.apply(_("Correct how the file is read"), reread, _same_row(document, reread))


def fit_for_saving(window: Window) -> bool:
    """Whether saving can go on: the format holds the whole quiz, by now."""
    return window.document.snapshot.dialect is None or _as_written(window) is not None


def _as_written(window: Window) -> Snapshot | None:
    """Asks first if anything would be lost. None if the teacher would rather not go on."""
    from quizeditor.jobs.dialects import as_written

    document, snapshot = window.document, window.document.snapshot
    written, losses, _numbers = wait_for(
        window, _("Checking…"), partial(as_written, snapshot, None)
    )
    if not losses:
        return written
    convert = _("Convert to QuizEditor format")
    drop = _("Simplify the quiz") if lowest_version(snapshot.quiz) > 1 else _("Leave them out")
    after = _("QuizEditor's format holds everything, and can still be exported like this one.")
    after = left_behind(window, snapshot) or after
    text = _("This quiz is in another program's format, which cannot hold:")
    answer = ask(window, text, f"{listed(losses)}\n\n{after}", convert, risky=drop)
    if answer == convert:
        _convert(document)
    elif answer == drop:
        trimmed = snapshot.with_pictures(written.quiz, written.files)
        trimmed = replace(trimmed, dialect=written.dialect)
        document.apply(drop, trimmed, _same_row(document, trimmed))
    return document.snapshot if answer else None


def _same_row(document: Document, snapshot: Snapshot) -> Spot:
    """Questions that were read anew have new ids."""
    return Spot(tuple(each._id for each in snapshot.quiz.questions[document.row or 0 :][:1]))
