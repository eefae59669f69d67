"""The table of what is proposed, in which each proposal has a tick that strikes it."""

from collections.abc import Sequence

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QFont, QIcon, QKeyEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTreeView

from quizeditor.distractors.plans import Line
from quizeditor.gui.state.thumbnails import SMALL, Thumbnails
from quizeditor.gui.widgets.icons import icon
from quizeditor.gui.widgets.plain import bold, tooltip
from quizeditor.gui.widgets.theme import colours
from quizeditor.i18n import _
from quizeditor.model.item import Item
from quizeditor.text.cleaning import one_line

_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_LONGEST = 200
_ROW_LINES, _PICTURED_ROW_LINES = 1.6, 2.6


def _remarks(line: Line) -> str:
    return " ".join(map(str, line.remarks))


def _item_at(line: Line, column: int) -> Item:
    """A line that offers nothing is one wide cell. The others begin with their number."""
    if not line.offers:
        text = one_line(line.shown[0].text, _LONGEST if line.is_heading else 40)
        words = text if line.is_heading else f"{line.row + 1}  {text} – {_remarks(line)}"
        return Item() if column else Item(words)
    cells = [Item(str(line.row + 1)), *line.shown, *line.offers]
    return cells[column] if column < len(cells) else Item()


class _Lines(QAbstractTableModel):
    def __init__(self, parent: "Preview", thumbnails: Thumbnails) -> None:
        super().__init__(parent)
        self._thumbnails = thumbnails
        self.lines: Sequence[Line] = ()
        self.headings: Sequence[str] = ()
        self.row_height = 0

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.headings)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> object:
        return self.headings[section] if role == _Role.DisplayRole else None

    def _offer_at(self, index: _Index) -> int | None:
        line = self.lines[index.row()]
        at = index.column() - 1 - len(line.shown)
        return at if 0 <= at < len(line.offers) else None

    def flags(self, index: _Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        is_offer = index.isValid() and self._offer_at(index) is not None
        return flags | Qt.ItemFlag.ItemIsUserCheckable if is_offer else flags

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> object:
        line, at, column = self.lines[index.row()], self._offer_at(index), index.column()
        item, is_first = _item_at(line, column), not (column or line.is_heading)
        if role in (_Role.DisplayRole, _Role.AccessibleTextRole):
            return one_line(item.text if role == _Role.DisplayRole else item.reading, _LONGEST)
        if role == _Role.ToolTipRole:
            return tooltip(_remarks(line) if is_first else item.text)
        if role == _Role.DecorationRole:
            if is_first and line.notes:
                return icon("warning" if line.offers else "notice")
            return item.image and self._picture(item.image.src)
        if role == _Role.CheckStateRole and at is not None:
            return Qt.CheckState.Unchecked if at in line.struck else Qt.CheckState.Checked
        if role == _Role.FontRole and at in line.struck:
            font = QFont()
            font.setStrikeOut(True)
            return font
        if role == _Role.FontRole and line.is_heading:
            return bold()
        if role == _Role.ForegroundRole and is_first:
            return colours().muted
        return QSize(0, self.row_height) if role == _Role.SizeHintRole else None

    def _picture(self, src: str) -> QIcon | QPixmap:
        if not (image := self._thumbnails.get(src, SMALL)):
            return icon("picture")
        room, smooth = self.row_height - 4, Qt.TransformationMode.SmoothTransformation
        fitted = image.scaled(2 * room, room, Qt.AspectRatioMode.KeepAspectRatio, smooth)
        return QPixmap.fromImage(fitted)

    def setData(self, index: _Index, value: object, role: int = _Role.EditRole) -> bool:
        """Only a tick can be set."""
        if (at := self._offer_at(index)) is None:
            return False
        self.lines[index.row()].struck ^= {at}
        self.announce(index.row())
        return True

    def announce(self, row: int) -> None:
        self.dataChanged.emit(self.index(row, 0), self.index(row, len(self.headings) - 1))


class Preview(QTreeView):
    changed = Signal()
    moved = Signal()

    def __init__(self, thumbnails: Thumbnails) -> None:
        super().__init__(rootIsDecorated=False, uniformRowHeights=True)
        self._lines = _Lines(self, thumbnails)
        self._question_share = 1  # its column's width, in those of the answers
        self.setModel(self._lines)
        self.setAccessibleName(_("Preview"))
        self.setAlternatingRowColors(True)
        self.setSelectionBehavior(QTreeView.SelectionBehavior.SelectItems)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.header().setSectionsMovable(False)
        self.header().setTextElideMode(Qt.TextElideMode.ElideRight)
        self._lines.dataChanged.connect(self.changed)
        self.selectionModel().currentChanged.connect(self.moved)
        thumbnails.arrived.connect(self.viewport().update)

    @property
    def line(self) -> Line | None:
        index = self.currentIndex()
        return self._lines.lines[index.row()] if index.isValid() else None

    @property
    def in_full(self) -> str:
        """The current cell's text, which its column may have cut short, and its line's remarks."""
        if (line := self.line) is None:
            return ""
        column = self.currentIndex().column()
        item = _item_at(line, column) if line.offers and column else line.shown[0]
        return " – ".join(filter(None, (one_line(item.text, 2 * _LONGEST), _remarks(line))))

    def show_lines(self, lines: Sequence[Line], headings: Sequence[str]) -> None:
        """`headings` are those of what the lines show and offer."""
        model = self._lines
        if lines is model.lines:
            model.announce(self.currentIndex().row())
            return
        offering = [(row, line) for row, line in enumerate(lines) if line.offers]
        has_pictures = any(each.image for _row, line in offering for each in line.shown)
        lengths = (
            len(line.shown[0].text) - 2 * len(line.offers[0].text) for _row, line in offering
        )
        self._question_share = 2 if sum(lengths) > 0 else 1
        model.beginResetModel()
        model.lines, model.headings = lines, ["", *headings]
        height = _PICTURED_ROW_LINES if has_pictures else _ROW_LINES
        model.row_height = round(height * self.fontMetrics().height())
        model.endResetModel()
        self._fit_columns()
        for row, line in enumerate(lines):
            if not line.offers:
                self.setFirstColumnSpanned(row, _ROOT, True)
        first = ((row, 1 + len(line.shown)) for row, line in offering)
        self.setCurrentIndex(model.index(*next(first, (0, 0))))

    def _fit_columns(self) -> None:
        metrics, model = self.fontMetrics(), self._lines
        highest = max((line.row + 1 for line in model.lines), default=0)
        numbers = metrics.horizontalAdvance(str(highest)) + 3 * metrics.height()
        shares = [self._question_share, *[1] * (len(model.headings) - 2)]
        self.setColumnWidth(0, numbers)
        for column, share in enumerate(shares, 1):
            self.setColumnWidth(column, (self.viewport().width() - numbers) * share // sum(shares))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index, key = self.currentIndex(), event.key()
        if key in (Qt.Key.Key_Space, Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and index.isValid():
            self._lines.setData(index, None)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()  # On macOS the view would take it for editing.
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Qt would put each of thousands of rows into words."""
