"""A topic: typed freely, or picked from those that the quiz already has."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QCompleter, QLineEdit, QSizePolicy

from quizeditor.gui.state.document import Document
from quizeditor.gui.widgets.shared_history import SharedHistory
from quizeditor.i18n import _
from quizeditor.text.cleaning import clean


class TopicBox(QComboBox):
    edited = Signal(str, bool)

    def __init__(self, document: Document) -> None:
        super().__init__(insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self._document = document
        self._value = ""
        self._is_showing = False
        self.line = QLineEdit(placeholderText=_("Optional, such as “Geography”"))
        self.line.setAcceptDrops(False)
        self.setLineEdit(self.line)
        self.setAccessibleName(_("Topic"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        if completer := self.completer():
            # Completing in the line itself would change what was typed.
            completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
        SharedHistory(self.line, self)
        self.editTextChanged.connect(self._commit)

    def value(self) -> str:
        return self._value

    def show_value(self, topic: str) -> None:
        if topic != self._value:
            self._value, self._is_showing = topic, True
            self.setEditText(topic)
            if not self.hasFocus():
                self.line.setCursorPosition(0)  # So that a long one shows its start.
            self._is_showing = False

    def _commit(self, text: str) -> None:
        # A stray space would make a second topic of the same name.
        if not self._is_showing and (topic := clean(text).strip()) != self._value:
            self._value = topic
            self.edited.emit(topic, True)

    def _offer_topics(self) -> None:
        typed, self._is_showing = self.currentText(), True
        topics = self._document.topics()
        if topics != [self.itemText(row) for row in range(self.count())]:
            self.clear()
            self.addItems(topics)
        self.setCurrentIndex(self.findText(typed))
        self.setEditText(typed)
        self._is_showing = False

    def showPopup(self) -> None:
        self._offer_topics()
        super().showPopup()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self._offer_topics()
        super().focusInEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling the form must not change the topic.
