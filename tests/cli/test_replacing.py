"""What --force may replace, and what it keeps of that."""

import pytest

from tests.support.packages import (
    contents,
    foreign_files,
    illustrated,
    make_file,
    make_folder,
    png,
)
from tests.support.processes import quizeditor


@pytest.mark.parametrize("picture", [png(), b"damaged"], ids=["sound", "damaged"])
def test_a_picture_that_a_sheet_names_is_never_replaced(tmp_path, picture):
    make_file(tmp_path / "b.csv", "Question,Answer,Picture\nWhat is this?,the Moon,moon.png\n")
    moon = make_file(tmp_path / "moon.png", picture)
    result = quizeditor("convert", "b.csv", "moon.png", "--to", "csv", "--force", cwd=tmp_path)

    assert (result.returncode, moon.read_bytes()) == (2, picture)
    assert "would replace the input" in result.stderr


def test_a_picture_of_the_sample_is_never_replaced(tmp_path):
    make_folder(tmp_path / "quiz", {"index.xml": illustrated("a.png"), "a.png": png()})
    before = contents(make_folder(tmp_path / "sample", foreign_files()))
    arguments = "quiz", "sample/ura.png", "--to", "zip", "--like", "sample", "--force"
    assert quizeditor("convert", *arguments, cwd=tmp_path).returncode == 2
    assert contents(tmp_path / "sample") == before


@pytest.mark.parametrize("command", [("convert", "quiz"), ("repair", "quiz", "-o")])
def test_a_replaced_folder_is_kept_and_the_user_is_told_where(tmp_path, user_folder, command):
    make_folder(tmp_path / "quiz", {"index.xml": illustrated("a.png"), "a.png": png()})
    old = {"index.xml": illustrated("a.png", title="Old"), "a.png": png("blue"), "own.png": png()}
    before = contents(make_folder(tmp_path / "out", old))
    result = quizeditor(*command, "out", "--force", cwd=tmp_path)
    quizeditor(*command, "fresh", cwd=tmp_path)

    (backup,) = (user_folder / "backups").iterdir()
    assert (result.returncode, contents(backup)) == (0, before)
    assert str(backup) in result.stderr
    assert contents(tmp_path / "out") == contents(tmp_path / "fresh")
