"""Writes Kahoot's sheet. Its headings are for Kahoot to read, so they stay in English."""

import io
from functools import partial

import xlsxwriter

from quizeditor.formats import fitting
from quizeditor.formats.flattening import Flattened, Holds
from quizeditor.formats.sheets.common.grid import tidy
from quizeditor.formats.sheets.common.words import are_true_and_false
from quizeditor.formats.sheets.xlsx.writing import AS_TEXT, put_text
from quizeditor.i18n import N_
from quizeditor.model import Kind

_NO_CHOICES = N_("Questions without a text, two choices and a right one")
_TOO_LONG = N_("The ends of questions over 120 characters, and of choices over 75")
_LONGEST_QUESTION, _LONGEST_CHOICE, _MOST_CHOICES = 120, 75, 4
_HEADER_ROW, _SECONDS = 7, 30
_HEADINGS = (
    f"Question - max {_LONGEST_QUESTION} characters",
    *(f"Answer {n + 1} - max {_LONGEST_CHOICE} characters" for n in range(_MOST_CHOICES)),
    "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs",
    "Correct answer(s) - choose at least one",
)
HOLDS = Holds(
    kinds={Kind.CHOICE, Kind.TRUE_FALSE},
    kind_losses={Kind.OPEN: _NO_CHOICES},
    limits={
        _NO_CHOICES: fitting.only(fitting.is_finished_choice),
        fitting.EMPTY_OPTIONS: fitting.without_blank_options,
        N_("Choices beyond four"): partial(fitting.with_most_choices, _MOST_CHOICES),
        _TOO_LONG: partial(fitting.with_longest_texts, _LONGEST_QUESTION, _LONGEST_CHOICE),
    },
    true_false=(
        N_("Whether a question with two choices is true/false"),
        lambda question, _lang: are_true_and_false(list(question.body.texts())),
    ),
    tidy=tidy,
)


def write(flat: Flattened) -> bytes:
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        plain = book.add_format({"num_format": AS_TEXT, "text_wrap": True})
        sheet.set_column(1, 1, 50)
        sheet.set_column(2, len(_HEADINGS), 28)
        sheet.write_row(_HEADER_ROW, 1, _HEADINGS, book.add_format({"bold": 1, "text_wrap": 1}))
        for count, question in enumerate(flat.quiz.questions, 1):
            row, choices = _HEADER_ROW + count, question.choices
            sheet.write_number(row, 0, count)
            for column, cell in enumerate([question.text, *question.body.texts()], 1):
                put_text(sheet, row, column, cell, plain)
            sheet.write_number(row, 2 + _MOST_CHOICES, _SECONDS)
            key = ",".join(str(at) for at, choice in enumerate(choices, 1) if choice.correct)
            put_text(sheet, row, 3 + _MOST_CHOICES, key, plain)
    return file.getvalue()
