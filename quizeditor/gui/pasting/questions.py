"""Many questions at once: copied, pasted from a spreadsheet, or merged in from another quiz."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QByteArray, QMimeData
from PySide6.QtWidgets import QApplication, QWidget

from quizeditor.errors import QuizError, explain
from quizeditor.gui.editor import questions
from quizeditor.gui.files.open_quiz import choose_package
from quizeditor.gui.state.document import Document
from quizeditor.gui.widgets.banner import UNTIL_EDITED, Banner
from quizeditor.gui.widgets.clipboard import QUESTIONS_MIME
from quizeditor.gui.widgets.messages import ask, tell
from quizeditor.gui.widgets.waiting import wait_for
from quizeditor.i18n import _, format_number, ngettext
from quizeditor.jobs import merging, pasting
from quizeditor.progress import Cancelled, Progress
from quizeditor.storage.opening import open_package
from quizeditor.text.cleaning import one_line


def added(count: int) -> str:
    text = ngettext("Added {count} question.", "Added {count} questions.", count)
    return text.format(count=format_number(count))


class TransferFlow:
    def __init__(self, window: QWidget, document: Document, banner: Banner) -> None:
        self._window, self._document, self._banner = window, document, banner

    def copy(self) -> bool:
        document = self._document
        chosen = tuple(document.quiz.questions[row] for row in document.selected_rows())
        part = document.snapshot.with_quiz(replace(document.quiz, questions=chosen))
        try:
            data = wait_for(
                self._window, _("Copying…"), lambda each: merging.to_clipboard_bytes(part, each)
            )
        except Cancelled:
            return False
        mime = QMimeData()
        mime.setData(QUESTIONS_MIME, QByteArray(data))
        # For any other program.
        lines = (f"{one_line(q.text)}\t{one_line(' / '.join(q.right_answers))}" for q in chosen)
        mime.setText("\n".join(lines))
        QApplication.clipboard().setMimeData(mime)
        return True

    def cut(self) -> None:
        if self.copy():
            questions.delete(self._document)

    def paste_questions(self, data: bytes) -> None:
        def work(progress: Progress) -> merging.Taken:
            document, other = self._document, merging.from_clipboard_bytes(data)
            if other is None:
                raise QuizError(_("What is on the clipboard is damaged. Copy it again."))
            into = document.snapshot
            return merging.take_over(other, into, document.names, document.store, progress)

        if taken := self._run(work):
            questions.insert(self._document, _("Paste"), taken.questions, taken.files)

    def paste_lines(self, text: str) -> None:
        rows, rest = pasting.rows_in(text), pasting.Rest.EXPLANATION
        if pasting.has_more_columns(rows):
            meanings = {
                _("Wrong choices"): pasting.Rest.WRONG_CHOICES,
                _("More right answers"): pasting.Rest.MORE_ANSWERS,
                _("An explanation"): pasting.Rest.EXPLANATION,
            }
            example = next(row for row in rows if any(row[2:]))
            text = _(
                "The first column is the question, and the second its answer. What is the rest?"
            )
            answer = ask(self._window, text, one_line("  |  ".join(example), 200), *meanings)
            if answer is None:
                return
            rest = meanings[answer]
        topic = questions.current_topic(self._document)
        new = wait_for(
            self._window,
            _("Adding questions…"),
            lambda _progress: [pasting.question_of(row, rest, topic) for row in rows],
        )
        questions.insert(self._document, _("Paste"), new)
        if len(new) > 1:
            self._banner.tell("done", added(len(new)), subject=UNTIL_EDITED)

    def browse_to_merge(self) -> None:
        if path := choose_package(self._window, _("Add the questions of another quiz")):
            self.merge(path)

    def merge(self, path: Path) -> None:
        document, count = self._document, 0

        def work(progress: Progress) -> merging.Taken:
            nonlocal count
            other, into = open_package(path).snapshot, document.snapshot
            count = len(other.quiz.questions)
            taken = merging.take_over(other, into, document.names, document.store, progress)
            return merging.without_duplicates(taken, into)

        if (taken := self._run(work)) is None:
            return
        questions.insert(document, _("Add another quiz"), taken.questions, taken.files, at_end=True)
        text = added(len(taken.questions))
        if known := count - len(taken.questions):
            text += " " + ngettext(
                "{count} was in this quiz already.", "{count} were in this quiz already.", known
            ).format(count=format_number(known))
        self._banner.tell("done", text, subject=UNTIL_EDITED)

    def _run(self, work: Callable[[Progress], merging.Taken]) -> merging.Taken | None:
        try:
            return wait_for(self._window, _("Adding questions…"), work)
        except Cancelled:
            return None
        except (OSError, QuizError) as error:
            tell(self._window, _("No questions were added."), explain(error))
            return None
