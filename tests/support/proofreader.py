"""Looks at the spelling in the real window, with the real dictionaries."""

from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication

import quizeditor
from quizeditor import Quiz
from quizeditor.gui.spelling.checker import Checker
from quizeditor.gui.spelling.status import SpellingStatus
from quizeditor.gui.spelling.waves import baselines, canvas_of

PATIENCE_MS = 30_000


class Proofreader:
    def __init__(self, teacher, folder):
        self.teacher, self.folder = teacher, folder

    checker = property(lambda self: self.teacher.window.component(Checker))
    status = property(lambda self: self.teacher.window.statusBar().findChild(SpellingStatus))

    def until(self, condition):
        self.teacher.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    def settle(self):
        self.until(lambda: self.status and self.checker.is_settled)
        self.teacher.settle()

    def open(self, *questions, title="", lang="sl", **details):
        quizeditor.save(Quiz(title, questions, lang=lang, **details), self.folder)
        self.teacher.open(self.folder)
        self.settle()

    def count(self) -> str:
        self.settle()
        return self.status.count.text() if self.status.count.isVisible() else ""

    def underlines(self, field):
        self.settle()
        return self.status.underliners[field].underlines()

    def marked(self) -> set[str]:
        """On the whole card. A faint mark is in brackets."""
        self.settle()
        fields = [each for each in self.status.underliners if each.isVisible()]
        found = (each for field in fields for each in self.underlines(field))
        return {f"({e.word.text})" if e.text.is_distractor else e.word.text for e in found}

    def right_click(self, field, word):
        start, end = next(each[:2] for each in self.underlines(field) if each.word.text == word)
        point = next(baselines(field, start, end))[0].translated(0, -3).center().toPoint()
        return self._menu(canvas_of(field), QContextMenuEvent.Reason.Mouse, point)

    def menu_key(self):
        field = self.teacher.focused()
        return self._menu(field, QContextMenuEvent.Reason.Keyboard, field.rect().center())

    def _menu(self, widget, reason, point):
        QApplication.sendEvent(widget, QContextMenuEvent(reason, point, widget.mapToGlobal(point)))
        return QApplication.activePopupWidget()

    def choose(self, menu, words):
        self.until(lambda: words in [each.text() for each in menu.actions()])
        action = next(each for each in menu.actions() if each.text() == words)
        menu.close()
        action.trigger()
        self.teacher.settle()

    def go_through(self, work):
        """Opens the pass, lets `work` have it once it shows something, and closes it."""

        def answer(dialog):
            self.shown(dialog)
            work(dialog)
            dialog.reject()

        self.teacher.will(answer)
        self.teacher.press("Ctrl+F7")

    def shown(self, dialog) -> str:
        """The word with its suggestions, or else what the pass says."""
        note, first = dialog.note, lambda: dialog.view.suggestions.item(0).text()
        self.until(
            lambda: (
                first() != "Looking for suggestions…"
                if dialog.typo
                else note.isVisible() and note.label.text() != "Checking…"
            )
        )
        return dialog.typo.word.text if dialog.typo else note.label.text()
