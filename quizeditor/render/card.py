"""Paints a question as the class sees it, at any size, with text that fits."""

import math
import string
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter, QPen

from quizeditor.i18n import _
from quizeditor.model import Question, is_blank
from quizeditor.render.kinds import look_of
from quizeditor.render.pictures import paint_picture

# A projector is lit the same whatever theme the teacher's computer has.
PAPER = QColor("#fdfcf8")
_INK, _FAINT, _LINE = QColor("#1c2733"), QColor("#66717d"), QColor("#c9d0d8")
_TILE, _RIGHT_TILE, _RIGHT = QColor("#eef2f7"), QColor("#dcf3e1"), QColor("#17692f")
_CENTRED = Qt.AlignmentFlag.AlignCenter.value
_LEFT = (Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter).value
_SMALLEST = 6
_STEP = 1.1
_LONGEST_TEXT = 3000
_LETTERS = string.ascii_uppercase


@dataclass(frozen=True)
class Card:
    question: Question
    shows_answer: bool = False
    # Keeps the picture's room while it loads, so that nothing jumps when it comes.
    has_picture: bool = False
    picture: QImage | None = None
    credit: str = ""


@dataclass(frozen=True)
class _Block:
    text: str
    height: float
    flags: int
    font: QFont


def paint_card(painter: QPainter, area: QRectF, card: Card) -> None:
    painter.save()
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    unit = min(area.width() / 4, area.height() / 3) / 25
    inner = area.adjusted(4 * unit, 3 * unit, -4 * unit, -3 * unit)
    if card.question.topic:
        label = QRectF(inner.x(), inner.y(), inner.width(), 4.5 * unit)
        _draw_fitted(painter, label, card.question.topic, 3.2 * unit, _FAINT, _LEFT)
        inner.setTop(label.bottom())
    _Layout(painter, inner, card, unit).paint()
    painter.restore()


class _Layout:
    """Finds the largest text at which everything fits, and gives the picture what is left."""

    def __init__(self, painter: QPainter, area: QRectF, card: Card, unit: float) -> None:
        self._painter, self._area, self._card, self._unit = painter, area, card, unit
        self._look = look_of(card.question)
        self._choices = self._look.choices[: len(_LETTERS)]
        is_short = all(len(choice.text) <= 40 for choice in self._choices)
        self._columns = 2 if is_short or len(self._choices) > 6 else 1
        self._gap = 2 * unit
        room = area.height() * (0.62 if card.has_picture else 1)
        size = (5.6 if card.has_picture else 7) * unit
        while (height := self._measure(size)) > room and size > _SMALLEST:
            size = max(_SMALLEST, size * min(0.92, math.sqrt(room / height)))
        self._height = height

    def _measure(self, size: float) -> float:
        question, width, font = self._card.question, self._area.width(), self._painter.font()
        text = _("(no text)") if is_blank(question.text) else question.text
        self._size, self._pad = size, size * 0.35
        self._text = _block(font, text, width, size, is_bold=True)
        self._tile_width = (width - self._gap * (self._columns - 1)) / self._columns
        text_width = self._tile_width - 2.6 * size
        self._tiles = [_block(font, each.text, text_width, 0.8 * size) for each in self._choices]
        self._tile_height = max((tile.height for tile in self._tiles), default=0) + 2 * self._pad
        rows = math.ceil(len(self._tiles) / self._columns)
        self._answer = self._explanation = None
        height = self._text.height + rows * (self._tile_height + self._gap) + self._gap
        if self._card.shows_answer and self._look.is_written:
            answers = " / ".join(question.right_answers) or _("(no answer)")
            self._answer = _block(font, answers, width - 2 * self._pad, 0.9 * size, is_bold=True)
            height += self._answer.height + 2 * self._pad + self._gap
        if self._card.shows_answer and question.explanation:
            self._explanation = _block(font, question.explanation, width, 0.66 * size)
            height += self._explanation.height + self._gap
        return height

    def paint(self) -> None:
        painter, area = self._painter, self._area
        spare = max(0.0, area.height() - self._height)
        top = area.y() + (spare if self._card.has_picture else spare / 2)
        if self._card.has_picture:
            self._paint_picture(QRectF(area.x(), area.y(), area.width(), spare - self._gap))
        colour = _FAINT if is_blank(self._card.question.text) else _INK
        top = self._line(self._text, top, colour) + self._gap
        top = self._paint_choices(top)
        if self._answer:
            box = QRectF(area.x(), top, area.width(), self._answer.height + 2 * self._pad)
            is_known = bool(self._card.question.right_answers)
            self._paint_tile(box, is_right=is_known)
            inner = box.adjusted(self._pad, 0, -self._pad, 0)
            _draw(painter, inner, self._answer, _RIGHT if is_known else _FAINT, _CENTRED)
            top = box.bottom() + self._gap
        if self._explanation:
            self._line(self._explanation, top, _INK)

    def _line(self, block: _Block, top: float, colour: QColor) -> float:
        box = QRectF(self._area.x(), top, self._area.width(), block.height)
        _draw(self._painter, box, block, colour, _CENTRED)
        return box.bottom() + self._gap

    def _paint_picture(self, box: QRectF) -> None:
        card = self._card
        if card.credit:
            line = QRectF(box.x(), box.bottom() - 3 * self._unit, box.width(), 3 * self._unit)
            _draw_fitted(self._painter, line, card.credit, 2.2 * self._unit, _FAINT, _CENTRED)
            box.setBottom(line.top())
        if card.picture is not None and not card.picture.isNull():
            paint_picture(self._painter, box, card.picture)

    def _paint_choices(self, top: float) -> float:
        painter, size = self._painter, self._size
        bottom, tile = top, QSizeF(self._tile_width, self._tile_height)
        for index, (choice, block) in enumerate(zip(self._choices, self._tiles, strict=True)):
            row, column = divmod(index, self._columns)
            left = self._area.x() + column * (tile.width() + self._gap)
            box = QRectF(QPointF(left, top + row * (tile.height() + self._gap)), tile)
            is_right = self._card.shows_answer and choice.correct
            self._paint_tile(box, is_right=is_right)
            badge = QRectF(box.x() + 0.3 * size, box.y(), 1.5 * size, box.height())
            if is_right:
                _paint_tick(painter, badge.center(), 0.8 * size)
            elif self._look.is_lettered:
                letter = _block(painter.font(), _LETTERS[index], 2 * size, 0.8 * size, is_bold=True)
                _draw(painter, badge, letter, _FAINT, _CENTRED)
            colour = _RIGHT if is_right else _FAINT if self._card.shows_answer else _INK
            if self._look.is_lettered:
                _draw(painter, box.adjusted(2 * size, 0, -0.6 * size, 0), block, colour, _LEFT)
            else:
                _draw(painter, box.adjusted(1.3 * size, 0, -1.3 * size, 0), block, colour, _CENTRED)
            bottom = box.bottom() + self._gap
        return bottom

    def _paint_tile(self, box: QRectF, *, is_right: bool) -> None:
        self._painter.setPen(QPen(_RIGHT if is_right else _LINE, max(1.0, self._unit / 4)))
        self._painter.setBrush(_RIGHT_TILE if is_right else _TILE)
        self._painter.drawRoundedRect(box, 1.4 * self._unit, 1.4 * self._unit)


