"""The main window as features see it: the open quiz, the banner, and the places for commands."""

from collections.abc import Callable
from typing import TypeVar, cast

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from quizeditor.gui.safety.disk_watch import DiskWatch
from quizeditor.gui.safety.keeper import RecoveryKeeper
from quizeditor.gui.safety.picture_keeper import PictureKeeper
from quizeditor.gui.safety.sessions import Session
from quizeditor.gui.shell.places import Place
from quizeditor.gui.state.diagnosis import Diagnosis
from quizeditor.gui.state.document import Document
from quizeditor.gui.state.thumbnails import Thumbnails
from quizeditor.gui.widgets.floating_banner import FloatingBanner
from quizeditor.storage.history.recovery import RecoveryWriter

Component = TypeVar("Component")


class Workspace:
    """What a window keeps for as long as it lives, whatever its widgets' language."""

    def __init__(self, parent: QObject) -> None:
        self.session = Session()
        writer = RecoveryWriter(self.session.folder)
        self.document = document = Document(writer.store, parent)
        self.diagnosis = Diagnosis(document)
        self.thumbnails = Thumbnails(document)
        self.keeper = RecoveryKeeper(document, writer, is_findable=self.session.is_findable)
        self.disk_watch = DiskWatch(document)
        # After the watch, whose lock is flushed on this thread and would wait behind the copies.
        self.picture_keeper = PictureKeeper(document)
        self.picture_keeper.copied.connect(self.keeper.keep_soon)
        self.disk_watch.changed_on_disk.connect(self.keeper.keep_soon)

    def close(self) -> None:
        """Once the teacher has saved, or has chosen not to."""
        self.document.history.blockSignals(True)
        workers = self.picture_keeper, self.diagnosis, self.thumbnails, self.keeper, self.disk_watch
        for worker in workers:
            worker.stop()
        self.session.end()


class Window(QMainWindow):
    """A change of language replaces the banner, the actions and all other widgets."""

    language_changed = Signal()
    closed = Signal()

    banner: FloatingBanner
    # In order, with a separator between groups.
    actions_at: dict[Place, list[QAction]]
    _stack: QStackedWidget

    def __init__(self) -> None:
        super().__init__()
        self.workspace = Workspace(self)
        self.document, self.diagnosis = self.workspace.document, self.workspace.diagnosis
        self.thumbnails = self.workspace.thumbnails
        self._components: dict[object, object] = {}
        self._pages: dict[QWidget, tuple[Condition, QWidget | None]] = {}

    def component(self, kind: Callable[["Window"], Component]) -> Component:
        """This window's one `kind(window)`, which is made when it is first asked for.

        A widget lasts until the language changes, and anything else as long as the window.
        """
        if kind not in self._components:
            self._components[kind] = kind(self)
        return cast(Component, self._components[kind])

    def add_page(self, page: QWidget, is_shown: "Condition", focus: QWidget | None = None) -> None:
        """`page` fills the window whenever a quiz is opened or closed and `is_shown` holds."""
        self._pages[page] = is_shown, focus
        self._stack.addWidget(page)


Condition = Callable[[Window], bool]


def has_quiz(window: Window) -> bool:
    return window.document.is_open


def has_question(window: Window) -> bool:
    return window.document.question is not None
