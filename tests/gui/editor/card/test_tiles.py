"""Choices, items and pairs are typed, pasted, moved and given pictures."""

import threading

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QScrollArea

import quizeditor
from quizeditor import Choice, Kind, Picture
from quizeditor.gui.widgets.waiting import wait_for
from quizeditor.model.item import Item
from quizeditor.model.kinds.match import Match, Pair
from tests.support.card import act_on_picture, drag, redo_all, remove_tile, undo_all
from tests.support.packages import contents, index, make_file, make_folder, png, question
from tests.support.teacher import files_mime


def begin(teacher, key, typed=""):
    teacher.write("Q")
    teacher.press(key)
    teacher.type(typed)


def texts(teacher):
    return list(teacher.document.question.body.texts())


@pytest.fixture
def pictures(tmp_path):
    return [
        make_file(tmp_path / f"{name}.png", png(size=(20 + n, 20))) for n, name in enumerate("abc")
    ]


@pytest.mark.parametrize(
    ("pasted", "choices"),
    [
        ("Roma\r\nMilano\r\n\r\nTorino\r\n", ["Roma", "Milano", "Torino"]),
        ("a) 1\nb) 2\nc) 3\nč) 4\nd) 5", ["1", "2", "3", "4", "5"]),
        ("•\tone\n•\ttwo", ["one", "two"]),
        ("1.\tone\n2.\ttwo", ["one", "two"]),
        ("one\ttwo\tthree\n", ["one", "two", "three"]),
        ("1. svetovna vojna\n2. svetovna vojna", ["1. svetovna vojna", "2. svetovna vojna"]),
        ("-1\n-2", ["-1", "-2"]),
    ],
)
def test_lines_pasted_into_a_choice_make_as_many_choices_in_one_step(teacher, pasted, choices):
    begin(teacher, "Ctrl+2")
    teacher.paste(pasted)
    assert texts(teacher) == choices
    teacher.press("Ctrl+Z")
    assert texts(teacher) == []


def test_pasted_lines_overwrite_no_choice(teacher):
    begin(teacher, "Ctrl+2", "a\t\tc")
    teacher.click(teacher.form.answers.tiles[0].field.viewport())
    teacher.paste("x\ny\nz")
    assert texts(teacher) == [*"axcyz"]


@pytest.mark.parametrize(
    ("pasted", "sides"),
    [
        ("dog\tpes\ncat\tmačka", ["dog", "pes", "cat", "mačka"]),
        ("dog – pes\ncat – mačka", ["dog", "pes", "cat", "mačka"]),
        ("5 - 3\n7 - 2", ["5 - 3", "", "7 - 2", ""]),
        ("a - b\nx - y", ["a - b", "", "x - y", ""]),
    ],
)
def test_two_columns_pasted_into_a_match_make_pairs(teacher, pasted, sides):
    begin(teacher, "Ctrl+6")
    teacher.paste(pasted)
    assert texts(teacher) == sides


def test_a_choice_moves_by_key_with_its_tick(teacher):
    begin(teacher, "Ctrl+2", "a\nb\nc")
    teacher.press("Ctrl+K", "Ctrl+Shift+Up", "Ctrl+Shift+Up", "Ctrl+Shift+Up")
    teacher.type("!")
    assert teacher.questions[0].choices == (Choice("c!", True), Choice("a"), Choice("b"))


def test_an_item_is_dragged_by_its_badge_in_one_step(teacher):
    begin(teacher, "Ctrl+5", "a\nb\nc")
    first, _second, third = teacher.form.answers.tiles
    end = first.handle.mapFromGlobal(third.mapToGlobal(third.rect().center()))
    drag(teacher, first.handle, first.handle.rect().center(), end)
    assert texts(teacher) == [*"bca"]
    teacher.press("Ctrl+Z")
    assert [each.field.value() for each in teacher.form.answers.tiles] == [*"abc"]


def test_a_pair_is_moved_and_removed_as_one(teacher):
    begin(teacher, "Ctrl+6", "a\n1\nb\n2\nc\n3\nd\n4")
    teacher.press("Ctrl+Shift+Up")
    remove_tile(teacher, 1)
    teacher.click("Add a wrong option")
    teacher.type("5")
    assert teacher.questions[0].body == Match([Pair(*"b2"), Pair(*"d4"), Pair(*"c3")], ["5"])


def test_half_a_pair_is_a_problem_and_backspace_leaves_its_other_half(teacher):
    begin(teacher, "Ctrl+6", "a\n1\nb\n2\nc\n3")
    teacher.press("Backspace", "Backspace")
    assert texts(teacher)[4:] == ["c", ""]
    teacher.press("F8")
    assert teacher.focused().accessibleName() == "Right side 3"


def test_a_picture_pasted_into_a_choice_belongs_to_that_choice(teacher, pictures):
    begin(teacher, "Ctrl+2", "a\t\t")
    teacher.paste(files_mime(pictures[0]))
    teacher.type("c")
    (asked,) = teacher.questions
    assert (asked.image, asked.choices[1]) == (None, Choice("c", image=Picture("a.png")))


