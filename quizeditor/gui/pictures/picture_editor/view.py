"""Shows the draft's picture, whole or enlarged, and takes the input that zooms and pans."""

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import (
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QScrollBar, QSizePolicy, QWidget

from quizeditor.gui.pictures.picture_editor.draft import Draft
from quizeditor.gui.widgets.theme import RADIUS, colours
from quizeditor.render.marks import box_of
from quizeditor.render.sketch import Mark, Shape

ZOOM_STEP = 2**0.5
ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
# In tenths of the view.
_PANS: dict[int, tuple[int, int]] = {
    **ARROWS,
    Qt.Key.Key_Home: (-5, 0),
    Qt.Key.Key_End: (5, 0),
    Qt.Key.Key_PageUp: (0, -5),
    Qt.Key.Key_PageDown: (0, 5),
}
_MARGIN = 16
_WHEEL_NOTCH = 120
# On the screen, for one pixel of the picture: the most, and from where on it is a crisp square.
_MOST_SCALE, _CRISP_SCALE = 16, 6
_PANNING_BUTTONS = Qt.MouseButton.MiddleButton | Qt.MouseButton.RightButton


class PictureView(QWidget):
    # The zoom, or the part that is on view.
    view_changed = Signal()

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self.zoom = 1.0  # 1 shows the whole picture
        self._centre = QPointF()  # the place in the picture that is in the middle of the view
        self._held: QPointF | None = None  # the place by which it is being panned
        self._shrunk: tuple[object, QImage] = (None, QImage())
        self._fitted_to: object = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(200, 120)
        self._bars = [QScrollBar(orientation, self) for orientation in Qt.Orientation]
        for bar in self._bars:
            bar.setCursor(Qt.CursorShape.ArrowCursor)
            bar.valueChanged.connect(self._follow_bars)
        draft.changed.connect(self._follow_area)
        self._follow_area()

    # Geometry

    def _room(self) -> QRectF:
        return QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)

    @property
    def scale(self) -> float:
        """How long a pixel of the picture is on the screen."""
        room, area = self._room(), self._draft.area
        return self.zoom * min(room.width() / area.width, room.height() / area.height)

    @property
    def most_zoom(self) -> float:
        return max(2, _MOST_SCALE * self.zoom / self.scale)

    def to_screen(self) -> QTransform:
        place = QTransform().translate(self.width() / 2, self.height() / 2)
        return place.scale(self.scale, self.scale).translate(-self._centre.x(), -self._centre.y())

    def in_picture(self, point: QPointF) -> QPointF:
        return self._centre + (point - self._room().center()) / self.scale

    def on_screen(self, mark: Mark) -> QRectF:
        return self.to_screen().mapRect(QRectF(box_of(mark)))

    def in_view(self) -> Mark:
        """The pixels that can be seen."""
        seen = self.to_screen().inverted()[0].mapRect(QRectF(self.rect())).toAlignedRect()
        box = seen & box_of(self._draft.area)
        return Mark(Shape.CROP, box.x(), box.y(), box.x() + box.width(), box.y() + box.height())

    # Zooming and panning

    def fit(self) -> None:
        self.zoom = 1
        self.pan(QPointF())

    def zoom_by(self, factor: float, around: QPointF | None = None) -> None:
        """What is at `around` stays there. By default that is the selected mark, or the middle."""
        if around is None:
            mark, room = self._draft.selected, self._room()
            is_seen = mark and room.contains(self.on_screen(mark).center())
            around = (self.on_screen(mark) if mark and is_seen else room).center()
        place = self.in_picture(around)
        self.zoom = max(1, min(round(self.zoom * factor, 6), self.most_zoom))
        self.pan(self.to_screen().map(place) - around)

    def pan(self, by: QPointF) -> None:
        """Moves the view by so many pixels of the screen, as far as the picture goes."""
        area, scale = QRectF(box_of(self._draft.area)), self.scale
        wanted = (self._centre - area.center()) * scale + by
        spare = (area.size() * scale - self._room().size()) / 2
        offsets = []
        for bar, offset, most, page in zip(
            self._bars, wanted.toTuple(), spare.toTuple(), self.size().toTuple(), strict=True
        ):
            most = max(0, most)
            offsets.append(max(-most, min(offset, most)))
            with QSignalBlocker(bar):
                bar.setRange(-round(most), round(most))
                bar.setPageStep(page)
                bar.setSingleStep(page // 10)
                bar.setValue(round(offsets[-1]))
            bar.setVisible(round(most) > 0)
        self._centre = area.center() + QPointF(*offsets) / scale
        self.update()
        self.view_changed.emit()

    def bring_into_view(self, box: QRectF) -> None:
        """`box` is on the screen. One that reaches out on both sides stays where it is."""
        room = self._room()
        dx = sorted((box.left() - room.left(), 0, box.right() - room.right()))[1]
        dy = sorted((box.top() - room.top(), 0, box.bottom() - room.bottom()))[1]
        self.pan(QPointF(dx, dy))

    def _follow_bars(self) -> None:
        wanted = QPointF(*(bar.value() for bar in self._bars))
        self.pan(wanted + self.on_screen(self._draft.area).center() - self._room().center())

    def _follow_area(self) -> None:
        if (shown := (self._draft.area, self._draft.sketch.turns)) != self._fitted_to:
            self._fitted_to = shown
            self.fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        across, down = self._bars
        side = min(_MARGIN - 2, down.sizeHint().width())
        right, bottom = self.width() - side - 2, self.height() - side - 2
        across.setGeometry(2, bottom, right - 2, side)
        down.setGeometry(right, 2, side, bottom - 2)
        self.pan(QPointF())

    def wheelEvent(self, event: QWheelEvent) -> None:
        turn, keys = QPointF(event.angleDelta()) / _WHEEL_NOTCH, event.modifiers()
        if keys & Qt.KeyboardModifier.ControlModifier:
            self.zoom_by(ZOOM_STEP ** turn.y(), event.position())
        elif keys & Qt.KeyboardModifier.ShiftModifier and not turn.x():
            self.pan(QPointF(-turn.y(), 0) * self.width() / 10)
        else:
            self.pan(-turn * self.height() / 10)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() & _PANNING_BUTTONS:
            self._held = self.in_picture(event.position())
            self.setCursor(Qt.CursorShape.ClosedHandCursor)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held is not None and event.buttons() & _PANNING_BUTTONS:
            self.pan(self.to_screen().map(self._held) - event.position())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if tenths := _PANS.get(event.key()):
            self.pan(QPointF(tenths[0] * self.width(), tenths[1] * self.height()) / 10)
        else:
            super().keyPressEvent(event)

    # Painting

    def paint_tracks(self, painter: QPainter) -> None:
        """Under the scroll bars, which could not be seen on every picture."""
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colours().panel)
        for bar in filter(QScrollBar.isVisible, self._bars):
            painter.drawRoundedRect(bar.geometry(), RADIUS, RADIUS)

    def paint_picture(self, painter: QPainter) -> None:
        image, area = self._draft.image, self._draft.area
        # On white, as the preview and the pupils' screens have it.
        painter.fillRect(self.on_screen(area), Qt.GlobalColor.white)
        scale = self.scale * self.devicePixelRatioF()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, 1 < scale < _CRISP_SCALE)
        if scale >= 1:
            # With a pixel to spare, or the edge of the view would be smoothed against nothing.
            part = QRectF(box_of(self.in_view())) + QMarginsF(1, 1, 1, 1) & QRectF(box_of(area))
            painter.drawImage(self.to_screen().mapRect(part), image, part)
            return
        # A painter skips pixels as it shrinks, which breaks thin lines.
        pixels = (box_of(area).size() * scale).expandedTo(QSize(1, 1))
        if (key := (image.cacheKey(), area, pixels)) != self._shrunk[0]:
            smooth = Qt.TransformationMode.SmoothTransformation
            self._shrunk = key, image.copy(box_of(area)).scaled(pixels, mode=smooth)
        painter.drawImage(self.on_screen(area), self._shrunk[1])
