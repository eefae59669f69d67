"""Adds questions from the teacher's other quizzes to the open one."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from quizeditor.gui.library.catalogue import Catalogue
from quizeditor.gui.library.finder.finder import Finder, with_count
from quizeditor.gui.library.finder.taking import add_to_quiz, fetch_ticked, open_quiz_of
from quizeditor.gui.library.parts import SearchField
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.dialog import Dialog
from quizeditor.i18n import _
from quizeditor.library.gathering import Gathered
from quizeditor.library.searching import Hit


class FinderDialog(Dialog):
    is_compact = True

    def __init__(self, window: Window) -> None:
        super().__init__(window, _("Questions from my quizzes"), _("Add to this quiz"))
        self._window, self.search = window, SearchField()
        self.finder = Finder(window, self.search)
        self.gathered: Gathered | None = None
        self.to_open: Hit | None = None
        self.add(self.search, (self.finder, 1))
        self.finder.order_tabs(self.search, self.accept_button, self.cancel_button)
        self.finder.ticks.changed.connect(self._show_count)
        self.finder.opening.connect(self._open)
        self._show_count()
        # Those of an earlier visit must not go into the quiz unseen.
        self.finder.only_ticked.setChecked(bool(self.finder.ticks.hits))
        self.resize(window.size() * 0.94)
        self.search.setFocus()

    def _show_count(self) -> None:
        self.accept_button.setText(with_count(_("Add to this quiz"), self.finder.ticks))
        self.accept_button.setEnabled(bool(self.finder.ticks.hits))

    def _open(self, hit: Hit) -> None:
        self.to_open = hit
        self.reject()

    def accept(self) -> None:
        """It stays open, with its ticks, if nothing could be fetched."""
        self.gathered = fetch_ticked(self._window, self)
        if self.gathered:
            super().accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not self.search.take(event):
                super().keyPressEvent(event)
        elif event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.accept_button.click()


def add_from_my_quizzes(window: Window) -> None:
    catalogue, dialog = window.component(Catalogue), FinderDialog(window)
    catalogue.follow(dialog)
    dialog.ask()
    catalogue.leave(dialog)
    if dialog.gathered:
        add_to_quiz(window, dialog.gathered)
    elif dialog.to_open:
        open_quiz_of(window, dialog.to_open)
