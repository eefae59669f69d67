"""Typing in the plain reading keeps the marks, formulas and gaps."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizeditor import from_markup, to_markup
from quizeditor.model.blanks import count_blanks
from quizeditor.model.content import Blank, joined, pieces_of
from quizeditor.model.retyping import retyped, sliced
from tests.support.strategies import rich_texts

SUM = r"Is <b>not</b> <math>\frac{3}{4}</math> H<sub>2</sub>O"  # Is not 3/4 H₂O


@pytest.mark.parametrize(
    ("start", "end", "typed", "old", "new"),
    [
        (0, 0, "So ", "Is", "So Is"),
        (6, 6, "t", "not", "nott"),
        (3, 3, "it ", "Is ", "Is it "),
        (3, 6, "NOT", "not", "NOT"),
        (2, 6, "", " <b>not</b>", ""),
        (8, 8, "?", "</math>", "</math>?"),
        (9, 10, "", r"<math>\frac{3}{4}</math>", ""),
        (12, 13, "", "<sub>2</sub>", ""),
        (14, 14, "!", "O", "O!"),
    ],
)
def test_an_edit_changes_only_what_it_touches(start, end, typed, old, new):
    assert to_markup(retyped(from_markup(SUM), start, end, typed)[0]) == SUM.replace(old, new)


@given(rich_texts, rich_texts, st.data())
def test_no_edit_takes_a_gap_away_and_an_empty_one_changes_nothing(before, after, data):
    text = joined([before, Blank(), after])
    start, end = sorted(data.draw(st.integers(0, len(text))) for _end in range(2))
    edit = retyped(text, start, end, "x")
    assert count_blanks(edit[0] if edit else sliced(text, start, end)) == 1
    assert pieces_of(retyped(text, start, start, "")[0]) == pieces_of(text)


def test_a_slice_has_its_marks_and_whole_formulas():
    assert to_markup(sliced(from_markup(SUM), 4, 8)) == r"<b>ot</b> <math>\frac{3}{4}</math>"
