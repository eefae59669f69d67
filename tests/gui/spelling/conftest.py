import pytest

from quizeditor.gui.spelling import commands
from tests.support.proofreader import Proofreader


@pytest.fixture(autouse=True)
def _no_spelling(monkeypatch):
    """In place of the other tests' fixture: here spelling starts at once."""
    monkeypatch.setattr(commands, "REST_MS", 1)


@pytest.fixture
def reader(teacher, tmp_path):
    return Proofreader(teacher, tmp_path / "quiz")
