"""The box below a question: the answer, the others that count too, and the explanation."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from quizeditor.i18n import _
from quizeditor.model import Question
from quizeditor.model.content import Content
from quizeditor.render.card.words import FAINT, INK, RIGHT, RIGHT_GROUND, Typesetter, paint_box
from quizeditor.render.content import FLUSH_LEFT, FLUSH_RIGHT
from quizeditor.render.kinds import also_right
from quizeditor.render.look import Look, Task


class AnswerBox:
    """Its `height` is 0 if it has nothing to say."""

    def __init__(
        self, question: Question, look: Look, setter: Typesetter, width: float, em: float
    ) -> None:
        self._em, self._is_rtl = em, setter.is_rtl
        align, room = FLUSH_RIGHT if setter.is_rtl else FLUSH_LEFT, width - 1.6 * em
        self._lines = [
            (setter.set(text, room, size * em, align, is_bold=colour is RIGHT), colour)
            for text, size, colour in _lines(question, look)
            if text
        ]
        heights = [line.height for line, _colour in self._lines]
        self.height = sum(heights) + 0.7 * em if heights else 0

    def paint(self, painter: QPainter, box: QRectF) -> None:
        em, bar = self._em, QRectF(box)
        paint_box(painter, box, 0.3 * em, RIGHT_GROUND)
        bar.setWidth(0.22 * em)
        if self._is_rtl:
            bar.moveRight(box.right())
        paint_box(painter, bar, 0.11 * em, RIGHT)
        top = box.y() + 0.35 * em
        for line, colour in self._lines:
            line.paint(painter, QPointF(box.x() + 0.8 * em, top), colour)
            top += line.height


def _lines(question: Question, look: Look) -> list[tuple[Content, float, QColor]]:
    """Each with its size in ems. The first answer to a gap stands in the gap."""
    others, main = list(look.answers), ""
    if others and look.task is not Task.FILL:
        main = others.pop(0)
    heard = question.sound.alt if question.sound else ""
    return [
        ("" if look.has_answer else _("(no answer)"), 1.2, FAINT),
        (main, 1.2, RIGHT),
        (also_right(others) if others else "", 0.72, FAINT),
        (question.explanation, 0.85, INK),
        (heard and _("The sound: {sound}").format(sound=heard), 0.72, FAINT),
    ]
