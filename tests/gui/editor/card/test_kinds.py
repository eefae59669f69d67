"""Numbers, gaps, places and truths on the card, and what the side panel sets."""

from decimal import Decimal

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

import quizeditor
from quizeditor import Kind, Spot
from quizeditor.model import Part
from quizeditor.model.kinds.gaps import Gaps
from quizeditor.model.kinds.number import Number
from tests.support.card import drag, redo_all, undo_all
from tests.support.packages import make_file, png
from tests.support.teacher import files_mime


def body(teacher):
    return teacher.document.question.body


@pytest.mark.parametrize(
    ("typed", "number", "said"),
    [
        ("31,4\t0.1\tcm", Number("31.4", "0.1", "cm"), "Right: from 31.3 cm to 31.5 cm"),
        ("31.4 +- 0.1 cm\t", Number("31.4", "0.1", "cm"), "Right: from 31.3 cm to 31.5 cm"),
        ("200\t5%", Number(200, 10), "Right: from 190 to 210"),
        ("3/4", Number("0.75"), "Right: exactly 0.75"),
        ("1,500", Number(1500), "Right: exactly 1500. Write thousands"),
        ("1/3", Number("0.3333", "0.0005"), "Right: from 0.3328 to 0.3338. It has no exact"),
        ("1/3\t0,01", Number("0.3333", "0.01"), "Right: from 0.3233 to 0.3433."),
        ("$5/2$", Number("2.5"), "Right: exactly 2.5"),
        ("2 + 3", Number(), "Type one number"),
        ("2\tmuch", Number(), "How far it may be off must be a number"),
    ],
)
def test_a_number_is_read_and_said_back_or_stays_a_draft(teacher, typed, number, said):
    teacher.write("Q")
    teacher.press("Ctrl+4")
    teacher.type(typed)
    assert body(teacher) == number
    assert teacher.form.answers.note.label.text().startswith(said)


def test_what_is_no_number_yet_waits_for_her_return(teacher):
    teacher.write("Q")
    teacher.press("Ctrl+4")
    teacher.type("2\tmuch")
    teacher.press("Ctrl+Return")
    teacher.type("R\t7")
    teacher.press("Ctrl+PgUp")
    editor = teacher.form.answers
    assert (editor.value.value(), editor.tolerance.value()) == ("2", "much")
    assert editor.note.label.text().startswith("How far it may be off")


def test_a_unit_can_be_raised(teacher):
    teacher.write("Q")
    teacher.press("Ctrl+4")
    teacher.type("2\t\tcm")
    teacher.press("Ctrl+.")
    teacher.type("3")
    assert (teacher.texts, body(teacher)) == (["Q"], Number(2, unit="cm³"))


def test_a_mark_that_is_asked_for_in_a_plain_field_does_not_land_in_the_question(teacher):
    teacher.write("Q")
    teacher.click(teacher.form.topic.line)
    teacher.press("Ctrl+B")
    teacher.type("x")
    assert (teacher.texts, teacher.questions[0].topic) == (["Q"], "x")
    assert "only plain text" in teacher.banner.label.text()


def test_enter_leads_from_the_question_to_its_answers_and_shift_enter_breaks_the_line(teacher):
    teacher.write("One")
    teacher.press("Shift+Return")
    teacher.type("two\nanswer")
    assert (teacher.texts, teacher.questions[0].answers) == (["One\ntwo"], ("answer",))


def test_an_interval_is_no_gap(teacher):
    teacher.write("")
    teacher.press("Ctrl+7")
    teacher.type("[0, 5] has [6]\nand [2,5]")
    assert teacher.texts == ["[0, 5] has _____\nand _____"]


def test_a_word_is_made_a_gap_and_a_word_again(teacher):
    teacher.write("Čebela dela med.")
    teacher.press("Left", "Ctrl+Shift+G", "Home", "Ctrl+Shift+Right", "Ctrl+Shift+G")
    assert (teacher.texts, body(teacher)) == (["_____ dela _____."], Gaps([["Čebela"], ["med"]]))
    teacher.press("End", "Left", "Ctrl+Shift+G")
    assert (teacher.texts, body(teacher)) == (["_____ dela med."], Gaps([["Čebela"]]))
    teacher.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert (teacher.texts, teacher.questions[0].kind) == (["Čebela dela med."], Kind.OPEN)


def test_gaps_are_typed_in_brackets_and_given_more_answers_and_a_word_bank(teacher):
    teacher.write("")
    teacher.press("Ctrl+7")
    teacher.type("[I] [am|'m] [here]\t\nthere")
    teacher.click("Add a wrong word")
    teacher.type("is")
    assert body(teacher) == Gaps([["I"], ["am", "'m"], ["here", "there"]], ["is"])
    final = teacher.document.quiz
    undo_all(teacher)
    redo_all(teacher)
    assert teacher.document.quiz == final


def test_a_gap_takes_its_answers_along_when_it_is_moved_or_deleted(teacher):
    teacher.write("")
    teacher.press("Ctrl+7")
    teacher.type("[a|A] [b] [c]")
    teacher.press("Home", "Shift+Right", "Ctrl+X")
    assert QApplication.clipboard().text() == "a"
    teacher.press("End", "Backspace", "Ctrl+V")
    assert (teacher.texts, body(teacher)) == ([" _____ _____"], Gaps([["b"], ["a", "A"]]))
    teacher.form.explanation.setFocus()
    teacher.press("Ctrl+V")
    assert teacher.questions[0].explanation == "a"


