"""One question as a pupil gets it, with room for the answer."""

from PySide6.QtCore import Qt

from quizeditor.i18n import N_, _
from quizeditor.render.kinds import text_of
from quizeditor.render.look import Look, Task
from quizeditor.render.pages import parts
from quizeditor.render.pages.blocks import GREY, MM, Block, Style, pen_of, width_of
from quizeditor.render.pages.entries import Frame
from quizeditor.render.pages.options import Options
from quizeditor.render.pages.printout import Material

_PUPIL = Style(12)
_GAP = 5 * MM
_WRITING_LINE, _NUMBER_LINE = 10 * MM, 45 * MM
_HANDWRITTEN_LETTERS_PER_LINE = 40
_MOST_WRITING_LINES = 6
# A picture of this shape, such as a number line, would be a mere strip beside the text.
_WIDE = 2.1
# Two questions with a large picture still share a page.
_TALLEST_LARGE, _TALLEST_WIDE = 85 * MM, 40 * MM
_OPTION_PICTURE, _LARGE_OPTION_PICTURE = 30 * MM, 50 * MM
_INSTRUCTIONS = {
    Task.ORDER: N_("Number the boxes in the right order."),
    Task.MATCH: N_("Write the matching letter in each box."),
    Task.POINT: N_("Mark the place in the picture."),
}


def worksheet_entry(material: Material, row: int, width: float) -> Block:
    """No topic, description, file name or credit: each can give the answer away."""
    frame = Frame(material, row, width, _PUPIL._replace(is_bold=True))
    question, look, room = frame.question, frame.look, frame.room
    size = material.size_of(question.image, 70 * MM, 50 * MM)
    is_large = material.large_pictures or look.task is Task.POINT
    needs_width = look.task is Task.MATCH or question.body.pictures()
    is_below = size and (is_large or needs_width or size.width() > _WIDE * size.height())
    if question.image and size and not is_below:
        frame.body.picture(room - size.width(), 0, size, question.image.src)
        room -= size.width() + _GAP
    words = Block.across(room, look.is_rtl)
    top = words.text(0, 0, room, text_of(question), _text_style(look))
    if question.sound:
        top = parts.add_sound(words, top + MM, room, _("Listen to the sound."), parts.SMALL)
    if instruction := _INSTRUCTIONS.get(look.task):
        top = words.text(0, top + 0.5 * MM, room, _(instruction), parts.SMALL)
    tallest = _TALLEST_LARGE if is_large else _TALLEST_WIDE
    if question.image and is_below and (size := material.size_of(question.image, room, tallest)):
        top = words.picture(0, top + 2 * MM, size, question.image.src)
    height = _LARGE_OPTION_PICTURE if material.large_pictures else _OPTION_PICTURE
    if look.options or look.targets:
        options = Options(material, look, room, _PUPIL, 2.5 * MM, height)
        top = words.place(0, top + 3 * MM, options.to_answer(shows_answer=False))
    has_place = look.options or look.fills or (look.task is Task.POINT and size)
    if look.task is Task.WRITE or not has_place:
        _add_lines(words, top, room, look)
    return frame.around(words)


def _text_style(look: Look) -> Style:
    if not look.fills:
        return _PUPIL.as_prose()
    # All as wide as the longest needs, in steps so coarse that they tell nothing.
    longest = max(map(len, look.fills))
    ems = 10 if longest <= 12 else 16 if longest <= 24 else 32
    return _PUPIL.as_prose()._replace(gap_width=ems, spacing=1.6)


def _add_lines(block: Block, top: float, room: float, look: Look) -> None:
    pen = pen_of(GREY, 0.3, Qt.PenStyle.DotLine)
    if look.unit:
        top, end = top + _WRITING_LINE, min(_NUMBER_LINE, room / 2)
        width = min(width_of(look.unit, _PUPIL), room - end - 2 * MM)
        block.line(0, top, end, top, pen)
        block.text(end + 2 * MM, top - _PUPIL.ascent, width, look.unit, _PUPIL)
        return
    letters = len(next(iter(look.answers), ""))
    for _line in range(min(_MOST_WRITING_LINES, 1 + letters // _HANDWRITTEN_LETTERS_PER_LINE)):
        top += _WRITING_LINE
        block.line(0, top, room, top, pen)
