"""Shows the picture as it will be saved, and takes the mouse and the keys that change it."""

from dataclasses import dataclass

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen

from quizeditor.gui.pictures.picture_editor.draft import Draft
from quizeditor.gui.pictures.picture_editor.handles import cursor_for, paint_selection, under
from quizeditor.gui.pictures.picture_editor.text_box import TextBox
from quizeditor.gui.pictures.picture_editor.view import ARROWS, PictureView
from quizeditor.gui.widgets.theme import RADIUS, colours, mix
from quizeditor.i18n import _
from quizeditor.render.marks import paint_marks
from quizeditor.render.sketch import Grip, Look, Mark, Shape, Sketch

# How far the mouse must go for a click to become a drag.
_SLACK = 4
_STEPS_ACROSS = 100
_END = ("x2", "y2")
_LEFT = Qt.MouseButton.LeftButton
_SHIFT = Qt.KeyboardModifier.ShiftModifier


@dataclass
class _Drag:
    before: Sketch
    start: QPointF  # in the picture, as the view may change meanwhile
    mark: Mark
    grip: Grip | None
    is_new: bool
    has_moved: bool = False


class Canvas(PictureView):
    # A new mark, made with the mouse.
    drawn = Signal(object)

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self._look = Look()
        self._drag: _Drag | None = None
        self.text_box = TextBox(self, draft)
        self.setAccessibleName(_("Picture"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)

    def show_look(self, look: Look) -> None:
        self._look = look
        self.update()

    def show_selected(self) -> None:
        if mark := self._draft.selected:
            self.bring_into_view(self.on_screen(mark))

    def paintEvent(self, event: QPaintEvent) -> None:
        draft, target, typed = self._draft, self.on_screen(self._draft.area), self.text_box.mark
        frame = QPainterPath()
        frame.addRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), RADIUS, RADIUS)
        with QPainter(self) as painter:
            painter.fillPath(frame, mix(colours().wash, colours().line, 0.5))
            painter.save()
            painter.setClipPath(frame)
            painter.setClipRect(target, Qt.ClipOperation.IntersectClip)
            self.paint_picture(painter)
            painter.setTransform(self.to_screen())
            paint_marks(painter, draft.sketch.without(typed) if typed else draft.sketch, self._look)
            painter.resetTransform()
            if draft.is_cropping:
                outside = QPainterPath()
                outside.addRect(target)
                outside.addRect(self.on_screen(draft.sketch.crop))
                painter.fillPath(outside, QColor(0, 0, 0, 150))
            painter.restore()
            if mark := draft.selected:
                paint_selection(painter, self, mark)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.paint_tracks(painter)
            edge = colours().accent if self.hasFocus() else colours().line
            painter.strokePath(frame, QPen(edge, 2))

    # The mouse

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != _LEFT:
            super().mousePressEvent(event)
            return
        self.text_box.finish()
        draft, point = self._draft, event.position()
        start, (mark, grip) = self.in_picture(point), under(self, draft, point)
        is_new = mark is None
        if mark is None:
            left, top, right, bottom = draft.area.span
            x, y = max(left, min(round(start.x()), right)), max(top, min(round(start.y()), bottom))
            if draft.tool not in (Shape.MARKER, Shape.TEXT):
                mark, grip = Mark(draft.tool, x, y, x, y), _END
            elif not self.on_screen(draft.area).contains(point):
                draft.select(None)
                return
            elif (mark := draft.sketch.new_mark(draft.tool, x, y)).shape is Shape.TEXT:
                self.text_box.begin(mark)
                return
        self._drag = _Drag(draft.sketch, start, mark, grip, is_new)
        draft.show(draft.sketch.with_mark(mark) if mark.extent else draft.sketch, mark.id)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        mark, _grip = under(self, self._draft, event.position())
        if mark and mark.shape is Shape.TEXT and event.button() == _LEFT:
            self.text_box.begin(mark)
        else:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        drag, point, area = self._drag, event.position(), self._draft.area
        if drag is None:
            if not event.buttons():
                self.setCursor(cursor_for(*under(self, self._draft, point)))
            return
        drag.has_moved |= QLineF(self.to_screen().map(drag.start), point).length() > _SLACK
        if not drag.has_moved:
            return
        at = self.in_picture(point)
        if drag.grip is None:
            by = (at - drag.start).toPoint()
            mark = drag.mark.moved(by.x(), by.y(), area)
        else:
            is_straight = drag.mark.shape.has_ends and event.modifiers() & _SHIFT
            pull = drag.mark.straightened if is_straight else drag.mark.pulled
            mark = pull(drag.grip, round(at.x()), round(at.y()), area)
        self._draft.show(drag.before.with_mark(mark) if mark.extent else drag.before, mark.id)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if (drag := self._drag) and event.button() == _LEFT:
            after = self._draft.sketch
            self.cancel_drag()
            self._draft.apply(after, drag.mark.id)
            if drag.is_new and after != drag.before:
                self.drawn.emit(drag.mark)
            elif drag.mark.shape is self._draft.tool is Shape.TEXT and not drag.has_moved:
                self.text_box.begin(drag.mark)

    def cancel_drag(self) -> bool:
        """Whether there was one."""
        drag, self._drag = self._drag, None
        if drag:
            self._draft.show(drag.before, drag.mark.id)
        return drag is not None

    # The keyboard

    def event(self, event: QEvent) -> bool:
        # No shortcut may turn the picture, or undo, under a mark that is in the hand.
        if event.type() == QEvent.Type.ShortcutOverride and self._drag:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, draft, mark = event.key(), self._draft, self._draft.selected
        if self._drag:
            if key == Qt.Key.Key_Escape:
                self.cancel_drag()
        elif key in (Qt.Key.Key_Space, Qt.Key.Key_Insert):
            if not event.isAutoRepeat():
                self._add()
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            draft.delete()
        elif key == Qt.Key.Key_F2 and mark and mark.shape is Shape.TEXT:
            self.text_box.begin(mark)
        elif key in ARROWS and mark:
            self._nudge(mark, ARROWS[key], event.modifiers())
        else:
            super().keyPressEvent(event)

    def _add(self) -> None:
        mark = self._draft.proposed(self.in_view())
        if mark.shape is Shape.TEXT:
            self.text_box.begin(mark)
        else:
            self._draft.put(mark)

    def _nudge(self, mark: Mark, direction: tuple[int, int], keys: Qt.KeyboardModifier) -> None:
        draft, is_fine = self._draft, keys & Qt.KeyboardModifier.ControlModifier
        step = 1 if is_fine else max(1, int(draft.area.extent / self.zoom) // _STEPS_ACROSS)
        dx, dy = (step * sign for sign in direction)
        if keys & _SHIFT:
            draft.put(mark := mark.grown(dx, dy, draft.area), "resize")
            end = self.to_screen().map(QPointF(mark.x2, mark.y2))
            self.bring_into_view(QRectF(end, end))
        else:
            draft.put(mark.moved(dx, dy, draft.area), "move")
            self.show_selected()

    def focusNextPrevChild(self, is_forward: bool, /) -> bool:
        """Tab visits each mark, and then leaves."""
        if self.text_box.mark:
            self.text_box.finish()
            return True
        draft = self._draft
        marks = [] if draft.is_cropping else draft.sketch.shown()[:: 1 if is_forward else -1]
        ahead = marks[marks.index(draft.selected) + 1 :] if draft.selected in marks else marks
        if not self._drag:
            draft.select(ahead[0].id if ahead else None)
            self.show_selected()
        return bool(ahead or self._drag) or super().focusNextPrevChild(is_forward)
