"""What the menu of a field offers for a possible typo. It opens at once, and fills in."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from quizeditor.gui.shell.window import Window
from quizeditor.gui.spelling import deciding
from quizeditor.gui.spelling.checker import Checker
from quizeditor.gui.spelling.job import Job, Work
from quizeditor.gui.widgets.banner import UNTIL_EDITED
from quizeditor.gui.widgets.plain import bold, literal
from quizeditor.i18n import _
from quizeditor.spelling import my_words
from quizeditor.spelling.correcting import Typo, change_one

_ROWS = 6


class SpellingMenu(QObject):
    def __init__(self, window: Window, menu: QMenu, typo: Typo) -> None:
        super().__init__(menu)
        self._window, self._menu, self._typo = window, menu, typo
        word, first = typo.word.text, menu.actions()[0]
        # Their room is kept for them, or the open menu could grow off the screen.
        self._rows = [QAction("", menu, enabled=False) for _row in range(_ROWS)]
        self._rows[0].setText(_("Looking for suggestions…"))
        menu.insertActions(first, self._rows)
        menu.insertSeparator(first)
        add = partial(deciding.edit_my_words, window, window, partial(my_words.add, word))
        offers: dict[str, Callable[[], object]] = {
            _("Add to my words"): add,
            _("Ignore in this quiz"): partial(deciding.ignore, window, word),
        }
        for words, act in offers.items():
            menu.insertAction(first, action := QAction(words, menu))
            action.triggered.connect(lambda _checked=False, act=act: act())
        menu.insertSeparator(first)
        job = Job(self)
        job.failed.connect(self._tell)
        menu.aboutToHide.connect(job.stop)
        job.start(self._filling())

    def _filling(self) -> Work[None]:
        checker = self._window.component(Checker)
        assert checker.languages
        found = yield from checker.word_cache.suggestions(checker.languages, self._typo.word.text)
        self._tell(_("No suggestions"), len(found))
        for action, word in zip(self._rows, found, strict=False):
            action.setText(literal(word))
            action.setFont(bold())
            action.setEnabled(True)
            action.triggered.connect(lambda _checked=False, word=word: self._change(word))
        if found and not self._menu.activeAction():
            self._menu.setActiveAction(self._rows[0])

    def _tell(self, text: str, rows: int = 1) -> None:
        self._rows[0].setText(literal(text))
        for spare in self._rows[max(1, rows) :]:
            self._menu.removeAction(spare)

    def _change(self, new: str) -> None:
        corrected = change_one(self._window.document.quiz, self._typo, new)
        deciding.correct(self._window, self._typo, corrected)
        if why := deciding.refusal(corrected):
            self._window.banner.tell("warning", why, subject=UNTIL_EDITED)
