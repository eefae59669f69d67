"""The list of questions. It mirrors the document's selection, and reorders by dragging."""

from itertools import groupby

from PySide6.QtCore import QEvent, QItemSelection, QItemSelectionModel, QPoint, QRect, Qt, Signal
from PySide6.QtGui import (
    QDrag,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QHeaderView, QTableView

from quizeditor.gui.editor.question_list.counts import Counts, paint_no_match
from quizeditor.gui.editor.question_list.heights import RowHeights
from quizeditor.gui.editor.question_list.model import ROWS_MIME, QuestionModel
from quizeditor.gui.editor.question_list.painting import RowPainter
from quizeditor.gui.editor.question_list.sieve import Sieve
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.boxes import paint_flat
from quizeditor.gui.widgets.theme import colours
from quizeditor.i18n import _


class QuestionList(QTableView):
    """A table of one column: a list view would measure every row again after each insertion."""

    # The selection was dropped before the question with this row in the quiz.
    dropped_before = Signal(int)
    entered = Signal()
    typed = Signal(str)

    def __init__(self, window: Window) -> None:
        super().__init__(showGrid=False)
        self.setFrameShape(QTableView.Shape.NoFrame)
        self._window = window
        self._document = document = window.document
        self.rows = QuestionModel(window)
        self.rows.setParent(self)
        self.counts = Counts()  # for the page to place
        self._is_following = False
        self._followed: tuple[int, ...] = ()
        self._drop_row: int | None = None
        self.setModel(self.rows)
        self.setAccessibleName(_("Questions"))
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.viewport().setAutoFillBackground(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setDragDropMode(QTableView.DragDropMode.InternalMove)
        self.setDragDropOverwriteMode(False)
        self.setDropIndicatorShown(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self._heights = RowHeights(self.verticalHeader(), self.rows)
        self._size_rows()

        document.was_reset.connect(self.reload)
        document.changed.connect(self._follow_quiz)
        document.selected.connect(self._follow_selection)
        document.selected.connect(self._show_counts)
        document.pointed.connect(self._scroll_to_current)
        window.diagnosis.updated.connect(self._repaint_rows)
        window.thumbnails.arrived.connect(self._repaint_pictures)
        self.selectionModel().selectionChanged.connect(self._report_selection)
        self.selectionModel().currentChanged.connect(self._report_selection)
        self.doubleClicked.connect(self.entered)
        self._follow_selection()

    def hide_questions(self, sieve: Sieve, is_asked: bool) -> None:
        """What is hidden is never selected, so no command touches a question unseen."""
        document, self.rows.sieve = self._document, sieve
        if not is_asked:
            sieve.reveal(document.selection)
        self._follow_rows()
        self._is_following = True
        kept = [each for each in document.selection if each not in sieve.hidden]
        first = [each._id for each in self.rows.questions[:1]]
        document.select(kept or first or document.selection[:1])
        self._is_following = False
        if self.rows.questions:
            self._follow_selection()
        self.viewport().update()

    def step(self, offset: int) -> None:
        row = self.currentIndex().row() + offset
        if 0 <= row < self.rows.rowCount():
            self._document.select([self.rows.questions[row]._id])

    def reload(self) -> None:
        self._is_following = True
        self.rows.reload()
        self._is_following = False
        self._follow_rows()
        self._follow_selection()

    def _repaint_rows(self) -> None:
        self.viewport().update()

    def _repaint_pictures(self) -> None:
        self.viewport().update(0, 0, self._painter.right_of_pictures(), self.viewport().height())

    def _follow_rows(self) -> None:
        self._is_following, headings = True, self.rows.headings
        self.rows.follow()
        self._heights.follow()
        self._is_following = False
        if self.rows.headings is not headings:
            self.viewport().update()
        self._show_counts()

    def _follow_quiz(self) -> None:
        self._follow_rows()
        # Typing moves no row, and the selection may be a very long one.
        is_typing = self._document.edited_row is not None and bool(self.rows.questions)
        if not (is_typing and self._document.selection == self._followed):
            self._follow_selection()

    def _show_counts(self) -> None:
        found = len(self.rows.questions) if self.rows.sieve.is_filtering else None
        self.counts.show_counts(found, len(self._document.selection))

    def _selected_ids(self) -> list[int]:
        """The current question first."""
        questions, current = self.rows.questions, self.currentIndex().row()
        spans = self.selectionModel().selection()
        rows = [row for span in spans.toList() for row in range(span.top(), span.bottom() + 1)]
        return [questions[row]._id for row in sorted(set(rows), key=lambda row: row != current)]

    def _report_selection(self) -> None:
        # The form always shows a question, so a click that would select nothing changes nothing.
        if not self._is_following and (ids := self._selected_ids()):
            self._is_following = True
            self._document.select(ids)
            self._is_following = False

    def _follow_selection(self) -> None:
        wanted = self._followed = self._document.selection
        if not self._is_following and self.rows.sieve.reveal(wanted):
            # Undo, or the way to a problem, has led to a question that a filter hid.
            self._follow_rows()
        if self._is_following or tuple(self._selected_ids()) == wanted:
            return
        rows = self.rows.questions.rows_of(wanted)
        selection = QItemSelection()
        for _offset, run in groupby(enumerate(rows), lambda pair: pair[1] - pair[0]):
            span = [row for _position, row in run]
            selection.select(self.rows.index(span[0]), self.rows.index(span[-1]))
        flags = QItemSelectionModel.SelectionFlag
        self._is_following = True
        if wanted and (current := self.rows.questions.row_of(wanted[0])) is not None:
            self.selectionModel().setCurrentIndex(self.rows.index(current), flags.NoUpdate)
        self.selectionModel().select(selection, flags.ClearAndSelect)
        self._is_following = False
        self._scroll_to_current()

    def _scroll_to_current(self) -> None:
        # The scroll bar learns of new rows only when the view lays itself out.
        self.updateGeometries()
        self.scrollTo(self.currentIndex())

    def _size_rows(self) -> None:
        self._painter = RowPainter(self.font(), self.rows, self._window)
        self._heights.set_heights(self._painter.row_height, self._painter.heading_height)
        self.verticalScrollBar().setSingleStep(self._painter.row_height // 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A message above the list must not push the current question out of it."""
        row = self.visualRect(self.currentIndex())
        super().resizeEvent(event)
        if row.isValid() and self.viewport().height() <= row.bottom() <= event.oldSize().height():
            self._scroll_to_current()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._size_rows()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered.emit()
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            # In a table these would go along the row.
            if shift := event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                modifiers = shift | Qt.KeyboardModifier.ControlModifier
                super().keyPressEvent(QKeyEvent(event.type(), event.key(), modifiers))
            else:
                row = 0 if event.key() == Qt.Key.Key_Home else self.rows.rowCount() - 1
                self.setCurrentIndex(self.rows.index(row))
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Qt's own would read every row for each letter, and find only how a question begins."""
        if search.strip() and search.isprintable():
            self.typed.emit(search)

    def startDrag(self, supported: Qt.DropAction) -> None:
        """Without a picture of the rows, which would hide the line that shows where they go."""
        drag = QDrag(self)
        drag.setMimeData(self.rows.mimeData(()))
        drag.exec(Qt.DropAction.MoveAction)

    def _gap_at(self, point: QPoint) -> int:
        row = self.rowAt(max(0, point.y()))
        if row < 0:
            return self.rows.rowCount()
        bottom = self.rowViewportPosition(row) + self.rowHeight(row)
        return row + (point.y() > bottom - self._painter.row_height // 2)

    def _is_reordering(self, event: QDropEvent) -> bool:
        # Any other drop is the window's business.
        is_ours = event.mimeData().hasFormat(ROWS_MIME) and event.source() in (self, None)
        event.setAccepted(is_ours)
        return is_ours

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if self._is_reordering(event):
            self.setState(QTableView.State.DraggingState)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        super().dragMoveEvent(event)  # This scrolls near the edges.
        if self._is_reordering(event):
            self._show_gap(self._gap_at(event.position().toPoint()))

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        super().dragLeaveEvent(event)
        self._show_gap(None)

    def dropEvent(self, event: QDropEvent) -> None:
        self.stopAutoScroll()
        self.setState(QTableView.State.NoState)
        self._show_gap(None)
        if self._is_reordering(event) and (count := self.rows.rowCount()):
            gap = self._gap_at(event.position().toPoint())
            before = self.rows.number_of(gap) - 1 if gap < count else self.rows.number_of(count - 1)
            self.dropped_before.emit(before)

    def _show_gap(self, row: int | None) -> None:
        self._drop_row = row
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            paint_flat(painter, event.rect(), colours().panel)
            self._paint_rows(painter, event.rect())
        if self.rows.sieve.hidden and not self.rows.questions:
            paint_no_match(self.viewport())
        if (row := self._drop_row) is not None:
            above = self.visualRect(self.rows.index(row - 1))
            line = QRect(0, max(0, above.bottom() - 1), self.viewport().width(), 3)
            with QPainter(self.viewport()) as painter:
                paint_flat(painter, line, colours().accent)

    def _paint_rows(self, painter: QPainter, dirty: QRect) -> None:
        rows, width, first = self._painter, self.viewport().width(), self.rowAt(dirty.top())
        top, bottom = self.rowViewportPosition(first), dirty.bottom()
        spans = [(each.top(), each.bottom()) for each in self.selectionModel().selection().toList()]
        focused = self.currentIndex().row() if self.hasFocus() else None
        for row in range(first, len(self.rows.questions) if first >= 0 else first):
            if heading := self.rows.headings.get(row):
                rows.paint_heading(painter, top, width, heading)
                top += rows.heading_height
            is_selected = any(start <= row <= end for start, end in spans)
            if is_selected or row == focused:
                rows.paint_ground(painter, top, width, is_selected, row == focused)
            rows.paint_row(painter, top, width, row, dirty)
            if (top := top + rows.row_height) > bottom:
                break
