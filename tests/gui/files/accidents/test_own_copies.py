"""The window's copies of the pictures: what happens before they are made, and after."""

import shutil

import pytest

import quizeditor
from quizeditor.storage.files.atomic import rename
from tests.support.accidents import (
    BLUE,
    GREEN,
    QUIZ,
    RED,
    no_room_for_copies,
    open_and_edit,
    shown_by,
    shown_in,
    told,
    wait_for_copies,
)
from tests.support.packages import (
    codes_in,
    contents,
    illustrated,
    make_folder,
    make_zip,
    png,
)


@pytest.fixture
def moved_zip(teacher, tmp_path, elsewhere):
    """A quiz that was saved while the zip with its pictures was away."""
    with no_room_for_copies(teacher):
        path = open_and_edit(teacher, make_zip(tmp_path / "quiz.zip", QUIZ))
        assert "cannot keep its own copy of the quiz's files" in told(teacher)
        # Patiently, since Windows moves no file while a thumbnail is being read from it.
        rename(path, moved := tmp_path / "moved.zip")
    teacher.will_click("Save")
    teacher.will_save_in(elsewhere)
    assert not teacher.window.close()
    return moved


def test_a_save_that_is_not_whole_keeps_the_window_open(teacher, moved_zip, elsewhere):
    assert "without these files, which cannot be read: a.png, b.png\n" in told(teacher)
    assert quizeditor.load(elsewhere).quiz.questions[0].text.endswith("!")
    assert teacher.window.isWindowModified()

    teacher.will_click("Save again")
    assert not teacher.window.close()
    teacher.will_click("Close without them")
    assert teacher.window.close()


def test_with_the_zip_put_back_the_next_save_is_whole(teacher, moved_zip, elsewhere):
    moved_zip.rename(moved_zip.with_name("quiz.zip"))
    teacher.click("Save again")

    assert (shown_in(elsewhere), teacher.document.is_modified) == ([RED, GREEN], False)
    wait_for_copies(teacher)
    teacher.qtbot.waitUntil(lambda: teacher.problems() == [])


def test_pictures_that_were_not_copied_yet_come_from_the_versions(teacher, folder, elsewhere):
    teacher.press("Ctrl+S", "Ctrl+W")
    with no_room_for_copies(teacher):
        open_and_edit(teacher, folder)
        shutil.rmtree(folder.parent)
    teacher.will_save_in(elsewhere)
    teacher.press("Ctrl+Shift+S")
    assert shown_in(elsewhere) == [RED, GREEN]


def test_a_stranger_under_the_same_name_is_not_copied_as_ours(teacher, tmp_path):
    with no_room_for_copies(teacher):
        folder = open_and_edit(teacher, make_folder(tmp_path / "quiz", QUIZ))
        make_folder(folder, {"index.xml": illustrated("a.png"), "a.png": png("blue", (50, 50))})
    teacher.will_click("Overwrite")
    teacher.press("Ctrl+S")

    assert f"cannot be read: {teacher.questions[0].image.src}\n" in told(teacher)
    assert codes_in(folder) == ["image-missing"]
    teacher.type("?")


def test_an_unreadable_picture_does_not_show_that_of_the_quiz_it_replaces(teacher, moved_zip):
    other = make_folder(moved_zip.with_name("other"), {**QUIZ, "a.png": BLUE})
    teacher.will_save_in(other, "Replace it")
    teacher.press("Ctrl+Shift+S")
    assert list(contents(other)) == ["index.xml"]
    teacher.type("?")


def test_the_copies_of_a_closed_quiz_do_not_pile_up(teacher, folder, tmp_path):
    teacher.press("Ctrl+S")
    for number in range(3):
        files = {"index.xml": illustrated("c.png"), "c.png": png((number, 0, 0))}
        teacher.open(make_folder(tmp_path / str(number), files))
        wait_for_copies(teacher)
        assert teacher.problems() == []
    store = teacher.document.store.folder
    teacher.qtbot.waitUntil(lambda: len(list(store.iterdir())) == 1)
    assert shown_by(teacher.document.snapshot) == [png((2, 0, 0))]
