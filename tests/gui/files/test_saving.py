import shutil
import sys
from contextlib import contextmanager

import pytest

import quizeditor
from quizeditor.gui import settings
from tests.support.packages import contents, index, make_folder, question


def texts_in(folder):
    return [each.text for each in quizeditor.load(folder).quiz.questions]


@pytest.fixture
def folder(teacher, tmp_path):
    folder = make_folder(tmp_path / "quiz", {"index.xml": index(question("Old"))})
    teacher.open(folder)
    teacher.press("Return")
    teacher.type(" and new")
    return folder


def test_a_draft_is_saved_whole_straight_from_its_field(teacher, tmp_path):
    teacher.write("No answer yet", "")
    teacher.press("Ctrl+2")
    drafts = teacher.questions
    teacher.save_in(tmp_path / "quiz")
    teacher.press("Ctrl+W")
    teacher.click_cell(teacher.start_page.shelf, 0)

    assert teacher.questions == drafts


def test_save_as_leaves_the_first_folder_as_it_was(teacher, folder, tmp_path):
    teacher.will_save_in(tmp_path / "copy")
    teacher.press("Ctrl+Shift+S")
    teacher.type("er")
    teacher.press("Ctrl+S")

    assert (texts_in(folder), texts_in(tmp_path / "copy")) == (["Old"], ["Old and newer"])


@pytest.mark.parametrize("keys", ["Ctrl+N", "Ctrl+W", "Ctrl+Q"])
def test_cancel_keeps_unsaved_work_open(teacher, folder, keys):
    teacher.will_click("Cancel")
    teacher.press(keys)

    assert "Save the changes to “Test”?" in teacher.told[-1]
    assert teacher.window.isVisible()
    assert teacher.texts == ["Old and new"]


@pytest.mark.parametrize(("answer", "on_disk"), [("Save", "Old and new"), ("Don't save", "Old")])
def test_closing_saves_or_discards_as_asked(teacher, folder, answer, on_disk):
    teacher.will_click(answer)
    teacher.press("Ctrl+W")

    assert teacher.start_page.isVisible()
    assert texts_in(folder) == [on_disk]


@contextmanager
def full_disk():
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (20, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.mark.skipif(sys.platform == "win32", reason="limits the size of files")
def test_a_failed_save_says_why_and_keeps_the_edits(teacher, folder):
    before = contents(folder)
    teacher.will_click("Cancel")
    with full_disk():
        teacher.press("Ctrl+S")

    assert "The quiz was not saved." in teacher.told[-1]
    assert "too large for this disk" in teacher.told[-1]
    assert teacher.window.isWindowModified()
    assert contents(folder) == before


def test_a_folder_that_cannot_be_written_leads_to_save_as(teacher, folder, tmp_path):
    shutil.rmtree(folder)
    folder.write_text("a file is in the way")
    teacher.will_click("Save elsewhere…")
    teacher.will_save_in(tmp_path / "elsewhere")
    teacher.press("Ctrl+S")

    assert texts_in(tmp_path / "elsewhere") == ["Old and new"]


def test_a_change_on_disk_is_not_overwritten_unasked(teacher, folder, user_folder):
    (folder / "index.xml").write_text(index(question("Theirs")))
    teacher.will_click("Cancel")
    teacher.press("Ctrl+S")
    assert texts_in(folder) == ["Theirs"]

    teacher.will_click("Overwrite")
    teacher.press("Ctrl+S")
    assert texts_in(folder) == ["Old and new"]
    assert texts_in(next((user_folder / "backups").iterdir())) == ["Theirs"]


def test_what_a_hand_edited_file_would_lose_is_told_and_kept(teacher, tmp_path, user_folder):
    text = index("<!-- ask Ana -->", question().replace("</q", "<points>2</points></q"))
    teacher.open(make_folder(tmp_path / "quiz", {"index.xml": text}))
    assert len(teacher.problems()) == 1
    teacher.press("Return")
    teacher.type("!")
    teacher.press("Ctrl+S", "Ctrl+Z")

    assert "backup" in teacher.banner.label.text()
    assert contents(next((user_folder / "backups").iterdir())) == {"index.xml": text.encode()}
    assert teacher.problems() == []


def test_a_recent_quiz_that_is_gone_can_be_forgotten(teacher, folder):
    teacher.press("Ctrl+S", "Ctrl+W")
    shutil.rmtree(folder)
    teacher.will_click("Remove from the list")
    teacher.click_cell(teacher.start_page.shelf, 0)

    assert teacher.start_page.shelf.quizzes.covers == []


def test_settings_are_written_only_when_they_change(user_folder, tmp_path):
    file = user_folder / "settings.json"
    settings.remember(tmp_path, "Reke")
    written = file.stat().st_ino
    settings.remember(tmp_path, "Reke")
    assert file.stat().st_ino == written
    settings.remember(tmp_path, "Gore")
    assert settings.recent() == [(tmp_path, "Gore")]


@pytest.mark.parametrize("content", ["", "[1", "[]", '{"recent": 5}', '{"recent": [5, {}]}'])
def test_damaged_settings_count_as_none(user_folder, content):
    (user_folder / "settings.json").write_text(content)
    assert settings.recent() == []
