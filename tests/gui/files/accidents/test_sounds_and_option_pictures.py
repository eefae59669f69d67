"""A quiz with every kind of question, a sound and pictures as choices survives each accident."""

import shutil

import pytest
from PySide6.QtWidgets import QLabel

import quizeditor
from tests.support.accidents import crash, told, wait_for_a_look_at_the_disk, wait_for_copies
from tests.support.packages import FIXTURES, codes_in, contents, make_folder, png
from tests.support.sounds import listening, tone, wav
from tests.support.teacher import action_of, opened_menus

FILES = contents(FIXTURES / "format-2")
ORIGINAL = quizeditor.load(FIXTURES / "format-2")
SOUND = FILES["ton.wav"]


@pytest.fixture
def folder(teacher, tmp_path):
    teacher.open(folder := make_folder(tmp_path / "stick" / "quiz", FILES))
    wait_for_copies(teacher)
    return folder


def delete(teacher, *numbers):
    teacher.select(*numbers)
    action_of(teacher.window, "Delete").trigger()


def restore_the_oldest_version(teacher):
    (menu,) = (each for each in opened_menus(teacher.window) if each.title() == "Earlier versions")
    menu.actions()[-1].trigger()
    teacher.settle()


def test_it_opens_with_no_problem_and_its_sound_is_not_counted_as_a_picture(teacher, folder):
    assert teacher.problems() == []
    labels = teacher.window.statusBar().findChildren(QLabel)
    assert any("8 questions · 3 pictures · 1 sound · " in each.text() for each in labels)


@pytest.mark.parametrize(
    ("name", "data"),
    [("ton.wav", None), ("ton.wav", SOUND[:9000]), ("ton.wav", png()), ("b.png", None)],
    ids=["sound deleted", "sound cut", "picture over the sound", "picture deleted"],
)
def test_saving_puts_back_what_was_spoilt(teacher, folder, name, data):
    if data:
        (folder / name).write_bytes(data)
    else:
        (folder / name).unlink()
    wait_for_a_look_at_the_disk(teacher)
    assert f"Deleted or damaged in the quiz's folder: {name}" in told(teacher)
    teacher.click("Save", teacher.banner)
    package = quizeditor.load(folder)
    assert sorted(package.pictures.values()) == sorted(ORIGINAL.pictures.values())
    assert [each for each in codes_in(folder) if each != "file-unused"] == []


def test_a_sound_that_was_edited_elsewhere_is_taken_over_and_a_version_keeps_the_old(
    teacher, folder
):
    (folder / "ton.wav").write_bytes(wav(880))
    wait_for_a_look_at_the_disk(teacher)
    assert "another program has changed: ton.wav" in told(teacher)
    teacher.press("Ctrl+S")
    assert (folder / "ton.wav").read_bytes() == wav(880)
    restore_the_oldest_version(teacher)
    teacher.press("Ctrl+S")
    package = quizeditor.load(folder)
    assert package.pictures[package.quiz.questions[2].sound.src] == SOUND


def test_it_is_saved_elsewhere_after_its_stick_was_pulled_out(teacher, folder, elsewhere):
    shutil.rmtree(folder.parent)
    teacher.will_save_in(elsewhere)
    teacher.choose("Save as…")
    assert quizeditor.load(elsewhere) == ORIGINAL


def test_its_files_go_with_their_questions_and_undo_brings_them_back(teacher, folder):
    delete(teacher, 2, 3)
    teacher.press("Ctrl+S")
    assert contents(folder).keys() == {"index.xml", "liki.png"}
    teacher.press("Ctrl+Z", "Ctrl+S")
    assert quizeditor.load(folder) == ORIGINAL


def test_an_earlier_version_brings_them_back_after_a_restart(teacher, folder):
    delete(teacher, 2, 3)
    teacher.press("Ctrl+S")
    teacher.restart()
    teacher.open(folder)
    restore_the_oldest_version(teacher)
    teacher.press("Ctrl+S")
    assert quizeditor.load(folder) == ORIGINAL


def test_it_comes_back_after_a_crash_with_its_folder_gone(teacher, folder, elsewhere):
    delete(teacher, 1)
    crash(teacher, lambda: shutil.rmtree(folder))
    teacher.save_in(elsewhere)
    package = quizeditor.load(elsewhere)
    assert package.quiz.questions == ORIGINAL.quiz.questions[1:]
    assert dict(package.pictures) == dict(ORIGINAL.pictures)


def test_it_is_pasted_into_a_quiz_that_has_another_sound_of_that_name(teacher, folder, tmp_path):
    teacher.select(*range(1, 9))
    teacher.press("Ctrl+C")
    other = make_folder(tmp_path / "other", {"index.xml": listening("ton.wav"), "ton.wav": wav()})
    teacher.open(other)
    shutil.rmtree(folder)
    teacher.select(1)
    teacher.press("Ctrl+V", "Ctrl+S")

    package = quizeditor.load(other)
    own, *pasted = package.quiz.questions
    assert [package.pictures[each.sound.src] for each in (own, pasted[2])] == [wav(), SOUND]
    assert (*pasted[:2], *pasted[3:]) == ORIGINAL.quiz.questions[:2] + ORIGINAL.quiz.questions[3:]
    assert codes_in(other) == []


def test_an_export_over_it_keeps_its_files_in_the_backup(teacher, tmp_path, user_folder):
    target = make_folder(tmp_path / "theirs", FILES)
    teacher.write("7 × 8?\t56")
    teacher.will_export(target, as_folder=True)
    teacher.will_click("Replace it")
    teacher.press("Ctrl+E")
    assert contents(target).keys() == {"index.xml"}
    assert contents(next((user_folder / "backups").iterdir())) == FILES


def test_the_sound_that_was_probably_meant_is_one_click_away_and_is_then_checked(teacher, tmp_path):
    files = {"index.xml": listening("ton.wav"), "ton.mp3": tone("mp3")[:999]}
    teacher.open(make_folder(tmp_path / "quiz", files))
    (problem,) = teacher.problems()
    assert "The sound “ton.wav” of question 1 is missing. Did you mean “ton.mp3”?" in problem
    teacher.click_cell(teacher.editor.problems, 0, 1)
    (problem,) = teacher.problems()
    assert "The sound “ton.mp3” is cut short." in problem


def test_each_finding_about_these_files_leads_to_its_question(teacher, tmp_path):
    files = {name: data for name, data in FILES.items() if name not in ("b.png", "ton.wav")}
    teacher.open(make_folder(tmp_path / "quiz", files))
    assert len(teacher.problems()) == 2
    for line, row in enumerate([1, 2]):
        teacher.click_cell(teacher.editor.problems, line, 2)
        assert teacher.document.row == row
