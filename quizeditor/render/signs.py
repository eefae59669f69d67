"""Small signs, drawn as lines: not every computer has a font with them."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF


def _round_pen(colour: QColor, width: float) -> QPen:
    return QPen(colour, width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)


def paint_tick(painter: QPainter, centre: QPointF, size: float, colour: QColor) -> None:
    painter.setPen(_round_pen(colour, size / 6))
    corners = ((-0.4, 0.05), (-0.12, 0.33), (0.42, -0.33))
    painter.drawPolyline([centre + QPointF(x, y) * size for x, y in corners])


def paint_speaker(painter: QPainter, centre: QPointF, size: float, colour: QColor) -> None:
    half = ((-0.5, 0.16), (-0.28, 0.16), (0.02, 0.42))
    corners = [*half, *((x, -y) for x, y in reversed(half))]
    horn, waves = QPainterPath(), QPainterPath()
    horn.addPolygon(QPolygonF([centre + QPointF(x, y) * size for x, y in corners]))
    for radius in (0.25 * size, 0.47 * size):
        circle = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
        waves.arcMoveTo(circle, -45)
        waves.arcTo(circle, -45, 90)
    painter.fillPath(horn, colour)
    painter.strokePath(waves, _round_pen(colour, size / 11))
