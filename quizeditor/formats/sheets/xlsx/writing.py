"""Writes a quiz as a workbook that is meant to be edited and imported again."""

import io
from copy import copy
from typing import Any, NamedTuple

from quizeditor.errors import QuizError
from quizeditor.formats.flattening import Flattened
from quizeditor.formats.sheets.common.table import TABLE, TableColumn, table_of
from quizeditor.formats.source import Role
from quizeditor.i18n import N_, _
from quizeditor.media.lookup import Lookup
from quizeditor.model import Part

HOLDS = TABLE._replace(
    parts={*TABLE.parts, Part.TITLE, Part.AUTHOR, Part.DESCRIPTION}, picture_files=True
)
AS_TEXT = 49  # Excel's number for the format "Text"
_TOO_LONG = N_("The ends of texts that are too long for a cell")
_UNREADABLE = N_("Pictures that are missing or damaged")
# They show beside the header and are in no cell, so a blank sheet holds no questions.
_HINTS = {
    Role.QUESTION: N_("Write one question in each row."),
    Role.ANSWER: N_("For a question without choices, write the right answer here."),
    Role.KEY: N_("For a question with choices, write the letter of the right one, such as B."),
    Role.PICTURE: N_("Put a picture on the cell, or write the name of a picture beside this file."),
}
_WIDTHS = {Role.QUESTION: 50, Role.EXPLANATION: 40, Role.KEY: 18, Role.KIND: 14}
_PICTURES = (Role.PICTURE, Role.ANSWER_PICTURE)
_USUAL_WIDTH = 22
_LONGEST_CELL, _LONGEST_HINT = 32_767, 255
# In pixels. A picture stands below its name.
_PICTURE_WIDTH, _PICTURE_HEIGHT, _LINE, _MARGIN = 148, 100, 20, 5


class _Fitted(NamedTuple):
    image: Any
    x_scale: float
    y_scale: float


def write(flat: Flattened) -> bytes:
    import xlsxwriter

    quiz, file = flat.quiz, io.BytesIO()
    table = table_of(quiz.questions)
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        book.set_properties(
            {"title": quiz.title, "author": quiz.author, "comments": quiz.description}
        )
        sheet = book.add_worksheet()
        wrapped = {"text_wrap": True, "valign": "top"}
        # As text, so that what is typed later, such as 1/2 or 007, stays as it is typed.
        plain = book.add_format(wrapped | {"num_format": AS_TEXT})
        heading = book.add_format(wrapped | {"bold": True, "bg_color": "#DDE6F3", "bottom": 1})
        sheet.set_row_pixels(0, 2 * _LINE)
        for at, column in enumerate(table):
            sheet.set_column(at, at, _WIDTHS.get(column.role, _USUAL_WIDTH), plain)
            sheet.write_string(0, at, column.heading, heading)
            if hint := _HINTS.get(column.role):
                rule = {"validate": "any", "input_message": _(hint)[:_LONGEST_HINT]}
                sheet.data_validation(0, at, 0 if quiz.questions else 1, at, rule)
            for row, (number, text) in enumerate(zip(flat.numbers, column.cells, strict=True), 1):
                if len(text) > _LONGEST_CELL:
                    flat.losses.note(_TOO_LONG, number)
                put_text(sheet, row, at, text[:_LONGEST_CELL], plain)
        _add_pictures(sheet, table, flat)
        sheet.freeze_panes(1, 1)
        sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
        sheet.set_landscape()
        sheet.fit_to_pages(1, 0)
        sheet.repeat_rows(0)
    return file.getvalue()


def put_text(sheet: Any, row: int, column: int, text: str, style: Any) -> None:
    if text.startswith("<r>") and text.endswith("</r>"):
        # XlsxWriter would take this for its own rich text, and write it as markup.
        sheet.write_rich_string(row, column, text[0], text[1], text[2:], style)
    elif text:
        sheet.write_string(row, column, text, style)


def _add_pictures(sheet: Any, table: list[TableColumn], flat: Flattened) -> None:
    """Floating over their cells, since only the newest Excel shows a picture inside one."""
    lookup = Lookup(flat.files)
    fitted: dict[str, _Fitted | None] = {}
    for at, column in enumerate(table):
        for row, src in enumerate(column.cells if column.role in _PICTURES else (), 1):
            if not src:
                continue
            if src not in fitted:
                fitted[src] = _fitted(flat, lookup.find(src).name)
            if (picture := fitted[src]) is None:
                flat.losses.note(_UNREADABLE, flat.numbers[row - 1])
                continue
            lines = max(len(c.cells[row - 1]) // _WIDTHS.get(c.role, _USUAL_WIDTH) for c in table)
            height = max(_PICTURE_HEIGHT + _LINE + _MARGIN, min(lines + 2, 25) * _LINE)
            sheet.set_row_pixels(row, height)
            place = {
                "x_offset": _MARGIN,
                "y_offset": _LINE,
                "object_position": 1,
                "description": "",
            }
            scale = {"x_scale": picture.x_scale, "y_scale": picture.y_scale}
            # XlsxWriter notes the place in the image itself, so each use needs its own.
            sheet.insert_image(row, at, copy(picture.image), place | scale)


def _fitted(flat: Flattened, name: str | None) -> _Fitted | None:
    from PIL import Image as Pixels
    from xlsxwriter.exceptions import XlsxWriterException
    from xlsxwriter.image import Image

    from quizeditor.media.pictures.preparing import prepare

    if name is None:
        return None
    try:
        data, suffix = prepare(flat.files[name].read(name), name)
        file = io.BytesIO(data)
        if suffix not in (".png", ".jpg", ".gif"):
            with Pixels.open(io.BytesIO(data)) as pixels:
                pixels.save(file := io.BytesIO(), "PNG")
        image = Image(file)
    except (QuizError, XlsxWriterException):
        return None
    scale = min(1, _PICTURE_WIDTH / image.width, _PICTURE_HEIGHT / image.height)
    return _Fitted(image, scale * image.x_dpi / 96, scale * image.y_dpi / 96)
