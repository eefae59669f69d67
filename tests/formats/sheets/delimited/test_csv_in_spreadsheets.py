"""Exported CSV shows the same texts in a spreadsheet, and imports back unchanged."""

import csv
import shutil
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizeditor import i18n
from quizeditor.formats.table import WRITABLE
from quizeditor.model import Question, Quiz
from quizeditor.storage.snapshot import Snapshot
from quizeditor.text.spreadsheet_csv import csv_bytes, unguarded
from tests.support.processes import TIMEOUT
from tests.support.sheets import read

VALUES = [
    *("1,000", "2,50", "1.000", "2.50", "1\u00a0000", "1.000,50", "1,000.50", ",5", ".5", "5."),
    *("007", "1E5", "1e-5", "1,5E3", "12345678901234567890", "-5", "+386", "5-", "(5)"),
    *("1/2", "1 1/2", "50%", "50 %", "$5", "5 €", "12:30", "3 PM", "3:00 a.m.", "3:00 pop."),
    *("25. 6. 1991", "1991-06-25", "2020-01-01T10:00:00", "May 5", "MAR1", "1. maj 2020"),
    *("3. Oktober 1990", "März 2020", "25 aprile 1945", "Monday, March 2, 2020"),
    *("#N/A", "'1,000"),
]
PLAIN = ["42", "0", "1991", "Marec", "2 + 2 = ?", "5 kg", "Drži"]
LOCALES = {"en": 1033, "sl": 1060, "de": 1031, "it": 1040}


def exported(texts, lang):
    i18n.set_language(lang)
    quiz = Quiz(questions=[Question("How much?", [text]) for text in texts])
    return WRITABLE["csv"].write(Snapshot(quiz)).data


def answers(imported):
    return [answer for question in imported.questions for answer in question.answers]


@pytest.mark.parametrize("lang", LOCALES)
def test_values_are_guarded_and_come_back(tmp_path, lang):
    data = exported(VALUES + PLAIN, lang)
    rows = csv.reader(data.decode().splitlines()[1:], delimiter="," if lang == "en" else ";")
    assert [row[1] for row in rows] == [f'="{text}"' for text in VALUES] + PLAIN
    assert answers(read(tmp_path, data)) == VALUES + PLAIN


@given(st.text("0159,.:/-+=@'\" %Eeamy#\t") | st.just("1" * 256))
def test_only_a_constant_is_ever_a_formula(text):
    ((cell,),) = csv.reader([csv_bytes([[text]], "en").decode("utf-8-sig")])
    assert unguarded(cell) == text
    if cell.lstrip().startswith((*"=+-@",)):
        assert cell == f'="{text}"'
        assert '"' not in text
        assert len(text) <= 255


def test_a_file_guarded_with_apostrophes_reads_as_it_was_meant(tmp_path):
    cells = {"'007": "007", "'-5": "-5", "''1/2": "'1/2", "2,50": "2,50", "'2,50": "'2,50"}
    rows = "".join(f'"How much?";"{cell}"\r\n' for cell in cells)
    assert answers(read(tmp_path, f'\ufeff"Question";"Answer"\r\n{rows}')) == list(cells.values())


@pytest.mark.skipif(not shutil.which("soffice"), reason="This needs LibreOffice.")
@pytest.mark.parametrize("lang", ["en", "sl"])
def test_libreoffice_shows_the_same_texts(tmp_path, lang):
    (tmp_path / "out.csv").write_bytes(exported(VALUES + PLAIN, lang))
    separator = ord("," if lang == "en" else ";")
    # UTF-8; quoted cells are not forced to be text; dates and the like are detected.
    options = f"--infilter=CSV:{separator},34,76,1,,{LOCALES[lang]},false,true"
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", options, "--convert-to", "ods", "out.csv"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, timeout=TIMEOUT)
    assert answers(read(tmp_path, (tmp_path / "out.ods").read_bytes(), "ods")) == VALUES + PLAIN
