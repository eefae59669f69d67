import pytest

from tests.promises.shapes import Maybe, check, unknown_keys

SHAPE = {"ok": True, "items": [({"line": int, "hint": Maybe(str)}, None)]}


def test_added_keys_pass_and_can_be_listed():
    value = {"ok": True, "items": [None, {"line": 1, "deep": 2}], "added": 3}
    assert check(value, SHAPE) is value
    assert unknown_keys(value, SHAPE) == ["added", "deep"]


@pytest.mark.parametrize(
    ("value", "complaint"),
    [
        ({"items": []}, "ok is missing"),
        ({"ok": 1, "items": []}, "ok is 1"),
        ({"ok": False, "items": []}, "ok is False"),
        ({"ok": True, "items": {}}, "items is {}"),
        ({"ok": True, "items": [{}]}, "line is missing"),
        ({"ok": True, "items": [{"line": True}]}, "line is True"),
        ({"ok": True, "items": [{"line": 1, "hint": None}]}, "hint is None"),
    ],
)
def test_a_lost_key_or_another_type_fails(value, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check(value, SHAPE)
