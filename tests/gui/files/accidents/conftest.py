import pytest

from tests.support.accidents import (
    QUIZ,
    open_and_edit,
)
from tests.support.packages import (
    make_folder,
)


@pytest.fixture
def folder(teacher, tmp_path):
    return open_and_edit(teacher, make_folder(tmp_path / "stick" / "quiz", QUIZ))


@pytest.fixture
def elsewhere(tmp_path):
    return make_folder(tmp_path / "elsewhere", {})
