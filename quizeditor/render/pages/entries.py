"""One question as it stands on the leader's sheet and in the key, and what frames any entry."""

from PySide6.QtCore import QRectF

from quizeditor.i18n import _
from quizeditor.model import is_blank
from quizeditor.render.direction import labelled
from quizeditor.render.kinds import look_of, points_text, text_of
from quizeditor.render.look import Look
from quizeditor.render.pages import parts
from quizeditor.render.pages.blocks import GREY, MM, RULE, Block, Style, pen_of, width_of
from quizeditor.render.pages.options import Options
from quizeditor.render.pages.printout import Material

_LEADER, _TOPIC = Style(10.5), Style(10.5, is_bold=True).as_prose()
_ANSWER = _LEADER._replace(is_bold=True)
_CAPTION = Style(7.5, colour=GREY).centred()
_THUMBNAIL, _MARKED = (38 * MM, 27 * MM), (64 * MM, 45 * MM)
_OPTION_PICTURE = 18 * MM
_POINTS_COLUMN = 20 * MM


class Frame:
    """An entry's number and points, with its `body` between them."""

    def __init__(self, material: Material, row: int, width: float, style: Style) -> None:
        self._material, self._row, self._width, self._style = material, row, width, style
        self.question = material.quiz.questions[row]
        self.look = look_of(self.question, material.quiz.lang)
        digits = max(2, len(str(len(material.quiz.questions))))
        self._indent = (digits * 0.46 + 0.7) * style.line_height
        self.room = width - self._indent - (_POINTS_COLUMN if material.total_points else 0)
        self.body = Block.across(self.room, self.look.is_rtl)

    def around(self, words: Block) -> Block:
        """The whole entry, with `words` in its body, and the number on their first baseline."""
        is_rtl, style = self.look.is_rtl, self._style
        block = Block.across(self._width, is_rtl)
        number = labelled(f"{self._row + 1}.", "", is_label_rtl=is_rtl)
        width = width_of(number, style)
        block.text(self._indent - 2 * MM - width, words.drop, width + MM, number, style)
        self.body.place(0, 0, words)
        block.place(self._indent, 0, self.body)
        if self._material.total_points:
            top = words.drop + style.ascent - parts.SMALL.ascent
            left, text = self._width - _POINTS_COLUMN + 2 * MM, points_text(self.question.points)
            block.text(left, top, _POINTS_COLUMN - 2 * MM, text, parts.SMALL.flush_right())
        return block


def leader_entry(material: Material, row: int, width: float) -> Block:
    frame = Frame(material, row, width, _ANSWER)
    question, look = frame.question, frame.look
    room = _add_thumbnails(frame, material, with_question=True)
    words = Block.across(room, look.is_rtl)
    top = words.text(0, 0, room, text_of(question), _LEADER.as_prose(), look.fills) + 1.2 * MM
    if question.sound:
        top = parts.add_sound_to_play(words, top, room, question.sound) + 1.2 * MM
    if look.options or look.targets:
        top = words.place(0, top, _options(material, look, room).to_answer(shows_answer=True))
    parts.add_answer_in_words(words, top, room, look, _ANSWER)
    parts.add_remarks(words, room, question)
    return frame.around(words)


def _options(material: Material, look: Look, room: float) -> Options:
    return Options(material, look, room, _LEADER, 0.6 * MM, _OPTION_PICTURE)


def topic_heading(material: Material, row: int, width: float) -> Block | None:
    """Where the topic changes."""
    questions = material.quiz.questions
    topic = questions[row].topic
    if topic == (questions[row - 1].topic if row else ""):
        return None
    block = Block()
    text = _("(no topic)") if is_blank(topic) else topic
    bottom = block.text(2 * MM, MM, width - 4 * MM, text, _TOPIC)
    block.tint(QRectF(0, 0, width, bottom + MM))
    return block


def key_entry(material: Material, row: int, width: float) -> Block:
    # In bold, the number would run into an answer that is a number too.
    frame = Frame(material, row, width, _LEADER._replace(colour=GREY))
    question = frame.question
    room = _add_thumbnails(frame, material, with_question=bool(frame.look.spots))
    words = parts.answer(question, _options(material, frame.look, room), _ANSWER)
    if question.sound:
        parts.add_sound_to_play(words, words.height + MM, room, question.sound)
    parts.add_remarks(words, room, question)
    return frame.around(words)


def add_divider(page: Block, left: float, y: float, width: float) -> None:
    page.line(left, y, left + width, y, pen_of(RULE, 0.1))


def _add_thumbnails(frame: Frame, material: Material, *, with_question: bool) -> float:
    """At the far edge. Returns the width that is left for the words."""
    question, body, room, spots = frame.question, frame.body, frame.room, frame.look.spots
    if (picture := question.answer_image) and (size := material.size_of(picture, *_THUMBNAIL)):
        column = max(size.width(), 24 * MM)
        bottom = body.picture(room - (column + size.width()) / 2, 0, size, picture.src)
        body.text(room - column, bottom + 0.5 * MM, column, _("Answer picture"), _CAPTION)
        room -= column + 3 * MM
    picture = question.image if with_question else None
    if picture and (size := material.size_of(picture, *(_MARKED if spots else _THUMBNAIL))):
        body.picture(room - size.width(), 0, size, picture.src, spots)
        room -= size.width() + 3 * MM
    return room
