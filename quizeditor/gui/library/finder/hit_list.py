"""The questions that were found, each with a box to tick."""

from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QEvent,
    QModelIndex,
    QObject,
    QPointF,
    QRect,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QTextCharFormat, QTextLayout
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTreeView

from quizeditor.gui.library.catalogue import Catalogue
from quizeditor.gui.library.covers import Index
from quizeditor.gui.library.finder.captions import answer_of, text_of
from quizeditor.gui.library.finder.ticks import Ticks, is_ticking
from quizeditor.gui.widgets.icons import icon, paint_icon
from quizeditor.gui.widgets.plain import tooltip
from quizeditor.gui.widgets.theme import GAP, colours, scaled_font
from quizeditor.i18n import _
from quizeditor.library.searching import Hit
from quizeditor.library.words import matches_in
from quizeditor.text.cleaning import qt_length

_Role = Qt.ItemDataRole
_TOP = QModelIndex()


class _Hits(QAbstractListModel):
    def __init__(self, ticks: Ticks, parent: QObject) -> None:
        super().__init__(parent)
        self.hits: list[Hit] = []
        self.words: tuple[str, ...] = ()  # that were searched for
        self._ticks = ticks

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.hits)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        hit = self.hits[index.row()]
        match role:
            case _Role.CheckStateRole:
                return Qt.CheckState.Checked if hit in self._ticks else Qt.CheckState.Unchecked
            case _Role.DecorationRole:
                return icon(hit.entry.medium or f"kind-{hit.entry.kind}")
            case _Role.AccessibleTextRole:
                return f"{text_of(hit)}\n{answer_of(hit, self.words)}\n{hit.quiz_name}"
            case _Role.ToolTipRole:
                return tooltip(f"{text_of(hit)}\n{answer_of(hit, self.words)}")
        return None


class HitList(QTreeView):
    """Space, Enter, a click on the left or a double click ticks a question."""

    current_changed = Signal()

    def __init__(self, ticks: Ticks, catalogue: Catalogue) -> None:
        super().__init__(rootIsDecorated=False, uniformRowHeights=True, headerHidden=True)
        self.setAccessibleName(_("Questions that were found"))
        self._ticks, self._model = ticks, _Hits(ticks, self)
        self._catalogue = catalogue
        self.setModel(self._model)
        self.setItemDelegate(_HitPainter(self))
        self.setVerticalScrollMode(QTreeView.ScrollMode.ScrollPerPixel)
        ticks.changed.connect(self.viewport().update)

    @property
    def hits(self) -> list[Hit]:
        return self._model.hits

    @property
    def words(self) -> tuple[str, ...]:
        return self._model.words

    def trouble_of(self, hit: Hit) -> str:
        """The name of an icon, or empty if the question is ready and can be fetched."""
        cover = self._catalogue.covers.get(hit.path)
        return hit.entry.problem if cover and cover.is_at_hand else "warning"

    @property
    def current(self) -> Hit | None:
        return self.hits[self.currentIndex().row()] if self.currentIndex().isValid() else None

    def show_hits(self, hits: list[Hit], words: tuple[str, ...], *, stays: bool) -> None:
        """If it `stays`, the current question and the scroll bar keep their places."""
        self._model.words = words
        self.viewport().update()
        if hits == self.hits:
            return
        current, top = self.current, self.verticalScrollBar().value() if stays else 0
        self._model.beginResetModel()
        self._model.hits = hits
        self._model.endResetModel()
        row = hits.index(current) if stays and current and current in hits else 0
        self.setCurrentIndex(self._model.index(row))
        self.executeDelayedItemsLayout()
        self.verticalScrollBar().setValue(top)
        self.current_changed.emit()

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self.current_changed.emit()

    def _toggle(self, index: Index) -> None:
        if index.isValid():
            hit = self.hits[index.row()]
            self._ticks.set([hit], hit not in self._ticks)
            self._model.dataChanged.emit(index, index)

    def _is_on_box(self, event: QMouseEvent) -> bool:
        return event.position().x() < 3 * self.fontMetrics().height()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_ticking(event):
            self._toggle(self.currentIndex())
        elif event.text().strip() and event.text().isprintable():
            event.ignore()  # Typing goes on in the search.
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        is_double = event.type() == QEvent.Type.MouseButtonDblClick
        if event.button() is Qt.MouseButton.LeftButton and self._is_on_box(event) != is_double:
            self._toggle(self.indexAt(event.position().toPoint()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)


class _HitPainter(QStyledItemDelegate):
    """The style paints the ground, the box and the icon. The words that were found are bold."""

    def __init__(self, view: HitList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, 2 * option.fontMetrics.height() + 2 * GAP)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        hit, line = self._view.hits[index.row()], option.fontMetrics.height()
        styled = QStyleOptionViewItem(option)
        self.initStyleOption(styled, index)
        element = QStyle.SubElement.SE_ItemViewItemDecoration
        left = self._view.style().subElementRect(element, styled, self._view).right() + GAP
        first = QRect(left, option.rect.y() + GAP - 1, option.rect.right() - GAP - left, line)
        second = first.translated(0, line + 2)
        painter.save()
        if trouble := self._view.trouble_of(hit):
            paint_icon(painter, QRect(first.right() - line, first.y(), line, line), trouble)
            first.adjust(0, 0, -line - GAP, 0)
        painter.setFont(scaled_font(1))
        self._paint_line(painter, first, text_of(hit), colours().ink)
        painter.setFont(scaled_font(0.9))
        metrics, elide = painter.fontMetrics(), Qt.TextElideMode.ElideRight
        name = metrics.elidedText(hit.quiz_name, elide, second.width() // 3)
        painter.setPen(colours().muted)
        painter.drawText(second, Qt.AlignmentFlag.AlignRight, name)
        second.adjust(0, 0, -metrics.horizontalAdvance(name) - 2 * GAP, 0)
        self._paint_line(painter, second, answer_of(hit, self._view.words), colours().muted)
        painter.restore()

    def _paint_line(self, painter: QPainter, box: QRect, text: str, colour: QColor) -> None:
        room = box.width() - len(self._view.words) * GAP  # Bold letters are wider.
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room)
        found = QTextCharFormat()
        found.setFontWeight(700)
        found.setForeground(colours().ink)
        layout, formats = QTextLayout(text, painter.font()), []
        for start, end in matches_in(text, self._view.words):
            formats.append(part := QTextLayout.FormatRange())
            part.start, part.length = qt_length(text[:start]), qt_length(text[start:end])
            part.format = found
        layout.setFormats(formats)
        layout.beginLayout()
        layout.createLine()
        layout.endLayout()
        painter.setPen(colour)
        painter.setClipRect(box.adjusted(0, -2, 0, 2))
        layout.draw(painter, QPointF(box.topLeft()))
        painter.setClipping(False)
