"""Places a question's text, then its pictures, then its answers, as the game's page does."""

import math
from dataclasses import dataclass, field

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QFont, QPainter

from quizeditor.i18n import _
from quizeditor.model import Picture, Question, is_blank
from quizeditor.model.content import Blank, joined
from quizeditor.render.card.answer_box import AnswerBox
from quizeditor.render.card.grid import grid_of
from quizeditor.render.card.tiles import Images, Tiles
from quizeditor.render.card.words import (
    CENTRED,
    FAINT,
    INK,
    SMALLEST,
    Typesetter,
    paint_box,
    paint_level,
    paint_line,
)
from quizeditor.render.colours import GOLD
from quizeditor.render.einstein import paint_einstein
from quizeditor.render.kinds import text_of
from quizeditor.render.look import Look, Task
from quizeditor.render.pictures import paint_picture, paint_spots
from quizeditor.render.signs import paint_speaker

_LONG_TEXT = 160
# In ems.
_GAP, _SOUND, _EINSTEIN, _LEAST_FOR_PICTURES = 0.55, 1.7, 6, 6.5
# Of the width, for answers that stand beside the picture.
_BESIDE = 4 / 9


@dataclass(frozen=True)
class Card:
    question: Question
    shows_answer: bool = False
    # Those of `main_pictures` and of the options. One that still loads keeps its room, so that
    # nothing jumps when it comes.
    images: Images = field(default_factory=dict)
    lang: str = ""


def main_pictures(question: Question, shows_answer: bool) -> list[Picture]:
    answer = question.answer_image if shows_answer else None
    return [each for each in (question.image, answer) if each]


