"""Drives the real window with keys and mouse, and answers its dialogs."""

from collections import deque
from pathlib import Path

from PySide6 import __version_info__ as QT_VERSION
from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMenu,
    QMessageBox,
    QProgressDialog,
)

from quizeditor.gui.editor.page import EditorPage
from quizeditor.gui.features import FEATURES
from quizeditor.gui.library.start_page import StartPage
from quizeditor.gui.shell.main_window import MainWindow
from quizeditor.gui.widgets.waiting import is_waiting

LEFT = Qt.MouseButton.LeftButton
NO_KEYS = Qt.KeyboardModifier.NoModifier


def files_mime(*paths) -> QMimeData:
    mime = QMimeData()
    mime.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    return mime


def button_in(parent, text) -> QAbstractButton:
    buttons = [each for each in parent.findChildren(QAbstractButton) if each.isVisibleTo(parent)]
    names = {each.text().replace("&", "") or each.accessibleName(): each for each in buttons}
    assert text in names, f"no button “{text}” among {list(names)}"
    return names[text]


def action_of(window, words):
    """Of the command or submenu that has these words in English."""
    (action,) = (action for command, action in window.commands.all if command.words == words)
    return action


def opened_menus(window) -> list[QMenu]:
    """A submenu lists its entries when it opens."""
    menus = window.findChildren(QMenu)
    for menu in menus:
        menu.aboutToShow.emit()
    return menus


