"""Lays out "My quizzes": the header, work that a crash left, the covers, and the other ways in."""

from functools import partial

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QFrame, QPushButton, QStackedWidget, QWidget

from quizeditor.gui.files import restore_quiz
from quizeditor.gui.files.my_quizzes.parts import (
    DoubleClickGuard,
    Einstein,
    GoldButton,
    Side,
    Title,
    WayIn,
)
from quizeditor.gui.files.my_quizzes.shelf import Shelf
from quizeditor.gui.safety.sessions import find_left_work
from quizeditor.gui.shell.places import START_PAGE
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.banner import Banner
from quizeditor.gui.widgets.empty_state import empty_state
from quizeditor.gui.widgets.layouts import ScrollArea, column, order_tabs, row
from quizeditor.gui.widgets.plain import button, label
from quizeditor.gui.widgets.theme import GAP, MARGIN, dress
from quizeditor.i18n import _, count_questions
from quizeditor.storage.history.recovery import LeftWork

_MOST_OFFERS = 5
_EDGE = 2 * MARGIN


class MyQuizzes(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window, self._guard = window, DoubleClickGuard(self)
        new, *others = window.actions_at[START_PAGE]
        self.new_button, self.shelf = GoldButton(new), Shelf()
        self._ways_in = [WayIn(each) for each in others]
        self.offers: list[Banner] = []
        self._offers = column(spacing=0)
        self._first_button = button(_("Write your first quiz"), new.trigger, "add")
        self._first_button.setAutoDefault(True)  # So that Enter presses it, as Space does.
        self._middle, self.welcome = QStackedWidget(), self._welcome(new.data())
        self._middle.addWidget(self.shelf)
        self._middle.addWidget(self.welcome)
        quizzes = column(self._offers, (self._middle, 1), margins=(_EDGE - GAP, MARGIN, GAP, 0))
        body = row((quizzes, 3), (self._side(), 1), spacing=0)
        self.setLayout(column(self._header(), (body, 1), spacing=0))
        self.shelf.quizzes.searched.connect(self._welcome_a_newcomer)

    def _header(self) -> QFrame:
        header = QFrame()
        header.setObjectName("header")
        items = Einstein(2.8), Title(_("My quizzes")), None, self.new_button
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
        return empty_state(title, hint, self._first_button, picture=Einstein(7))

    def refresh(self) -> None:
        for old in self.offers:
            old.hide()
            old.deleteLater()
        self.offers = [self._offer(work) for work in find_left_work()[:_MOST_OFFERS]]
        self._middle.setCurrentWidget(self.shelf)
        self.shelf.quizzes.look_for_quizzes()
        answers = [each for offer in self.offers for each in offer.findChildren(QPushButton)]
        order_tabs(self.new_button, *answers, self.shelf, self._first_button, *self._ways_in)
        (answers[0] if answers else self.new_button).setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.shelf.quizzes.clear()
            if self._window.document.is_open:
                self._window.windowHandle().installEventFilter(self._guard)

    def _welcome_a_newcomer(self) -> None:
        if not self.shelf.quizzes.covers:
            self._middle.setCurrentWidget(self.welcome)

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
