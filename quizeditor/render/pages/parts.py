"""The parts of a question that the layouts share."""

from quizeditor.i18n import _
from quizeditor.model import Question, is_blank
from quizeditor.model.question import pictures_of
from quizeditor.render.kinds import look_of
from quizeditor.render.pages.blocks import GREY, MM, Block, Style, width_of

SMALL = Style(9, colour=GREY)
_CREDIT = Style(7.5, colour=GREY)
_SHORT_CHOICE = 60


def text_of(question: Question) -> str:
    return _("(no text)") if is_blank(question.text) else question.text


def labelled_choices(question: Question) -> list[str]:
    """With the letters that the class sees."""
    look = look_of(question)
    if not look.is_lettered:
        return [choice.text for choice in look.choices]
    return [f"{_letters(at)})  {choice.text}" for at, choice in enumerate(look.choices)]


def _letters(index: int) -> str:
    rounds, rest = divmod(index, 26)
    return (_letters(rounds - 1) if rounds else "") + chr(ord("A") + rest)


def choices(
    question: Question,
    width: float,
    style: Style,
    *,
    gap: float,
    shows_answer: bool = False,
) -> Block:
    """Side by side where they are short."""
    block, texts = Block(), labelled_choices(question)
    side = 0.76 * style.line_height
    indent = side + 2 * MM
    bold = style._replace(is_bold=True)
    columns = 1
    if texts and max(map(len, texts)) <= _SHORT_CHOICE:
        needed = max(width_of(text, bold) for text in texts) + indent + 3 * MM
        options = (4, 2) if len(texts) <= 4 else (2,)
        columns = next((count for count in options if count * needed <= width), 1)
    top = 0.0
    for at, (choice, text) in enumerate(zip(look_of(question).choices, texts, strict=True)):
        if at and at % columns == 0:
            top = block.height + gap
        left, is_right = at % columns * width / columns, shows_answer and choice.correct
        block.tick_box(left, top + 0.13 * style.line_height, side, is_ticked=is_right)
        block.text(left + indent, top, width / columns - indent, text, bold if is_right else style)
    return block


def centred_choices(question: Question, width: float, style: Style, *, gap: float) -> Block:
    """To be read out, so without boxes."""
    block, texts, gutter = Block(), labelled_choices(question), 6 * MM
    widest = min(width, max(width_of(text, style) for text in texts))
    columns = 2 if len(texts) > 1 and 2 * widest + gutter <= width else 1
    left, top = (width - columns * (widest + gutter) + gutter) / 2, 0.0
    for at, text in enumerate(texts):
        if at and at % columns == 0:
            top = block.height + gap
        block.text(left + at % columns * (widest + gutter), top, widest, text, style)
    return block


def answer(question: Question, width: float, style: Style, others: Style = SMALL) -> Block:
    """The right choices, or the first answer with the other ones beneath it."""
    block, look = Block(), look_of(question)
    if not question.right_answers:
        block.text(0, 0, width, _("(no answer)"), style._replace(is_bold=False, colour=GREY))
    elif not look.is_written:
        pairs = zip(look.choices, labelled_choices(question), strict=True)
        block.text(0, 0, width, "\n".join(text for each, text in pairs if each.correct), style)
    else:
        first, *rest = question.right_answers
        block.text(0, 0, width, first, style)
        if rest:
            text = _("Also right: {answers}").format(answers=" / ".join(rest))
            block.text(0, block.height, width, text, others)
    return block


def add_remarks(
    block: Block, width: float, question: Question, *, is_centred: bool = False
) -> None:
    """The explanation and the pictures' credits. Either may name the answer."""
    credits = _credits_of(question)
    for text, style in ((question.explanation, SMALL), (credits, _CREDIT)):
        if not is_blank(text):
            block.text(0, block.height + MM, width, text, style.centred() if is_centred else style)


def _credits_of(question: Question) -> str:
    credits = dict.fromkeys(each.credit for _part, each in pictures_of(question))
    return "\n".join(
        _("Picture: {credit}").format(credit=credit) for credit in credits if not is_blank(credit)
    )
