"""Shows the covers in rows. A click, Enter or Space opens one."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QListView, QMenu, QStyle

from quizeditor.gui.library.catalogue import Catalogue
from quizeditor.gui.library.cover_painter import CoverPainter, words_height
from quizeditor.gui.library.covers import CoverModel, Index
from quizeditor.gui.widgets.theme import GAP
from quizeditor.i18n import _

_OPENING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
# In lines of text.
_WIDTH, _PICTURE_HEIGHT = 16, 8


class Shelf(QListView):
    chosen = Signal(Path)

    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__(uniformItemSizes=True)
        self._catalogue, self.quizzes = catalogue, CoverModel(catalogue, self)
        self.setModel(self.quizzes)
        self.setItemDelegate(CoverPainter(self.quizzes, self.cell_size))
        self.setAccessibleName(_("My quizzes"))
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSelectionRectVisible(False)
        self.setFrameShape(QListView.Shape.NoFrame)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(self._choose)

    def _choose(self, index: Index) -> None:
        if index.isValid():
            self.chosen.emit(self.quizzes.covers[index.row()].path)

    def cell_size(self) -> QSize:
        """The same with a scroll bar as without, or the rows could change for ever."""
        line = self.fontMetrics().height()
        room = self.width() - self.style().pixelMetric(QStyle.PixelMetric.PM_ScrollBarExtent) - 4
        width = room // max(1, round(room / (_WIDTH * line)))
        picture = min(_PICTURE_HEIGHT * line, round(0.6 * width))
        return QSize(width, picture + words_height(line) + 2 * GAP)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scheduleDelayedItemsLayout()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() is not Qt.FocusReason.MouseFocusReason:
            self.setCurrentIndex(self.currentIndex())  # Selected, so that a screen reader names it.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _OPENING_KEYS:
            self._choose(self.currentIndex())
        elif event.text().isalnum():
            event.ignore()  # Typing goes on in the search.
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        is_by_mouse = event.reason() is QContextMenuEvent.Reason.Mouse
        index = self.indexAt(event.pos()) if is_by_mouse else self.currentIndex()
        if not index.isValid():
            return
        path, menu = self.quizzes.covers[index.row()].path, QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(_("Open"), partial(self.chosen.emit, path))
        forget = menu.addAction(_("Remove from the list"), partial(self._catalogue.forget, path))
        forget.setEnabled(self._catalogue.can_forget(path))
        middle = self.viewport().mapToGlobal(self.visualRect(index).center())
        menu.popup(event.globalPos() if is_by_mouse else middle)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            super().mouseReleaseEvent(event)
