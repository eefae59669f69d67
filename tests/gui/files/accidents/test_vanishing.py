"""No picture is lost when the open quiz's zip, folder or picture goes."""

import shutil

import pytest

import quizeditor
from quizeditor.gui import settings
from tests.support.accidents import (
    BLUE,
    GREEN,
    QUIZ,
    RED,
    crash,
    open_and_edit,
    shown_in,
    shown_in_versions,
    told,
    wait_for_a_look_at_the_disk,
    wait_for_copies,
)
from tests.support.packages import (
    codes_in,
    contents,
    make_folder,
    make_zip,
)


def test_a_zip_that_is_deleted_is_still_saved_whole_on_closing(teacher, tmp_path, elsewhere):
    open_and_edit(teacher, make_zip(tmp_path / "quiz.zip", {**QUIZ, "spare.png": BLUE})).unlink()
    teacher.will_click("Save")
    teacher.will_save_in(elsewhere)
    assert teacher.window.close()

    assert shown_in(elsewhere) == [RED, GREEN]
    assert contents(elsewhere)["spare.png"] == BLUE


def test_a_renamed_folder_is_found_and_keeps_its_versions(teacher, folder, tmp_path):
    teacher.press("Ctrl+S")
    teacher.type("?")
    renamed = folder.rename(folder.with_name("Reke 5.b"))
    teacher.will_click("Save")
    teacher.will_click("Save in “Reke 5.b”")
    teacher.press("Ctrl+W")

    assert "“quiz” has been renamed to “Reke 5.b”" in teacher.told[-1]
    assert not folder.exists()
    assert quizeditor.load(renamed).quiz.questions[0].text.endswith("!?")
    assert (shown_in(renamed), codes_in(renamed)) == ([RED, GREEN], [])
    assert shown_in_versions(renamed, teacher.document.store) == [[RED, GREEN]] * 3
    assert [path for path, _title in settings.recent()] == [renamed]


def test_a_copy_beside_a_deleted_folder_is_not_taken_for_it(teacher, folder):
    copy = shutil.copytree(folder, folder.with_name("quiz - Copy"))
    shutil.rmtree(folder)
    teacher.will_click("Save")
    teacher.will_click("Cancel")

    assert not teacher.window.close()
    assert "“quiz” is no longer at" in teacher.told[-1]
    assert list(folder.parent.iterdir()) == [copy]


def test_a_stick_that_is_pulled_out_is_noticed_until_it_is_back(teacher, folder, tmp_path):
    folder.parent.rename(tmp_path / "pocket")
    teacher.qtbot.waitUntil(lambda: "“quiz” is no longer at" in told(teacher))
    (tmp_path / "pocket").rename(folder.parent)
    wait_for_a_look_at_the_disk(teacher)
    assert told(teacher) == ""


def test_without_its_stick_a_quiz_is_exported_and_saved_whole(teacher, folder, elsewhere, tmp_path):
    shutil.rmtree(folder.parent)
    teacher.will_export(tmp_path / "out.zip")
    teacher.press("Ctrl+E")
    teacher.will_save_in(elsewhere)
    teacher.press("Ctrl+Shift+S")
    assert shown_in(tmp_path / "out.zip") == shown_in(elsewhere) == [RED, GREEN]


@pytest.mark.parametrize("accident", [lambda a: a.unlink(), lambda a: a.write_bytes(RED[:40])])
def test_a_deleted_or_damaged_picture_is_put_back(teacher, folder, accident):
    accident(folder / "a.png")
    wait_for_a_look_at_the_disk(teacher)
    assert "Deleted or damaged in the quiz's folder: a.png\n" in told(teacher)
    teacher.click("Save", teacher.banner)
    assert (shown_in(folder), codes_in(folder)) == ([RED, GREEN], [])


@pytest.mark.parametrize("make", [make_folder, make_zip])
def test_closing_asks_if_the_window_may_have_the_only_copy(teacher, tmp_path, elsewhere, make):
    teacher.open(path := make(tmp_path / "quiz", QUIZ))
    wait_for_copies(teacher)
    shutil.rmtree(path) if path.is_dir() else path.unlink()
    teacher.will_click("Save elsewhere…")
    teacher.will_save_in(elsewhere)
    assert teacher.window.close()
    assert shown_in(elsewhere) == [RED, GREEN]


def test_closing_asks_if_a_picture_was_deleted_with_no_edit(teacher, folder):
    teacher.press("Ctrl+Z")
    (folder / "a.png").unlink()
    wait_for_a_look_at_the_disk(teacher)
    teacher.will_click("Save")
    teacher.press("Ctrl+W")
    assert shown_in(folder) == [RED, GREEN]


@pytest.mark.parametrize("make", [make_folder, make_zip])
def test_the_only_copy_is_told_of_and_outlives_a_crash(teacher, tmp_path, elsewhere, make):
    teacher.open(path := make(tmp_path / "quiz", QUIZ))
    wait_for_copies(teacher)
    shutil.rmtree(path) if path.is_dir() else path.unlink()
    wait_for_a_look_at_the_disk(teacher)
    assert "“quiz” is no longer at" in told(teacher)

    teacher.qtbot.waitUntil((teacher.window.workspace.session.folder / "work").exists)
    crash(teacher)
    teacher.save_in(elsewhere)
    assert shown_in(elsewhere) == [RED, GREEN]


def test_a_moved_folder_is_known_when_the_teacher_picks_it(teacher, folder, elsewhere):
    moved = folder.rename(elsewhere / "quiz")
    teacher.will_click("Save elsewhere…")

    def point_at_it(dialog):
        teacher.will_pick(moved)
        teacher.click(dialog.change_button)
        teacher.press("Return")

    teacher.will(point_at_it)
    teacher.press("Ctrl+S")
    assert list(elsewhere.iterdir()) == [moved]
    assert quizeditor.load(moved).quiz.questions[0].text.endswith("!")


def test_a_saved_quiz_closes_at_once_after_its_stick_is_out(teacher, folder):
    teacher.press("Ctrl+S")
    shutil.rmtree(folder.parent)
    assert teacher.window.close()
