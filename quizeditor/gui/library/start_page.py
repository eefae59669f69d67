"""What the window shows while no quiz is open. It is built when it is first seen."""

import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from quizeditor.gui import settings
from quizeditor.gui.files.open_quiz import open_path
from quizeditor.gui.shell.feature import Entry
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.layouts import column
from quizeditor.gui.widgets.messages import ask, tell
from quizeditor.i18n import _
from quizeditor.text.cleaning import one_line

if TYPE_CHECKING:
    from quizeditor.gui.library.page import MyQuizzes

_MOST_IN_THE_MENU = 8


class StartPage(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window, self._column = window, column()
        self.setLayout(self._column)
        self.content: MyQuizzes | None = None
        self._is_held_back = False

    def hold_back(self, is_held_back: bool) -> None:
        """It stays blank while the quiz that the program was started with is being opened."""
        self._is_held_back = is_held_back
        self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.refresh()

    def refresh(self) -> None:
        if self._is_held_back or self._window.document.is_open or not self.isVisible():
            return
        self.build().refresh()

    def build(self) -> "MyQuizzes":
        if self.content is None:
            from quizeditor.gui.library.page import MyQuizzes

            self.content = MyQuizzes(self._window)
            self.content.shelf.chosen.connect(self._open)
            self._column.addWidget(self.content)
            self.content.show()
        return self.content

    def recent_entries(self) -> Iterator[Entry]:
        for path, title in settings.recent()[:_MOST_IN_THE_MENU]:
            yield Entry(f"{one_line(title, 50) or path.name} — {path}", partial(self._open, path))

    def _open(self, path: Path) -> None:
        if os.path.lexists(path):
            open_path(self._window, path)
        else:
            self._tell_of_absence(path)
        self.refresh()

    def _tell_of_absence(self, path: Path) -> None:
        text = _("“{name}” is no longer at {path}.").format(name=path.name, path=path.parent)
        more = _("It may have been moved, or be on a disk that is not connected.")
        if path not in dict(settings.recent()):
            tell(self._window, text, more)
        elif ask(self._window, text, more, _("Remove from the list")):
            settings.forget(path)
