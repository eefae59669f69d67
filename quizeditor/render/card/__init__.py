"""Paints a question as the class sees it, at any size, with text that fits."""

import math
from dataclasses import dataclass, field

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QFont, QPainter

from quizeditor.i18n import _
from quizeditor.model import Picture, Question, is_blank
from quizeditor.model.content import Blank, Content, joined
from quizeditor.model.kinds import Kind
from quizeditor.render.card.grid import grid_of
from quizeditor.render.card.tiles import Images, Tiles, paint_tile
from quizeditor.render.card.words import (
    CENTRED,
    FAINT,
    INK,
    RIGHT,
    SMALLEST,
    Typesetter,
    paint_level,
    paint_line,
)
from quizeditor.render.content import FLUSH_LEFT, FLUSH_RIGHT
from quizeditor.render.kinds import also_right, look_of, points_text, text_of
from quizeditor.render.look import Look, Task
from quizeditor.render.pictures import paint_picture, paint_spots
from quizeditor.render.signs import paint_speaker

# A projector is lit the same whatever theme the teacher's computer has.
PAPER = QColor("#fdfcf8")
# The most of the card's height that words may take, by whether the question and its options
# have pictures.
_SHARE_OF_WORDS = {(False, False): 1, (True, False): 0.62, (False, True): 0.5, (True, True): 0.4}


@dataclass(frozen=True)
class Card:
    question: Question
    shows_answer: bool = False
    # Those of `main_pictures` and of the options. One that still loads keeps its room, so that
    # nothing jumps when it comes.
    images: Images = field(default_factory=dict)
    lang: str = ""


def main_pictures(question: Question, shows_answer: bool) -> list[Picture]:
    """An answer picture replaces the question's, unless the answer is marked on that."""
    answer = question.answer_image if shows_answer else None
    is_replaced = answer and question.kind is not Kind.SPOT
    return [each for each in (None if is_replaced else question.image, answer) if each]


def paint_card(painter: QPainter, area: QRectF, card: Card) -> None:
    painter.save()
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    question, look = card.question, look_of(card.question, card.lang)
    unit = min(area.width() / 4, area.height() / 3) / 25
    inner = area.adjusted(4 * unit, 3 * unit, -4 * unit, -3 * unit)
    if question.topic or question.sound or question.points != 1:
        head = QRectF(inner.x(), inner.y(), inner.width(), 4.5 * unit)
        inner.setTop(head.bottom())
        _paint_head(painter, head, question, unit, look.is_rtl)
    media = [*(each for _at, each in question.body.pictures()), question.sound]
    if credits := dict.fromkeys(each.credit for each in media if each and each.credit):
        inner.setBottom(inner.bottom() - 3 * unit)
        # They may name what the class is to recognise.
        if card.shows_answer:
            foot = QRectF(inner.x(), inner.bottom(), inner.width(), 3 * unit)
            paint_line(painter, foot, "  ·  ".join(credits), 2.2 * unit, CENTRED)
    _Layout(painter, inner, card, look, unit).paint()
    painter.restore()


def _paint_head(
    painter: QPainter, box: QRectF, question: Question, unit: float, is_rtl: bool
) -> None:
    """The topic on the side where reading starts, and the points and the sound on the other."""
    near, far = (FLUSH_RIGHT, FLUSH_LEFT) if is_rtl else (FLUSH_LEFT, FLUSH_RIGHT)

    def take(width: float) -> QPointF:
        """Cuts that much off the far side, and gives its middle."""
        x = box.left() + width / 2 if is_rtl else box.right() - width / 2
        box.adjust(width * is_rtl, 0, -width * (not is_rtl), 0)
        return QPointF(x, box.center().y())

    if question.points != 1:
        take(paint_line(painter, box, points_text(question.points), 3.2 * unit, far) + 2 * unit)
    if question.sound:
        paint_speaker(painter, take(7 * unit), 5 * unit, INK)
    if question.topic:
        paint_line(painter, box, question.topic, 3.2 * unit, near)