def _paint_tick(painter: QPainter, centre: QPointF, size: float) -> None:
    pen = QPen(_RIGHT, size / 6, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    corners = ((-0.4, 0.05), (-0.12, 0.33), (0.42, -0.33))
    painter.drawPolyline([centre + QPointF(x, y) * size for x, y in corners])


def _one_of_few(size: float) -> int:
    """Each new size of a font takes milliseconds to load, so sizes go in steps of a tenth."""
    return round(_STEP ** math.floor(math.log(max(size, 1), _STEP) + 0.25))


def _block(base: QFont, text: str, width: float, size: float, *, is_bold: bool = False) -> _Block:
    font = QFont(base)
    font.setPixelSize(_one_of_few(size))
    font.setBold(is_bold)
    metrics, text = QFontMetricsF(font), text[:_LONGEST_TEXT]
    room = QRectF(0, 0, max(width, 1), 10**6)
    flags = Qt.TextFlag.TextWordWrap.value
    needed = metrics.boundingRect(room, flags, text)
    if needed.width() > room.width():
        # A long German word is better a little smaller than broken.
        shrink = room.width() / needed.width()
        if shrink > 0.6 and size * shrink > _SMALLEST:
            return _block(base, text, width, size * shrink - 1, is_bold=is_bold)
        flags = Qt.TextFlag.TextWrapAnywhere.value
        needed = metrics.boundingRect(room, flags, text)
    return _Block(text, max(needed.height(), metrics.height()), flags, font)


def _draw(painter: QPainter, box: QRectF, block: _Block, colour: QColor, alignment: int) -> None:
    painter.setFont(block.font)
    painter.setPen(colour)
    painter.drawText(box, block.flags | alignment, block.text)


def _draw_fitted(
    painter: QPainter, box: QRectF, text: str, size: float, colour: QColor, alignment: int
) -> None:
    font = QFont(painter.font())
    font.setPixelSize(max(_SMALLEST + 2, round(size)))
    font.setBold(False)
    line = " ".join(text[:_LONGEST_TEXT].split())
    line = QFontMetricsF(font).elidedText(line, Qt.TextElideMode.ElideRight, box.width())
    block = _Block(line, box.height(), Qt.TextFlag.TextDontClip.value, font)
    _draw(painter, box, block, colour, alignment)
