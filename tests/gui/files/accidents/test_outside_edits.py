"""Another window saves the open quiz, or another program retouches a picture."""

import shutil

import pytest

from quizeditor.gui.pictures.attaching import attach
from quizeditor.jobs.pictures import Incoming
from quizeditor.model import Part
from tests.support.accidents import (
    BLUE,
    GREEN,
    QUIZ,
    RED,
    crash,
    open_and_edit,
    other_window,
    shown_by,
    shown_in,
    shown_in_versions,
    told,
    wait_for_a_look_at_the_disk,
)
from tests.support.packages import (
    codes_in,
    contents,
    illustrated,
    make_folder,
    png,
)
from tests.support.teacher import action_of


def delete_the_first_question(folder):
    with other_window(folder) as window:
        action_of(window, "Delete").trigger()
    assert "a.png" not in contents(folder)


def store_another_picture_as_a_png(folder):
    delete_the_first_question(folder)
    with other_window(folder) as window:
        attach(window, [Incoming("a.png", BLUE)], Part.IMAGE)
    assert contents(folder)["a.png"] == BLUE


@pytest.fixture(params=[delete_the_first_question, store_another_picture_as_a_png])
def theirs(request, teacher, folder):
    """What the other window has saved."""
    request.param(folder)
    wait_for_a_look_at_the_disk(teacher)
    return shown_in(folder)


def test_saving_elsewhere_has_our_pictures(teacher, folder, theirs, elsewhere):
    teacher.will_click("Save elsewhere…")
    teacher.will_save_in(elsewhere)
    teacher.press("Ctrl+S")
    assert (shown_in(elsewhere), shown_in(folder)) == ([RED, GREEN], theirs)


def test_loading_their_version_and_undoing_brings_our_pictures_back(teacher, folder, theirs):
    teacher.click("Load that version")
    assert shown_by(teacher.document.snapshot) == theirs
    teacher.press("Ctrl+Z", "Ctrl+S")
    assert (shown_in(folder), codes_in(folder)) == ([RED, GREEN], [])


def test_overwriting_saves_our_pictures_and_backs_up_theirs(teacher, folder, theirs, user_folder):
    teacher.will_click("Overwrite")
    teacher.press("Ctrl+S")
    assert (shown_in(folder), codes_in(folder)) == ([RED, GREEN], [])
    assert shown_in(next((user_folder / "backups").iterdir())) == theirs


def test_undoing_a_load_leaves_the_folders_other_files_alone(teacher, tmp_path):
    folder = open_and_edit(teacher, make_folder(tmp_path / "quiz", {**QUIZ, "notes.txt": "Old"}))
    others = {"notes.txt": b"Much newer", "new.png": BLUE}
    make_folder(folder, {"index.xml": illustrated("a.png", "b.png", title="Theirs"), **others})
    wait_for_a_look_at_the_disk(teacher)
    teacher.click("Load that version")
    teacher.press("Ctrl+Z", "Ctrl+S")
    assert contents(folder).keys() == {*QUIZ, *others}
    assert others.items() <= contents(folder).items()

    teacher.problems()
    teacher.press("Shift+F8", "Ctrl+S")
    assert contents(folder).keys() == QUIZ.keys()


def test_a_save_that_gave_the_index_its_name_is_noticed(teacher, tmp_path, user_folder):
    files = {"kviz.xml": QUIZ["index.xml"], "a.png": RED, "b.png": GREEN}
    folder = open_and_edit(teacher, make_folder(tmp_path / "quiz", files))
    delete_the_first_question(folder)
    shutil.rmtree(user_folder / "backups")
    teacher.will_click("Overwrite")
    teacher.press("Ctrl+S")
    assert shown_in(folder) == [RED, GREEN]
    assert shown_in(next((user_folder / "backups").iterdir())) == [GREEN]


@pytest.mark.parametrize("is_noticed_first", [True, False])
def test_the_picture_before_a_retouch_is_kept_as_a_version(teacher, folder, is_noticed_first):
    """It may be someone else's picture, which a sync program brings before their index."""
    for colour in ("white", "black", "blue"):
        (folder / "a.png").write_bytes(png(colour))
        if is_noticed_first:
            wait_for_a_look_at_the_disk(teacher)
    teacher.press("Ctrl+S")

    assert "another program has changed: a.png" in told(teacher) or is_noticed_first
    versions = shown_in_versions(folder, teacher.document.store)
    assert [first for first, _second in versions] == [BLUE, BLUE, RED]


@pytest.mark.parametrize("is_noticed_first", [True, False])
def test_a_retouched_picture_is_the_one_in_the_next_version(teacher, folder, is_noticed_first):
    teacher.press("Ctrl+S")
    (folder / "a.png").write_bytes(BLUE)
    if is_noticed_first:
        wait_for_a_look_at_the_disk(teacher)
        assert told(teacher) == "The quiz now shows what another program has changed: a.png"
        assert not teacher.document.is_modified
    teacher.type("?")
    teacher.press("Ctrl+S")

    versions = shown_in_versions(folder, teacher.document.store)
    assert (versions[0], versions[-1]) == ([BLUE, GREEN], [RED, GREEN])
    assert contents(folder).keys() == QUIZ.keys()
    teacher.press("Ctrl+Z", "Ctrl+Z")
    assert shown_by(teacher.document.snapshot) == shown_in(folder) == [BLUE, GREEN]


def test_a_retouched_picture_that_is_then_removed_is_in_a_version(teacher, folder):
    teacher.press("Ctrl+S")
    (folder / "a.png").write_bytes(BLUE)
    teacher.click("Remove")
    teacher.press("Ctrl+S")
    assert shown_in_versions(folder, teacher.document.store)[:2] == [[None, GREEN], [BLUE, GREEN]]


def test_a_retouch_between_a_crash_and_its_recovery_stays(teacher, folder):
    crash(teacher, lambda: (folder / "a.png").write_bytes(BLUE))
    teacher.press("Ctrl+S")
    assert shown_in(folder) == [BLUE, GREEN]
