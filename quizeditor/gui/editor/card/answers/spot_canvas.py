"""Lies over the question's picture, so that its right places can be drawn, moved and resized."""

from decimal import Decimal

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from quizeditor.gui.editor.card.answers.design import plain_colours
from quizeditor.gui.editor.card.answers.painting import paint_badge
from quizeditor.gui.editor.card.picture_well import PictureWell
from quizeditor.gui.widgets.theme import colours
from quizeditor.i18n import _
from quizeditor.model.content import Content
from quizeditor.model.kinds.spots import Spot
from quizeditor.render.pictures import paint_spots

# In fractions of the picture.
_WHOLE, _USUAL, _SMALLEST, _STEP = QRectF(0, 0, 1, 1), 0.16, 0.02, 0.02
# In pixels.
_GRIP, _SLIP = 9, 5
_Key = Qt.Key
_ARROWS = {
    _Key.Key_Left: (-1, 0),
    _Key.Key_Right: (1, 0),
    _Key.Key_Up: (0, -1),
    _Key.Key_Down: (0, 1),
}


def _box_of(spot: Spot) -> QRectF:
    return QRectF(float(spot.x), float(spot.y), float(spot.width), float(spot.height))


def _spot_at(box: QRectF, name: Content) -> Spot:
    """Pushed back into the picture, and large enough to be tapped."""
    wide, high = (round(min(max(each, _SMALLEST), 1), 3) for each in (box.width(), box.height()))
    left, top = max(0, min(box.x(), 1 - wide)), max(0, min(box.y(), 1 - high))
    x, y, width, height = (Decimal(str(round(each, 3))) for each in (left, top, wide, high))
    return Spot(x, y, width, height, name)


def _corners(box: QRectF) -> list[QPointF]:
    """Each is opposite the one that is two further on."""
    return [box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()]


def _fraction(point: QPointF, picture: QRectF) -> QPointF:
    offset = point - picture.topLeft()
    return QPointF(offset.x() / picture.width(), offset.y() / picture.height())


def _on_screen(spot: Spot, picture: QRectF) -> QRectF:
    box, width, height = _box_of(spot), picture.width(), picture.height()
    corner = picture.topLeft() + QPointF(box.x() * width, box.y() * height)
    return QRectF(corner, QSizeF(box.width() * width, box.height() * height))


