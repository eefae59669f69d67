"""Changes many questions in one step: their topic, their place, or a word in all of them."""

import re
from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QLineEdit, QSpinBox, QWidget

from quizeditor.gui.editor import questions
from quizeditor.gui.editor.page import EditorPage
from quizeditor.gui.editor.topic_box import TopicBox
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.dialog import Dialog
from quizeditor.gui.widgets.layouts import row
from quizeditor.gui.widgets.plain import form, label
from quizeditor.gui.widgets.slices import Slices
from quizeditor.gui.widgets.waiting import wait_for
from quizeditor.i18n import _, count_questions, counted
from quizeditor.model import Question, Quiz, edits
from quizeditor.model.content import Run, pieces_of
from quizeditor.model.question import map_texts, texts_of
from quizeditor.text.cleaning import clean
from quizeditor.text.searching import pattern_for


def set_topic(window: Window) -> None:
    document = window.document
    rows = set(document.selected_rows())
    dialog = Dialog(window, _("Set the topic"), _("OK"), 24)
    box = TopicBox(document)
    box.show_value(questions.current_topic(document))
    dialog.add(label(_("Selected: {count}").format(count=count_questions(len(rows)))), box)
    box.setFocus()
    box.line.selectAll()
    if dialog.ask():
        topic, old = box.value(), enumerate(document.quiz.questions)
        new = (replace(each, topic=topic) if at in rows else each for at, each in old)
        _change_all(window, _("Set the topic"), document.quiz, new)


def move_to(window: Window) -> None:
    document = window.document
    rows, count = document.selected_rows(), len(document.quiz.questions)
    dialog = Dialog(window, _("Move"), _("Move"), 18)
    number = QSpinBox(minimum=1, maximum=count - len(rows) + 1, value=rows[0] + 1)
    number.setAccessibleName(_("Move to number"))
    dialog.add(row(label(_("Move to number")), number))
    number.setFocus()
    number.selectAll()
    if dialog.ask():
        staying = [*sorted(set(range(count)) - set(rows)), count]
        questions.move_before(document, staying[number.value() - 1])


class ReplaceDialog(Dialog):
    def __init__(self, parent: QWidget, quiz: Quiz, query: str) -> None:
        super().__init__(parent, _("Replace"), _("Replace all"), 26)
        self._quiz = quiz
        self.old, self.new = QLineEdit(query), QLineEdit()
        self.is_exact = QCheckBox(_("Match capitals and accents"))
        self.is_exact.setChecked(not query)  # A search goes on finding what it found.
        self.whole_words = QCheckBox(_("Whole words only"))
        self.count = label()
        self.old.setAccessibleName(_("Find"))
        self.new.setAccessibleName(_("Replace with"))
        self.add(form(self.old, self.new), self.is_exact, self.whole_words, self.count)
        self._slices = Slices(self)
        for signal in (self.old.textChanged, self.is_exact.toggled, self.whole_words.toggled):
            signal.connect(self._recount)
        self._recount()
        (self.new if query else self.old).setFocus()

    def pattern(self) -> re.Pattern[str]:
        is_exact, whole_words = self.is_exact.isChecked(), self.whole_words.isChecked()
        return pattern_for(self.old.text(), is_exact=is_exact, whole_words=whole_words)

    def _recount(self) -> None:
        self._slices.start(self._counting())

    def _counting(self) -> Iterator[None]:
        pattern, quiz = self.pattern(), self._quiz
        details = quiz.title, quiz.author, quiz.description
        count = sum(len(pattern.findall(text)) for text in details)
        for question in quiz.questions:
            # Run by run, as it is replaced: formulas are left alone.
            pieces = (each for _part, _item, text in texts_of(question) for each in pieces_of(text))
            count += sum(len(pattern.findall(run.text)) for run in pieces if isinstance(run, Run))
            yield
        self.count.setText(counted("Found {count} time.", "Found {count} times.", count))
        self.accept_button.setEnabled(count > 0)


def replace_all(window: Window) -> None:
    document, query = window.document, window.component(EditorPage).filters.search.text()
    dialog = ReplaceDialog(window, document.quiz, query)
    if not dialog.ask():
        return
    pattern, new, old = dialog.pattern(), clean(dialog.new.text()), document.quiz

    def change(text: str) -> str:
        return pattern.sub(lambda _match: new, text)

    changed = (map_texts(question, change) for question in old.questions)
    _change_all(window, _("Replace all"), edits.map_details(old, change), changed)


def _change_all(window: Window, step: str, details: Quiz, new: Iterator[Question]) -> None:
    """The `new` questions are worked out on another thread, since there may be thousands."""
    quiz = wait_for(window, step, lambda _progress: replace(details, questions=tuple(new)))
    if quiz != window.document.quiz:
        window.document.apply(step, window.document.snapshot.with_quiz(quiz))
