"""Many questions at once: from pasted lines, and from another quiz."""

import shutil

import pytest
from PySide6.QtWidgets import QApplication

import quizeditor
from quizeditor import Choice, Question
from quizeditor.index.marked_text import markup_of
from quizeditor.model.question import options_of
from tests.support.clipboards import from_word, word_equation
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


def marked(question):
    return [markup_of(text) for text in (question.text, *(c.text for c in options_of(question)))]


def test_the_rows_of_a_table_keep_their_formulas_and_what_is_raised(teacher):
    teacher.press("Ctrl+N")
    teacher.select(1)
    half = word_equation("<m:f><m:num><m:r>1</m:r></m:num><m:den><m:r>2</m:r></m:den></m:f>")
    rows = f"<tr><td><p>2<sup>-1</sup></p><p>is <i>what</i>?</p><td>{half}<tr><td>2/4?<td>0,5"
    # Writer copies a table with each cell on a line of its own.
    teacher.paste(from_word(f"<table>{rows}</table>", "2-1\nis what?\n\n2/4?\n0,5"))
    assert list(map(marked, teacher.questions)) == [
        ["2<sup>-1</sup>\nis <i>what</i>?", r"<math>\frac{1}{2}</math>"],
        ["2/4?", "0,5"],
    ]


def test_an_equation_that_is_lost_is_told_of(teacher):
    teacher.press("Ctrl+N")
    teacher.select(1)
    teacher.paste(from_word(f"<p>Solve {word_equation('<m:f>')}</p>", "Solve"))
    assert teacher.texts == ["Solve �"]
    assert "An equation could not be read" in teacher.banner.label.text()


def test_a_pasted_test_keeps_its_marks_and_a_bold_choice_is_right_but_not_bold(teacher):
    def confirm(dialog):
        teacher.qtbot.waitUntil(dialog.accept_button.isEnabled)
        assert "Struck-out" in dialog.notes.item(dialog.notes.count() - 1).text()
        teacher.click(dialog.accept_button)

    teacher.press("Ctrl+N")
    teacher.select(1)
    teacher.will(confirm)
    lines = [
        *("1. Which is <b>not</b> <s>ever</s> 2<sup>3</sup>?", "a) 8", "b) <b>3<sup>2</sup></b>"),
        *("2. Is H<sub>2</sub>O salt?", "a) so", "b) <b>not</b>"),
    ]
    teacher.paste(from_word("".join(f"<p>{line}</p>" for line in lines), "1. Which\na) 8"))
    assert list(map(marked, teacher.questions)) == [
        ["Which is <b>not</b> 2<sup>3</sup>?", "8", "3<sup>2</sup>"],
        ["Is H<sub>2</sub>O salt?", "so", "not"],
    ]
    assert [question.right_answers for question in teacher.questions] == [("3²",), ("not",)]
