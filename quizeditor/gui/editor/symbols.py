"""A palette of the signs that a keyboard lacks."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QLineEdit,
    QTableWidget,
    QTableWidgetItem,
    QTextEdit,
    QWidget,
)

from quizeditor.gui.editor.page import EditorPage
from quizeditor.gui.editor.topic_box import TopicBox
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets import layouts
from quizeditor.i18n import _

_ROWS = (
    "²³⁰¹⁴⁵⁶⁷⁸⁹⁺⁻ⁿ°",
    "₂₃₀₁₄₅₆₇₈₉‰′″℃",
    "½⅓⅔¼¾⅕⅙⅛×·÷−±√",
    "≈≠≤≥∞∠⊥∥△∈∪∩⊂∅",
    "παβγδελμρσφωΔΩ",
    "→←↑↓↔⇒⇌✓♩♪♭♯€£",
    "čšžćđČŠŽĆĐ„“»«",
    "äöüßÄÖÜàèéìòùÈ",
)


class SymbolPalette(QDialog):
    """Closes on the first pick, and types it where the cursor was."""

    def __init__(self, parent: QWidget, field: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._field = field
        self.grid = grid = QTableWidget(len(_ROWS), len(_ROWS[0]))
        grid.setAccessibleName(_("Symbols"))
        grid.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        grid.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        grid.setTextElideMode(Qt.TextElideMode.ElideNone)
        font = grid.font()
        font.setPointSizeF(font.pointSizeF() * 1.35)
        grid.setFont(font)
        side = round(grid.fontMetrics().height() * 1.35)
        for header in (grid.horizontalHeader(), grid.verticalHeader()):
            header.hide()
            header.setMinimumSectionSize(side)
            header.setDefaultSectionSize(side)
        for row, signs in enumerate(_ROWS):
            for column, sign in enumerate(signs):
                item = QTableWidgetItem(sign)
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                grid.setItem(row, column, item)
        for bar in (grid.setHorizontalScrollBarPolicy, grid.setVerticalScrollBarPolicy):
            bar(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        grid.ensurePolished()  # The style sheet widens the frame.
        frame = 2 * grid.frameWidth()
        grid.setFixedSize(side * grid.columnCount() + frame, side * grid.rowCount() + frame)
        grid.setCurrentCell(0, 0)
        grid.cellClicked.connect(self._type)
        self.setLayout(layouts.column(grid))
        grid.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._type(self.grid.currentRow(), self.grid.currentColumn())
        else:
            super().keyPressEvent(event)

    def _type(self, row: int, column: int) -> None:
        self.close()
        self._field.setFocus()
        typed = QInputMethodEvent()
        typed.setCommitString(_ROWS[row][column])
        QApplication.sendEvent(self._field, typed)


def show_symbols(window: Window) -> None:
    field = window.focusWidget()
    if field is None or not isinstance(field, QTextEdit | QLineEdit | TopicBox):
        field = window.component(EditorPage).form.text
    palette = SymbolPalette(window, field)
    palette.adjustSize()
    room, below = window.screen().availableGeometry(), field.mapToGlobal(QPoint(0, field.height()))
    if below.y() + palette.height() > room.bottom():
        below.setY(max(room.top(), below.y() - field.height() - palette.height()))
    palette.move(min(below.x(), room.right() - palette.width()), below.y())
    palette.show()
