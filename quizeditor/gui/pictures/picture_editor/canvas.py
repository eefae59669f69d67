"""Shows the picture as it will be saved, and takes the mouse and the keys that change it."""

from dataclasses import dataclass

from PySide6.QtCore import QEvent, QLineF, QPointF, QRect, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QTransform,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from quizeditor.gui.pictures.picture_editor.draft import Draft
from quizeditor.i18n import _
from quizeditor.render.marks import box_of, paint_marks
from quizeditor.render.sketch import Look, Mark, Shape, Sketch

_MARGIN = 12
# How near the mouse must come, and how far it must go for a click to become a drag.
_REACH, _SLACK = 8, 4
_STEPS_ACROSS = 100
_DIRECTIONS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_Cursor = Qt.CursorShape
_Grip = tuple[str, str]


@dataclass
class _Drag:
    before: Sketch
    start: QPointF
    mark: Mark
    grip: _Grip | None
    is_new: bool
    has_moved: bool = False


class Canvas(QWidget):
    # A new mark, made with the mouse.
    drawn = Signal(object)

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self._look = Look()
        self._drag: _Drag | None = None
        self._scaled: tuple[object, QImage] = (None, QImage())
        self.setAccessibleName(_("Picture"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(200, 120)
        self.setMouseTracking(True)

    def show_look(self, look: Look) -> None:
        self._look = look
        self.update()

    def to_screen(self) -> QTransform:
        area = QRectF(box_of(self._draft.area))
        room = QSizeF(self.size() - QSize(2 * _MARGIN, 2 * _MARGIN))
        scale = min(room.width() / area.width(), room.height() / area.height())
        place = QTransform().translate(self.width() / 2, self.height() / 2).scale(scale, scale)
        return place.translate(-area.center().x(), -area.center().y())

    def _in_picture(self, point: QPointF) -> tuple[int, int]:
        place = self.to_screen().inverted()[0].map(point)
        return round(place.x()), round(place.y())

    def _box(self, mark: Mark) -> QRectF:
        return self.to_screen().mapRect(QRectF(box_of(mark)))

    def _grips(self, mark: Mark) -> dict[_Grip, QPointF]:
        box, to_screen = self._box(mark), self.to_screen()
        # On a short side, a grip in the middle would leave nothing to move the box by.
        return {
            (x, y): to_screen.map(QPointF(*mark.place_of((x, y))))
            for x, y in mark.grips()
            if (x and y) or min(box.width(), box.height()) > 4 * _REACH
        }

    # Painting

    def paintEvent(self, event: QPaintEvent) -> None:
        draft, target = self._draft, self._box(self._draft.area)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self.palette().window().color().darker(125))
            if self.hasFocus():
                painter.setPen(QPen(self.palette().highlight(), 2))
                painter.drawRect(self.rect().adjusted(1, 1, -1, -1))
            painter.save()
            painter.setClipRect(target)
            # On white, as the preview and the pupils' screens have it.
            painter.fillRect(target, Qt.GlobalColor.white)
            painter.drawImage(target, self._fitted(box_of(draft.area), target.size()))
            painter.setTransform(self.to_screen())
            paint_marks(painter, draft.sketch, self._look)
            painter.restore()
            if draft.is_cropping:
                outside = QPainterPath()
                outside.addRect(target)
                outside.addRect(self._box(draft.sketch.crop))
                painter.fillPath(outside, QColor(0, 0, 0, 150))
            if mark := draft.selected:
                self._paint_selection(painter, mark)

    def _fitted(self, area: QRect, size: QSizeF) -> QImage:
        image = self._draft.image
        pixels = (size * self.devicePixelRatioF()).toSize().expandedTo(QSize(1, 1))
        key = (image.cacheKey(), area, pixels)
        if key != self._scaled[0]:
            smooth = Qt.TransformationMode.SmoothTransformation
            self._scaled = key, image.copy(area).scaled(pixels, mode=smooth)
        return self._scaled[1]

    def _paint_selection(self, painter: QPainter, mark: Mark) -> None:
        if mark.shape is not Shape.ARROW:
            for pen in (QPen(QColor("white")), QPen(QColor("black"), 1, Qt.PenStyle.DashLine)):
                painter.setPen(pen)
                painter.drawRect(self._box(mark))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor("white"), 1.5))
        painter.setBrush(QColor("#1769d6"))
        for point in self._grips(mark).values():
            painter.drawEllipse(point, 4.5, 4.5)

    # The mouse

    def _under(self, point: QPointF) -> tuple[Mark | None, _Grip | None]:
        draft = self._draft
        if mark := draft.selected:
            away = {grip: QLineF(point, at).length() for grip, at in self._grips(mark).items()}
            nearest = min(away, key=away.__getitem__)
            if away[nearest] <= _REACH:
                return mark, nearest
        if draft.is_cropping:
            crop = draft.sketch.crop
            is_movable = crop != draft.sketch.whole and self._box(crop).contains(point)
            return crop if is_movable else None, None
        painted = sorted(draft.sketch.shown(), key=lambda mark: mark.shape.value)
        return next((mark for mark in reversed(painted) if self._touches(mark, point)), None), None

    def _touches(self, mark: Mark, point: QPointF) -> bool:
        if mark.shape is not Shape.ARROW:
            return self._box(mark).contains(point)
        line = self.to_screen().map(QLineF(mark.x1, mark.y1, mark.x2, mark.y2))
        along = QPointF.dotProduct(point - line.p1(), line.p2() - line.p1()) / line.length() ** 2
        return QLineF(point, line.pointAt(max(0, min(along, 1)))).length() <= _REACH

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        draft, point = self._draft, event.position()
        mark, grip = self._under(point)
        is_new = mark is None
        if mark is None:
            left, top, right, bottom = draft.area.span
            x, y = self._in_picture(point)
            x, y = max(left, min(x, right)), max(top, min(y, bottom))
            if draft.tool is not Shape.MARKER:
                mark, grip = Mark(draft.tool, x, y, x, y), ("x2", "y2")
            elif self._box(draft.area).contains(point):
                mark = draft.sketch.new_mark(Shape.MARKER, x, y)
            else:
                draft.select(None)
                return
        self._drag = _Drag(draft.sketch, point, mark, grip, is_new)
        draft.show(draft.sketch.with_mark(mark) if mark.extent else draft.sketch, mark.id)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        drag, point = self._drag, event.position()
        if drag is None:
            self.setCursor(_cursor_for(*self._under(point)))
            return
        drag.has_moved |= QLineF(drag.start, point).length() > _SLACK
        if drag.has_moved:
            (x, y), (from_x, from_y) = self._in_picture(point), self._in_picture(drag.start)
            if drag.grip:
                mark = drag.mark.pulled(drag.grip, x, y, self._draft.area)
            else:
                mark = drag.mark.moved(x - from_x, y - from_y, self._draft.area)
            self._draft.show(drag.before.with_mark(mark) if mark.extent else drag.before, mark.id)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if (drag := self._drag) and event.button() == Qt.MouseButton.LeftButton:
            after = self._draft.sketch
            self.cancel_drag()
            self._draft.apply(after, drag.mark.id)
            if drag.is_new and after != drag.before:
                self.drawn.emit(drag.mark)

    def cancel_drag(self) -> bool:
        """Whether there was one."""
        drag, self._drag = self._drag, None
        if drag:
            self._draft.show(drag.before, drag.mark.id)
        return drag is not None

    # The keyboard

    def event(self, event: QEvent) -> bool:
        # No shortcut may turn the picture, or undo, under a mark that is in the hand.
        if self._drag and event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, draft = event.key(), self._draft
        if self._drag:
            if key == Qt.Key.Key_Escape:
                self.cancel_drag()
        elif key in (Qt.Key.Key_Space, Qt.Key.Key_Insert):
            if not event.isAutoRepeat():
                draft.add()
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            draft.delete()
        elif key in _DIRECTIONS and (mark := draft.selected):
            is_fine = event.modifiers() & Qt.KeyboardModifier.ControlModifier
            step = 1 if is_fine else max(1, draft.area.extent // _STEPS_ACROSS)
            dx, dy = (step * sign for sign in _DIRECTIONS[key])
            if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                draft.put(mark.grown(dx, dy, draft.area), "resize")
            else:
                draft.put(mark.moved(dx, dy, draft.area), "move")
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, is_forward: bool, /) -> bool:
        """Tab visits each mark, and then leaves."""
        draft = self._draft
        marks = [] if draft.is_cropping else draft.sketch.shown()[:: 1 if is_forward else -1]
        ahead = marks[marks.index(draft.selected) + 1 :] if draft.selected in marks else marks
        if not self._drag:
            draft.select(ahead[0].id if ahead else None)
        return bool(ahead or self._drag) or super().focusNextPrevChild(is_forward)


def _cursor_for(mark: Mark | None, grip: _Grip | None) -> Qt.CursorShape:
    if mark is None or (grip and mark.shape is Shape.ARROW):
        return _Cursor.CrossCursor
    if grip is None:
        return _Cursor.SizeAllCursor
    x, y = grip
    if x and y:
        return _Cursor.SizeFDiagCursor if x[1] == y[1] else _Cursor.SizeBDiagCursor
    return _Cursor.SizeHorCursor if x else _Cursor.SizeVerCursor