def test_several_pictures_dropped_on_a_tile_fill_the_tiles(teacher, pictures, tmp_path):
    begin(teacher, "Ctrl+5")
    teacher.drop(files_mime(*pictures), teacher.form.answers.tiles[0])
    teacher.qtbot.waitUntil(lambda: len(texts(teacher)) == 3)
    act_on_picture(teacher, teacher.form.answers.tiles[1].picture, "Describe")
    teacher.type("Bee")
    act_on_picture(teacher, teacher.form.answers.tiles[2].picture, "Remove")
    teacher.save_in(tmp_path / "quiz")
    items = quizeditor.load(tmp_path / "quiz").quiz.questions[0].body.items
    assert items == (Item("", Picture("a.png")), Item("", Picture("b.png", "Bee")))
    assert sorted(contents(tmp_path / "quiz")) == ["a.png", "b.png", "index.xml"]

    final = teacher.document.quiz
    undo_all(teacher)
    redo_all(teacher)
    assert teacher.document.quiz == final


def test_shelved_pictures_return_with_their_files_even_after_a_save(teacher, pictures, tmp_path):
    begin(teacher, "Ctrl+2")
    teacher.will_pick(*pictures[:2])
    teacher.press("Ctrl+Shift+P")
    teacher.press("Ctrl+K", "Ctrl+4")
    assert "Some answers were set aside" in teacher.banner.label.text()
    teacher.save_in(tmp_path / "quiz")
    assert sorted(contents(tmp_path / "quiz")) == ["index.xml"]
    teacher.press("Ctrl+2", "Ctrl+S")
    assert teacher.questions[0].kind is Kind.CHOICE
    assert sorted(contents(tmp_path / "quiz")) == ["a.png", "b.png", "index.xml"]
    assert quizeditor.validate(tmp_path / "quiz").ok


def test_choices_beyond_those_shown_are_kept_and_counted(teacher):
    begin(teacher, "Ctrl+2")
    teacher.paste("\n".join(map(str, range(70))))
    teacher.type("!")
    assert texts(teacher)[58:62] == ["58", "59!", "60", "61"]
    assert teacher.form.answers.grids[0].remark.text() == "Kept, but not shown here: 10 more"


def test_a_long_question_scrolls_to_the_cursor_and_stays_put_when_a_choice_is_ticked(teacher):
    begin(teacher, "Ctrl+2")
    teacher.paste("\n".join(map(str, range(30))))
    last = teacher.form.answers.tiles[-1]
    assert not last.visibleRegion().isEmpty()
    assert teacher.form.text.visibleRegion().isEmpty()

    teacher.form.answers.tiles[0].field.setFocus()
    teacher.settle()
    assert last.visibleRegion().isEmpty()
    bar = teacher.form.findChild(QScrollArea).verticalScrollBar()
    bar.setValue(bar.maximum())
    teacher.click(last.tick)
    assert (teacher.questions[0].right_answers, bar.value()) == (("29",), bar.maximum())


def test_choices_that_become_an_order_ask_to_be_checked(teacher):
    begin(teacher, "Ctrl+2", "b\na")
    teacher.press("Ctrl+5")
    assert teacher.banner.label.text().startswith("Check that the items stand")


def test_a_new_picture_is_not_taken_for_its_namesake_in_a_subfolder(teacher, tmp_path):
    files = {"index.xml": index(question()), "old/cat.png": png("red")}
    teacher.open(make_folder(tmp_path / "quiz", files))
    teacher.drop(files_mime(make_file(tmp_path / "cat.png", png("blue"))))
    teacher.qtbot.waitUntil(lambda: teacher.questions[0].image is not None)
    assert teacher.document.files[teacher.questions[0].image.src].read("") == png("blue")


def test_a_true_false_question_that_lacks_a_word_is_completed_in_its_tiles(teacher, tmp_path):
    choices = '<choice correct="true">Res</choice><choice/>'
    lacking = f'<question kind="true-false"><text>Q</text>{choices}</question>'
    teacher.open(make_folder(tmp_path / "quiz", {"index.xml": index(lacking)}))
    teacher.click(teacher.form.answers.tiles[1].field.viewport())
    teacher.type("Ni res")
    assert teacher.questions[0].choices == (Choice("Res", True), Choice("Ni res"))


def test_a_drop_waits_until_long_work_has_ended(teacher, pictures):
    def drop():
        teacher.drop(files_mime(pictures[0]))
        seen.append(teacher.questions[0].image)
        dropped.set()

    seen, dropped = [], threading.Event()
    teacher.write("Q")
    QTimer.singleShot(0, drop)
    wait_for(teacher.window, None, lambda _progress: dropped.wait(20))
    teacher.qtbot.waitUntil(lambda: teacher.questions[0].image is not None)
    assert seen == [None]
