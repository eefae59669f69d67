"""A list of whole sentences, each wrapped to the list's width."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtWidgets import QListWidget, QStyledItemDelegate, QStyleOptionViewItem


class _Sentence(QStyledItemDelegate):
    """Qt measures a row wider than it paints it, and then cuts off a line that only just fits."""

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        narrower = QStyleOptionViewItem(option)
        narrower.rect = option.rect.adjusted(0, 0, -2 * option.fontMetrics.height(), 0)
        return super().sizeHint(narrower, index)


def sentence_list(name: str) -> QListWidget:
    result = QListWidget()
    result.setAccessibleName(name)
    result.setItemDelegate(_Sentence(result))
    result.setWordWrap(True)
    result.setSpacing(3)
    result.setTextElideMode(Qt.TextElideMode.ElideNone)
    result.setSelectionMode(QListWidget.SelectionMode.NoSelection)
    result.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
    result.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return result
