"""Paints boxes quickly. A rounded one is kept as pixels, since a smooth edge is slow."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QPixmapCache


def paint_rounded(
    painter: QPainter,
    box: QRectF,
    radius: float,
    ground: QColor | None,
    edge: QColor,
    width: float = 1,
) -> None:
    """Its edge lies within `box`. Without a `ground` it is only room to fill, and is dashed."""
    ratio, size, pixmap = painter.device().devicePixelRatioF(), box.size(), QPixmap()
    look = (size.toTuple(), ratio, radius, ground and ground.rgba(), edge.rgba(), width)
    if not QPixmapCache.find(key := f"rounded {look}", pixmap):
        pixmap = QPixmap((size * ratio).toSize())
        if pixmap.isNull():
            return
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        style = Qt.PenStyle.DashLine if ground is None else Qt.PenStyle.SolidLine
        with QPainter(pixmap) as own:
            own.setRenderHint(QPainter.RenderHint.Antialiasing)
            own.setPen(QPen(edge, width, style))
            own.setBrush(Qt.BrushStyle.NoBrush if ground is None else ground)
            inner = QRectF(width / 2, width / 2, size.width() - width, size.height() - width)
            own.drawRoundedRect(inner, radius, radius)
        QPixmapCache.insert(key, pixmap)
    painter.drawPixmap(box.topLeft(), pixmap)


def paint_flat(painter: QPainter, box: QRect, colour: QColor) -> None:
    """As `fillRect`, whose first call makes PySide build the names of Qt's 170 gradients."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRect(box)
