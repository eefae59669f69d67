"""Work outlives a kill, every save is a version, and another writer is noticed."""

import json
import shutil

import pytest

import quizeditor
from quizeditor.gui.features import FEATURES
from quizeditor.gui.files import open_quiz
from quizeditor.gui.library.start_page import StartPage
from quizeditor.gui.shell.main_window import MainWindow
from quizeditor.storage.history.versions import MOST_VERSIONS, Versions, key_of
from tests.support.packages import (
    FIXTURES,
    FOREIGN,
    contents,
    foreign_files,
    illustrated,
    index,
    make_file,
    make_folder,
    make_zip,
    png,
    question,
)
from tests.support.processes import python
from tests.support.teacher import action_of, files_mime

# Edits in a real window, goes on typing until the work is on the disk, and is killed.
KILLED = """
import os, signal, sys
from pathlib import Path
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from quizeditor.gui.editor.page import EditorPage
from quizeditor.gui.features import FEATURES
from quizeditor.gui.files import open_quiz
from quizeditor.gui.pasting.incoming import take
from quizeditor.gui.shell.main_window import MainWindow
from quizeditor.model import Part
from tests.support.teacher import action_of, files_mime

application = QApplication([])
window = MainWindow(FEATURES)
window.show()
picture, *opened = map(Path, sys.argv[1:])
open_quiz.open_path(window, *opened) if opened else open_quiz.new(window)
action_of(window, "Add a question").trigger()
QTest.keyClicks(window.component(EditorPage).form.text, "Unsaved?")
take(window, files_mime(picture), Part.IMAGE)
work = window.workspace.session.folder / "work"
while not (work.exists() and b"new.png" in work.read_bytes()):
    QTest.keyClicks(window.component(EditorPage).form.answers.tiles[0].field, "a")
    QTest.qWait(50)
os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))
"""


@pytest.fixture
def kill(teacher, tmp_path):
    def run(*opened):
        picture = make_file(tmp_path / "new.png", png("green"))
        result = python(KILLED, picture, *opened)
        assert result.returncode not in (0, 1), result.stderr
        picture.unlink()
        teacher.restart()

    return run


def restore(teacher):
    (offer,) = teacher.start_page.offers
    teacher.click("Restore it", offer)
    assert teacher.document.is_modified


def test_a_quiz_that_was_never_saved_comes_back_with_its_picture(teacher, kill, tmp_path):
    kill()
    restore(teacher)
    teacher.save_in(tmp_path / "quiz")

    assert teacher.texts == ["", "Unsaved?"]
    assert contents(tmp_path / "quiz")["new.png"] == png("green")
    teacher.restart()
    assert teacher.start_page.offers == []


@pytest.mark.parametrize("make", [make_folder, make_zip])
def test_an_opened_quiz_comes_back_with_old_and_new_pictures(teacher, kill, tmp_path, make):
    kill(make(tmp_path / "given", {"index.xml": illustrated("old.png"), "old.png": png()}))
    if make is make_zip:
        (tmp_path / "given").unlink()
    restore(teacher)
    folder = tmp_path / ("given" if make is make_folder else "quiz")
    teacher.press("Ctrl+S") if make is make_folder else teacher.save_in(folder)

    assert quizeditor.load(folder).pictures == {"old.png": png(), "new.png": png("green")}


def test_a_quiz_of_every_kind_comes_back_with_its_sound(teacher, kill, tmp_path):
    given = make_zip(tmp_path / "given.zip", contents(FIXTURES / "format-2"))
    kill(given)
    given.unlink()
    restore(teacher)
    teacher.save_in(tmp_path / "quiz")

    saved, original = (quizeditor.load(each) for each in (tmp_path / "quiz", FIXTURES / "format-2"))
    first, added, *others = saved.quiz.questions
    assert (added.text, (first, *others)) == ("Unsaved?", original.quiz.questions)
    assert saved.pictures == {**original.pictures, "new.png": png("green")}


def test_a_dialect_comes_back_with_what_we_do_not_understand(teacher, kill, tmp_path):
    text = FOREIGN.replace('id="2" tezavnost="2"', 'id="2" tezavnost="5"')
    folder = make_folder(tmp_path / "quiz", foreign_files(text))
    kill(folder)
    restore(teacher)
    teacher.select(2)
    teacher.press("Delete", "Ctrl+S")
    assert (folder / "index.xml").read_text("utf-8") == text


def test_recovered_work_does_not_overwrite_a_later_change_unasked(teacher, kill, tmp_path):
    folder = make_folder(tmp_path / "quiz", {"index.xml": index()})
    kill(folder)
    make_file(folder / "index.xml", index(title="Later"))
    restore(teacher)
    teacher.will_click("Cancel")
    teacher.press("Ctrl+S")
    assert quizeditor.load(folder).quiz.title == "Later"


