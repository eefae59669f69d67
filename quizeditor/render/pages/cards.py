"""Cards to cut out: questions on one side of the paper, and their answers on the other."""

from functools import partial

from PySide6.QtCore import QRectF, Qt

from quizeditor.i18n import _
from quizeditor.model import Picture, Question
from quizeditor.progress import Progress, tracked
from quizeditor.render.kinds import look_of
from quizeditor.render.pages import parts
from quizeditor.render.pages.blocks import GREY, INK, MM, RULE, Block, Style, elided, fitted, pen_of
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
_LABEL, _NUMBER = Style(8.5, colour=GREY), Style(8.5, is_bold=True).flush_right()


def cards(material: Material, progress: Progress) -> Printout:
    questions = material.quiz.questions
    tiny = [
        row + 1
        for row, question in enumerate(tracked(questions, progress))
        if min(_words(material, question, is_back=side).scale for side in (False, True))
        < LEGIBLE_SCALE
    ]
    count = 2 * max(1, -(-len(questions) // _PER_SHEET))
    pages = [partial(_page, material, index, count) for index in range(count)]
    return Printout(material, pages, tiny, is_two_sided=True)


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
    label = elided(_("Answer") if is_back else question.topic, _INNER_WIDTH - 12 * MM, _LABEL)
    face.text(0, 0, _INNER_WIDTH, label, _LABEL)
    y = face.text(0, 0, _INNER_WIDTH, str(row + 1), _NUMBER) + 0.6 * MM
    face.line(0, y, _INNER_WIDTH, y, pen_of(INK, 0.3))
    words = _words(material, question, is_back=is_back)
    picture = _picture(material, question, is_back)
    spare = _INNER_HEIGHT - words.height
    size = material.size_of(picture, _INNER_WIDTH, spare - _PICTURE_GAP)
    if picture and size:
        top = _LABEL_HEIGHT + (spare - _PICTURE_GAP - size.height()) / 2
        top = face.picture((_INNER_WIDTH - size.width()) / 2, top, size, picture.src) + _PICTURE_GAP
    else:
        top = _LABEL_HEIGHT + 0.45 * spare
    face.place(0, top, words)
    return face


def _picture(material: Material, question: Question, is_back: bool) -> Picture | None:
    picture = question.answer_image if is_back else question.image
    return picture if picture and picture.src in material.shapes else None


def _words(material: Material, question: Question, *, is_back: bool) -> Block:
    has_picture = _picture(material, question, is_back) is not None
    height = _INNER_HEIGHT - (_SMALLEST_PICTURE + _PICTURE_GAP if has_picture else 0)
    build = partial(_back if is_back else _front, question, has_picture)
    return fitted(build, _INNER_WIDTH, height)


def _front(question: Question, has_picture: bool, width: float) -> Block:
    block = Block()
    style = Style(10.5 if has_picture else 13, is_bold=True).centred()
    bottom = block.text(0, 0, width, parts.text_of(question), style)
    if look_of(question).choices:
        style, gap = (Style(10), 1.5 * MM) if has_picture else (Style(11), 4 * MM)
        block.place(0, bottom + gap, parts.centred_choices(question, width, style, gap=gap / 3))
    return block


def _back(question: Question, has_picture: bool, width: float) -> Block:
    style = Style(12 if has_picture else 16, is_bold=True).centred()
    block = parts.answer(question, width, style, parts.SMALL.centred())
    block.reach(block.height + (0 if has_picture else 2 * MM))
    parts.add_remarks(block, width, question, is_centred=True)
    return block
