"""An exception in a slot is told to the teacher, and logged."""

import pytest

from quizeditor.gui import app


@pytest.mark.parametrize(
    ("is_moved", "words"), [(False, "Something went wrong"), (True, "folder has been moved")]
)
def test_a_failure_is_told_with_its_cause_where_that_is_known(
    teacher, qtbot, user_folder, monkeypatch, is_moved, words
):
    if is_moved:
        monkeypatch.setattr(app, "PACKAGE", user_folder / "gone")
    teacher.will_click("OK")
    app._FailureReporter(teacher.window)(ImportError, ImportError("no printing"), None)
    qtbot.waitUntil(lambda: bool(teacher.told))
    assert words in teacher.told[-1]
    assert "no printing" in (user_folder / "failures.log").read_text()