class SpotCanvas(QWidget):
    # The new places, which was touched, and whether by a key that may be pressed again.
    edited = Signal(object, int, bool)
    placed = Signal(int)  # It is ready for its name.

    def __init__(self, well: PictureWell) -> None:
        super().__init__(well)
        self._well = well
        self.spots: tuple[Spot, ...] = ()
        self.current = 0
        self._pressed: QPointF | None = None
        self._anchor: QPointF | None = None  # the corner that stays. None while a place is moved.
        self._before: tuple[Spot, ...] = ()
        self._is_new = False
        self.setAccessibleName(_("Places in the picture"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.resize(well.size())
        well.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.resize(self._well.size())
        return False

    def show_spots(self, spots: tuple[Spot, ...]) -> None:
        if list(map(_box_of, spots)) != list(map(_box_of, self.spots)):
            self.update()  # Not for each key in a text: the picture below is painted too.
        self.spots, self.current = spots, max(0, min(self.current, len(spots) - 1))

    def _begin(self, centre: QPointF) -> None:
        """A name that still waits for its place gets this one."""
        waiting = (at for at, each in enumerate(self.spots) if _box_of(each).isEmpty())
        self.current = next(waiting, len(self.spots))
        self._put(QRectF(centre - QPointF(_USUAL, _USUAL) / 2, QSizeF(_USUAL, _USUAL)))

    def _put(self, box: QRectF) -> None:
        spots, at = self.spots, self.current
        new = _spot_at(box, spots[at].name if at < len(spots) else "")
        self.show_spots((*spots[:at], new, *spots[at + 1 :]))

    def _hit(self, point: QPointF, picture: QRectF) -> tuple[int, int | None] | None:
        """The place under the pointer, and which of its corners if it is on one."""
        for at, spot in reversed(list(enumerate(self.spots))):
            if (box := _on_screen(spot, picture)).isEmpty():
                continue
            for corner, place in enumerate(_corners(box)):
                if (point - place).manhattanLength() <= _GRIP:
                    return at, corner
            if box.contains(point):
                return at, None
        return None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        picture, point = self._well.picture_box(), event.position()
        if picture is None or event.button() != Qt.MouseButton.LeftButton:
            return
        hit = self._hit(point, picture)
        self._before, self._is_new = self.spots, hit is None
        if hit:
            self.current, corner = hit
            box = _box_of(self.spots[self.current])
            self._anchor = None if corner is None else _corners(box)[(corner + 2) % 4]
        elif picture.contains(point):
            self._anchor = _fraction(point, picture)
            self._begin(self._anchor)
        else:
            return
        self._pressed = point
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (picture := self._well.picture_box()) is None:
            return
        point = event.position()
        if self._pressed is None:
            self.setCursor(_cursor(self._hit(point, picture), is_on=picture.contains(point)))
        elif (point - self._pressed).manhattanLength() > _SLIP:
            now = _fraction(point, picture)
            if self._anchor is not None:
                self._put(QRectF(self._anchor, now).normalized() & _WHOLE)
            else:
                way = now - _fraction(self._pressed, picture)
                self._put(_box_of(self._before[self.current]).translated(way))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        was_pressed, self._pressed = self._pressed is not None, None
        if was_pressed and self.spots != self._before:
            self.edited.emit(self.spots, self.current, False)
            if self._is_new:
                self.placed.emit(self.current)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        has_place = bool(self.spots) and not _box_of(self.spots[self.current]).isEmpty()
        if key == _Key.Key_Space or (key in _ARROWS and not has_place):
            self._begin(_WHOLE.center())
            self.edited.emit(self.spots, self.current, False)
        elif key in _ARROWS:
            box, (x, y) = _box_of(self.spots[self.current]), (_STEP * n for n in _ARROWS[_Key(key)])
            is_resizing = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self._put(box.adjusted(0, 0, x, y) if is_resizing else box.translated(x, y))
            self.edited.emit(self.spots, self.current, True)
        elif key in (_Key.Key_Return, _Key.Key_Enter):
            self.placed.emit(self.current)
        elif key in (_Key.Key_Delete, _Key.Key_Backspace):
            spots = self.spots[: self.current] + self.spots[self.current + 1 :]
            self.edited.emit(spots, self.current, False)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if (picture := self._well.picture_box()) is None:
            return
        with QPainter(self) as painter:
            paint_spots(painter, picture, self.spots)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for at, spot in enumerate(self.spots):
                if (box := _on_screen(spot, picture)).isEmpty():
                    continue
                if len(self.spots) > 1:
                    badge = QRectF(box.center().x() - 10, max(0, box.top() - 24), 20, 20)
                    paint_badge(painter, badge, str(at + 1), plain_colours(at))
                painter.setPen(QPen(colours().accent, 1.5))
                painter.setBrush(colours().panel)
                for corner in _corners(box) if at == self.current else ():
                    painter.drawEllipse(corner, 4.5, 4.5)
            if self.hasFocus():
                painter.setPen(QPen(colours().accent, 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(picture.adjusted(-2, -2, 2, 2))


def _cursor(hit: tuple[int, int | None] | None, *, is_on: bool) -> Qt.CursorShape:
    shapes = Qt.CursorShape
    if hit is None:
        return shapes.CrossCursor if is_on else shapes.ArrowCursor
    if hit[1] is None:
        return shapes.SizeAllCursor
    return shapes.SizeBDiagCursor if hit[1] % 2 else shapes.SizeFDiagCursor
