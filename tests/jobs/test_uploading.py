import pytest

from quizeditor.errors import QuizError
from quizeditor.jobs.uploading import server_address


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" kviz.example:8080 ", "http://kviz.example:8080"),
        ("https://school.example/igra/leader?lang=sl#table=M1", "https://school.example/igra"),
    ],
)
def test_an_address_as_a_teacher_gives_it(typed, address):
    assert server_address(typed) == address


@pytest.mark.parametrize("typed", ["", "file:///a", "a b", "http://a:port"])
def test_what_is_no_address(typed):
    with pytest.raises(QuizError, match="not a web address"):
        server_address(typed)
