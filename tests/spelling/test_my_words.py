"""The teacher's own words are kept, whatever another window or a damaged file does."""

import shutil

import pytest

from quizeditor.errors import QuizError
from quizeditor.spelling import my_words
from tests.support.packages import FIXTURES, contents, make_folder


def test_words_are_added_and_removed():
    assert my_words.read() == set()
    assert my_words.add("Čemšenik", "pH") == {"Čemšenik", "pH"}
    assert my_words.remove("pH", "never added") == my_words.read() == {"Čemšenik"}


def test_version_1_is_read(user_folder):
    shutil.copytree(FIXTURES / "words-1", user_folder, dirs_exist_ok=True)
    assert my_words.read() == {"Čemšenik", "Großglockner", "Cefalù", "pH"}


def test_what_another_window_has_added_meanwhile_stays(user_folder):
    my_words.add("ours")
    make_folder(user_folder, {"words.json": '{"version": 1, "words": ["ours", "theirs"]}'})
    assert my_words.add("more") == {"ours", "theirs", "more"}


@pytest.mark.parametrize(
    "damaged", [b"", b'{"version": 1, "words": ["Tri', b"\xff", b'{"version": 1, "words": [3]}']
)
def test_a_damaged_file_is_kept_and_reported_once(user_folder, damaged):
    make_folder(user_folder, {"words.json": damaged})
    with pytest.raises(QuizError, match="damaged") as raised:
        my_words.add("Triglav")
    (backup,) = (user_folder / "backups").iterdir()
    assert contents(backup) == {"words.json": damaged}
    assert str(backup) in str(raised.value)
    assert my_words.add("Triglav") == {"Triglav"}


def test_a_later_version_is_left_alone(user_folder):
    later = {"words.json": b'{"version": 2, "words": {"sl": ["Triglav"]}}'}
    make_folder(user_folder, later)
    with pytest.raises(QuizError, match="later version"):
        my_words.add("Krn")
    assert contents(user_folder) == later
