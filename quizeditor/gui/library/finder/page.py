"""The finder on the start page, where the chosen questions become a new quiz."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from quizeditor.gui.library.captions import title_of
from quizeditor.gui.library.catalogue import Catalogue
from quizeditor.gui.library.finder.finder import Finder, with_count
from quizeditor.gui.library.finder.taking import fetch, open_quiz_of, start_quiz
from quizeditor.gui.library.parts import SearchField
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.layouts import column, panel, row
from quizeditor.gui.widgets.plain import button, literal, tooltip
from quizeditor.gui.widgets.theme import GAP, MARGIN, emphasise
from quizeditor.i18n import _
from quizeditor.library.words import words_in
from quizeditor.text.cleaning import one_line, printable

_MOST_QUIZZES = 3


class FinderPage(QWidget):
    left = Signal()
    quiz_chosen = Signal(Path)

    def __init__(self, window: Window, search: SearchField) -> None:
        super().__init__()
        self._window, self._search, self.finder = window, search, Finder(window, search)
        back = button(_("My quizzes"), self.left.emit, "previous")
        self.make_button = emphasise(button("", self._make_quiz, "new"))
        # The quizzes whose titles have the words.
        self._paths: list[Path] = []
        self.quiz_buttons = [self._quiz_button(at) for at in range(_MOST_QUIZZES)]
        quizzes = panel(row(*self.quiz_buttons, None))
        quizzes.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        for each in (back, self.make_button, *self.quiz_buttons):
            each.setAutoDefault(True)  # So that Enter presses it, as Space does.
        foot = row(back, (quizzes, 1), self.make_button, spacing=2 * MARGIN)
        self.setLayout(column((self.finder, 1), foot, spacing=GAP, margins=(MARGIN,) * 4))
        self._after_finder = self.make_button, back, *self.quiz_buttons
        self.finder.ticks.changed.connect(self._show_count)
        self.finder.opening.connect(partial(open_quiz_of, window))
        search.textChanged.connect(self._offer_quizzes)
        window.component(Catalogue).changed.connect(self._offer_quizzes)
        self._show_count()
        self._offer_quizzes()

    def order_tabs(self) -> None:
        self.finder.order_tabs(self._search, *self._after_finder)

    def _quiz_button(self, at: int) -> QPushButton:
        return button("", lambda: self.quiz_chosen.emit(self._paths[at]), "open")

    def _offer_quizzes(self) -> None:
        wanted = self.finder.query.words
        covers = self._window.component(Catalogue).covers.values() if wanted else ()
        found = [each for each in covers if _has_all(words_in(title_of(each)), wanted)]
        self._paths = [each.path for each in found]
        for at, each in enumerate(self.quiz_buttons):
            each.setVisible(at < len(found))
            if at < len(found):
                text = _("Open “{name}”").format(name=one_line(title_of(found[at]), 24))
                each.setText(literal(text))
                each.setToolTip(tooltip(printable(str(found[at].path))))

    def _show_count(self) -> None:
        self.make_button.setText(with_count(_("Make a quiz of the ticked"), self.finder.ticks))
        self.make_button.setEnabled(bool(self.finder.ticks.hits))

    def _make_quiz(self) -> None:
        if gathered := fetch(self._window, self, self.finder.ticks.hits):
            self.finder.ticks.clear()
            start_quiz(self._window, gathered)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.make_button.click()
        else:
            super().keyPressEvent(event)


def _has_all(words: list[str], beginnings: tuple[str, ...]) -> bool:
    return all(any(word.startswith(each) for word in words) for each in beginnings)
