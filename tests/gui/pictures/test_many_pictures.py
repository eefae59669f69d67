"""One question for each of many pictures."""

import pytest
from PySide6.QtCore import QPoint

import quizeditor
from quizeditor import Question
from tests.support.packages import make_file, make_folder, png
from tests.support.teacher import files_mime


@pytest.fixture
def flags(tmp_path):
    names = ["10 - Češka.png", "2 - Črna_gora.png", "IMG_2041.png"]
    files = {name: png(size=(width, 4)) for width, name in enumerate(names, 1)}
    return make_folder(tmp_path / "flags", {**files, "Thumbs.db": "x"})


@pytest.mark.parametrize("as_folder", [True, False])
def test_many_pictures_make_one_question_each(teacher, flags, tmp_path, as_folder):
    teacher.will(lambda _dialog: teacher.type("Čigava zastava?\n"))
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


def test_one_bad_picture_does_not_stop_the_rest(teacher, flags):
    make_file(flags / "cut.png", png()[:-20])
    teacher.write("One?\t1")
    teacher.will_pick(flags / "IMG_2041.png", flags / "cut.png")
    teacher.will_click("Add 2 questions")
    teacher.choose("Add a question for each picture…")
    assert len(teacher.questions) == 2
    assert teacher.banner.label.text() == "Added 1 question. 1 picture could not be used."
