"""Questions on the clipboard: our own, or the rows of a spreadsheet."""

from dataclasses import replace

from PySide6.QtCore import QByteArray, QMimeData
from PySide6.QtWidgets import QApplication

from quizeditor.errors import QuizError
from quizeditor.formats.copied.reading import Copied
from quizeditor.formats.copied.restoring import with_marks
from quizeditor.guessing.self_checks import with_doubts
from quizeditor.gui.editor import questions
from quizeditor.gui.editor.card import doubts
from quizeditor.gui.lists.commands import offers_for
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.banner import UNTIL_EDITED
from quizeditor.gui.widgets.clipboard import QUESTIONS_MIME
from quizeditor.gui.widgets.messages import ask
from quizeditor.gui.widgets.waiting import attempt, wait_for
from quizeditor.i18n import _
from quizeditor.jobs import merging, pasting
from quizeditor.progress import Cancelled, Progress
from quizeditor.text.cleaning import one_line


def copy(window: Window, *, is_cut: bool) -> None:
    document = window.document
    chosen = tuple(document.quiz.questions[row] for row in document.selected_rows())
    part = document.snapshot.with_quiz(replace(document.quiz, questions=chosen))
    try:
        data = wait_for(window, _("Copying…"), lambda each: merging.to_clipboard_bytes(part, each))
    except Cancelled:
        return
    mime = QMimeData()
    mime.setData(QUESTIONS_MIME, QByteArray(data))
    # For any other program.
    lines = (f"{one_line(q.text)}\t{one_line(' / '.join(q.right_answers))}" for q in chosen)
    mime.setText("\n".join(lines))
    QApplication.clipboard().setMimeData(mime)
    if is_cut:
        questions.delete(document)


def paste_questions(window: Window, data: bytes) -> None:
    def work(progress: Progress) -> merging.Taken:
        document, other = window.document, merging.from_clipboard_bytes(data)
        if other is None:
            raise QuizError(_("What is on the clipboard is damaged. Copy it again."))
        into = document.snapshot
        return merging.take_over(other, into, document.names, document.store, progress)

    if taken := attempt(window, _("Adding questions…"), work, _("No questions were added.")):
        questions.insert(window.document, _("Paste"), taken.questions, taken.files)


def paste_lines(window: Window, copied: Copied) -> None:
    rows, rest = pasting.rows_in(copied.typed), pasting.Rest.EXPLANATION
    if pasting.has_more_columns(rows):
        meanings = {
            _("Wrong choices"): pasting.Rest.WRONG_CHOICES,
            _("More right answers"): pasting.Rest.MORE_ANSWERS,
            _("An explanation"): pasting.Rest.EXPLANATION,
        }
        example = next(row for row in rows if any(row[2:]))
        text = _("The first column is the question, and the second its answer. What is the rest?")
        other = _("Something else…")
        answer = ask(window, text, one_line("  |  ".join(example), 200), *meanings, other)
        if answer == other:
            from quizeditor.gui.importing.add_questions import import_questions

            import_questions(window, copied)
        if answer not in meanings:
            return
        rest = meanings[answer]
    topic = questions.current_topic(window.document)
    plain = (pasting.question_of(row, rest, topic) for row in rows)
    new = wait_for(
        window, _("Adding questions…"), lambda _p: with_doubts(with_marks(plain, copied.content))
    )
    questions.insert(window.document, _("Paste"), new)
    offers = offers_for(window, new)
    if copied.warning:
        doubts.tell(window, new, "warning", copied.warning, offers)
    elif len(new) > 1:
        doubts.tell(window, new, "done", questions.added(len(new)), offers, subject=UNTIL_EDITED)
