"""Makes questions of pasted lines, as a spreadsheet or a table in Word copies them."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise

from quizeditor.formats.sheets.common.padding import end_of_padding
from quizeditor.model import Choice, Question
from quizeditor.text.cleaning import clean, without_accents
from quizeditor.text.proposals import natural_order

Row = Sequence[str]

_QUESTION_HEADING = re.compile(r"(?:questions?|vprasanj[ea]|fragen?|domand[ae]):?")
# Excel quotes a cell that has a line break or a quote in it. Any other quotes are the teacher's.
_CELL = re.compile(r'(?:"((?:[^"\t\n]*+(?:\n|""))++[^"\t\n]*+)"|([^\t\n]*+))(\t|\n|\Z)')
_EMPTY_COLUMNS = re.compile(r"\t(?<!\t\t)\t*+$", re.MULTILINE)
_MANY_LINES = 1000


class Rest(Enum):
    """What the columns after the answer are. Only the teacher can say."""

    WRONG_CHOICES = auto()
    MORE_ANSWERS = auto()
    EXPLANATION = auto()


def rows_in(text: str) -> list[Row]:
    """Without empty rows and columns, a header, or a column that only numbers the rows."""
    lines = _lines_of_cells(_EMPTY_COLUMNS.sub("", clean(text)))
    rows = [cells for line in lines if any(cells := [cell.strip() for cell in line])]
    if rows[1:] and any(_QUESTION_HEADING.fullmatch(without_accents(cell)) for cell in rows[0]):
        del rows[0]
    columns = sorted({column for row in rows for column, cell in enumerate(row) if cell})
    if len(columns) > 2 and _numbers_the_rows(["".join(row[columns[0] :][:1]) for row in rows]):
        del columns[0]
    kept = ([row[column] for column in columns if column < len(row)] for row in rows)
    return [row for row in kept if any(row)]


def without_padding_below(text: str) -> str:
    """Whole columns, copied from a sheet, may end in a million rows that hold no question."""
    if text.count("\n") < _MANY_LINES:
        return text
    text, at = clean(text), 0
    while at < len(text):
        end, looked_at = end_of_padding(text, at, "\t")
        if end_of_padding(text, end, "\t")[0] == len(text):
            break
        at = looked_at if looked_at > at else text.find("\n", at) + 1 or len(text)
    return text[:at]


def _lines_of_cells(text: str) -> list[list[str]]:
    lines: list[list[str]] = []
    at = looked_at = 0
    while at < len(text):
        if at >= looked_at:
            at, looked_at = end_of_padding(text, at, "\t")
        lines.append([])
        for cell in _CELL.finditer(text, at):
            quoted, plain, end = cell.groups("")
            lines[-1].append(quoted.replace('""', '"') or plain)
            at = cell.end()
            if end != "\t":
                break
    return lines


def _numbers_the_rows(cells: Sequence[str]) -> bool:
    numbers = [int(cell.rstrip(".)")) for cell in cells if re.fullmatch(r"\d{1,6}[.)]?", cell)]
    return len(numbers) == len(cells) and all(b == a + 1 for a, b in pairwise(numbers))


def has_more_columns(rows: Sequence[Row]) -> bool:
    return any(any(row[2:]) for row in rows)


def question_of(row: Row, rest: Rest, topic: str) -> Question:
    text, answer = [*row, "", ""][:2]
    answers, others = (answer,) if answer else (), [cell for cell in row[2:] if cell]
    if rest is Rest.WRONG_CHOICES and others:
        choices = [*(Choice(each, True) for each in answers), *map(Choice, others)]
        # In the order of the alphabet, or the right one would always come first.
        choices.sort(key=lambda choice: natural_order(choice.text))
        return Question(text, (), tuple(choices), topic=topic)
    if rest is Rest.MORE_ANSWERS:
        return Question(text, (*answers, *others), topic=topic)
    return Question(text, answers, topic=topic, explanation="\n".join(others))
