"""Lays out "My quizzes": the header, work that a crash left, the covers, and the other ways in."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QFrame, QPushButton, QStackedWidget, QWidget

from quizeditor.gui.files import restore_quiz
from quizeditor.gui.files.library import NamedFolders
from quizeditor.gui.library.catalogue import Catalogue
from quizeditor.gui.library.folders import FoldersDialog, add_folder
from quizeditor.gui.library.parts import (
    DoubleClickGuard,
    Einstein,
    GoldButton,
    SearchField,
    Side,
    Title,
    WayIn,
)
from quizeditor.gui.library.shelf import Shelf
from quizeditor.gui.library.status import count_quizzes, still_reading, tell_of_troubles
from quizeditor.gui.safety.sessions import find_left_work
from quizeditor.gui.shell.places import START_PAGE
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.banner import Banner
from quizeditor.gui.widgets.empty_state import empty_state
from quizeditor.gui.widgets.layouts import ScrollArea, column, order_tabs, panel, row
from quizeditor.gui.widgets.plain import ElidedLabel, Note, button, label
from quizeditor.gui.widgets.theme import GAP, MARGIN, dress
from quizeditor.i18n import _, count_questions, format_number
from quizeditor.storage.history.recovery import LeftWork

if TYPE_CHECKING:
    from quizeditor.gui.library.finder.page import FinderPage

_MOST_OFFERS = 5
_EDGE = 2 * MARGIN


class MyQuizzes(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window, self._guard = window, DoubleClickGuard(self)
        self._catalogue = window.component(Catalogue)
        new, *others = window.actions_at[START_PAGE]
        self.new_button, self.shelf = GoldButton(new), Shelf(self._catalogue)
        self.search, self.note, self.count = SearchField(), Note(), ElidedLabel()
        self.finding: FinderPage | None = None
        self._ways_in = [WayIn(each) for each in others]
        self.offers: list[Banner] = []
        self._offers = column(spacing=0)
        self._first_button = button(_("Write your first quiz"), new.trigger, "add")
        self._first_folder = button(_("Add a folder of quizzes…"), self._add_folder, "folder")
        self._folders_button = button(_("Folders…"), lambda: FoldersDialog(window).ask(), "folder")
        for each in (self._first_button, self._first_folder, self._folders_button):
            each.setAutoDefault(True)  # So that Enter presses it, as Space does.
        self._middle, self.welcome = QStackedWidget(), self._welcome(new.data())
        above = row((self.count, 1), self._folders_button, margins=(GAP, 0, MARGIN + GAP, 0))
        self._listing = panel(column(above, (self.shelf, 1), spacing=0))
        self._middle.addWidget(self._listing)
        self._middle.addWidget(self.welcome)
        self.note.setContentsMargins(GAP, 0, GAP, GAP)
        parts = self._offers, self.note, (self._middle, 1)
        quizzes = column(*parts, margins=(_EDGE - GAP, MARGIN, GAP, 0))
        self._body = QStackedWidget()
        self._body.addWidget(panel(row((quizzes, 3), (self._side(), 1), spacing=0)))
        self.setLayout(column(self._header(), (self._body, 1), spacing=0))
        # Beside ticked questions it would be taken for the way to make a quiz of them.
        keeps_room = self.new_button.sizePolicy()
        keeps_room.setRetainSizeWhenHidden(True)
        self.new_button.setSizePolicy(keeps_room)
        self._body.currentChanged.connect(self.new_button.setHidden)
        self._catalogue.changed.connect(self._show_state)
        self.search.textChanged.connect(self._follow_search)
        self.search.entered.connect(self.show_finder)

    def _header(self) -> QFrame:
        header = QFrame()
        header.setObjectName("header")
        self.search.setMaximumWidth(26 * self.fontMetrics().height())
        items = Einstein(2.8), Title(_("My quizzes")), None, (self.search, 1), self.new_button
        header.setLayout(row(*items, spacing=MARGIN, margins=(_EDGE, GAP, MARGIN, GAP)))
        return header

    def _side(self) -> ScrollArea:
        hint = _("You can also drop a quiz, a zip or many pictures onto this window.")
        content, side = dress(QFrame(), "panel"), Side()
        items = *self._ways_in, None, dress(label(hint, wraps=True), "muted")
        content.setLayout(
            column(*items, spacing=GAP, margins=(MARGIN, MARGIN + GAP, MARGIN, MARGIN))
        )
        side.setWidget(content)
        return side

    def _welcome(self, purpose: str) -> QWidget:
        title = _("Quizzes for the game “Einstein, do not get angry!”")
        hint = f"{purpose}. {_('Quizzes that you save or open will be listed here.')}"
        return empty_state(title, hint, self._first_button, self._first_folder, picture=Einstein(7))

    def refresh(self) -> None:
        for old in self.offers:
            old.hide()
            old.deleteLater()
        self.offers = [self._offer(work) for work in find_left_work()[:_MOST_OFFERS]]
        self._show_covers()
        self._catalogue.follow(self)
        answers = [each for offer in self.offers for each in offer.findChildren(QPushButton)]
        buttons = self._folders_button, self._first_button, self._first_folder
        order_tabs(self.search, self.new_button, *answers, self.shelf, *buttons, *self._ways_in)
        (answers[0] if answers else self.new_button).setFocus()

    def show_finder(self) -> None:
        if self.finding is None:
            from quizeditor.gui.library.finder.page import FinderPage

            self.finding = FinderPage(self._window, self.search)
            self.finding.left.connect(self._leave_finder)
            self.finding.titles_wanted.connect(self._show_titles)
            self._body.addWidget(self.finding)
        if not self.finding.isVisible():
            self._body.setCurrentWidget(self.finding)
            self.finding.order_tabs()
            self.search.setFocus()

    def _follow_search(self, text: str) -> None:
        """An emptied search leads back to the covers, unless something is chosen."""
        if self.shelf.quizzes.words:
            self.shelf.quizzes.narrow_to(())
            self._show_state()
        if text:
            self.show_finder()
        elif self.finding and self.finding.finder.is_blank:
            self._body.setCurrentIndex(0)

    def _show_titles(self) -> None:
        """Only the covers whose titles have the words, until she types others."""
        assert self.finding
        self.shelf.quizzes.narrow_to(self.finding.finder.query.words)
        self._show_state()
        self._body.setCurrentIndex(0)
        self.shelf.setFocus()

    def _show_covers(self) -> None:
        self._body.setCurrentIndex(0)
        if self.finding:
            self.finding.finder.clear_filters()
        self.search.clear()

    def _leave_finder(self) -> None:
        self._show_covers()
        self.search.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if event.key() == Qt.Key.Key_Escape:
            self._leave_finder()
        elif is_enter and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            if self.finding and self.finding.isVisible():
                self.finding.make_button.click()
        elif not self.search.take(event):
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._catalogue.leave(self)
            self.shelf.quizzes.forget_pictures()
            if self._window.document.is_open:
                self._window.windowHandle().installEventFilter(self._guard)

    def _show_state(self) -> None:
        catalogue = self._catalogue
        is_new = catalogue.is_surveyed and not catalogue.covers
        has_folders = is_new and self._window.component(NamedFolders).all()
        self._middle.setCurrentWidget(self.welcome if is_new and not has_folders else self._listing)
        count = count_quizzes(len(catalogue.covers))
        if self.shelf.quizzes.words:
            text = _("Quizzes with this in their title ({count})")
            count = text.format(count=format_number(len(self.shelf.quizzes.covers)))
        self.count.setText(" · ".join(filter(None, (count, still_reading(catalogue)))))
        tell_of_troubles(self.note, catalogue)

    def _add_folder(self) -> None:
        add_folder(self, self._window.component(NamedFolders))

    def _discard(self, work: LeftWork) -> None:
        restore_quiz.discard(self._window, work)
        self.refresh()

    def _offer(self, work: LeftWork) -> Banner:
        offer = Banner()
        self._offers.addWidget(offer)
        text = _("“{name}” has work from {time} that was not saved ({count}).")
        time, count = restore_quiz.moment(work.time), count_questions(work.questions)
        answers = {
            _("Restore it"): partial(restore_quiz.restore_left_work, self._window, work),
            _("Discard"): partial(self._discard, work),
        }
        offer.tell("warning", text.format(name=work.name, time=time, count=count), answers)
        return offer