class Body:
    """Shrinks the text from `em` until everything fits, and gives the pictures what is left."""

    def __init__(self, painter: QPainter, area: QRectF, card: Card, look: Look, em: float) -> None:
        self._painter, self._area, self._card, self._look = painter, area, card, look
        self._setter = Typesetter(QFont(painter.font()), look.is_rtl)
        self._pictures = [
            picture
            for picture in main_pictures(card.question, card.shows_answer)
            if (image := card.images.get(picture.src)) is None or not image.isNull()
        ]
        self._is_illustrated = bool(card.question.body.pictures())
        is_tall = self._is_illustrated or look.task in (Task.ORDER, Task.MATCH)
        self._is_beside = is_tall and bool(self._pictures)
        self._width = area.width() * (_BESIDE if self._is_beside else 1)
        room = QSizeF(self._width, 0.6 * area.height())
        self._grid = grid_of(look, room, shows_answer=card.shows_answer)
        while (height := self._measure(em)) > area.height() and em > SMALLEST:
            em = max(SMALLEST, em * min(0.95, math.sqrt(area.height() / height)))

    def _measure(self, em: float) -> float:
        """The least height that it needs."""
        question, look, setter, width = self._card.question, self._look, self._setter, self._width
        shows_answer, self._em, self._gap = self._card.shows_answer, em, _GAP * em
        size, fills = 1.1 if len(question.text) > _LONG_TEXT else 1.3, look.fills * shows_answer
        self._text = setter.set(
            text_of(question), self._area.width(), size * em, is_bold=True, fills=fills
        )
        self._stem = self._text.height + (_SOUND * em + self._gap if question.sound else 0)
        self._tiles = Tiles(self._grid, setter, width, em, is_even=look.task is Task.TICK)
        self._answer = AnswerBox(question, look, setter, width, em) if shows_answer else None
        self._blank = None
        if look.unit and not shows_answer:
            blank = joined([Blank(), " ", look.unit])
            self._blank = setter.set(blank, width, 1.15 * em, is_bold=True)
        parts = (self._tiles, self._blank, self._answer)
        self._replies = sum(each.height + self._gap for each in parts if each and each.height)
        has_stacked_pictures = self._is_illustrated or (self._pictures and not self._is_beside)
        return (
            self._stem + self._replies + (_LEAST_FOR_PICTURES * em if has_stacked_pictures else 0)
        )

    def paint(self) -> QRectF:
        """Returns the place of the sound's button, which is empty if there is no sound."""
        rest, gap = QRectF(self._area), self._gap
        spare = max(0.0, rest.height() - self._stem - self._replies)
        for_options = self._tiles.picture_height(spare)
        spare -= for_options
        if not self._pictures:
            rest.setTop(self._paint_above(rest, spare))
        button = self._paint_stem(rest)
        rest.setTop(rest.top() + self._stem + gap)
        if self._is_beside:
            frame, shift = QRectF(rest), rest.width() - self._width
            frame.setWidth(shift - gap)
            rest.setWidth(self._width)
            if self._look.is_rtl:
                frame.moveRight(self._area.right())
            else:
                rest.moveRight(self._area.right())
            self._paint_pictures(frame)
            rest.setTop(rest.top() + spare / 2)
        elif self._pictures:
            self._paint_pictures(QRectF(rest.x(), rest.y(), rest.width(), spare - gap))
            rest.setTop(rest.top() + spare)
        self._paint_replies(rest, for_options)
        return button

    def _paint_above(self, area: QRectF, spare: float) -> float:
        """Einstein keeps a short, bare question company. Returns where its text begins."""
        is_bare = not self._look.options and len(self._card.question.text) <= _LONG_TEXT
        side = min(_EINSTEIN * self._em, spare - self._gap) if is_bare else 0
        if side <= 0:
            return area.y() + spare / 2
        top = area.y() + (spare - side - self._gap) / 2
        paint_einstein(self._painter, QRectF(area.x(), top, area.width(), side))
        return top + side + self._gap

    def _paint_stem(self, area: QRectF) -> QRectF:
        painter, question, em = self._painter, self._card.question, self._em
        self._text.paint(painter, area.topLeft(), FAINT if is_blank(question.text) else INK)
        if not question.sound:
            return QRectF()
        row = QRectF(area.x(), area.y() + self._stem - _SOUND * em, area.width(), _SOUND * em)
        words = self._setter.set(_("Play sound"), row.width(), 0.85 * em, is_bold=True)
        side = (row.width() - words.width) / 2 - 1.4 * em
        button = row.adjusted(side, 0, -side, 0)
        paint_box(painter, button, em / 2, QColor(GOLD))
        paint_speaker(painter, QPointF(button.x() + 1.1 * em, row.center().y()), em, INK)
        paint_level(painter, row.translated(0.65 * em, 0), words, INK)
        return button

    def _paint_replies(self, area: QRectF, for_options: float) -> None:
        box = QRectF(area.topLeft(), QSizeF(area.width(), self._tiles.height + for_options))
        if self._tiles.height:
            self._tiles.paint(self._painter, box, self._card.images)
            box.moveTop(box.bottom() + self._gap)
        if self._blank:
            self._blank.paint(self._painter, box.topLeft(), INK)
        if self._answer and self._answer.height:
            box.setHeight(self._answer.height)
            self._answer.paint(self._painter, box)

    def _paint_pictures(self, area: QRectF) -> None:
        """Two stand side by side, unless the answers stand beside them."""
        across, down = (1, len(self._pictures)) if self._is_beside else (len(self._pictures), 1)
        step = QSizeF((area.width() + self._gap) / across, (area.height() + self._gap) / down)
        for at, picture in enumerate(self._pictures):
            corner = QPointF(at % across * step.width(), at % down * step.height())
            box = QRectF(area.topLeft() + corner, step - QSizeF(self._gap, self._gap))
            if picture.credit:
                line = box.adjusted(0, box.height() - 0.7 * self._em, 0, 0)
                paint_line(self._painter, line, picture.credit, 0.45 * self._em, CENTRED)
                box.setBottom(line.top())
            image = self._card.images.get(picture.src)
            if image is not None and not box.isEmpty():
                painted = paint_picture(self._painter, box, image)
                if self._card.shows_answer and picture is self._card.question.image:
                    paint_spots(self._painter, painted, self._look.spots)