def test_a_gap_without_an_answer_is_a_problem_that_leads_to_it(teacher):
    teacher.write("")
    teacher.press("Ctrl+7")
    teacher.type("[a] [] [c]")
    teacher.press("F8")
    teacher.type("b")
    assert body(teacher) == Gaps([["a"], ["b"], ["c"]])


@pytest.fixture
def canvas(teacher, tmp_path):
    teacher.write("Where?\tItaly")
    teacher.press("Ctrl+8")
    teacher.paste(files_mime(make_file(tmp_path / "map.png", png(size=(400, 200)))))
    teacher.qtbot.waitUntil(
        lambda: teacher.form.pictures[Part.IMAGE].well.picture_box() is not None
    )
    teacher.settle()
    return teacher.form.answers.canvas


def drag_on_picture(teacher, canvas, *fractions):
    box = teacher.form.pictures[Part.IMAGE].well.picture_box()
    points = (box.topLeft() + QPointF(x * box.width(), y * box.height()) for x, y in fractions)
    drag(teacher, canvas, *points)


def sides(spot):
    return pytest.approx([float(getattr(spot, side)) for side in Spot.SIDES], abs=0.02)


def test_a_place_is_drawn_moved_and_resized_with_the_mouse(teacher, canvas):
    drag_on_picture(teacher, canvas, (0.5, 0.6), (0.2, 0.2))
    (spot,) = body(teacher).spots
    assert (sides(spot), spot.name) == ([0.2, 0.2, 0.3, 0.4], "Italy")
    drag_on_picture(teacher, canvas, (0.3, 0.4), (1.5, 0.4))
    assert sides(body(teacher).spots[0]) == [0.7, 0.2, 0.3, 0.4]
    drag_on_picture(teacher, canvas, (0.7, 0.2), (0.8, 0.5))
    assert sides(body(teacher).spots[0]) == [0.8, 0.5, 0.2, 0.1]
    drag_on_picture(teacher, canvas, (0.1, 0.1), (0.3, 0.3))
    teacher.type("Sicily")
    assert body(teacher).right_answers == ("Italy", "Sicily")


def test_a_place_is_made_by_keys_alone(teacher, canvas, tmp_path):
    teacher.press("Space", "Left", "Left", "Shift+Down", "Space", "Delete")
    assert body(teacher).spots == (Spot(*map(Decimal, ("0.38", "0.42", "0.16", "0.18")), "Italy"),)
    teacher.save_in(tmp_path / "quiz")
    assert quizeditor.validate(tmp_path / "quiz").ok
    teacher.press("Ctrl+1")
    assert not canvas.isVisible()


@pytest.mark.parametrize(("key", "right"), [("Space", "True"), ("Right", "False"), ("f", "False")])
def test_true_or_false_takes_one_key(teacher, key, right):
    teacher.write("Q")
    teacher.press("Ctrl+3", key)
    assert teacher.questions[0].right_answers == (right,)


def test_a_new_question_is_of_the_last_ones_kind(teacher):
    teacher.write("Q")
    teacher.press("Ctrl+3", "Space", "Ctrl+Return")
    assert (teacher.questions[1].kind, teacher.questions[1].right_answers) == (Kind.TRUE_FALSE, ())
    teacher.press("Ctrl+1")
    assert teacher.questions[1].answers == ()


def test_the_side_panel_sets_all_selected_questions_and_keeps_them_selected(teacher, tmp_path):
    teacher.write("A\t1", "B\t2", "C\t3")
    teacher.select(1, 3)
    side = teacher.form.side
    teacher.press("Ctrl+2")
    teacher.click(side.topic.line)
    teacher.type("Sums\t2,5")
    teacher.click(side.keep_order)
    teacher.drop(files_mime(make_file(tmp_path / "a.png", png())), side.picture)
    teacher.qtbot.waitUntil(lambda: teacher.questions[0].answer_image is not None)

    set_ = [
        (q.kind, q.topic, q.points, q.keep_order, bool(q.answer_image)) for q in teacher.questions
    ]
    changed = (Kind.CHOICE, "Sums", 2.5, True, True)
    assert set_ == [changed, (Kind.OPEN, "", 1, False, False), changed]
    assert [each.right_answers for each in teacher.questions] == [("1",), ("2",), ("3",)]
    assert teacher.document.selected_rows() == [0, 2]
    teacher.press(*["Ctrl+Z"] * 5)
    assert [each.kind for each in teacher.questions] == [Kind.OPEN] * 3


def test_the_panel_shows_what_the_selected_questions_do_not_share(teacher):
    teacher.write("A\t1", "B\t2")
    side = teacher.form.side
    teacher.pick(side.kind, "A number")
    assert (teacher.focused(), body(teacher)) == (side.kind, Number(2))
    teacher.select(1, 2)
    assert (side.kind.currentIndex(), side.points.value()) == (-1, "1")
    assert side.scope.text() == "Selected: 2 questions"


@pytest.mark.parametrize("typed", ["0", "-1", "x"])
def test_points_that_are_none_give_way_to_the_last_ones(teacher, typed):
    teacher.write("A\t1")
    teacher.form.topic.setFocus()
    teacher.type(f"\t{typed}\t")
    assert (teacher.questions[0].points, teacher.form.side.points.value()) == (1, "1")
