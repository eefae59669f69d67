"""Rows and columns that hold nothing count against no limit."""

import io
from itertools import chain

import pytest
import xlwt

from quizeditor import limits
from quizeditor.formats import bounds
from quizeditor.formats.recognition import format_of
from quizeditor.formats.source import Options, Source
from quizeditor.jobs.pasting import rows_in
from tests.support.large_files import EMPTY_FORMULA, LAST_COLUMN, LAST_ROW, WRITERS, write_xlsx
from tests.support.sheets import brief, notes, read, unzipped, zipped

HEADER = ["Nr.", "Question", "Answer"]
ROWS = [[number, f"What is {number} + 1?", str(number + 1)] for number in range(1, 6)]
FIVE = [f"{question}|+{answer}" for _number, question, answer in ROWS]
PADDINGS = {
    "formatted": lambda _number: [None] * 3,
    "no cells": lambda _number: [],
    "formulas": lambda _number: [None, EMPTY_FORMULA, EMPTY_FORMULA],
    "spaces": lambda _number: [None, " ", " "],
    "numbered": lambda number: [number, None, EMPTY_FORMULA],
    "numbered as text": lambda number: [f"{number}.", None, " "],
}
LONG = 40_000


@pytest.fixture
def low_limits(monkeypatch):
    """So that `LONG` rows stand for a million."""
    monkeypatch.setattr(limits, "ELEMENTS", limits.Limit("elements", 2 * LONG))
    monkeypatch.setattr(bounds, "ROWS", limits.Limit("elements", LONG // 3))


def imported(path):
    source = Source.at(path, Options())
    return format_of(source).read(source)


@pytest.mark.parametrize("padding", PADDINGS)
@pytest.mark.parametrize("kind", WRITERS)
def test_padding_is_skipped_and_what_follows_keeps_its_row(tmp_path, low_limits, kind, padding):
    below = map(PADDINGS[padding], range(6, LONG))
    last = [None, "And the last?", "this", "stray"]
    result = imported(WRITERS[kind](tmp_path / f"a.{kind}", [HEADER, *ROWS, *below, last]))
    assert brief(result) == [*FIVE, "And the last?|+this"]
    assert notes(result) == f"Row {LONG + 1}: “stray” stands under no heading, and was left out."


@pytest.mark.parametrize("row", [";;", '"";"";""', "{};;", '"{}";"";""'])
@pytest.mark.parametrize("header", ["Nr.;Question;Answer\n", ""])
def test_a_csv_down_to_the_last_row(tmp_path, header, row):
    above = (";".join(map(str, each)) for each in ROWS)
    path = tmp_path / "a.csv"
    path.write_text(header + "\n".join(chain(above, map(row.format, range(6, LAST_ROW)))))
    result = imported(path)
    assert (brief(result), result.notes) == (FIVE, [])


@pytest.mark.parametrize("kind", WRITERS)
def test_a_few_numbered_rows_and_then_many_empty_ones(tmp_path, monkeypatch, kind):
    monkeypatch.setattr(limits, "ELEMENTS", limits.Limit("elements", LONG))
    below = chain(([n] for n in range(6, 100)), [[None] * 3] * LONG)
    assert brief(imported(WRITERS[kind](tmp_path / f"a.{kind}", [HEADER, *ROWS, *below]))) == FIVE


@pytest.mark.parametrize("kind", WRITERS)
def test_empty_columns_out_to_the_last(tmp_path, low_limits, kind):
    rows = ([*row, *[None] * (LAST_COLUMN - 3)] for row in [HEADER, *ROWS])
    result = imported(WRITERS[kind](tmp_path / f"a.{kind}", rows))
    assert (brief(result), result.notes) == (FIVE, [])


@pytest.mark.parametrize("kind", WRITERS)
def test_numbers_that_do_not_count_the_rows_are_questions(tmp_path, kind):
    rows = [["Question", "Answer"], ["Half of 14?", 7], *([2 * n, None] for n in range(9000))]
    assert len(imported(WRITERS[kind](tmp_path / f"a.{kind}", rows)).questions) == 9001


def test_empty_lines_inside_a_cell_stay(tmp_path):
    assert brief(read(tmp_path, 'Question;Answer\n;\n"A\n;\n\nB?";""""\n')) == ['A\n;\n\nB?|+"']
    assert rows_in('\t\n"A\n\nB?"\tb\t\t\n\t\n') == [["A\n\nB?", "b"]]


def test_what_stands_below_a_worksheets_rows_is_not_taken_for_rows(tmp_path):
    parts = unzipped(write_xlsx(tmp_path / "a.xlsx", [HEADER, *ROWS]).read_bytes())
    controls = b"<from><xdr:row>1</xdr:row></from><to/>" * 30_000
    end = b'<controls xmlns:xdr="drawing">%b</controls></worksheet>' % controls
    sheet = "xl/worksheets/sheet1.xml"
    parts[sheet] = parts[sheet].replace(b"</worksheet>", end)
    assert brief(read(tmp_path, zipped(parts), "xlsx")) == FIVE


def test_formatted_cells_in_an_old_workbook(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "ELEMENTS", limits.Limit("elements", 1000))
    book, file = xlwt.Workbook(), io.BytesIO()
    page = book.add_sheet("Quiz")
    for row, cells in enumerate([HEADER, *ROWS, *([n] for n in range(6, 500))]):
        for column, cell in enumerate(cells):
            page.write(row, column, cell)
        page.row(row).set_cell_mulblanks(3, 255)
    book.save(file)
    assert brief(read(tmp_path, file.getvalue(), "xls")) == FIVE


@pytest.mark.parametrize("count", [50, LONG])
@pytest.mark.parametrize("row", ["\t\t\t", "{}\t\t\t", "{}.\t\t"])
def test_pasted_rows(tmp_path, row, count):
    above = ("\t".join([row.format(n).strip(), *cells]) for n, *cells in ROWS)
    text = "\r\n".join(chain(above, map(row.format, range(6, count))))
    assert rows_in(text) == [cells[1:] for cells in ROWS]
    (tmp_path / "pasted").write_text(text, newline="")
    assert brief(imported(tmp_path / "pasted")) == FIVE
