"""Search, and the filters by topic and by problem."""

from collections.abc import Iterator

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.layouts import row
from quizeditor.gui.widgets.plain import combo, icon_button, set_entries
from quizeditor.gui.widgets.slices import Slices
from quizeditor.i18n import _
from quizeditor.model import edits
from quizeditor.model.question import texts_of
from quizeditor.text.cleaning import one_line
from quizeditor.text.searching import pattern_for

_MOST_WORDS = 10


class FilterBar(QWidget):
    """An edit never hides a question: it would vanish from under the teacher's hands."""

    # The ids of the questions to hide, and whether the teacher has just asked for that.
    hidden_changed = Signal(object, bool)
    entered = Signal()

    def __init__(self, window: Window) -> None:
        super().__init__()
        self._document, self._diagnosis = window.document, window.diagnosis
        self._slices = Slices(self)
        self.search = QLineEdit(placeholderText=_("Search"))
        self.search.setAccessibleName(_("Search"))
        self.topic = combo(_("Show one topic"))
        self.problems_only = icon_button("warning", _("Only questions with a problem"), self._apply)
        self.problems_only.setCheckable(True)
        self.problems_only.setAutoRaise(False)
        self.setLayout(row((self.search, 1), (self.topic, 1), self.problems_only, spacing=2))
        self._topics: set[str] | None = None
        self._offer_topics()

        self.search.textChanged.connect(self._apply)
        self.topic.currentIndexChanged.connect(self._apply)
        window.document.was_reset.connect(self.clear)
        window.diagnosis.updated.connect(self._follow_quiz)

    @property
    def is_settled(self) -> bool:
        return not self._slices.is_running

    def clear(self) -> None:
        self.problems_only.setChecked(False)
        self.topic.setCurrentIndex(0)
        self.search.clear()
        self._apply()

    def _apply(self) -> None:
        self._slices.start(self._filtering(is_asked=True))

    def _follow_quiz(self) -> None:
        self._offer_topics()
        if self.problems_only.isChecked() and self.is_settled:
            self._slices.start(self._filtering(is_asked=False))

    def _filtering(self, *, is_asked: bool) -> Iterator[None]:
        patterns = list(map(pattern_for, self.search.text().split()[:_MOST_WORDS]))
        topic, problems_only = self.topic.currentData(), self.problems_only.isChecked()
        hidden = set()
        is_filtered = patterns or problems_only or topic is not None
        for question in self._document.quiz.questions if is_filtered else ():
            is_shown = topic in (None, question.topic) and (
                not problems_only or bool(self._diagnosis.of_question(question._id))
            )
            if is_shown and patterns:
                words = "\n".join([text for _part, _item, text in texts_of(question)])
                is_shown = all(pattern.search(words) for pattern in patterns)
            if not is_shown:
                hidden.add(question._id)
            yield
        self.hidden_changed.emit(hidden, is_asked)

    def _offer_topics(self) -> None:
        chosen = self.topic.currentData()
        topics = {question.topic for question in self._document.quiz.questions}
        if chosen is not None:
            topics.add(chosen)
        if topics == self._topics:
            return
        self._topics = topics
        listed = edits.sorted_topics(topics) if topics != {""} else ()
        names = {topic: one_line(topic, 60) or _("(no topic)") for topic in listed}
        set_entries(self.topic, {None: _("All topics")} | names, chosen)
        self.topic.view().setMinimumWidth(self.topic.view().sizeHintForColumn(0) + 30)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.clear()
            self.entered.emit()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Down):
            self.entered.emit()
        else:
            super().keyPressEvent(event)
