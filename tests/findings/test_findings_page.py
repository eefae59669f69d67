"""docs/findings.md says what the catalogue does."""

import re
from typing import NamedTuple

import pytest

from quizeditor.findings import CATALOGUE
from tests.support.packages import REPOSITORY

PAGE = (REPOSITORY / "docs" / "findings.md").read_text(encoding="utf-8")


class Row(NamedTuple):
    heading: str
    code: str
    cause: str
    advice: str
    repair: str


ROWS = [
    Row(section.partition("\n")[0], *cells)
    for section in PAGE.split("\n## ")
    for cells in re.findall(r"^\| `(.*?)` \|(.*)\|(.*)\| (.*) \|$", section, re.MULTILINE)
]


def test_the_page_lists_each_code_once():
    assert sorted(row.code for row in ROWS) == sorted(CATALOGUE)


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row.code)
def test_an_entry_agrees_with_the_catalogue(row):
    entry = CATALOGUE[row.code]
    assert row.heading == f"{entry.severity.capitalize()}s"
    assert row.repair.partition(": ")[0] == ("Yes" if entry.repairable else "No")
    assert row.cause.strip()
    assert row.advice.strip()
