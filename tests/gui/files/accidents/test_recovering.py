"""Work comes back whole, whatever has happened to its folder since the crash."""

import json
import shutil

import quizeditor
from quizeditor.storage.history.versions import key_of
from tests.support.accidents import (
    BLUE,
    GREEN,
    QUIZ,
    RED,
    crash,
    open_and_edit,
    shown_by,
    shown_in,
)
from tests.support.packages import (
    FIXTURES,
    codes_in,
    contents,
    illustrated,
    make_file,
    make_folder,
)


def test_work_comes_back_whole_after_its_folder_was_renamed(teacher, folder, elsewhere):
    crash(teacher, lambda: folder.rename(folder.with_name("other")))
    teacher.save_in(elsewhere)
    assert shown_in(elsewhere) == [RED, GREEN]


def test_a_misread_quiz_does_not_come_back_as_ready(teacher, tmp_path):
    text = illustrated("a.png").replace("</question>", "<choice>No</choice></question>")
    open_and_edit(teacher, make_folder(tmp_path / "quiz", {"index.xml": text, "a.png": RED}))
    (problem,) = teacher.problems()
    assert "Question 1 has both an answer and choices" in problem
    crash(teacher)
    assert teacher.problems() == [problem]

    teacher.will_export(tmp_path / "out.zip")
    teacher.press("Ctrl+E")
    assert not (tmp_path / "out.zip").exists()
    teacher.click("Accept and go on")
    assert codes_in(tmp_path / "out.zip") == []


def test_recovery_leaves_the_files_that_came_meanwhile(teacher, folder):
    others = {"worksheet.docx": b"x", "to use/c.png": BLUE}
    crash(teacher, lambda: make_folder(folder, others))
    teacher.press("Ctrl+S")
    assert contents(folder).keys() == {*QUIZ, *others}


def test_recovery_takes_a_picture_from_its_folder_if_the_copy_is_damaged(
    teacher, folder, user_folder
):
    def damage():
        for path in user_folder.glob("recovery/left-*/files/*"):
            path.write_bytes(bytes(path.stat().st_size))

    crash(teacher, damage)
    assert shown_by(teacher.document.snapshot) == [RED, GREEN]


def test_recovery_data_of_version_1_finds_its_pictures_in_the_versions(
    teacher, user_folder, tmp_path, elsewhere
):
    """Version 1 only named the pictures that lay in the quiz's folder."""
    gone, left = tmp_path / "gone", user_folder / "recovery" / "0123456789ab"
    shutil.copytree(FIXTURES / "versions-1", user_folder / "versions" / key_of(gone))
    version = json.loads((FIXTURES / "versions-1" / "00000001.json").read_bytes())
    header, _break, xml = (FIXTURES / "recovery-1" / "work").read_bytes().partition(b"\n")
    header = json.loads(header) | {
        "home": {"folder": str(gone), "digest": version["index"]},
        "files": {name: ["path", str(gone / name)] for name in version["files"]},
    }
    make_file(left / "work", json.dumps(header).encode() + b"\n" + xml)
    teacher.restart()
    teacher.click("Restore it")
    teacher.save_in(elsewhere)
    assert quizeditor.load(elsewhere) == quizeditor.load(FIXTURES / "format-1")
