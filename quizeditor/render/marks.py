"""Paints a sketch: the same strokes for the screen and for the picture that is saved."""

import math
from dataclasses import replace

from PIL import Image
from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QPainter,
    QPainterPath,
    QPainterPathStroker,
    QPen,
    QPolygonF,
    QTransform,
)

from quizeditor.render.headless import ensure_application
from quizeditor.render.sketch import Look, Mark, Shape, Sketch

COVER, ASKED, INK = QColor("#5b6b82"), QColor("#ffc933"), QColor("#d81e2c")
_LIGHT, _DARK = QColor("#ffffff"), QColor("#16181d")
# A smaller picture is enlarged before it is drawn on, or the strokes would be coarse on a wall.
LEAST_SIDE = 640
# Strokes are measured in units, of which the picture's longer side has so many.
UNITS_ACROSS = 400
# A text is laid out at one size and then scaled, so that it has the same shape at every size.
_FONT_PIXELS = 100


def box_of(mark: Mark) -> QRect:
    if mark.shape is Shape.MARKER:
        radius = mark.extent
        return QRect(mark.x1 - radius, mark.y1 - radius, 2 * radius, 2 * radius)
    return QRect(*mark.span[:2], mark.width, mark.height)


def to_qt(picture: Image.Image) -> QImage:
    pixels = picture.convert("RGBA").tobytes()
    borrowed = QImage(pixels, picture.width, picture.height, QImage.Format.Format_RGBA8888)
    return borrowed.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def turned(image: QImage, quarters: int) -> QImage:
    return image.transformed(QTransform().rotate(90 * quarters))


def drawn(picture: Image.Image, sketch: Sketch, look: Look, side: int) -> Image.Image:
    """The finished picture, in mode RGBA and at most `side` long."""
    ensure_application()
    crop = box_of(sketch.crop)
    image = turned(to_qt(picture), sketch.turns).copy(crop)
    # Before any scaling, which would smear what is covered into the pixels around it.
    with QPainter(image) as painter:
        for cover in filter(look.hides, sketch.shown(Shape.COVER)):
            painter.fillRect(box_of(cover).translated(-crop.topLeft()), COVER)
    longest = sketch.crop.extent
    has_strokes = look.asked is not None or sketch.shown() != sketch.shown(Shape.COVER)
    scale = min(side / longest, math.ceil(LEAST_SIDE / longest) if has_strokes else 1)
    width, height = (max(1, round(length * scale)) for length in (crop.width(), crop.height()))
    image = image.scaled(width, height, mode=Qt.TransformationMode.SmoothTransformation)
    with QPainter(image) as painter:
        painter.scale(width / crop.width(), height / crop.height())
        painter.translate(-crop.topLeft())
        paint_marks(painter, sketch, look)
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return Image.frombytes("RGBA", (width, height), bytes(image.constBits()))


def paint_marks(painter: QPainter, sketch: Sketch, look: Look) -> None:
    """`painter` counts in the sketch's pixels."""
    unit = sketch.crop.extent / UNITS_ACROSS
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    # The one that is asked about goes last, so that no other hides its "?".
    for cover in sorted(sketch.shown(Shape.COVER), key=lambda cover: cover.id == look.asked):
        box = QRectF(box_of(cover) & box_of(sketch.crop))
        if look.hides(cover):
            _paint_cover(painter, box, unit, is_asked=cover.id == look.asked)
        elif cover.id == look.asked:
            frame = QPainterPath()
            frame.addRect(box.adjusted(-unit, -unit, unit, unit))
            painter.strokePath(frame, _pen(_DARK, 3 * unit))
            painter.strokePath(frame, _pen(ASKED, 2 * unit))
    for line in sketch.shown(Shape.LINE):
        _paint_haloed(painter, _line_path(line, unit), unit)
    for arrow in sketch.shown(Shape.ARROW):
        _paint_haloed(painter, _arrow_path(arrow, unit), unit)
    for number, marker in enumerate(sketch.shown(Shape.MARKER), 1):
        disc, box = QPainterPath(), QRectF(box_of(marker))
        disc.addEllipse(box)
        _paint_haloed(painter, disc, unit)
        _paint_sign(painter, str(number), box, 0.52, _LIGHT)
    for text in sketch.shown(Shape.TEXT):
        _paint_text(painter, text)
    painter.restore()


def _pen(colour: QColor, width: float) -> QPen:
    pen = QPen(colour, width)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return pen


