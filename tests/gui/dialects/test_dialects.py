"""Another program's quiz in the window, and ours exported for another program's server."""

import re

import pytest

import quizeditor
from tests.support.packages import (
    FOREIGN,
    codes_in,
    contents,
    foreign_files,
    make_folder,
    make_zip,
)

UNMARKED = re.sub(r"\s*<pravilni>.*", "", FOREIGN)


@pytest.fixture
def foreign(teacher, tmp_path):
    folder = make_folder(tmp_path / "quiz", foreign_files())
    teacher.open(folder)
    return folder


def text_of(folder):
    return (folder / "index.xml").read_text("utf-8")


def right_answers(dialog):
    table = dialog.sample
    return [table.topLevelItem(row).text(1) for row in range(table.topLevelItemCount())]


def test_saving_changes_only_what_was_edited(teacher, foreign):
    teacher.press("Return")
    teacher.type(" Poglej!")
    teacher.press("Ctrl+S")
    assert text_of(foreign) == FOREIGN.replace("ura?", "ura? Poglej!")


@pytest.mark.parametrize("answer", ["Convert to QuizEditor format", "Leave them out", "Cancel"])
def test_what_the_dialect_cannot_hold_is_asked_about(teacher, foreign, user_folder, answer):
    teacher.click(teacher.form.explanation)
    teacher.type("Mali kazalec")
    teacher.will_click(answer)
    teacher.press("Ctrl+S")

    assert "Explanations (question 1)" in teacher.told[-1]
    assert teacher.document.is_modified == (answer == "Cancel")
    if answer.startswith("Convert"):
        assert quizeditor.load(foreign).quiz.questions[0].explanation == "Mali kazalec"
        assert FOREIGN.encode() in contents(user_folder / "backups").values()
    else:
        assert text_of(foreign) == FOREIGN
        assert bool(teacher.questions[0].explanation) == (answer == "Cancel")


def test_converting_can_be_undone_even_after_saving(teacher, foreign):
    teacher.will_click("Convert to QuizEditor format")
    teacher.choose("Convert to QuizEditor format")
    teacher.press("Ctrl+S")
    assert "foreign-dialect" not in codes_in(foreign)
    teacher.press("Ctrl+Z", "Ctrl+S")
    assert text_of(foreign) == FOREIGN


def test_converting_names_what_it_drops_and_can_be_refused(teacher, foreign):
    teacher.will_click("Cancel")
    teacher.choose("Convert to QuizEditor format")
    assert 'drops them: id="…", tezavnost="…"' in teacher.told[-1]
    assert teacher.document.snapshot.dialect


def test_converting_asks_nothing_where_nothing_is_dropped(teacher, tmp_path):
    bare = re.sub(r' id="." tezavnost="2"', "", FOREIGN)
    teacher.open(make_folder(tmp_path / "quiz", foreign_files(bare)))
    teacher.choose("Convert to QuizEditor format")
    assert not teacher.told
    assert teacher.document.snapshot.dialect is None


def test_the_teacher_says_which_choice_is_right(teacher, tmp_path):
    def correct(dialog):
        assert right_answers(dialog) == ["(no answer)", "(no answer)"]
        teacher.pick(dialog.mark, "comes first")
        assert right_answers(dialog) == ["devet", "mleko"]
        teacher.click("Read it this way")

    folder = make_folder(tmp_path / "quiz", foreign_files(UNMARKED))
    teacher.open(folder)
    teacher.press("Return")
    teacher.type("!")
    teacher.will(correct)
    teacher.choose("How the file was understood…")
    teacher.press("Ctrl+S")

    assert '<?quizeditor-dialect v="1"' in text_of(folder)
    first = quizeditor.load(folder).quiz.questions[0]
    assert (first.text, first.right_answers) == ("Koliko je ura?!", ("devet",))


def test_places_that_no_name_gives_away_can_be_picked(teacher, tmp_path):
    def correct(dialog):
        teacher.pick(dialog.mark, "counted from 1")
        teacher.pick(dialog.places["key"], "<zz>")
        teacher.pick(dialog.places["topic"], "tezavnost")
        assert right_answers(dialog) == ["devet", "med"]
        teacher.click("Read it this way")

    teacher.open(make_folder(tmp_path / "quiz", foreign_files(FOREIGN.replace("pravilni", "zz"))))
    teacher.will(correct)
    teacher.click("How the file was understood…")
    assert [(each.topic, *each.right_answers) for each in teacher.questions] == [
        ("2", "devet"),
        ("2", "med"),
    ]
    teacher.press("Ctrl+Z")
    assert teacher.questions[0].right_answers == ()


def test_a_dialect_is_exported_for_its_own_server_or_for_ours(teacher, foreign, tmp_path):
    teacher.will_export(tmp_path / "same", as_folder=True)
    teacher.press("Ctrl+E")
    assert text_of(tmp_path / "same") == FOREIGN

    teacher.will_export(
        tmp_path / "ours.zip", first=lambda dialog: teacher.pick(dialog.server.box, "QuizEditor")
    )
    teacher.press("Ctrl+E")
    assert "foreign-dialect" not in codes_in(tmp_path / "ours.zip")


def test_export_like_a_sample_which_is_then_remembered(teacher, tmp_path):
    sample = make_zip(tmp_path / "KVIZ_DEMO.zip", foreign_files())
    teacher.write("7 × 8?")
    teacher.press("Ctrl+2")
    teacher.type("54\t56")
    teacher.press("Ctrl+K")
    teacher.click(teacher.form.explanation)
    teacher.type("7 × 7 + 7")
    teacher.will_pick(sample)
    teacher.will_export(tmp_path / "first", as_folder=True)
    teacher.choose("Export like another package…")

    assert any("Explanations (question 1)" in text for text in teacher.told)
    assert "<odgovor2>56</odgovor2>" in text_of(tmp_path / "first")
    assert list(contents(tmp_path / "first")) == ["index.xml"]

    sample.unlink()
    suits = []
    teacher.will_export(
        tmp_path / "second",
        as_folder=True,
        first=lambda dialog: suits.append(dialog.server.box.currentText()),
    )
    teacher.press("Ctrl+E")
    assert suits == ["The server that “KVIZ_DEMO.zip” came from"]
    assert contents(tmp_path / "second") == contents(tmp_path / "first")
