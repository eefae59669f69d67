import pytest

from quizeditor.jobs.pasting import rows_in


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (
            '"Hamlet" is by?\tShakespeare\n"Faust"\tGoethe',
            [['"Hamlet" is by?', "Shakespeare"], ['"Faust"', "Goethe"]],
        ),
        ('"Say ""a""\nor b"\tok', [['Say "a"\nor b', "ok"]]),
        ("\tOne?\t\t1\n\tTwo?\t\t2\t", [["One?", "1"], ["Two?", "2"]]),
        ("1\tOne?\ta\n2\tTwo?\tb", [["One?", "a"], ["Two?", "b"]]),
        ("1\tone\n2\ttwo", [["1", "one"], ["2", "two"]]),
        ("Nr.\tFrage\tAntwort\n1\tWer?\tich\nx", [["1", "Wer?", "ich"], ["x"]]),
        ('"A\nb?"\tx\r\n"Hamlet" by?\ty', [["A\nb?", "x"], ['"Hamlet" by?', "y"]]),
        ("One?\nTwo?\t2", [["One?"], ["Two?", "2"]]),
    ],
)
def test_pasted_rows(text, rows):
    assert rows_in(text) == rows
