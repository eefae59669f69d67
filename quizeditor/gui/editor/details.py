"""Edits what belongs to the quiz as a whole."""

from dataclasses import replace

from PySide6.QtWidgets import QComboBox, QWidget

from quizeditor.gui.shell.window import Window
from quizeditor.gui.state.document import Spot
from quizeditor.gui.widgets.dialog import Dialog
from quizeditor.gui.widgets.plain import form, label, set_entries
from quizeditor.gui.widgets.text_field import TextField
from quizeditor.i18n import LANGUAGES, _
from quizeditor.model import Quiz, edits

QUIZ_LANGUAGES = LANGUAGES | {"hr": "Hrvatski", "hu": "Magyar", "fr": "Français", "es": "Español"}


class DetailsDialog(Dialog):
    def __init__(self, parent: QWidget, quiz: Quiz) -> None:
        super().__init__(parent, _("Quiz details"), _("OK"))
        self._quiz = quiz
        self.title = TextField(_("Title"))
        self.author = TextField(_("Author"), _("Optional"))
        self.description = TextField(_("Description"), _("Optional"), lines=4)
        self.language = QComboBox()
        self.language.setAccessibleName(_("Language of the questions"))
        # Also the quiz's own language, if that is none of ours.
        own = {quiz.lang: quiz.lang} if quiz.lang else {}
        set_entries(self.language, {"": _("Not stated"), **own, **QUIZ_LANGUAGES}, quiz.lang)
        texts = {
            self.title: quiz.title,
            self.author: quiz.author,
            self.description: quiz.description,
        }
        for field, text in texts.items():
            field.show_value(text)
            field.setUndoRedoEnabled(True)
            field.entered.connect(self.accept)
        rows = form(*texts)
        rows.addRow(label(_("Language")), self.language)
        self.add(rows)
        self.title.focus_at_end()

    def quiz(self) -> Quiz:
        return replace(
            edits.with_language(self._quiz, self.language.currentData()),
            title=self.title.value(),
            author=self.author.value(),
            description=self.description.value(),
        )


def edit_details(window: Window) -> None:
    document = window.document
    dialog = DetailsDialog(window, document.quiz)
    if dialog.ask() and (quiz := dialog.quiz()) != document.quiz:
        document.apply(_("Change the quiz's details"), document.snapshot.with_quiz(quiz), Spot())
