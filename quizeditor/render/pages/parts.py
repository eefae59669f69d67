"""The parts of a question that the layouts share."""

from dataclasses import replace

from quizeditor.i18n import _
from quizeditor.model import Question, is_blank
from quizeditor.model.content import Content
from quizeditor.model.media import Sound
from quizeditor.model.question import media_of
from quizeditor.render.direction import listed
from quizeditor.render.kinds import also_right, text_of
from quizeditor.render.look import Look, Task
from quizeditor.render.pages.blocks import GREY, MM, Block, Style, width_of
from quizeditor.render.pages.options import Options

SMALL = Style(9, colour=GREY)
_CREDIT = Style(7.5, colour=GREY)


def answer(question: Question, options: Options, style: Style) -> Block:
    """For a page that does not repeat the question. `options.style` is for what only helps."""
    look, width = options.look, options.width
    block = Block.across(width, look.is_rtl)
    task = look.task if look.has_answer else Task.WRITE
    if task is Task.TICK:
        right = [each for each in look.options if each.is_right]
        block.place(0, 0, replace(options, style=style, gap=0).listed(right))
    elif task is Task.ORDER and style.is_centred:
        block.place(0, 0, options.centred(list(filter(None, look.solution)), most_columns=1))
    elif task is Task.ORDER:
        block.place(0, 0, options.to_answer(shows_answer=True))
    elif task is Task.MATCH:
        block.place(0, 0, options.matched())
    elif task is Task.FILL:
        prose = options.style._replace(alignment=style.alignment).as_prose()
        block.text(0, 0, width, text_of(question), prose, look.fills)
    add_answer_in_words(block, block.height, width, look, style)
    return block


def add_answer_in_words(block: Block, top: float, width: float, look: Look, style: Style) -> None:
    """What ticks, boxes and gaps do not show: the first answer, with the others beneath it."""
    first: Content = ""
    rest = look.answers
    if not look.has_answer:
        first, style = _("(no answer)"), style._replace(is_bold=False, colour=GREY)
    elif look.task is Task.ORDER:
        labels = (each.label for each in filter(None, look.solution))
        first, top = listed(labels, is_rtl=look.is_rtl), top + MM
    elif look.task is Task.POINT and not rest:
        first = _("The marked place")
    elif look.task is not Task.FILL and rest:
        first, rest = rest[0], rest[1:]
    if first:
        top = block.text(0, top, width, first, style)
    if rest:
        block.text(0, top, width, also_right(rest), SMALL._replace(alignment=style.alignment))


def add_sound(block: Block, top: float, width: float, text: str, style: Style) -> float:
    side = style.line_height
    indent = side + 1.5 * MM
    room = min(width - indent, width_of(text, style))
    left = (width - indent - room) / 2 if style.is_centred else 0
    bottom = block.text(left + indent, top, room, text, style)
    block.speaker(left, top, side)
    return bottom


def add_sound_to_play(
    block: Block, top: float, width: float, sound: Sound, style: Style = SMALL
) -> float:
    """For the teacher alone: the file's name and its description can give the answer away."""
    top = add_sound(block, top, width, _("Play the sound “{name}”.").format(name=sound.src), style)
    return top if is_blank(sound.alt) else block.text(0, top, width, sound.alt, style)


def add_remarks(
    block: Block, width: float, question: Question, *, is_centred: bool = False
) -> None:
    """The explanation and the credits. Either may name the answer."""
    for text, style in ((question.explanation, SMALL.as_prose()), (_credits_of(question), _CREDIT)):
        if not is_blank(text):
            block.text(0, block.height + MM, width, text, style.centred() if is_centred else style)


def _credits_of(question: Question) -> str:
    lines = (
        (_("Sound: {credit}") if isinstance(each, Sound) else _("Picture: {credit}")).format(
            credit=each.credit
        )
        for _part, each in media_of(question)
        if not is_blank(each.credit)
    )
    return "\n".join(dict.fromkeys(lines))
