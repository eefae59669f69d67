"""Lets the teacher name the folders whose quizzes are in "My quizzes"."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QListWidget, QListWidgetItem, QWidget

from quizeditor.gui import settings
from quizeditor.gui.files.library import NamedFolders, library_folder
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.dialog import Dialog
from quizeditor.gui.widgets.icons import icon
from quizeditor.gui.widgets.layouts import row
from quizeditor.gui.widgets.plain import button, label, tooltip
from quizeditor.i18n import _
from quizeditor.library.finding import resolved
from quizeditor.text.cleaning import printable


def add_folder(parent: QWidget, folders: NamedFolders) -> None:
    start = str(settings.documents())
    if chosen := QFileDialog.getExistingDirectory(parent, _("Add a folder of quizzes"), start):
        folders.add(resolved(Path(chosen)))


class FoldersDialog(Dialog):
    """A change holds at once."""

    def __init__(self, window: Window) -> None:
        super().__init__(window, _("Folders of my quizzes"), _("Close"))
        self.cancel_button.hide()
        self._folders, self.list = window.component(NamedFolders), QListWidget()
        self.list.setAccessibleName(_("Folders of my quizzes"))
        self.list.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        add = button(_("Add a folder…"), lambda: add_folder(self, self._folders), "add")
        self._remove = button(_("Remove from the list"), self._remove_current)
        text = _(
            "“My quizzes” shows the quizzes in these folders, at any depth, and those that you "
            "have opened. No file is ever moved or deleted here."
        )
        self.add(label(text, wraps=True), (self.list, 1), row(add, self._remove, None))
        self.setTabOrder(self.list, add)
        self._folders.changed.connect(self._fill)
        self.list.currentRowChanged.connect(self._offer_removal)
        self._fill()
        self.list.setFocus()

    def _fill(self) -> None:
        self._named = self._folders.all()
        self.list.clear()
        for path in (library_folder(), *self._named):
            item = QListWidgetItem(icon("folder"), printable(str(path)), self.list)
            item.setToolTip(tooltip(item.text()))
        self.list.setCurrentRow(len(self._named))

    def _offer_removal(self, current: int) -> None:
        """The first is where new quizzes are saved, and stays."""
        self._remove.setEnabled(current > 0)

    def _remove_current(self) -> None:
        self.list.setFocus()
        self._folders.remove(self._named[self.list.currentRow() - 1])
