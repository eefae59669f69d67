"""One question for each of many pictures."""

import pytest
from PIL import Image
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

import quizeditor
from quizeditor import Question
from tests.support.packages import encoded, make_file, make_folder, png
from tests.support.teacher import LEFT, files_mime


@pytest.fixture
def flags(tmp_path):
    names = ["10 - Češka.png", "2 - Črna_gora.png", "IMG_2041.png"]
    files = {name: png(size=(width, 4)) for width, name in enumerate(names, 1)}
    return make_folder(tmp_path / "flags", {**files, "Thumbs.db": "x"})


@pytest.mark.parametrize("as_folder", [True, False])
def test_many_pictures_make_one_question_each(teacher, flags, tmp_path, as_folder):
    teacher.will(lambda _dialog: teacher.type("Čigava zastava?\n\n\n\n\n"))
    teacher.drop(files_mime(*([flags] if as_folder else flags.glob("*.png"))), point=QPoint(3, 3))
    teacher.save_in(tmp_path / "quiz")

    saved = quizeditor.load(tmp_path / "quiz")
    assert [(each.text, each.answers) for each in saved.quiz.questions] == [
        ("Čigava zastava?", ("Črna gora",)),
        ("Čigava zastava?", ("Češka",)),
        ("Čigava zastava?", ()),
    ]
    assert saved.pictures[saved.quiz.questions[0].image.src] == png(size=(2, 4))
    teacher.press("Ctrl+Z", "Ctrl+Z")  # The first takes back the title that saving gave it.
    assert teacher.questions == (Question(),)


def add(teacher, folder, work, *then):
    """Does `work` in the dialog from the first answer on, and clicks `then` in its messages."""
    teacher.will(lambda dialog: (teacher.press("Return"), work(dialog)))
    for words in then:
        teacher.will_click(words)
    teacher.drop(files_mime(folder))
    return [question.answers for question in teacher.questions]


def wait_for_all(teacher, dialog):
    teacher.qtbot.waitUntil(lambda: all(photo.outcome for photo in dialog.batch.photos))


@pytest.fixture
def birds(tmp_path):
    colours = ["red", "green", "blue", "yellow"]
    images = (Image.new("RGB", (400, 300), colour) for colour in colours)
    files = {f"IMG_{at}.png": encoded(image, "PNG") for at, image in enumerate(images, 1)}
    return make_folder(tmp_path / "birds", files)


def test_enter_and_tab_go_from_answer_to_answer_and_then_to_the_button(teacher, birds):
    def work(dialog):
        teacher.type("čuk\nAmsel\t cincia à ")
        teacher.press("Shift+Tab")
        assert teacher.focused().accessibleName() == "Answer for IMG_2.png"
        teacher.type("Meise")
        teacher.press("Down", "Return", "Return")
        assert teacher.focused().text() == "Add 4 questions"
        teacher.press("Return")

    assert add(teacher, birds, work) == [("čuk",), ("Meise",), ("cincia à",), ()]


def test_each_row_has_its_thumbnail_and_the_current_photo_is_large(teacher, birds):
    def work(dialog):
        wait_for_all(teacher, dialog)
        teacher.click_cell(dialog.list, 2)
        assert teacher.focused().accessibleName() == "Answer for IMG_3.png"
        rows = (dialog.list.visualRect(dialog.batch.index(row)) for row in range(4))
        shown = dialog.list.viewport().grab().toImage()
        seen = [shown.pixelColor(dialog.list.places(row)[0].center()).name() for row in rows]
        assert seen == ["#ff0000", "#008000", "#0000ff", "#ffff00"]
        large = dialog.large.grab().toImage()
        assert large.pixelColor(large.rect().center()).name() == "#0000ff"
        teacher.press("Esc")

    assert add(teacher, birds, work) == [()]


def test_a_pasted_column_fills_downwards_past_what_is_left_out(teacher, birds):
    def work(dialog):
        teacher.press("Down", "Ctrl+L", "Up", "Up")
        teacher.paste("owl\r\n\r\ngreat\ttit\r\nspare\r\n")
        assert "found no picture: 1." in dialog.note.label.text()
        teacher.click("Add 3 questions")

    assert add(teacher, birds, work) == [("owl",), (), ("great tit",)]
    assert [each.image.src for each in teacher.questions] == ["img_1.png", "img_3.png", "img_4.png"]


def test_undo_brings_back_the_answers_that_a_paste_replaced(teacher, birds):
    def work(dialog):
        teacher.type("one\ntwo")
        teacher.press("Up")
        teacher.paste("a\nb\nc")
        teacher.press("Ctrl+Z", "Ctrl+Return")

    assert add(teacher, birds, work) == [("one",), ("two",), (), ()]


def test_a_click_on_its_tick_leaves_a_photo_out_and_it_can_be_put_back(teacher, birds):
    def work(dialog):
        for row in (1, 2):
            box = dialog.list.visualRect(dialog.batch.index(row))
            QTest.mouseClick(dialog.list.viewport(), LEFT, pos=QPoint(14, box.center().y()))
        assert dialog.accept_button.text() == "Add 2 questions"
        teacher.click_cell(dialog.list, 2)
        teacher.click("Put back")
        teacher.click("Add 3 questions")

    assert len(add(teacher, birds, work)) == 3


def test_typed_answers_outlast_the_answers_from_names(teacher, flags):
    def work(dialog):
        teacher.type("Montenegro")
        teacher.click(dialog.from_names)
        teacher.click("Add 3 questions")

    assert add(teacher, flags, work) == [("Montenegro",), (), ()]


def test_a_damaged_picture_is_shown_before_adding_and_does_not_stop_the_rest(teacher, flags):
    def work(dialog):
        wait_for_all(teacher, dialog)
        assert "cannot be used: 1." in dialog.note.label.text()
        assert "“cut.png” is damaged" in dialog.batch.photos[2].caption
        teacher.click("Add 3 questions")

    make_file(flags / "cut.png", png()[:-20])
    assert len(add(teacher, flags, work)) == 3
    assert teacher.banner.label.text() == "Added 3 questions. 1 picture could not be used."


def test_answers_outlast_a_stray_escape_a_full_disk_and_a_photo_that_has_gone(
    teacher, birds, tmp_path
):
    def work(dialog):
        teacher.type("one\ntwo\nthree")
        teacher.press("Esc")
        teacher.click("Add 4 questions")
        assert "No questions were added." in teacher.told[-1]
        store.folder = folder
        (birds / "IMG_2.png").unlink()
        teacher.click("Add 4 questions")
        assert (dialog.list.photo.name, dialog.isVisible()) == ("IMG_2.png", True)
        teacher.click("Add 3 questions")

    teacher.press("Ctrl+N")
    store = teacher.document.store
    folder, store.folder = store.folder, make_file(tmp_path / "a file", "")
    assert add(teacher, birds, work, "Cancel", "OK") == [("one",), ("three",), ()]


def test_what_is_typed_replaces_the_proposed_answer_in_the_first_row_too(teacher, flags):
    def fill(_dialog):
        teacher.type("Which?\none\ntwo\nthree\n\n")

    teacher.will(fill)
    teacher.drop(files_mime(flags))
    assert [each.answers for each in teacher.questions] == [("one",), ("two",), ("three",)]
