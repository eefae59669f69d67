"""The sheet that Kahoot imports. Its headings are for Kahoot to read, so they stay in English."""

import io

import xlsxwriter

from quizeditor.findings import loss
from quizeditor.formats.results import Exported
from quizeditor.formats.sheets.common.grid import tidy
from quizeditor.formats.sheets.common.table import EMPTY_ANSWERS, filled_options, note_details
from quizeditor.formats.sheets.common.words import are_true_and_false
from quizeditor.formats.sheets.xlsx.writing import AS_TEXT, put_text
from quizeditor.i18n import N_
from quizeditor.model import Choice, Kind, Question
from quizeditor.storage.snapshot import Snapshot

_NO_CHOICES = N_("Questions without a text, two choices and a right one")
_MORE_CHOICES = N_("Choices beyond four")
_TOO_LONG = N_("The ends of questions over 120 characters, and of choices over 75")
_KIND = N_("Whether a question with two choices is true/false")
_LONGEST_QUESTION, _LONGEST_CHOICE, _MOST_CHOICES = 120, 75, 4
_HEADER_ROW, _SECONDS = 7, 30
_HEADINGS = (
    f"Question - max {_LONGEST_QUESTION} characters",
    *(f"Answer {n + 1} - max {_LONGEST_CHOICE} characters" for n in range(_MOST_CHOICES)),
    "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs",
    "Correct answer(s) - choose at least one",
)


def write(snapshot: Snapshot) -> Exported:
    losses, file = loss.Losses(), io.BytesIO()
    note_details(snapshot.quiz, losses)
    numbered = enumerate(snapshot.quiz.questions, 1)
    rows = [each for number, question in numbered if (each := _row(question, number, losses))]
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        plain = book.add_format({"num_format": AS_TEXT, "text_wrap": True})
        sheet.set_column(1, 1, 50)
        sheet.set_column(2, len(_HEADINGS), 28)
        sheet.write_row(_HEADER_ROW, 1, _HEADINGS, book.add_format({"bold": 1, "text_wrap": 1}))
        for count, (text, choices) in enumerate(rows, 1):
            row = _HEADER_ROW + count
            sheet.write_number(row, 0, count)
            for column, cell in enumerate([text, *(choice.text for choice in choices)], 1):
                put_text(sheet, row, column, cell, plain)
            sheet.write_number(row, 2 + _MOST_CHOICES, _SECONDS)
            key = ",".join(str(at) for at, choice in enumerate(choices, 1) if choice.correct)
            put_text(sheet, row, 3 + _MOST_CHOICES, key, plain)
    return Exported(file.getvalue(), losses.all(), len(rows))


def _row(question: Question, number: int, losses: loss.Losses) -> tuple[str, list[Choice]] | None:
    text, choices = tidy(question.text), filled_options(question)
    if question.kind is Kind.OPEN or not text or len(choices) < 2 or not question.right_answers:
        losses.note(_NO_CHOICES, number)
        return None
    # The right ones are the last to go.
    kept = sorted(
        sorted(range(len(choices)), key=lambda at: not choices[at].correct)[:_MOST_CHOICES]
    )
    fitted = [Choice(_cut(choices[at].text, _LONGEST_CHOICE), choices[at].correct) for at in kept]
    is_pair = are_true_and_false([choice.text for choice in choices])
    lost = {
        EMPTY_ANSWERS: len(choices) < len(question.choices),
        _MORE_CHOICES: len(kept) < len(choices),
        _TOO_LONG: len(text) > _LONGEST_QUESTION
        or any(len(choices[at].text) > _LONGEST_CHOICE for at in kept),
        _KIND: is_pair != (question.kind is Kind.TRUE_FALSE),
        loss.PICTURES: question.image,
        loss.ANSWER_PICTURES: question.answer_image,
        loss.TOPICS: tidy(question.topic),
        loss.EXPLANATIONS: tidy(question.explanation),
    }
    for what, is_lost in lost.items():
        if is_lost:
            losses.note(what, number)
    return _cut(text, _LONGEST_QUESTION), fitted


def _cut(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1]}…"
