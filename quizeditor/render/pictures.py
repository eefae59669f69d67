"""Paints a picture into a box, and marks the places of a spot question on it."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPaintEngine, QPainter, QPainterPath, QPen

if TYPE_CHECKING:
    from quizeditor.model.kinds.spots import Spot


# A light line within a dark one stands out on any picture, and on a photocopy.
_SPOT_LINES = ((QColor("#16181d"), 1.0), (QColor("#ffc933"), 0.5))
_MOST_SHRUNK = 32
_shrunk_pictures: dict[tuple[int, int, int], QImage] = {}


def paint_picture(painter: QPainter, box: QRectF, picture: QImage) -> QRectF:
    """Centred, and on white: a black line on a transparent picture must show in a dark theme."""
    size = QSizeF(picture.size()).scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio)
    target = QRectF(QPointF(), size)
    target.moveCenter(box.center())
    painter.fillRect(target, Qt.GlobalColor.white)
    pixels = (size * painter.device().devicePixelRatioF()).toSize()
    is_much_smaller = 0 < pixels.width() < 0.7 * picture.width() and not pixels.isEmpty()
    is_for_screen = painter.paintEngine().type() is QPaintEngine.Type.Raster
    shown = _shrunk(picture, pixels) if is_much_smaller and is_for_screen else picture
    painter.drawImage(target, shown)
    return target


def _shrunk(picture: QImage, size: QSize) -> QImage:
    """A painter skips pixels as it shrinks, which breaks thin lines."""
    key = (picture.cacheKey(), size.width(), size.height())
    if key not in _shrunk_pictures:
        if len(_shrunk_pictures) >= _MOST_SHRUNK or size.width() > 1000:
            _shrunk_pictures.clear()
        _shrunk_pictures[key] = picture.scaled(
            size, mode=Qt.TransformationMode.SmoothTransformation
        )
    return _shrunk_pictures[key]


def paint_spots(painter: QPainter, picture: QRectF, spots: Iterable["Spot"]) -> None:
    """A frame around each. `picture` is where the picture was painted."""
    width, height = picture.width(), picture.height()
    line, frames = max(width, height) / 55, QPainterPath()
    for spot in spots:
        left, top = picture.x() + float(spot.x) * width, picture.y() + float(spot.y) * height
        box = QRectF(left, top, float(spot.width) * width, float(spot.height) * height) & picture
        if not box.isEmpty():
            frames.addRoundedRect(box, line, line)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for colour, share in _SPOT_LINES:
        painter.strokePath(frames, QPen(colour, share * line))
    painter.restore()
