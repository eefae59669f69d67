"""Shows a possible typo in its sentence, and what it could be changed to."""

import html

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit, QListWidget, QSizePolicy, QWidget

from quizeditor.gui.widgets.layouts import column, row
from quizeditor.gui.widgets.plain import ElidedLabel, heading, label
from quizeditor.gui.widgets.theme import GAP, colours
from quizeditor.i18n import N_, _, format_number
from quizeditor.model import Part, Question
from quizeditor.model.content import Run, pieces_of
from quizeditor.spelling.correcting import Typo
from quizeditor.text.cleaning import clean, one_line

_AROUND = 55  # letters on each side of the word
_PARTS = {
    Part.TEXT: "",
    Part.TITLE: N_("Title"),
    Part.DESCRIPTION: N_("Description"),
    Part.ANSWERS: N_("Answer"),
    Part.EXPLANATION: N_("Explanation"),
    Part.TOPIC: N_("Topic"),
    Part.SOUND_ALT: N_("What is heard"),
}


def _sentence(typo: Typo) -> str:
    """As HTML."""
    letters = [
        letter
        for piece in pieces_of(typo.text.content)
        for letter in (piece.text if isinstance(piece, Run) else [piece.reading])
    ]
    start, end = typo.word.start, typo.word.end
    before, after = "".join(letters[:start]), "".join(letters[end:])
    if len(before) > _AROUND:
        before = "… " + before[-_AROUND:].partition(" ")[2]
    if len(after) > _AROUND:
        after = after[:_AROUND].rpartition(" ")[0] + " …"
    word = f"<b><u style='color: {colours().wrong.name()}'>{html.escape(typo.word.text)}</u></b>"
    return f"<big>{html.escape(before)}{word}{html.escape(after)}</big>"


class _NewWord(QLineEdit):
    """Up and Down go through the suggestions. With nothing typed, Undo is the dialog's."""

    def __init__(self, suggestions: QListWidget) -> None:
        super().__init__()
        self._suggestions = suggestions
        self.setAccessibleName(_("Change to"))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            QApplication.sendEvent(self._suggestions, event)
            event.accept()
        elif event.matches(QKeySequence.StandardKey.Undo) and not self.isUndoAvailable():
            event.ignore()
        else:
            super().keyPressEvent(event)


class TypoView(QWidget):
    def __init__(self, *buttons: QWidget) -> None:
        super().__init__()
        self.place, self.question = heading(), ElidedLabel(Qt.TextElideMode.ElideRight)
        self.sentence = label(wraps=True)
        self.sentence.setTextFormat(Qt.TextFormat.RichText)
        self.sentence.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.sentence.setMinimumHeight(3 * self.fontMetrics().height())
        self.suggestions = QListWidget()
        self.suggestions.setAccessibleName(_("Suggestions"))
        self.suggestions.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.new = _NewWord(self.suggestions)
        self.suggestions.currentTextChanged.connect(self._take)
        typing = row(label(self.new.accessibleName()), self.new, spacing=GAP)
        below = row((column(typing, (self.suggestions, 1)), 1), column(*buttons, None), spacing=GAP)
        above = row(self.place, (self.question, 1), spacing=2 * GAP)
        self.setLayout(column(above, self.sentence, (below, 1), spacing=GAP))

    def new_word(self) -> str:
        return clean(self.new.text()).strip()

    def show_typo(self, typo: Typo, question: Question | None) -> None:
        part = _(_PARTS.get(typo.text.part, N_("Description of a picture")))
        number = "" if typo.row is None else format_number(typo.row + 1)
        where = number and _("Question {number}").format(number=number)
        self.place.setText(" · ".join(filter(None, (where, part))))
        self.question.setText(one_line(question.text, 200) if question and part else "")
        self.sentence.setText(_sentence(typo))
        self.new.setAccessibleDescription(f"{self.place.text()}: {typo.word.text}")
        self.say(_("Looking for suggestions…"))
        self._take(typo.word.text)
        if not self.isAncestorOf(self.window().focusWidget() or self.window()):
            self.new.setFocus()

    def say(self, text: str) -> None:
        """In place of suggestions."""
        self.suggestions.clear()
        self.suggestions.addItem(text)
        self.suggestions.item(0).setFlags(Qt.ItemFlag.NoItemFlags)

    def suggest(self, words: list[str]) -> None:
        if not words:
            self.say(_("No suggestions"))
            return
        self.suggestions.clear()
        self.suggestions.addItems(words)
        if not self.new.isModified():
            self.suggestions.setCurrentRow(0)

    def _take(self, word: str) -> None:
        if word:
            self.new.setText(word)
            self.new.selectAll()
