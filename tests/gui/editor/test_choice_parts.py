"""In a dialect, a choice's feedback and sound stay with it through the window's edits."""

import shutil

import pytest

from quizeditor.storage.files.stored import Store
from quizeditor.storage.history.recovering import recover
from quizeditor.storage.history.recovery import left_work
from tests.support.capitals import CAPITALS, notes_in
from tests.support.card import remove_tile
from tests.support.packages import make_folder

PARIS = ("Paris", "Well done", "paris.mp3")
ROME, MADRID = ("Rome", "That is in Italy", None), ("Madrid", "That is in Spain", None)


@pytest.fixture
def folder(teacher, tmp_path):
    folder = make_folder(tmp_path / "quiz", {"index.xml": CAPITALS, "paris.mp3": b"sound"})
    teacher.open(folder)
    return folder


def saved_notes(teacher, folder, row=0):
    teacher.press("Ctrl+S")
    return notes_in((folder / "index.xml").read_bytes(), row)


def retype(teacher, position, text):
    teacher.form.answers.tiles[position].field.setFocus()
    teacher.press("Ctrl+A", "Delete")
    teacher.type(text)


def delete_edit_and_add(teacher):
    remove_tile(teacher, 1)
    retype(teacher, 1, "Sevilla")
    retype(teacher, 2, "Bern")
    return [PARIS, ("Sevilla", *MADRID[1:]), ("Bern", "", None)]


def test_deleting_editing_and_adding_and_undoing_them(teacher, folder):
    expected = delete_edit_and_add(teacher)
    assert saved_notes(teacher, folder) == expected
    while teacher.document.history.canUndo():
        teacher.press("Ctrl+Z")
    assert saved_notes(teacher, folder) == [PARIS, ROME, MADRID]
    while teacher.document.history.canRedo():
        teacher.press("Ctrl+Y")
    assert saved_notes(teacher, folder) == expected


def test_retyping_two_in_each_others_place_swaps_them(teacher, folder):
    retype(teacher, 0, "Madrid")
    retype(teacher, 2, "Paris")
    assert saved_notes(teacher, folder) == [MADRID, ROME, PARIS]


def test_a_duplicate_has_them_too(teacher, folder):
    teacher.press("Ctrl+D")
    expected = delete_edit_and_add(teacher)
    assert saved_notes(teacher, folder, 1) == expected
    assert saved_notes(teacher, folder, 0) == [PARIS, ROME, MADRID]


def test_the_recovery_data_has_them(teacher, folder, tmp_path, user_folder):
    expected = delete_edit_and_add(teacher)
    teacher.qtbot.waitUntil(
        lambda: any(b"Bern" in path.read_bytes() for path in user_folder.rglob("work")),
        timeout=20_000,
    )
    # As a crash would leave it.
    left = shutil.copytree(next(user_folder.rglob("work")).parent, tmp_path / "left")
    work = recover(left_work(left), Store(tmp_path / "store"))
    assert notes_in(work.snapshot.index_bytes()) == expected