class Teacher:
    def __init__(self, qtbot, window):
        self.qtbot = qtbot
        self.told: list[str] = []
        self._answers = deque()
        self._failures = []
        self._busy_with = []
        self._watch = QTimer(interval=5)
        self._watch.timeout.connect(self._look_for_dialog)
        self._watch.start()
        self.sit_at(window)

    def sit_at(self, window):
        self.window = window
        window.showNormal()
        window.resize(1366, 700)
        self._activate(window)

    document = property(lambda self: self.window.document)
    editor = property(lambda self: self.window.component(EditorPage))
    start_page = property(lambda self: self.window.component(StartPage).content)
    form = property(lambda self: self.editor.form)
    banner = property(lambda self: self.window.banner)
    questions = property(lambda self: self.window.document.quiz.questions)
    texts = property(lambda self: [question.text for question in self.questions])

    # Keys and mouse

    def _activate(self, widget):
        widget.activateWindow()
        self.qtbot.waitUntil(lambda: QApplication.activeWindow() is widget)

    def focused(self):
        top = QApplication.activeModalWidget() or self.window
        if QApplication.activeWindow() is not top:
            self._activate(top)
        return QApplication.focusWidget() or top

    def press(self, *shortcuts):
        for shortcut in shortcuts:
            keys = QKeySequence(shortcut)[0]
            QTest.keyClick(self.focused(), keys.key(), keys.keyboardModifiers())
            self.settle()

    def type(self, text):
        for character in text:
            if character in "\t\n":
                self.press("Tab" if character == "\t" else "Return")
            else:
                event = QKeyEvent(QEvent.Type.KeyPress, 0, NO_KEYS, character)
                QApplication.sendEvent(self.focused(), event)

    def click(self, target, parent=None):
        """A widget, or a button by its words."""
        self.focused()
        if isinstance(target, str):
            target = button_in(parent or QApplication.activeModalWidget() or self.window, target)
        assert target.isVisible()
        assert target.isEnabled()
        if target.focusPolicy() & Qt.FocusPolicy.ClickFocus:
            target.setFocus()
        # A tick box reacts only near its left edge.
        point = QPoint(min(8, target.width() // 2), target.height() // 2)
        QTest.mouseClick(target, LEFT, pos=point)
        self.settle()

    def click_cell(self, view, row, column=0, keys=NO_KEYS):
        self.focused()
        if view is self.editor.problems and view.isHidden():
            self.click(self.window.statusBar().verdict)
        view.setFocus()
        index = view.model().index(row, column)
        view.scrollTo(index)
        QTest.mouseClick(view.viewport(), LEFT, keys, view.visualRect(index).center())
        self.settle()

    def select(self, first, *more):
        """Questions, by their places in the list, from 1."""
        self.click_cell(self.editor.list, first - 1)
        for number in more:
            self.click_cell(self.editor.list, number - 1, keys=Qt.KeyboardModifier.ControlModifier)

    def pick(self, box, words):
        """The entry of a drop-down list that has these words, with the arrow keys."""
        wanted = next(row for row in range(box.count()) if words in box.itemText(row))
        box.setFocus()
        for _step in range(abs(wanted - box.currentIndex())):
            self.press("Down" if wanted > box.currentIndex() else "Up")
        assert words in box.currentText()

    def choose(self, text):
        """A menu item."""
        menus = opened_menus(self.window)
        actions = {action.text(): action for menu in menus for action in menu.actions()}
        assert actions[text].isEnabled()
        actions[text].trigger()
        self.settle()

    def copy(self, mime):
        if isinstance(mime, str):
            QApplication.clipboard().setText(mime)
        else:
            QApplication.clipboard().setMimeData(mime)

    def paste(self, mime):
        self.copy(mime)
        self.press("Ctrl+V")

    def drop(self, mime, widget=None, point=None):
        # By default in the window's corner: what lies in its middle depends on the font.
        point = point or (widget.rect().center() if widget else QPoint(3, 3))
        widget = widget or self.window
        how = (Qt.DropAction.CopyAction | Qt.DropAction.MoveAction, mime, LEFT, NO_KEYS)
        top, point = widget.window(), QPointF(widget.mapTo(widget.window(), point))
        # Through the window, so that Qt finds the widget that takes it as it does in earnest.
        at = point if QT_VERSION >= (6, 12) else point.toPoint()
        for event in (QDragEnterEvent(at, *how), QDragMoveEvent(at, *how)):
            QApplication.sendEvent(top.windowHandle(), event)
        dropped = QDropEvent(point, *how)
        QApplication.sendEvent(top.windowHandle(), dropped)
        self.settle()
        return dropped

    def settle(self):
        for _round in range(3):
            QApplication.processEvents()
        if self._failures:
            raise self._failures.pop()

    # Whole steps

    def open(self, path):
        self.drop(files_mime(path))
        assert self.document.is_open

    def write(self, *pairs):
        """A new quiz of open questions, each given as "text<Tab>answer"."""
        self.press("Ctrl+N")
        for number, pair in enumerate(pairs):
            if number:
                self.press("Ctrl+Return")
            self.type(pair)

    def save_in(self, folder: Path):
        """A quiz that has no title gets the folder's name as that, in one more undo step."""
        self.will_save_in(folder)
        self.press("Ctrl+S")
        assert not self.document.is_modified

    def listed(self) -> list[int]:
        """The numbers of the questions that the list shows."""
        self.qtbot.waitUntil(lambda: self.editor.filters.is_settled)
        model = self.editor.list.model()
        return [model.number_of(row) for row in range(model.rowCount())]

    def restart(self):
        """Closes the window, which must have nothing unsaved, and opens a new one."""
        old = self.window
        assert old.close()
        old.deleteLater()
        self.sit_at(MainWindow(FEATURES))

    def problems(self) -> list[str]:
        self.qtbot.waitUntil(lambda: self.window.diagnosis.is_settled)
        model = self.editor.problems.model()
        return [model.index(row, 0).data() for row in range(model.rowCount())]

    # Dialogs. Say how to answer before doing what brings one up.

    def will(self, answer):
        self._answers.append(answer)

    def will_click(self, text):
        self.will(lambda dialog: self.click(text, dialog))

    def will_pick(self, *paths):
        def pick(dialog):
            assert isinstance(dialog, QFileDialog)
            dialog.setDirectory(str(Path(paths[0]).parent))
            typed = " ".join(f'"{Path(path).name}"' for path in paths) if paths[1:] else paths[0]
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(typed))
            dialog.accept()

        self.will(pick)

    def will_save_in(self, folder: Path, button="Save"):
        def fill(dialog):
            self.will_pick(folder.parent)
            self._answers.rotate()  # The folder is asked for before any later dialog comes.
            self.click(dialog.change_button)
            dialog.name.setText(folder.name)
            self.click(dialog.accept_button if button == "Save" else button)

        self.will(fill)

    def will_export(self, path, *, as_folder=False, first=lambda dialog: None):
        def fill(dialog):
            first(dialog)
            self.click(dialog.folder_button if as_folder else dialog.zip_button)
            dialog.place.setText(str(path))
            self.told += [label.text() for label in dialog.findChildren(QLabel)]
            self.click("Export")

        self.will(fill)

    def _look_for_dialog(self):
        dialog = QApplication.activeModalWidget()
        if dialog and dialog not in self._busy_with and not isinstance(dialog, QProgressDialog):
            self._busy_with.append(dialog)
            # From a timer of its own: this one must go on firing for a dialog within the dialog.
            QTimer.singleShot(0, lambda: self._answer(dialog))

    def _answer(self, dialog):
        if is_waiting():
            # Keys are held back now, and the wait could not end before this answer has.
            self._busy_with.remove(dialog)
            return
        try:
            words = dialog.windowTitle()
            if isinstance(dialog, QMessageBox):
                words = "\n\n".join(filter(None, (dialog.text(), dialog.informativeText())))
            self.told.append(words)
            assert self._answers, f"unexpected dialog: {words}"
            self._answers.popleft()(dialog)
            assert not dialog.isVisible() or is_waiting(), f"the dialog stayed open: {words}"
        except BaseException as failure:
            self._failures.append(failure)
            dialog.reject()
        finally:
            self._busy_with.remove(dialog)

    def leave(self):
        unused = list(self._answers)
        self._answers.clear()
        self.will_click("Don't save")
        self.window.close()
        self._watch.stop()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        assert not self._failures
        assert not unused, "a dialog that was expected did not come"
