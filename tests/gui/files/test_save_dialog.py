import errno
import unicodedata
from pathlib import Path

import pytest

import quizeditor
from tests.support.packages import contents, index, make_folder, question

THEIRS = {"index.xml": index(question("Theirs"))}


@pytest.fixture
def library(teacher, documents):
    teacher.write("Mine")
    return documents / "My quizzes"


def text_in(folder):
    return quizeditor.load(folder).quiz.questions[0].text


def said(dialog):
    return dialog.note.label.text() if dialog.note.isVisible() else ""


def save(teacher, answer, keys="Ctrl+S"):
    teacher.will((lambda _dialog: teacher.type(answer)) if isinstance(answer, str) else answer)
    teacher.press(keys)


def change_to(teacher, folder):
    teacher.will_pick(folder)
    teacher.click("Change…")


def test_a_name_and_enter_is_all_and_the_name_becomes_the_title(teacher, library):
    save(teacher, "Čebele, Füße e città\n")
    assert quizeditor.load(library / "Čebele, Füße e città").quiz.title == "Čebele, Füße e città"
    assert not teacher.document.is_modified
    teacher.press("Ctrl+Z")
    assert (teacher.document.quiz.title, teacher.texts) == ("", ["Mine"])


def test_the_title_gives_the_name_and_stays_as_it_is(teacher, library):
    teacher.click(teacher.editor.title)
    teacher.type("Reke: 5. b?")
    save(teacher, "\n")
    assert quizeditor.load(library / "Reke 5. b").quiz.title == "Reke: 5. b?"
    assert str(library / "Reke 5. b") in teacher.banner.label.text()


def test_cancel_makes_nothing(teacher, library, documents):
    save(teacher, lambda _dialog: (teacher.type("Reke"), teacher.press("Esc")))
    assert (list(documents.iterdir()), teacher.document.quiz.title) == ([], "")
    assert teacher.document.is_modified


def test_the_folder_is_named_in_her_language_and_keeps_that_name(teacher, library, tmp_path):
    teacher.choose("Deutsch")
    save(teacher, "Eins\n")
    teacher.choose("English")
    teacher.will_save_in(make_folder(tmp_path / "stick", {}) / "copy")
    teacher.press("Ctrl+Shift+S", "Ctrl+W")
    (tmp_path / "stick").rename(tmp_path / "pulled out")
    teacher.write("Two")

    def answer(dialog):
        assert f"cannot be found now: {tmp_path / 'stick'}" in said(dialog)
        teacher.type("Two\n")

    save(teacher, answer)
    assert sorted(contents(library.parent)) == [
        "Meine Quizze/Eins/index.xml",
        "Meine Quizze/Two/index.xml",
    ]


def test_an_empty_folder_is_not_taken_over_and_is_offered_next_time(teacher, library, tmp_path):
    place = make_folder(tmp_path / "School", {})
    save(teacher, lambda _dialog: (change_to(teacher, place), teacher.type("One\n")))
    teacher.write("Next")
    save(teacher, "Two\n")
    assert sorted(contents(place)) == ["One/index.xml", "Two/index.xml"]
    assert not library.exists()


@pytest.mark.parametrize(
    ("typed", "name"), [("Is 1/2 > 1/3?", "Is 1 2 1 3"), ("con", "Quiz con"), ("../up", "up")]
)
def test_a_name_that_windows_forbids_is_only_the_title(teacher, library, typed, name):
    def answer(dialog):
        teacher.type(typed)
        assert f"the folder will be “{name}”" in said(dialog)
        teacher.press("Return")

    save(teacher, answer)
    assert quizeditor.load(library / name).quiz.title == typed


@pytest.mark.parametrize("typed", ["", "  ", "..", "?"])
def test_a_name_is_needed(teacher, library, typed):
    def answer(dialog):
        teacher.type(f"{typed}\n")
        assert "Type a name" in said(dialog)
        dialog.reject()

    save(teacher, answer)
    assert not library.exists()


@pytest.mark.parametrize("typed", ["Čas", "čAS", "Čas?", unicodedata.normalize("NFD", "Čas")])
def test_enter_never_replaces_another_quiz(teacher, library, typed):
    def answer(dialog):
        make_folder(library / "Čas", THEIRS)  # While the dialog is open.
        teacher.type(f"{typed}\n\n")
        assert "You already have a quiz called “Čas”" in said(dialog)
        dialog.name.setText("Čas 2")
        assert (said(dialog), dialog.replace_button.isVisible()) == ("", False)
        teacher.press("Return")

    save(teacher, answer)
    assert (text_in(library / "Čas"), text_in(library / "Čas 2")) == ("Theirs", "Mine")


def test_a_replaced_quiz_is_kept_as_a_backup(teacher, library, user_folder):
    teacher.will_save_in(make_folder(library / "Reke", THEIRS), "Replace it")
    teacher.press("Ctrl+S")
    assert text_in(library / "Reke") == "Mine"
    assert text_in(next((user_folder / "backups").iterdir())) == "Theirs"


@pytest.mark.parametrize("other", ["Reke", "Reke/letter.docx"])
def test_what_is_no_quiz_cannot_be_replaced(teacher, library, other):
    def answer(dialog):
        teacher.type("Reke\n")
        assert "Something else in that folder is called “Reke”" in said(dialog)
        assert not dialog.replace_button.isVisible()
        dialog.reject()

    make_folder(library, {other: "x"})
    save(teacher, answer)
    assert contents(library) == {other: b"x"}


def test_save_as_offers_a_free_name_and_knows_its_own_folder(teacher, library):
    save(teacher, "Reke\n")
    save(teacher, "\n", "Ctrl+Shift+S")

    def answer(dialog):
        teacher.type("Reke 2")
        assert "own folder" in said(dialog)
        teacher.press("Return")

    save(teacher, answer, "Ctrl+Shift+S")
    assert sorted(contents(library)) == ["Reke 2/index.xml", "Reke/index.xml"]


def test_a_quiz_is_never_put_inside_another(teacher, library, tmp_path):
    def answer(dialog):
        change_to(teacher, make_folder(tmp_path / "Gore", THEIRS))
        assert "“Gore” is itself a quiz" in said(dialog)
        teacher.type("Reke\n")

    save(teacher, answer)
    assert sorted(contents(tmp_path)) == ["Gore/index.xml", "Reke/index.xml"]


def test_nor_inside_one_that_has_the_name_of_the_folder_for_all(teacher, library):
    make_folder(library, THEIRS)
    save(teacher, "Reke\n")
    assert sorted(contents(library.parent)) == ["My quizzes/index.xml", "Reke/index.xml"]


def test_a_place_that_vanishes_is_not_made_anew(teacher, library, tmp_path):
    def answer(dialog):
        change_to(teacher, stick := make_folder(tmp_path / "stick", {}))
        stick.rmdir()
        teacher.type("Reke\n")
        assert "a disk that is not connected" in said(dialog)
        dialog.reject()

    save(teacher, answer)
    assert list(tmp_path.iterdir()) == []


def test_a_place_that_cannot_be_written_is_told_in_the_dialog(teacher, library, monkeypatch):
    def refuse(*_arguments, **_options):  # An administrator is not stopped by a folder's rights.
        raise OSError(errno.EROFS, "Read-only file system")

    def answer(dialog):
        with monkeypatch.context() as patch:
            patch.setattr(Path, "mkdir", refuse)
            teacher.type("Reke\n")
        assert "The disk is write-protected." in said(dialog)
        teacher.press("Return")

    save(teacher, answer)
    assert text_in(library / "Reke") == "Mine"
