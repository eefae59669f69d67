"""Builds the window from the features that it is given, and shows the state of the open quiz."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QByteArray, QEvent, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from quizeditor.gui import settings
from quizeditor.gui.shell import appearance
from quizeditor.gui.shell.actions import Actions
from quizeditor.gui.shell.feature import Feature
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets import clipboard, theme
from quizeditor.gui.widgets.floating_banner import FloatingBanner
from quizeditor.gui.widgets.waiting import is_waiting


class MainWindow(Window):
    def __init__(
        self, features: Sequence[Feature], prepare: Callable[[Window], object] | None = None
    ) -> None:
        """`prepare` builds what is to be seen first, while building is still quick."""
        super().__init__()
        self._features = features
        self.setAcceptDrops(True)
        # Or a tick box that F8 leads to would not show that it has the focus.
        self.setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        with appearance.applied_around():
            self._build()
            if prepare:
                prepare(self)
        document = self.document
        document.was_reset.connect(self._show_page)
        history, findings = document.history.indexChanged, self.diagnosis.updated
        for signal in (document.selected, document.saved, history, findings):
            signal.connect(self._show_state)
        # Queued: the menu that asks for it is about to be deleted, so it must have closed first.
        self.language_changed.connect(self._rebuild, Qt.ConnectionType.QueuedConnection)
        self._restore_size()

    def _build(self) -> None:
        """All that has words in it. Each part replaces, and so deletes, any earlier one."""
        self.commands = Actions(self, (one for each in self._features for one in each.commands))
        self.setMenuBar(self.commands.menu_bar)
        self.actions_at, self.banner = self.commands.at, FloatingBanner()
        self._stack = QStackedWidget()
        self.setCentralWidget(self._stack)
        for feature in self._features:
            feature.set_up(self)
        self._show_page()

    def _rebuild(self) -> None:
        for action in self.actions():
            self.removeAction(action)
        self._pages.clear()
        self._components = {k: v for k, v in self._components.items() if not isinstance(v, QWidget)}
        self._build()

    def _show_page(self) -> None:
        self.statusBar().setVisible(self.document.is_open)
        for page, (is_shown, focus) in self._pages.items():
            if is_shown(self):
                self._stack.setCurrentWidget(page)
                if focus:
                    focus.setFocus()
        self._show_state()

    def _show_state(self) -> None:
        document = self.document
        self.commands.refresh()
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

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            theme.forget_colours()  # In high contrast they are the system's, which have changed.

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        mime = event.mimeData()
        if mime.hasUrls() or clipboard.has_pixels(mime) or clipboard.is_table(mime):
            clipboard.accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        clipboard.accept_as_copy(event)
        for feature in self._features:
            feature.on_drop(self, event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        if is_waiting() or not all(feature.may_close(self) for feature in self._features):
            event.ignore()
            return
        settings.put(window=bytes(self.saveGeometry().toBase64().data()).decode())
        self.closed.emit()
        self.workspace.close()
