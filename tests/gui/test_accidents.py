"""No picture is lost to what others do with the quiz's files while it is open."""

import json
import shutil

import pytest

import quizeditor
from quizeditor.gui import settings
from quizeditor.jobs.pictures import Incoming
from quizeditor.package.atomic import rename
from quizeditor.package.versions import key_of
from quizeditor.quiz import Part
from tests.support.accidents import (
    crash,
    no_room_for_copies,
    other_window,
    shown_by,
    shown_in,
    shown_in_versions,
    wait_for_a_look_at_the_disk,
    wait_for_copies,
)
from tests.support.packages import (
    FIXTURES,
    codes_in,
    contents,
    illustrated,
    make_file,
    make_folder,
    make_zip,
    png,
)

RED, GREEN, BLUE = png("red"), png("green"), png("blue")
QUIZ = {"index.xml": illustrated("a.png", "b.png"), "a.png": RED, "b.png": GREEN}


def open_and_edit(teacher, path):
    teacher.open(path)
    wait_for_copies(teacher)
    teacher.press("Return")
    teacher.type("!")
    return path


@pytest.fixture
def folder(teacher, tmp_path):
    return open_and_edit(teacher, make_folder(tmp_path / "stick" / "quiz", QUIZ))


@pytest.fixture
def elsewhere(tmp_path):
    return make_folder(tmp_path / "elsewhere", {})


def told(teacher):
    return "" if teacher.banner.isHidden() else teacher.banner.label.text()


# The zip or the folder goes


def test_a_zip_that_is_deleted_is_still_saved_whole_on_closing(teacher, tmp_path, elsewhere):
    open_and_edit(teacher, make_zip(tmp_path / "quiz.zip", {**QUIZ, "spare.png": BLUE})).unlink()
    teacher.will_click("Save")
    teacher.will_pick(elsewhere)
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
    teacher.will_pick(elsewhere)
    teacher.press("Ctrl+Shift+S")
    assert shown_in(tmp_path / "out.zip") == shown_in(elsewhere) == [RED, GREEN]


def test_work_comes_back_whole_after_its_folder_was_renamed(teacher, folder, elsewhere):
    crash(teacher, lambda: folder.rename(folder.with_name("other")))
    teacher.save_in(elsewhere)
    assert shown_in(elsewhere) == [RED, GREEN]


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
    teacher.will_pick(elsewhere)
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
    teacher.will_pick(moved)
    teacher.press("Ctrl+S")
    assert list(elsewhere.iterdir()) == [moved]
    assert quizeditor.load(moved).quiz.questions[0].text.endswith("!")


def test_a_saved_quiz_closes_at_once_after_its_stick_is_out(teacher, folder):
    teacher.press("Ctrl+S")
    shutil.rmtree(folder.parent)
    assert teacher.window.close()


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


# It goes before the pictures have been copied


@pytest.fixture
def moved_zip(teacher, tmp_path, elsewhere):
    """A quiz that was saved while the zip with its pictures was away."""
    with no_room_for_copies(teacher):
        path = open_and_edit(teacher, make_zip(tmp_path / "quiz.zip", QUIZ))
        assert "cannot keep its own copy of the pictures" in told(teacher)
        # Patiently, since Windows moves no file while a thumbnail is being read from it.
        rename(path, moved := tmp_path / "moved.zip")
    teacher.will_click("Save")
    teacher.will_pick(elsewhere)
    assert not teacher.window.close()
    return moved


def test_a_save_that_is_not_whole_keeps_the_window_open(teacher, moved_zip, elsewhere):
    assert "without these pictures, which cannot be read: a.png, b.png\n" in told(teacher)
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
    teacher.will_pick(elsewhere)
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
    teacher.will_pick(other)
    teacher.will_click("Replace it")
    teacher.press("Ctrl+Shift+S")
    assert list(contents(other)) == ["index.xml"]
    teacher.type("?")


# Another window saves


def delete_the_first_question(folder):
    with other_window(folder) as window:
        window.commands.delete.trigger()
    assert "a.png" not in contents(folder)


def store_another_picture_as_a_png(folder):
    delete_the_first_question(folder)
    with other_window(folder) as window:
        window.flows.pictures.attach(Incoming("a.png", BLUE), Part.IMAGE)
    assert contents(folder)["a.png"] == BLUE


@pytest.fixture(params=[delete_the_first_question, store_another_picture_as_a_png])
def theirs(request, teacher, folder):
    """What the other window has saved."""
    request.param(folder)
    wait_for_a_look_at_the_disk(teacher)
    return shown_in(folder)


def test_saving_elsewhere_has_our_pictures(teacher, folder, theirs, elsewhere):
    teacher.will_click("Save elsewhere…")
    teacher.will_pick(elsewhere)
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


# A picture is retouched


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


# The copies themselves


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


# Exporting as a folder


def test_exporting_over_another_quiz_asks_and_keeps_it(teacher, folder, tmp_path, user_folder):
    theirs = {"index.xml": illustrated("a.png", title="Theirs").encode(), "a.png": BLUE}
    other = make_folder(tmp_path / "other", theirs)
    teacher.will_export(other, as_folder=True)
    teacher.will_click("Replace it")
    teacher.press("Ctrl+E")

    assert "The folder “other” already holds a quiz." in teacher.told[-1]
    assert (shown_in(other), contents(other).keys()) == ([RED, GREEN], QUIZ.keys())
    assert contents(next((user_folder / "backups").iterdir())) == theirs
    teacher.press("Ctrl+S")
    assert contents(folder).keys() == QUIZ.keys()


def test_exporting_over_unrelated_photos_is_refused(teacher, folder, tmp_path):
    other = make_folder(tmp_path / "other", {**QUIZ, "holiday.png": BLUE})
    before = contents(other)

    def try_it(dialog):
        teacher.click(dialog.folder_button)
        dialog.place.setText(str(other))
        teacher.click("Export")
        assert "holds other things too: holiday.png" in dialog.note.label.text()
        dialog.place.setText(str(tmp_path / "new"))
        assert dialog.note.isHidden()
        teacher.click("Cancel")

    teacher.will(try_it)
    teacher.press("Ctrl+E")
    assert contents(other) == before