def test_work_comes_back_when_its_folder_is_gone(teacher, kill, tmp_path):
    kill(make_folder(tmp_path / "stick", {"index.xml": index()}))
    shutil.rmtree(tmp_path / "stick")
    restore(teacher)
    teacher.save_in(tmp_path / "quiz")
    assert len(quizeditor.load(tmp_path / "quiz").quiz.questions) == 2


def test_the_offer_stays_until_the_work_is_discarded(teacher, kill, user_folder):
    kill()
    teacher.restart()
    teacher.will_click("Discard")
    teacher.click("Discard")
    assert teacher.start_page.offers == []
    assert not list(user_folder.glob("recovery/*/work"))


@pytest.fixture
def second_window():
    window = MainWindow(FEATURES)
    yield window
    window.close()
    window.deleteLater()


def test_a_living_windows_work_is_not_offered_and_goes_when_saved(teacher, second_window, tmp_path):
    teacher.write("One?\t1")
    work = teacher.window.workspace.session.folder / "work"
    teacher.qtbot.waitUntil(work.exists)
    second_window.show()
    assert (second_window.component(StartPage).content.offers, work.exists()) == ([], True)

    teacher.save_in(tmp_path / "quiz")
    teacher.qtbot.waitUntil(lambda: not work.exists())


def test_a_failure_to_keep_recovery_data_is_told(teacher):
    make_file(teacher.window.workspace.session.folder, "in the way")
    teacher.write("One?\t1")
    teacher.qtbot.waitUntil(lambda: "save often" in teacher.banner.label.text())


@pytest.fixture
def folder(teacher, tmp_path):
    folder = make_folder(tmp_path / "quiz", {"index.xml": illustrated("a.png"), "a.png": png()})
    teacher.open(folder)
    return folder


def versions_in_menu(teacher):
    menu = action_of(teacher.window, "Earlier versions").menu()
    menu.aboutToShow.emit()
    return menu.actions()


def test_the_quiz_as_it_was_first_found_can_be_restored_after_a_restart(teacher, folder):
    before = quizeditor.load(folder).quiz
    teacher.click("Remove")
    teacher.press("Ctrl+S")
    teacher.restart()
    teacher.open(folder)
    _latest, first = versions_in_menu(teacher)
    first.trigger()
    teacher.press("Ctrl+S")

    assert quizeditor.load(folder) == quizeditor.Package(before, {"a.png": png()})
    teacher.press("Ctrl+Z")
    assert teacher.questions[0].image is None


def test_the_last_twenty_versions_are_kept_with_each_picture_once(teacher, folder, user_folder):
    teacher.drop(files_mime(make_file(folder.parent / "b.png", png("blue"))))
    for _save in range(MOST_VERSIONS + 2):
        teacher.click(teacher.editor.title)
        teacher.type("x")
        teacher.press("Ctrl+S", "Ctrl+S")

    assert len(versions_in_menu(teacher)) == 20
    kept = list(contents(user_folder / "versions").values())
    assert (kept.count(png("blue")), kept.count(png())) == (1, 0)
    versions_in_menu(teacher)[-1].trigger()
    assert teacher.document.quiz.title.count("x") == 3


def test_a_quiz_is_saved_even_if_no_version_can_be_kept(teacher, folder, user_folder):
    make_file(user_folder / "versions", "in the way")
    teacher.press("Ctrl+D", "Ctrl+S")
    assert len(quizeditor.load(folder).quiz.questions) == 2
    assert "no copy was kept" in teacher.banner.label.text()


def test_a_version_by_a_later_release_is_left_alone(folder, user_folder):
    path = make_file(user_folder / "versions" / key_of(folder) / "00000001.json", '{"version": 2}')
    assert Versions(folder).all() == []
    assert json.loads(path.read_text()) == {"version": 2}


def test_a_change_on_disk_is_noticed_and_can_be_loaded_and_undone(teacher, folder):
    teacher.press("Ctrl+D")
    make_file(folder / "index.xml", index(question("Theirs?")))
    teacher.qtbot.waitUntil(lambda: "has changed this quiz" in teacher.banner.label.text())
    teacher.click("Load that version")
    assert (teacher.texts, teacher.document.is_modified) == (["Theirs?"], False)

    teacher.press("Ctrl+Z", "Ctrl+S")
    assert quizeditor.validate(folder).questions == 2
    assert quizeditor.validate(folder).ok


def test_a_second_window_on_the_same_quiz_is_noticed(teacher, folder, second_window):
    open_quiz.open_path(second_window, folder)
    teacher.settle()
    assert "another window too" in second_window.banner.label.text()
    assert teacher.banner.isHidden()


def test_a_picture_that_another_window_removed_is_still_saved_by_this_one(
    teacher, folder, second_window
):
    open_quiz.open_path(second_window, folder)
    action_of(second_window, "Delete").trigger()
    action_of(second_window, "Save").trigger()
    assert list(contents(folder)) == ["index.xml"]

    teacher.will_click("Overwrite")
    teacher.press("Ctrl+D", "Ctrl+S")
    assert contents(folder)["a.png"] == png()
