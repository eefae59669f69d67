"""Many questions at once: from pasted lines, and from another quiz."""

import shutil

import pytest
from PySide6.QtWidgets import QApplication

import quizeditor
from quizeditor import Choice, Question
from tests.support.packages import illustrated, index, make_folder, png, question


@pytest.mark.parametrize("in_list", [True, False])
def test_pasted_rows_become_questions_in_one_step(teacher, in_list):
    teacher.press("Ctrl+N")
    if in_list:
        teacher.select(1)
    teacher.paste('Vprašanje\tOdgovor\r\n"Dve\nvrstici?"\tda\r\n\t\r\n7 × 8?\t56\r\n')
    assert teacher.questions == (Question("Dve\nvrstici?", ("da",)), Question("7 × 8?", ("56",)))
    teacher.press("Ctrl+Z")
    assert teacher.texts == [""]


@pytest.mark.parametrize("text", ["Two\nlines?", "Which?\na)\tthis\nb)\tthat", "•\tOne"])
def test_other_text_stays_text_in_the_question(teacher, text):
    teacher.press("Ctrl+N")
    teacher.paste(text)
    assert teacher.texts == [text]


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("Wrong choices", Question("7 × 8?", (), (Choice("9"), Choice("56", True)))),
        ("More right answers", Question("7 × 8?", ("56", "9"))),
        ("An explanation", Question("7 × 8?", ("56",), explanation="9")),
    ],
)
def test_the_teacher_says_what_further_columns_are(teacher, answer, expected):
    teacher.press("Ctrl+N")
    teacher.will_click(answer)
    teacher.paste("1.\t7 × 8?\t56\t9")
    assert teacher.questions == (expected,)


@pytest.fixture
def theirs(tmp_path):
    files = {
        "index.xml": illustrated("a.png", "b.png"),
        "a.png": png("blue"),
        "b.png": png("green"),
    }
    return make_folder(tmp_path / "theirs", files)


@pytest.fixture
def mine(tmp_path):
    text = index(question("Mine?", image="a.png"), question("What is in picture 2?", image="z.png"))
    return make_folder(
        tmp_path / "mine", {"index.xml": text, "a.png": png(), "z.png": png("green")}
    )


def pictures_in(folder):
    saved = quizeditor.load(folder)
    return [saved.pictures[each.image.src] for each in saved.quiz.questions]


def test_questions_are_copied_to_another_quiz_with_their_pictures(teacher, theirs, mine):
    teacher.open(theirs)
    teacher.press("Ctrl+A", "Ctrl+C")
    assert QApplication.clipboard().text().startswith("What is in picture 1?\tTriglav\n")
    teacher.open(mine)
    shutil.rmtree(theirs)
    teacher.press("Ctrl+V", "Ctrl+S")
    assert pictures_in(mine) == [png(), png("blue"), png("green"), png("green")]


def test_cut_and_paste_moves_a_question(teacher, mine):
    teacher.open(mine)
    teacher.press("Ctrl+X", "Ctrl+S", "Ctrl+V", "Ctrl+S")
    assert pictures_in(mine) == [png("green"), png()]


def test_merging_leaves_out_what_is_there_already(teacher, theirs, mine):
    teacher.open(mine)
    teacher.will_pick(theirs / "index.xml")
    teacher.choose("Add the questions of another quiz…")
    assert teacher.banner.label.text() == "Added 1 question. 1 was in this quiz already."
    teacher.press("Ctrl+S")
    assert pictures_in(mine) == [png(), png("green"), png("blue")]


def test_what_was_added_stays_in_sight_below_the_message(teacher):
    teacher.paste("\n".join(f"{number}?\tyes" for number in range(40)))
    teacher.select(40)
    teacher.press("Ctrl+Return")
    teacher.paste("Next?\tyes\nLast?\tyes")
    view = teacher.editor.list
    assert teacher.banner.isVisible()
    assert view.viewport().rect().contains(view.visualRect(view.currentIndex()))