class _Layout:
    """Finds the largest text at which everything fits, and gives the pictures what is left."""

    def __init__(
        self, painter: QPainter, area: QRectF, card: Card, look: Look, unit: float
    ) -> None:
        self._painter, self._area, self._card, self._unit = painter, area, card, unit
        self._look, self._gap = look, 2 * unit
        self._setter = Typesetter(QFont(painter.font()), look.is_rtl)
        self._pictures = [
            picture
            for picture in main_pictures(card.question, card.shows_answer)
            if (image := card.images.get(picture.src)) is None or not image.isNull()
        ]
        pictured = bool(self._pictures), bool(card.question.body.pictures())
        for_options = QSizeF(area.width(), area.height() * (0.3 if self._pictures else 0.55))
        self._grid = grid_of(look, for_options, shows_answer=card.shows_answer)
        room = area.height() * _SHARE_OF_WORDS[pictured]
        size = (5.6 if any(pictured) else 7) * unit
        while (height := self._measure(size)) > room and size > SMALLEST:
            size = max(SMALLEST, size * min(0.92, math.sqrt(room / height)))
        self._height = height

    def _measure(self, size: float) -> float:
        question, look, width = self._card.question, self._look, self._area.width()
        shows_answer, setter = self._card.shows_answer, self._setter
        self._pad = size * 0.35
        fills = look.fills if shows_answer else ()
        self._text = setter.set(text_of(question), width, size, is_bold=True, fills=fills)
        self._tiles = Tiles(self._grid, setter, width, size, self._unit, look.task is Task.TICK)
        height = self._text.height + self._tiles.height + self._gap
        self._answer = None
        if answer := self._written_answer():
            self._answer = setter.set(answer, width - 2 * self._pad, 0.9 * size, is_bold=True)
            height += self._answer.height + 2 * self._pad + self._gap
        others = also_right(look.answers) if look.task is Task.FILL and look.answers else ""
        remarks = filter(None, (others, question.explanation)) if shows_answer else ()
        self._remarks = [setter.set(text, width, 0.66 * size) for text in remarks]
        return height + sum(remark.height + self._gap for remark in self._remarks)

    def _written_answer(self) -> Content:
        """What the tile below the question says, if there is one."""
        look = self._look
        if not self._card.shows_answer:
            return joined([Blank(), " ", look.unit]) if look.unit else ""
        if not look.has_answer and look.task is not Task.TICK:
            return _("(no answer)")
        return "" if look.task is Task.FILL else joined(look.answers, " / ")

    def paint(self) -> None:
        painter, area, card = self._painter, self._area, self._card
        spare = max(0.0, area.height() - self._height)
        for_options = self._tiles.picture_height(spare / 2 if self._pictures else spare - self._gap)
        spare -= for_options
        top = area.y() + (spare if self._pictures else spare / 2)
        if self._pictures:
            self._paint_pictures(QRectF(area.x(), area.y(), area.width(), spare - self._gap))
        colour = FAINT if is_blank(card.question.text) else INK
        self._text.paint(painter, QPointF(area.x(), top), colour)
        top += self._text.height + 2 * self._gap
        box = QRectF(area.x(), top, area.width(), self._tiles.height + for_options)
        self._tiles.paint(painter, box, card.images)
        top = box.bottom()
        if self._answer:
            box = QRectF(area.x(), top, area.width(), self._answer.height + 2 * self._pad)
            is_right = card.shows_answer and self._look.has_answer
            paint_tile(painter, box, self._unit, is_right=is_right)
            inner = box.adjusted(self._pad, 0, -self._pad, 0)
            paint_level(painter, inner, self._answer, RIGHT if is_right else FAINT)
            top = box.bottom() + self._gap
        for remark in self._remarks:
            remark.paint(painter, QPointF(area.x(), top), INK)
            top += remark.height + self._gap

    def _paint_pictures(self, area: QRectF) -> None:
        """Side by side."""
        step = (area.width() + self._gap) / len(self._pictures)
        for at, picture in enumerate(self._pictures):
            box = QRectF(area.x() + at * step, area.y(), step - self._gap, area.height())
            if picture.credit:
                line = QRectF(box.x(), box.bottom() - 3 * self._unit, box.width(), 3 * self._unit)
                paint_line(self._painter, line, picture.credit, 2.2 * self._unit, CENTRED)
                box.setBottom(line.top())
            image = self._card.images.get(picture.src)
            if image is not None:
                painted = paint_picture(self._painter, box, image)
                if self._card.shows_answer and picture is self._card.question.image:
                    paint_spots(self._painter, painted, self._look.spots)
