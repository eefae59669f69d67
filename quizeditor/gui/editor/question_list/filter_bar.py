"""Search, and the filters by topic and by problem."""

from collections.abc import Iterator

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from quizeditor.gui.editor.question_list.sieve import Sieve
from quizeditor.gui.editor.question_list.words import topic_name
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.layouts import column, row
from quizeditor.gui.widgets.plain import combo, icon_button, set_entries
from quizeditor.gui.widgets.slices import Slices
from quizeditor.gui.widgets.theme import MARGIN
from quizeditor.i18n import _, counted
from quizeditor.model import edits
from quizeditor.model.question import texts_of
from quizeditor.text.searching import pattern_for

_MOST_WORDS = 10


class FilterBar(QWidget):
    """An edit never hides a question: it would vanish from under the teacher's hands."""

    # The Sieve with the questions to hide, and whether the teacher has just asked for that.
    hidden_changed = Signal(object, bool)
    entered = Signal()

    def __init__(self, window: Window) -> None:
        super().__init__()
        self._document, self._diagnosis = window.document, window.diagnosis
        self._slices = Slices(self)
        self.search = QLineEdit()
        self.search.setAccessibleName(_("Search"))
        self.topic = combo(_("Show one topic"))
        self.problems_only = icon_button("warning", _("Only questions with a problem"), self._apply)
        self.problems_only.setCheckable(True)
        self.problems_only.setAutoRaise(False)
        top = row((self.search, 1), self.problems_only, spacing=4)
        self.setLayout(column(top, self.topic, spacing=4))
        self._topics: set[str] | None = None
        self._offer_topics()
        self._show_count()

        self.search.textChanged.connect(self._apply)
        self.topic.currentIndexChanged.connect(self._apply)
        window.document.was_reset.connect(self.clear)
        window.document.was_reset.connect(self._show_count)
        window.document.changed.connect(self._show_count)
        window.diagnosis.updated.connect(self._follow_quiz)

    @property
    def is_settled(self) -> bool:
        return not self._slices.is_running

    def clear(self) -> None:
        self.problems_only.setChecked(False)
        self.topic.setCurrentIndex(0)
        self.search.clear()
        self._apply()

    def type_in(self, text: str) -> None:
        """Starts a search with what was typed elsewhere."""
        self.search.setFocus()
        self.search.setText(text)

    def _show_count(self) -> None:
        count = 0 if self._document.is_partial else len(self._document.questions)
        text = counted("Search {count} question", "Search {count} questions", count)
        fits = self.fontMetrics().horizontalAdvance(text) < self.search.width() - 2 * MARGIN
        self.search.setPlaceholderText(text if count > 1 and fits else _("Search"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_count()

    def _apply(self) -> None:
        self._slices.start(self._filtering(is_asked=True))

    def _follow_quiz(self) -> None:
        self._offer_topics()
        if self.problems_only.isChecked() and self.is_settled:
            self._slices.start(self._filtering(is_asked=False))

    def _filtering(self, *, is_asked: bool) -> Iterator[None]:
        patterns = list(map(pattern_for, self.search.text().split()[:_MOST_WORDS]))
        topic, problems_only = self.topic.currentData(), self.problems_only.isChecked()
        sieve = Sieve(is_filtering=bool(patterns or problems_only or topic is not None))
        for chunk in self._document.questions.chunks if sieve.is_filtering else ():
            hidden = []
            for question in chunk.questions:
                is_shown = topic in (None, question.topic) and (
                    not problems_only or bool(self._diagnosis.of_question(question._id))
                )
                if is_shown and patterns:
                    words = "\n".join([text for _part, _item, text in texts_of(question)])
                    is_shown = all(pattern.search(words) for pattern in patterns)
                if not is_shown:
                    hidden.append(question._id)
                yield
            sieve.hide(chunk, hidden)
        self.hidden_changed.emit(sieve, is_asked)

    def _offer_topics(self) -> None:
        chosen = self.topic.currentData()
        topics = self._document.questions.topics()
        if chosen is not None:
            topics.add(chosen)
        if topics == self._topics:
            return
        self._topics = topics
        listed = edits.sorted_topics(topics) if topics != {""} else ()
        names = {topic: topic_name(topic) for topic in listed}
        set_entries(self.topic, {None: _("All topics")} | names, chosen)
        self.topic.view().setMinimumWidth(self.topic.view().sizeHintForColumn(0) + 30)
        self.topic.setVisible(bool(names))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.clear()
            self.entered.emit()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Down):
            self.entered.emit()
        else:
            super().keyPressEvent(event)
