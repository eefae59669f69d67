"""The window: puts the pages together, and shows the state of the open quiz."""

from functools import partial

from PySide6.QtCore import QByteArray, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QMenuBar, QStackedWidget

from quizeditor.gui import settings
from quizeditor.gui.actions import Actions
from quizeditor.gui.editor.page import EditorPage
from quizeditor.gui.editor.status import StatusBar
from quizeditor.gui.files.start_page import StartPage
from quizeditor.gui.shell import language
from quizeditor.gui.shell.workspace import Workspace
from quizeditor.gui.widgets import clipboard
from quizeditor.gui.widgets.plain import with_keys
from quizeditor.gui.widgets.waiting import is_waiting
from quizeditor.gui.window_flows import WindowFlows
from quizeditor.gui.wiring import Wiring


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.workspace = Workspace(self)
        self.document, self.diagnosis = self.workspace.document, self.workspace.diagnosis
        self.thumbnails = self.workspace.thumbnails
        self.setAcceptDrops(True)
        # Or a tick box that F8 leads to would not show that it has the focus.
        self.setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        self._build()
        document = self.document
        document.was_reset.connect(self._show_page)
        document.selected.connect(self._show_question_state)
        for signal in (document.saved, document.history.indexChanged):
            signal.connect(self._show_state)
        self._restore_size()

    def _build(self) -> None:
        """All that has words in it. Each part replaces, and so deletes, any earlier one."""
        self.setMenuBar(QMenuBar())
        self.commands = commands = Actions(self)
        self.start_page = StartPage(commands)
        self.editor = EditorPage(self.document, self.diagnosis, self.thumbnails, commands)
        self.status = StatusBar(self.document, self.diagnosis, commands.fix_all)
        self.flows = WindowFlows(self, self.workspace, commands, self.editor)
        Wiring(self, self.workspace, commands, self.start_page, self.editor, self.flows)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.start_page)
        self._pages.addWidget(self.editor)
        self.setCentralWidget(self._pages)
        self._tool_bar = commands.tool_bar()
        self.addToolBar(self._tool_bar)
        self.setStatusBar(self.status)
        commands.fill_menu_bar()
        for code, action in commands.languages.items():
            action.triggered.connect(partial(self._change_language_soon, code))
        self._show_page()

    def _change_language_soon(self, code: str) -> None:
        # The menu that asks for it is about to be deleted, so it must have closed first.
        QTimer.singleShot(0, self, partial(self._change_language, code))

    def _change_language(self, code: str) -> None:
        language.choose(code)
        for action in self.actions():
            self.removeAction(action)
        self.removeToolBar(self._tool_bar)
        self._tool_bar.deleteLater()
        self._build()

    def _show_page(self) -> None:
        is_open = self.document.is_open
        self._pages.setCurrentWidget(self.editor if is_open else self.start_page)
        self._tool_bar.setVisible(is_open)
        self.status.setVisible(is_open)
        for action in self.commands.of_quiz:
            action.setEnabled(is_open)
        if is_open:
            self.editor.list.setFocus()
        self._show_state()

    def _show_question_state(self) -> None:
        commands, question = self.commands, self.document.question
        for action in commands.of_question:
            action.setEnabled(question is not None)
        commands.edit_picture.setEnabled(bool(question and question.image))
        if question:
            commands.kinds[question.kind].setChecked(True)

    def _show_state(self) -> None:
        commands, document, history = self.commands, self.document, self.document.history
        self._show_question_state()
        for action in (commands.reading, commands.convert):
            action.setVisible(document.snapshot.dialect is not None)
        steps = (
            (commands.undo, history.canUndo(), history.undoText()),
            (commands.redo, history.canRedo(), history.redoText()),
        )
        for action, is_possible, step in steps:
            action.setEnabled(is_possible)
            text = f"{action.text()}: {step}" if step else action.text()
            action.setToolTip(with_keys(text, action.shortcut()))
        # "[*]" is where Qt shows that there are changes; doubled, it stands for itself.
        name = document.name.replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name}[*] – QuizEditor" if document.is_open else "QuizEditor[*]")
        # Qt would send the title to the window manager again, for every key.
        if self.isWindowModified() != document.is_modified:
            self.setWindowModified(document.is_modified)

    def _restore_size(self) -> None:
        saved = QByteArray.fromBase64(settings.get("window", "").encode())
        if not self.restoreGeometry(saved):
            self.resize(1280, 760)
            if not self.screen().availableGeometry().contains(self.rect().adjusted(0, 0, 120, 80)):
                self.resize(self.screen().availableSize() * 0.9)
                self.setWindowState(Qt.WindowState.WindowMaximized)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        mime = event.mimeData()
        if mime.hasUrls() or clipboard.has_pixels(mime) or clipboard.is_table(mime):
            clipboard.accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        clipboard.accept_as_copy(event)
        self.flows.incoming.take(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        may_end_games = not is_waiting() and self.workspace.own_tables.may_end(self)
        if not (may_end_games and self.flows.saving.may_close()):
            event.ignore()
            return
        settings.put(window=bytes(self.saveGeometry().toBase64().data()).decode())
        self.workspace.close()