def _paint_cover(painter: QPainter, box: QRectF, unit: float, *, is_asked: bool) -> None:
    """Nothing of it lies outside its box."""
    edge = min(unit * (1 if is_asked else 0.6), box.width() / 4, box.height() / 4)
    painter.fillRect(box, _DARK if is_asked else COVER.lighter(170))
    painter.fillRect(box.adjusted(edge, edge, -edge, -edge), ASKED if is_asked else COVER)
    if is_asked:
        _paint_sign(painter, "?", box, 0.66, _DARK)


def _paint_haloed(painter: QPainter, path: QPainterPath, unit: float) -> None:
    """A light rim within a dark one: on any background, one of the two stands out."""
    painter.strokePath(path, _pen(_DARK, 3.4 * unit))
    painter.strokePath(path, _pen(_LIGHT, 2.4 * unit))
    painter.fillPath(path, INK)


def _line_path(line: Mark, unit: float) -> QPainterPath:
    path = QPainterPath(QPointF(line.x1, line.y1))
    path.lineTo(line.x2, line.y2)
    pen = _pen(INK, 2 * unit)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    return QPainterPathStroker(pen).createStroke(path)


def _arrow_path(arrow: Mark, unit: float) -> QPainterPath:
    line = QLineF(arrow.x1, arrow.y1, arrow.x2, arrow.y2)
    length = line.length()
    head = min(15 * unit, 0.6 * length)
    half = [(0, head / 8), (length - 0.9 * head, head / 8), (length - head, 0.45 * head)]
    outline = [*half, (length, 0), *((x, -y) for x, y in reversed(half))]
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x, y) for x, y in outline]))
    path.closeSubpath()
    return QTransform().translate(arrow.x1, arrow.y1).rotate(-line.angle()).map(path)


def _paint_sign(painter: QPainter, text: str, box: QRectF, share: float, colour: QColor) -> None:
    """As an outline, which has the same shape at every size."""
    path = QPainterPath()
    path.addText(0, 0, mark_font(), text)
    ink = path.boundingRect()
    if not ink.isEmpty():
        scale = min(share * box.height() / ink.height(), 0.68 * box.width() / ink.width())
        place = QTransform().translate(box.center().x(), box.center().y()).scale(scale, scale)
        painter.fillPath(place.map(path.translated(-ink.center())), colour)


def mark_font(pixels: int = _FONT_PIXELS) -> QFont:
    font = QFont()
    font.setBold(True)
    font.setPixelSize(pixels)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return font


def _plate_size(text: str) -> QSizeF:
    """As high for each line, with room for accents on capitals."""
    metrics, lines = QFontMetricsF(mark_font()), text.split("\n")
    width = max(map(metrics.horizontalAdvance, lines)) + 0.6 * _FONT_PIXELS
    return QSizeF(width, 1.4 * _FONT_PIXELS * len(lines))


def font_pixels(mark: Mark) -> float:
    """The size of a text's letters."""
    return _FONT_PIXELS * mark.line_height / _plate_size("").height()


def with_text(mark: Mark, text: str, area: Mark) -> Mark:
    """From the same corner, and in letters of the same size, as far as `area` has room."""
    size = _plate_size(text) * font_pixels(mark) / _FONT_PIXELS
    right, bottom = mark.x1 + max(1, round(size.width())), mark.y1 + max(1, round(size.height()))
    return replace(mark, x2=right, y2=bottom, text=text).fitted(area)


def _paint_text(painter: QPainter, mark: Mark) -> None:
    """Dark on a light plate, which can be read on any picture."""
    size, lines = _plate_size(mark.text), mark.text.split("\n")
    scale = min(mark.width / size.width(), mark.height / size.height())
    plate = QRectF(0, 0, mark.width / scale, mark.height / scale)
    rim, line_height = _FONT_PIXELS / 16, plate.height() / len(lines)
    painter.save()
    painter.translate(mark.x1, mark.y1)
    painter.scale(scale, scale)
    painter.setPen(_pen(_DARK, rim))
    painter.setBrush(_LIGHT)
    painter.drawRoundedRect(plate.adjusted(rim / 2, rim / 2, -rim / 2, -rim / 2), 3 * rim, 3 * rim)
    painter.setFont(mark_font())
    for number, line in enumerate(lines):
        place = QRectF(0, number * line_height, plate.width(), line_height)
        painter.drawText(place, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, line)
    painter.restore()
