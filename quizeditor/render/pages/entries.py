"""One question as it stands on the leader's sheet, on the worksheet and in the key."""

from PySide6.QtCore import QRectF, Qt

from quizeditor.i18n import _
from quizeditor.model import is_blank
from quizeditor.render.kinds import look_of
from quizeditor.render.pages import parts
from quizeditor.render.pages.blocks import GREY, MM, RULE, Block, Style, pen_of, width_of
from quizeditor.render.pages.printout import Material

_LEADER, _PUPIL, _TOPIC = Style(10.5), Style(12), Style(10.5, is_bold=True)
_ANSWER = _LEADER._replace(is_bold=True)
_CAPTION = Style(7.5, colour=GREY).centred()
_GAP = 5 * MM
_WRITING_LINE = 10 * MM
_HANDWRITTEN_LETTERS_PER_LINE = 40
_MOST_WRITING_LINES = 6
# A picture of this shape, such as a number line, would be a mere strip beside the text.
_WIDE = 2.1
# Two questions with a large picture still share a page.
_TALLEST_LARGE, _TALLEST_WIDE = 85 * MM, 40 * MM


def leader_entry(material: Material, row: int, width: float) -> Block:
    question, body = material.quiz.questions[row], Block()
    indent = _indent(material, _LEADER)
    room = _add_thumbnails(body, material, row, width - indent, with_question=True)
    words = Block()
    top = words.text(0, 0, room, parts.text_of(question), _LEADER) + 1.2 * MM
    if look_of(question).choices:
        choices = parts.choices(question, room, _LEADER, gap=0.6 * MM, shows_answer=True)
        top = words.place(0, top, choices)
    if look_of(question).is_written or not question.right_answers:
        words.place(0, top, parts.answer(question, room, _ANSWER))
    parts.add_remarks(words, room, question)
    body.place(0, 0, words)
    return _numbered(row, body, indent, _LEADER._replace(is_bold=True))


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


def worksheet_entry(material: Material, row: int, width: float) -> Block:
    """No topic, description of the picture or credit: each can give the answer away."""
    question, body = material.quiz.questions[row], Block()
    indent = _indent(material, _PUPIL)
    room = width - indent
    size = material.size_of(question.image, 70 * MM, 50 * MM)
    is_below = size and (material.large_pictures or size.width() > _WIDE * size.height())
    if question.image and size and not is_below:
        body.picture(room - size.width(), 0, size, question.image.src)
        room -= size.width() + _GAP
    top = body.text(0, 0, room, parts.text_of(question), _PUPIL)
    tallest = _TALLEST_LARGE if material.large_pictures else _TALLEST_WIDE
    if question.image and is_below and (size := material.size_of(question.image, room, tallest)):
        top = body.picture(0, top + 2 * MM, size, question.image.src)
    if look_of(question).choices:
        body.place(0, top + 3 * MM, parts.choices(question, room, _PUPIL, gap=2.5 * MM))
    else:
        letters = len(next(iter(question.right_answers), ""))
        for _line in range(min(_MOST_WRITING_LINES, 1 + letters // _HANDWRITTEN_LETTERS_PER_LINE)):
            top += _WRITING_LINE
            body.line(0, top, room, top, pen_of(GREY, 0.3, Qt.PenStyle.DotLine))
    return _numbered(row, body, indent, _PUPIL._replace(is_bold=True))


def key_entry(material: Material, row: int, width: float) -> Block:
    question, body = material.quiz.questions[row], Block()
    indent = _indent(material, _LEADER)
    room = _add_thumbnails(body, material, row, width - indent, with_question=False)
    words = parts.answer(question, room, _ANSWER)
    parts.add_remarks(words, room, question)
    body.place(0, 0, words)
    # In bold, the number would run into an answer that is a number too.
    return _numbered(row, body, indent, _LEADER._replace(colour=GREY))


def add_divider(page: Block, left: float, y: float, width: float) -> None:
    page.line(left, y, left + width, y, pen_of(RULE, 0.1))


def _add_thumbnails(
    body: Block, material: Material, row: int, room: float, *, with_question: bool
) -> float:
    """At the right edge. Returns the width that is left for the words."""
    question = material.quiz.questions[row]
    if (picture := question.answer_image) and (size := material.size_of(picture, 38 * MM, 27 * MM)):
        column = max(size.width(), 24 * MM)
        bottom = body.picture(room - (column + size.width()) / 2, 0, size, picture.src)
        body.text(room - column, bottom + 0.5 * MM, column, _("Answer picture"), _CAPTION)
        room -= column + 3 * MM
    picture = question.image if with_question else None
    if picture and (size := material.size_of(picture, 38 * MM, 27 * MM)):
        body.picture(room - size.width(), 0, size, picture.src)
        room -= size.width() + 3 * MM
    return room


def _indent(material: Material, style: Style) -> float:
    digits = max(2, len(str(len(material.quiz.questions))))
    return (digits * 0.46 + 0.7) * style.line_height


def _numbered(row: int, body: Block, indent: float, style: Style) -> Block:
    block, number = Block(), f"{row + 1}."
    width = width_of(number, style)
    block.text(indent - 2 * MM - width, 0, width + MM, number, style)
    block.place(indent, 0, body)
    return block
