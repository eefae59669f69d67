import pytest
from hypothesis import given

from quizeditor.text.names import (
    NamePool,
    readable_name,
    safe_stem,
    unportable_signs,
    windows_allows,
)
from tests.support.strategies import ANY_TEXT


@given(ANY_TEXT)
def test_any_wish_gives_a_name_that_every_system_allows(wish):
    name = f"{safe_stem(wish)}.png"
    assert windows_allows(name)
    assert unportable_signs(name) == []
    assert windows_allows(readable_name(wish, "Quiz"))


@pytest.mark.parametrize(
    ("wish", "stem"),
    [("Čebela (1)", "cebela-1"), ("Straße", "strasse"), ("CON", "con-1"), ("???", "picture")],
)
def test_safe_stems(wish, stem):
    assert safe_stem(wish) == stem


def test_a_pool_hands_out_names_that_differ_on_every_system():
    pool = NamePool(["A.png", "c\u030c.png"])
    taken = [pool.take(stem, ".png") for stem in ("a", "a", "č", "b")]
    assert taken == ["a-2.png", "a-3.png", "č-2.png", "b.png"]
