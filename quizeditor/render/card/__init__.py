"""Paints a question as the class sees it, at any size, with text that fits."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from quizeditor.model import Question
from quizeditor.render import colours
from quizeditor.render.card.body import Body, Card, main_pictures
from quizeditor.render.card.words import (
    CENTRED,
    FAINT,
    NIGHT,
    WASH,
    one_line,
    paint_box,
    paint_level,
    paint_line,
)
from quizeditor.render.content import FLUSH_LEFT, FLUSH_RIGHT
from quizeditor.render.kinds import look_of, points_text

__all__ = ["Card", "main_pictures", "paint_card"]

_PAPER = QColor(colours.PAPER)
_GLOW = QColor("#4257c4")
# The card's size in ems on a projector, where the scores take the rest of the width.
_WIDTH, _HEIGHT = 33, 24


def paint_card(painter: QPainter, area: QRectF, card: Card) -> QRectF:
    """On the game's background, which fills `area`. Returns the place of its sound's button."""
    painter.save()
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    em = min(area.width() / (_WIDTH + 1), area.height() / (_HEIGHT + 1))
    paper = QRectF(0, 0, _WIDTH * em, _HEIGHT * em)
    paper.moveCenter(area.center())
    _paint_night(painter, area)
    paint_box(painter, paper, 0.75 * em, _PAPER)
    painter.setClipRect(paper)
    question, look = card.question, look_of(card.question, card.lang)
    inner = paper.adjusted(0.8 * em, 0.6 * em, -0.8 * em, -0.8 * em)
    head = QRectF(inner.x(), inner.y(), inner.width(), 1.1 * em)
    inner.setTop(head.bottom() + 0.5 * em)
    _paint_head(painter, head, question, look.is_rtl)
    media = [*(each for _at, each in question.body.pictures()), question.sound]
    if credits := dict.fromkeys(each.credit for each in media if each and each.credit):
        inner.setBottom(inner.bottom() - 0.7 * em)
        # They may name what the class is to recognise.
        if card.shows_answer:
            foot = QRectF(inner.x(), inner.bottom(), inner.width(), em)
            paint_line(painter, foot, "  ·  ".join(credits), 0.45 * em, CENTRED)
    sound_button = Body(painter, inner, card, look, em).paint()
    painter.restore()
    return sound_button


def _paint_night(painter: QPainter, area: QRectF) -> None:
    sky = QRadialGradient(QPointF(0.5, 1.1), 1.05)
    sky.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    sky.setStops([(0, _GLOW), (1, NIGHT)])
    painter.fillRect(area, sky)


def _paint_head(painter: QPainter, box: QRectF, question: Question, is_rtl: bool) -> None:
    """The points on the side where reading starts, and the topic on the other."""
    size, pad = 0.62 * box.height(), box.height() / 2
    if question.points != 1:
        near = FLUSH_RIGHT if is_rtl else FLUSH_LEFT
        paint_line(painter, box, points_text(question.points), size, near)
    if question.topic:
        topic = one_line(painter, question.topic, 0.6 * box.width(), size, FLUSH_LEFT)
        pill = QRectF(box.x(), box.y(), topic.width + 2 * pad, box.height())
        if not is_rtl:
            pill.moveRight(box.right())
        paint_box(painter, pill, pad, WASH)
        paint_level(painter, pill.translated(pad, 0), topic, FAINT)
