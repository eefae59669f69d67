"""The finder on the start page, where the chosen questions become a new quiz."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from quizeditor.gui.library.captions import has_in_title
from quizeditor.gui.library.catalogue import Catalogue
from quizeditor.gui.library.finder.finder import Finder, with_count
from quizeditor.gui.library.finder.taking import fetch_ticked, open_quiz_of, start_quiz
from quizeditor.gui.library.parts import SearchField
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.layouts import column, row
from quizeditor.gui.widgets.plain import button
from quizeditor.gui.widgets.theme import GAP, MARGIN, emphasise
from quizeditor.i18n import _, format_number


class FinderPage(QWidget):
    left = Signal()
    titles_wanted = Signal()

    def __init__(self, window: Window, search: SearchField) -> None:
        super().__init__()
        self._window, self._search, self.finder = window, search, Finder(window, search)
        back = button(_("My quizzes"), self.left.emit, "previous")
        self.make_button = emphasise(button("", self._make_quiz, "new"))
        self.titles_button = button("", self.titles_wanted.emit, "open")
        self.titles_button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.finder.middle_column.addWidget(self.titles_button)
        self._after_finder = self.titles_button, self.make_button, back
        for each in self._after_finder:
            each.setAutoDefault(True)  # So that Enter presses it, as Space does.
        foot = row(back, None, self.make_button)
        self.setLayout(column((self.finder, 1), foot, spacing=GAP, margins=(MARGIN,) * 4))
        self.finder.ticks.changed.connect(self._show_count)
        self.finder.opening.connect(partial(open_quiz_of, window))
        search.textChanged.connect(self._offer_titles)
        window.component(Catalogue).changed.connect(self._offer_titles)
        self._show_count()
        self._offer_titles()

    def order_tabs(self) -> None:
        self.finder.order_tabs(self._search, *self._after_finder)

    def _offer_titles(self) -> None:
        words = self.finder.query.words
        covers = self._window.component(Catalogue).covers.values() if words else ()
        count = sum(has_in_title(each, words) for each in covers)
        text = _("Quizzes with this in their title ({count})")
        self.titles_button.setText(text.format(count=format_number(count)))
        self.titles_button.setVisible(count > 0)

    def _show_count(self) -> None:
        self.make_button.setText(with_count(_("Make a quiz of the ticked"), self.finder.ticks))
        self.make_button.setEnabled(bool(self.finder.ticks.hits))

    def _make_quiz(self) -> None:
        if gathered := fetch_ticked(self._window, self):
            start_quiz(self._window, gathered)
