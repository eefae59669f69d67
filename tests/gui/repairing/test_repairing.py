"""“Fix”, “Fix all” and “Check a package”."""

import pytest
from PySide6.QtCore import QPoint

from quizeditor.findings import CATALOGUE
from quizeditor.gui.editor.problems import Column
from tests.support.faulty import FAULTY
from tests.support.packages import (
    codes_in,
    contents,
    illustrated,
    index,
    make_file,
    make_folder,
    make_zip,
    phone_photo,
    png,
    question,
)
from tests.support.teacher import action_of, files_mime


def click_fix(teacher, caption="Fix"):
    teacher.problems()
    panel = teacher.editor.problems
    assert panel.model().index(0, Column.FIX).data() == caption
    teacher.click_cell(panel, 0, Column.FIX)


@pytest.mark.parametrize("code", [code for code, entry in CATALOGUE.items() if entry.repairable])
def test_fix_mends_a_finding_and_can_be_undone(teacher, tmp_path, code):
    teacher.open(FAULTY[code](tmp_path))
    (problem,) = teacher.problems()
    click_fix(teacher)
    assert teacher.problems() == []

    teacher.press("Ctrl+Z")
    assert teacher.problems() == [problem]
    teacher.press("Ctrl+Y")
    teacher.save_in(tmp_path / "mine")
    assert codes_in(tmp_path / "mine") == []


def test_fix_all_is_one_step_and_changes_no_file_before_saving(teacher, tmp_path, user_folder):
    files = {
        "index.xml": illustrated("cat.png", "x/photo.jpg"),
        "Cat.png": png(),
        "x/photo.jpg": phone_photo(),
        "notes.txt": "For Monday",
    }
    folder = make_folder(tmp_path / "quiz", files)
    before = contents(folder)
    teacher.open(folder)
    assert len(teacher.problems()) == 4
    teacher.click("Fix all")
    assert (teacher.problems(), contents(folder)) == ([], before)

    teacher.press("Ctrl+S")
    assert codes_in(folder) == []
    assert b"For Monday" in contents(user_folder / "backups").values()

    teacher.press("Ctrl+Z", "Ctrl+S")
    assert not teacher.document.history.canUndo()
    assert phone_photo() in contents(folder).values()


def test_the_closest_picture_is_used_only_when_the_teacher_says_so(teacher, tmp_path):
    files = {"index.xml": illustrated("clokc.png"), "clock.png": png()}
    teacher.open(make_folder(tmp_path / "quiz", files))
    teacher.problems()
    assert not action_of(teacher.window, "Fix all").isEnabled()
    click_fix(teacher, "Use it")
    assert (teacher.problems(), teacher.questions[0].image.src) == ([], "clock.png")


def test_a_guess_can_be_accepted(teacher, tmp_path):
    teacher.open(make_folder(tmp_path / "quiz", {"index.xml": index().replace("</text>", "")}))
    click_fix(teacher, "Accept")
    teacher.press("Ctrl+S")
    assert codes_in(tmp_path / "quiz") == []


def verdicts(teacher, dialog):
    teacher.qtbot.waitUntil(lambda: dialog.is_settled)
    table = dialog.packages
    items = map(table.topLevelItem, range(table.topLevelItemCount()))
    return {item.text(0): item.text(1) for item in items}


@pytest.fixture
def handed_in(tmp_path):
    return [
        make_zip(tmp_path / "ana.zip", {"index.xml": index()}),
        make_zip(tmp_path / "bor.zip", {"index.xml": index(question("<b>Why?", ""))}),
        make_file(tmp_path / "cene.zip", b"Rar!\x1a\x07\x00"),
    ]


def test_many_zips_get_a_verdict_each_and_one_opens(teacher, handed_in):
    def look(dialog):
        assert verdicts(teacher, dialog) == {
            "ana.zip": "Ready to upload: 1 question.",
            "bor.zip": "Not ready to upload: 2 problems to fix.",
            "cene.zip": "Not ready to upload: 1 problem to fix.",
        }
        assert dialog.summary.text() == "Ready to upload: 1 of 3."
        teacher.click_cell(dialog.packages, 2)
        assert "RAR archive" in dialog.findings.item(0).text()
        assert not dialog.accept_button.isEnabled()
        teacher.click_cell(dialog.packages, 1)
        teacher.click("Open in the editor")

    teacher.will(look)
    teacher.drop(files_mime(*handed_in), point=QPoint(3, 3))
    assert teacher.document.source == handed_in[1]


def test_zips_can_be_added_by_browsing_and_as_a_folder(teacher, handed_in, tmp_path):
    def look(dialog):
        teacher.will_pick(handed_in[0])
        teacher.click("Add packages…")
        assert list(verdicts(teacher, dialog)) == ["ana.zip"]
        teacher.drop(files_mime(tmp_path), dialog)
        assert list(verdicts(teacher, dialog)) == ["ana.zip", "bor.zip", "cene.zip"]
        teacher.click("Close")

    teacher.will(look)
    teacher.click("Check a package…")
    assert not teacher.document.is_open
