"""The photos one below the other, each with a field for its answer.

Only the current row has a real field. The others are painted, so a long list opens at once.
"""

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QImage, QKeyEvent, QKeySequence, QPainter, QPen
from PySide6.QtWidgets import QLineEdit, QStyledItemDelegate, QStyleOptionViewItem, QTreeView

from quizeditor.gui.pictures.photos.batch import Batch, Index, Photo
from quizeditor.gui.widgets.icons import paint_icon
from quizeditor.gui.widgets.theme import GAP, RADIUS, colours
from quizeditor.i18n import _
from quizeditor.render.pictures import paint_picture
from quizeditor.text.cleaning import clean

_Key = Qt.Key
_STEPS: dict[int, int] = {
    _Key.Key_Up: -1,
    _Key.Key_Down: 1,
    _Key.Key_PageUp: -5,
    _Key.Key_PageDown: 5,
}
_LONGEST_PASTE = 1_000_000


class PhotoList(QTreeView):
    moved = Signal()
    # How many lines of a pasted list found no photo.
    pasted = Signal(int)

    def __init__(self, batch: Batch) -> None:
        super().__init__(headerHidden=True, rootIsDecorated=False, uniformRowHeights=True)
        self._batch = batch
        self.line = _AnswerLine(self, batch)
        self.setAccessibleName(_("Pictures"))
        self.setVerticalScrollMode(QTreeView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_Row(self, batch))
        self.setModel(batch)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.pressed.connect(lambda: self.line.setFocus())
        self.line.textEdited.connect(self._take_text)
        batch.dataChanged.connect(self._show_answer)
        self.go_to(0)

    @property
    def row(self) -> int:
        return max(0, self.currentIndex().row())

    @property
    def photo(self) -> Photo:
        return self._batch.photos[self.row]

    def on_view(self) -> list[Photo]:
        first = max(0, self.indexAt(self.viewport().rect().topLeft()).row())
        count = self.viewport().height() // self.sizeHintForRow(0) + 2
        return [self.photo, *self._batch.photos[first : first + count]]

    def go_to(self, row: int) -> None:
        self.setCurrentIndex(self._batch.index(max(0, min(row, len(self._batch.photos) - 1))))

    def go_on(self, step: int) -> bool:
        """To the next photo up or down that will be added. Whether there was one."""
        photos = self._batch.photos
        rows = range(self.row + step, len(photos) if step > 0 else -1, step)
        if (row := next((row for row in rows if photos[row].is_wanted), None)) is not None:
            self.go_to(row)
        return row is not None

    def places(self, row: QRect) -> tuple[QRect, QRect, QRect]:
        """Of a row's thumbnail, caption and field. Its tick comes before them."""
        line, inner = self.fontMetrics().height(), row.adjusted(0, GAP // 2, -GAP, -GAP // 2)
        picture = QRect(
            inner.x() + line + 2 * GAP, inner.y(), inner.height() * 4 // 3, inner.height()
        )
        inner.setLeft(picture.right() + GAP + 1)
        caption = QRect(inner.x(), inner.y(), inner.width(), line)
        return picture, caption, inner.adjusted(0, line + 2, 0, 0)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self.line.setText(self.photo.answer)
        self.line.selectAll()
        self.line.setAccessibleName(_("Answer for {name}").format(name=self.photo.name))
        self._place_line()
        self.moved.emit()

    def updateGeometries(self) -> None:
        super().updateGeometries()
        if self.model():  # Qt 6.8 calls this while the list is being made.
            self._place_line()

    def _place_line(self) -> None:
        self.line.setGeometry(self.places(self.visualRect(self.currentIndex()))[2])

    def _show_answer(self) -> None:
        self.line.setAccessibleDescription("" if self.photo.is_wanted else self.photo.caption)
        if self.line.text() != self.photo.answer:
            self.line.setText(self.photo.answer)

    def _take_text(self, text: str) -> None:
        if "\n" in clean(text):
            self.pasted.emit(self._batch.fill(self.row, text))
        else:
            self.photo.typed = text
            self.scrollTo(self.currentIndex())


class _AnswerLine(QLineEdit):
    def __init__(self, photos: PhotoList, batch: Batch) -> None:
        super().__init__(photos.viewport(), placeholderText=_("Answer"), maxLength=_LONGEST_PASTE)
        self._photos, self._batch = photos, batch

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() is Qt.FocusReason.OtherFocusReason:
            self.selectAll()  # What she types replaces the proposal, in the first row too.

    def focusNextPrevChild(self, is_forward: bool, /) -> bool:
        """Tab visits each photo, and then leaves."""
        return self._photos.go_on(1 if is_forward else -1) or super().focusNextPrevChild(is_forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (_Key.Key_Return, _Key.Key_Enter):
            self.focusNextChild()
        elif step := _STEPS.get(event.key()):
            self._photos.go_to(self._photos.row + step)
        elif event.matches(QKeySequence.StandardKey.Undo) and not self.isUndoAvailable():
            self._batch.undo_fill()
            self._photos.pasted.emit(0)
        elif event.key() == _Key.Key_Escape:
            self.window().close()
        else:
            super().keyPressEvent(event)
            event.accept()  # Or the list would take it.


class _Row(QStyledItemDelegate):
    def __init__(self, photos: PhotoList, batch: Batch) -> None:
        super().__init__(photos)
        self._photos, self._batch = photos, batch

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        photos = self._photos
        return QSize(1, photos.fontMetrics().height() + photos.line.sizeHint().height() + GAP + 2)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        photo, now = self._batch.photos[index.row()], colours()
        picture, caption, field = self._photos.places(option.rect)
        painter.save()
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        painter.setPen(now.wrong if photo.problem else now.muted)
        _write(painter, caption, photo.caption)
        painter.setOpacity(1 if photo.is_wanted or photo.problem else 0.35)
        paint_photo(painter, picture, photo, photo.thumbnail)
        painter.setOpacity(1 if photo.is_wanted else 0.35)
        painter.setPen(QPen(now.line, 1))
        painter.setBrush(now.field)
        painter.drawRoundedRect(QRectF(field).adjusted(0.5, 0.5, -0.5, -0.5), RADIUS, RADIUS)
        painter.setPen(now.ink if photo.answer else now.muted)
        _write(painter, field.adjusted(GAP + 3, 0, -GAP, 0), photo.answer or _("Answer"))
        painter.restore()


def _write(painter: QPainter, box: QRect, text: str) -> None:
    shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, shown)


def paint_photo(painter: QPainter, box: QRect, photo: Photo, image: QImage | None) -> None:
    """Or a sign that it is still to come, or cannot be used."""
    if image is not None and not (image.isNull() or photo.problem):
        paint_picture(painter, QRectF(box), image)
        return
    sign = QRect(QPoint(), QSize(2, 2) * painter.fontMetrics().height())
    sign.moveCenter(box.center())
    name = "error" if photo.problem else "picture"
    paint_icon(painter, sign, name, is_enabled=bool(photo.problem))
