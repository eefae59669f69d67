"""Shows a picture as large as there is room, or invites one."""

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from quizeditor.gui.state.thumbnails import Thumbnails
from quizeditor.gui.widgets.boxes import paint_rounded
from quizeditor.gui.widgets.icons import paint_icon
from quizeditor.gui.widgets.plain import PaintedButton
from quizeditor.gui.widgets.theme import RADIUS, colours
from quizeditor.i18n import _
from quizeditor.render.pictures import paint_picture

_LARGEST_INVITATION = QSizeF(26, 8)  # in lines of text
_RING = 3


class PictureWell(PaintedButton):
    def __init__(self, thumbnails: Thumbnails, invitation: str, side: int, lines: float) -> None:
        """`side` is the size to decode at, and `lines` the least height of a picture."""
        super().__init__()
        self._thumbnails, self._side, self._lines = thumbnails, side, lines
        self._invitation, self.empty_lines = invitation, 2.6
        self._painted: int | None = None
        self.src: str | None = None
        self.is_target = False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        thumbnails.arrived.connect(self._after_arrival)

    def show_picture(self, src: str | None) -> None:
        if bool(src) != bool(self.src):
            self.updateGeometry()
        self.src = src
        self.update()

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(4 * line, round(line * (self._lines if self.src else self.empty_lines)))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def _image(self) -> QImage | None:
        return self._thumbnails.get(self.src, self._side) if self.src else None

    def _after_arrival(self) -> None:
        # Most arrivals are the list's.
        if self.isVisible() and (image := self._image()) and image.cacheKey() != self._painted:
            self.update()

    def picture_box(self) -> QRectF | None:
        """None while there is no picture to be seen."""
        image = self._image()
        if image is None or image.isNull():
            return None
        room = QSizeF(self.size()) - QSizeF(2 * _RING, 2 * _RING)
        return self._centred(QSizeF(image.size()).scaled(room, Qt.AspectRatioMode.KeepAspectRatio))

    def _centred(self, size: QSizeF) -> QRectF:
        """In the middle of the card, as far as the buttons beside it allow."""
        parent = self.parentWidget()
        left = ((parent or self).width() - size.width()) / 2
        left = max(_RING, min(left, self.width() - _RING - size.width()))
        box = QRectF(QPointF(left, (self.height() - size.height()) / 2), size)
        return QRectF(box.toRect())

    def hitButton(self, point: QPoint) -> bool:
        return self._box().contains(QPointF(point))

    def _box(self) -> QRectF:
        room = QSizeF(self.size()) - QSizeF(2 * _RING, 2 * _RING)
        largest = _LARGEST_INVITATION * self.fontMetrics().height()
        return self.picture_box() or self._centred(room.boundedTo(largest))

    def paintEvent(self, event: QPaintEvent) -> None:
        image, box, now = self._image(), self._box(), colours()
        is_lit = self.is_target or self.hasFocus()
        self._painted = image.cacheKey() if image else None
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            if image is not None and not image.isNull():
                paint_picture(painter, box, image)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if not self.src or (image is not None and image.isNull()):
                edge = now.accent if self.underMouse() else now.line
                paint_rounded(painter, box, RADIUS, None, edge)
                self._paint_words(painter, box.toRect())
            if is_lit:
                painter.setPen(QPen(now.accent, 2))
                painter.drawRoundedRect(box.adjusted(-2, -2, 2, 2), RADIUS / 2, RADIUS / 2)

    def _paint_words(self, painter: QPainter, box: QRect) -> None:
        text = _("(no picture)") if self.src else self._invitation
        metrics, inner = self.fontMetrics(), box.adjusted(8, 2, -8, -2)
        flags = Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextWordWrap.value
        height, side = metrics.boundingRect(inner, flags, text).height(), 2 * metrics.height()
        if height + side + 12 < inner.height():
            top = inner.center().y() - (height + side + 6) // 2
            paint_icon(painter, QRect(inner.center().x() - side // 2, top, side, side), "picture")
            inner = QRect(inner.x(), top + side + 6, inner.width(), height)
        elif height > inner.height():
            text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, inner.width())
        painter.setPen(colours().muted)
        painter.drawText(inner, flags, text)
