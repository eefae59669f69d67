"""Cards to cut out: questions on one side of the paper, and their answers on the other."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt

from quizeditor.i18n import _
from quizeditor.model import Picture, Question
from quizeditor.model.content import Blank, joined
from quizeditor.model.kinds.spots import Spot
from quizeditor.model.question import has_rich_text, texts_of
from quizeditor.progress import Progress, tracked
from quizeditor.render.kinds import look_of, points_text, text_of
from quizeditor.render.look import Look
from quizeditor.render.pages import parts
from quizeditor.render.pages.blocks import (
    GREY,
    INK,
    MM,
    RULE,
    Block,
    Style,
    elided,
    fitted,
    pen_of,
    width_of,
)
from quizeditor.render.pages.options import Options
from quizeditor.render.pages.printout import LEGIBLE_SCALE, Material, Printout, add_footer

_COLUMNS, _ROWS = 2, 3
_PER_SHEET = _COLUMNS * _ROWS
_WIDTH, _HEIGHT = 90 * MM, 80 * MM
# Printers shift the second side by a few millimetres, so nothing stands near a cut.
_PADDING = 6 * MM
_INNER_WIDTH = _WIDTH - 2 * _PADDING
_LABEL_HEIGHT = 7 * MM
_INNER_HEIGHT = _HEIGHT - 2 * _PADDING - _LABEL_HEIGHT
_SMALLEST_PICTURE, _PICTURE_GAP = 24 * MM, 2 * MM
_OPTION_PICTURE = 20 * MM
_SHORT_TEXT, _FEW_OPTIONS = 300, 5
_LABEL, _NUMBER = Style(8.5, colour=GREY), Style(8.5, is_bold=True).flush_right()

_Marked = tuple[Picture, Sequence[Spot]]


def cards(material: Material, progress: Progress) -> Printout:
    questions = material.quiz.questions
    tiny = []
    for number, question in enumerate(tracked(questions, progress), 1):
        if _is_short(question):
            continue
        look = look_of(question, material.quiz.lang)
        sides = (_words(material, question, look, is_back=side) for side in (False, True))
        if min(words.scale for words in sides) < LEGIBLE_SCALE:
            tiny.append(number)
    count = 2 * max(1, -(-len(questions) // _PER_SHEET))
    pages = [partial(_page, material, index, count) for index in range(count)]
    return Printout(material, pages, tiny, is_two_sided=True)


def _is_short(question: Question) -> bool:
    """Whether it is sure to be legible, and so need not be laid out to see."""
    texts = "".join(text for _part, _item, text in texts_of(question))
    is_plain = not (has_rich_text(question) or question.body.pictures()) and texts.isprintable()
    return is_plain and len(texts) <= _SHORT_TEXT and len(question.body.texts()) <= _FEW_OPTIONS


def _page(material: Material, index: int, count: int) -> Block:
    page, size = Block(), material.size
    sheet, is_back = index // 2, index % 2 == 1
    # In the middle of the paper, not of what the printer can reach: only so is it its own mirror.
    left, top = (size.width() - _COLUMNS * _WIDTH) / 2, (size.height() - _ROWS * _HEIGHT) / 2
    rows = range(len(material.quiz.questions))[sheet * _PER_SHEET : (sheet + 1) * _PER_SHEET]
    for place, row in enumerate(rows):
        line, column = divmod(place, _COLUMNS)
        if is_back:
            column = _COLUMNS - 1 - column
        x, y = left + column * _WIDTH + _PADDING, top + line * _HEIGHT + _PADDING
        page.place(x, y, _face(material, row, is_back=is_back))
    # Lines on the back would show every slip of the printer.
    if not is_back:
        lines = -(-len(rows) // _COLUMNS)
        _add_cutting_marks(page, QRectF(left, top, _COLUMNS * _WIDTH, lines * _HEIGHT), lines)
    text = material.title if is_back else _("Print on both sides, and flip on the long edge.")
    add_footer(page, size, left + _PADDING, text, index, count)
    return page


def _add_cutting_marks(page: Block, grid: QRectF, lines: int) -> None:
    """Dashes for scissors, and marks outside them for a guillotine."""
    dashed, solid, mark = pen_of(RULE, 0.15, Qt.PenStyle.CustomDashLine), pen_of(INK, 0.2), 4 * MM
    dashed.setDashPattern([10, 10])
    for column in range(_COLUMNS + 1):
        x = grid.left() + column * _WIDTH
        page.line(x, grid.top(), x, grid.bottom(), dashed)
        page.line(x, grid.top() - mark, x, grid.top() - MM, solid)
        page.line(x, grid.bottom() + MM, x, grid.bottom() + mark, solid)
    for line in range(lines + 1):
        y = grid.top() + line * _HEIGHT
        page.line(grid.left(), y, grid.right(), y, dashed)
        page.line(grid.left() - mark, y, grid.left() - MM, y, solid)
        page.line(grid.right() + MM, y, grid.right() + mark, y, solid)


def _face(material: Material, row: int, *, is_back: bool) -> Block:
    face, question = Block(), material.quiz.questions[row]
    number, room = str(row + 1), float(_INNER_WIDTH - 12 * MM)
    if material.total_points:
        points = points_text(question.points)
        face.text(0, 0, room, points, _LABEL.flush_right())
        room -= width_of(points, _LABEL) + 3 * MM
    label = elided(_("Answer") if is_back else question.topic, room, _LABEL)
    face.text(0, 0, _INNER_WIDTH, label, _LABEL)
    y = face.text(0, 0, _INNER_WIDTH, number, _NUMBER) + 0.6 * MM
    face.line(0, y, _INNER_WIDTH, y, pen_of(INK, 0.3))
    look = look_of(question, material.quiz.lang)
    words = _words(material, question, look, is_back=is_back)
    spare = _INNER_HEIGHT - words.height
    if pictures := _pictures(material, question, look, is_back):
        shown = _side_by_side(material, pictures, spare - _PICTURE_GAP)
        top = _LABEL_HEIGHT + (spare - _PICTURE_GAP - shown.height) / 2
        top = face.place(0, top, shown) + _PICTURE_GAP
    else:
        top = _LABEL_HEIGHT + 0.45 * spare
    face.place(0, top, words)
    return face


def _pictures(material: Material, question: Question, look: Look, is_back: bool) -> list[_Marked]:
    wanted: list[tuple[Picture | None, Sequence[Spot]]] = [(question.image, ())]
    if is_back:
        wanted = [(question.image if look.spots else None, look.spots), (question.answer_image, ())]
    return [(each, spots) for each, spots in wanted if each and each.src in material.shapes]


def _side_by_side(material: Material, pictures: Sequence[_Marked], height: float) -> Block:
    block, step = Block(), (_INNER_WIDTH + _PICTURE_GAP) / len(pictures)
    for at, (picture, spots) in enumerate(pictures):
        if size := material.size_of(picture, step - _PICTURE_GAP, height):
            left = at * step + (step - _PICTURE_GAP - size.width()) / 2
            block.picture(left, 0, size, picture.src, spots)
    return block


def _words(material: Material, question: Question, look: Look, *, is_back: bool) -> Block:
    has_picture = bool(_pictures(material, question, look, is_back))
    height = _INNER_HEIGHT - (_SMALLEST_PICTURE + _PICTURE_GAP if has_picture else 0)
    style, gap = (Style(10), 0.5 * MM) if has_picture else (Style(11), 4 * MM / 3)
    if question.body.pictures() and not (is_back and look.targets):
        style = style.centred()

    def build(width: float) -> Block:
        options = Options(material, look, width, style, gap, _OPTION_PICTURE)
        return (_back if is_back else _front)(question, has_picture, options)

    return fitted(build, _INNER_WIDTH, height)


def _front(question: Question, has_picture: bool, options: Options) -> Block:
    look, width = options.look, options.width
    block = Block.across(width, look.is_rtl)
    style = Style(10.5 if has_picture else 13, is_bold=True).centred()
    block.text(0, 0, width, text_of(question), style)
    if question.sound:
        hint = _("Listen to the sound.")
        parts.add_sound(block, block.height + 2 * MM, width, hint, parts.SMALL.centred())
    top = block.height + 3 * options.gap
    if look.options or look.targets:
        block.place(0, top, options.to_read())
    if look.unit:
        block.text(0, top, width, joined([Blank(), " ", look.unit]), options.style.centred())
    return block


def _back(question: Question, has_picture: bool, options: Options) -> Block:
    style, width = Style(12 if has_picture else 16, is_bold=True).centred(), options.width
    block = parts.answer(question, options, style)
    block.reach(block.height + (0 if has_picture else 2 * MM))
    if question.sound:
        top = block.height + MM
        parts.add_sound_to_play(block, top, width, question.sound, parts.SMALL.centred())
    parts.add_remarks(block, width, question, is_centred=True)
    return block
