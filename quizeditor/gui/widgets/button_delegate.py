"""Paints a table's cells as buttons."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QPushButton,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionButton,
    QStyleOptionViewItem,
    QTableView,
)


class ButtonDelegate(QStyledItemDelegate):
    """A real button in each row would be slow with thousands of rows."""

    def __init__(self, view: QTableView) -> None:
        super().__init__(view)
        # Never shown: it tells the style sheet to paint a button.
        self._sample = QPushButton(view)
        self._sample.hide()

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        if text := index.data():
            look = QStyleOptionButton()
            look.initFrom(self._sample)
            look.text, look.rect = text, option.rect.adjusted(2, 2, -2, -2)
            look.state = QStyle.StateFlag.State_Enabled | QStyle.StateFlag.State_Raised
            look.state |= option.state & (
                QStyle.StateFlag.State_HasFocus | QStyle.StateFlag.State_MouseOver
            )
            element = QStyle.ControlElement.CE_PushButton
            self._sample.style().drawControl(element, look, painter, self._sample)
