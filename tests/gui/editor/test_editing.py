import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication, QLabel, QMenu

import quizeditor
from quizeditor import Choice, Kind
from quizeditor.gui.editor.question_list.model import ROWS_MIME
from quizeditor.model import Part
from tests.support.packages import index, make_folder, question
from tests.support.teacher import action_of


@pytest.fixture
def abc(teacher, qtmodeltester):
    teacher.write("A\t1", "B\t2", "C\t3")
    qtmodeltester.check(teacher.editor.list.model())
    return teacher


def test_a_new_question_comes_after_the_current_one(abc):
    abc.select(1)
    abc.press("Ctrl+Return")
    abc.type("new")

    assert abc.texts == ["A", "new", "B", "C"]
    assert abc.form.heading.text() == "Question 2 of 4"
    assert abc.editor.list.currentIndex().row() == 1


def test_duplicate_and_move_work_from_a_text_field(abc):
    abc.press("Ctrl+D")
    abc.type("!")
    abc.press("Alt+Up", "Alt+Up", "Alt+Up", "Alt+Up")
    assert abc.texts == ["C!", "A", "B", "C"]
    abc.press("Alt+Down")
    assert abc.texts == ["A", "C!", "B", "C"]
    assert abc.editor.list.currentIndex().row() == 1


def test_delete_takes_the_selection_and_undo_brings_it_back(abc):
    abc.select(1, 3)
    abc.press("Delete")
    assert abc.texts == ["B"]
    assert abc.form.text.value() == "B"
    abc.press("Ctrl+Z")
    assert abc.texts == ["A", "B", "C"]
    assert abc.document.selected_rows() == [0, 2]


def test_the_delete_key_in_a_field_deletes_a_letter_only(abc):
    abc.press("Home", "Delete", "Delete")
    assert abc.texts == ["A", "B", "C"]
    assert abc.questions[2].answers == ()


def test_a_quiz_with_no_questions_invites_one(abc):
    abc.select(1)
    abc.press("Ctrl+A", "Delete")
    assert abc.problems() == ["The quiz has no questions. Add at least one question."]
    abc.press("Ctrl+Return")
    abc.type("again")
    assert abc.texts == ["again"]


@pytest.mark.parametrize(
    ("chosen", "gap", "order"), [((1,), 3, "BCA"), ((3,), 0, "CAB"), ((1, 3), 2, "BAC")]
)
def test_questions_are_reordered_by_dragging(abc, chosen, gap, order):
    view, mime = abc.editor.list, QMimeData()
    mime.setData(ROWS_MIME, b"")
    abc.select(*chosen)
    abc.drop(mime, view.viewport(), QPoint(40, gap * view.rowHeight(0) + 3))

    assert "".join(abc.texts) == order


def test_one_history_serves_every_field_and_question(abc):
    abc.click(abc.editor.title)
    abc.type("Title")
    abc.click(abc.form.topic.line)
    abc.type("Topic")
    final = abc.document.quiz

    abc.press("Ctrl+Z")
    assert (abc.questions[2].topic, abc.form.topic.currentText()) == ("", "")
    abc.press("Ctrl+Z")
    assert abc.editor.title.text() == ""
    abc.press("Ctrl+Z")
    assert (abc.texts[2], abc.questions[2].answers) == ("C", ())
    assert abc.focused() is abc.form.answers.tiles[0].field
    abc.press(*["Ctrl+Z"] * 7)
    assert abc.texts == [""]
    assert not abc.window.isWindowModified()
    abc.press(*["Ctrl+Y", "Ctrl+Shift+Z"] * 5)
    assert abc.document.quiz == final


def test_typing_does_not_merge_across_questions(abc):
    for number in (1, 2):
        abc.select(number)
        abc.press("Return")
        abc.type("xy")
    abc.press("Ctrl+Z")
    assert abc.texts == ["Axy", "B", "C"]


def test_a_fields_menu_offers_the_quizs_undo(abc):
    for field in (abc.form.text.viewport(), abc.form.topic.line):
        point = QPoint(5, 5)
        event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, field.mapToGlobal(point))
        QApplication.sendEvent(field, event)
        menu = QApplication.activePopupWidget()
        assert isinstance(menu, QMenu)
        undos = [action for action in menu.actions() if "Undo" in action.text()]
        assert undos == [action_of(abc.window, "Undo")]
        menu.close()


def test_the_cursor_stays_where_the_teacher_types(teacher):
    teacher.write("ac")
    teacher.press("Left")
    teacher.type("bb")
    assert teacher.texts == ["abbc"]


def test_changing_the_kind_keeps_what_was_typed(teacher):
    teacher.write("Capital?\tRoma")
    teacher.press("Ctrl+2")
    teacher.type("Milano\tTorino")
    choices = teacher.questions[0].choices
    assert set(choices) == {Choice("Roma", True), Choice("Milano"), Choice("Torino")}
    teacher.press("Ctrl+3")
    assert teacher.questions[0].kind is Kind.TRUE_FALSE
    teacher.press("Ctrl+1")
    assert teacher.questions[0].answers == ("Roma",)
    teacher.press("Ctrl+2")
    assert teacher.questions[0].choices == choices


def test_the_focus_stays_among_the_answers_when_their_kind_changes(teacher):
    teacher.write("Q\tMars")
    teacher.press("Ctrl+2")
    choices = teacher.form.answers.tiles
    assert teacher.focused() in [each.field for each in choices]
    teacher.press("Ctrl+Return")
    teacher.press("Ctrl+1")
    teacher.click(teacher.form.answers.tiles[0].field.viewport())

    teacher.press("Ctrl+PgUp")
    assert (len(teacher.form.answers.tiles), teacher.focused()) == (4, choices[0].field)
    teacher.click(choices[2].field.viewport())
    teacher.press("Ctrl+PgDown")
    teacher.type("Venus")
    assert teacher.questions[1].answers == ("Venus",)


def test_empty_rows_are_only_room_to_type(teacher):
    teacher.write("Q")
    teacher.press("Ctrl+2")
    teacher.type("a\t\tc\td\ne")
    teacher.press("Ctrl+K")
    assert teacher.questions[0].choices == (*map(Choice, "acd"), Choice("e", True))
    teacher.press("Backspace", "Backspace")
    teacher.type("!")
    assert [choice.text for choice in teacher.questions[0].choices] == ["a", "c", "d!"]


@pytest.mark.parametrize(
    ("pasted", "kept"),
    [
        ("a\x13b", "ab"),
        ("a\x0bb", "a\nb"),
        ("a\r\nb\r\n", "a\nb"),
        ("5\u00a0km", "5\u00a0km"),
        ("a<b & c>d", "a<b & c>d"),
        ("🦉 č ß à", "🦉 č ß à"),
    ],
)
def test_pasted_text_is_cleaned_and_survives_two_saves(teacher, tmp_path, pasted, kept):
    teacher.write("Q\t")
    teacher.paste(pasted)
    teacher.save_in(tmp_path / "quiz")
    for _again in range(2):
        teacher.open(tmp_path / "quiz")
        assert teacher.form.answers.tiles[0].field.document().toRawText() == kept.replace(
            "\n", "\u2029"
        )
        teacher.press("Return")
        teacher.type("?")
        teacher.press("Ctrl+S")

    assert quizeditor.load(tmp_path / "quiz").quiz.questions[0].answers == (kept,)


def test_markup_in_a_quiz_is_never_rendered(teacher, tmp_path):
    bold = "&lt;b&gt;x&lt;/b&gt; [*]"
    text = index(question(image=bold), title=bold)
    teacher.open(make_folder(tmp_path / "quiz", {"index.xml": text}))
    teacher.problems()

    labels = [each for each in teacher.window.findChildren(QLabel) if "<b>" in each.text()]
    assert labels
    assert {each.textFormat() for each in labels} == {Qt.TextFormat.PlainText}
    for view in (teacher.editor.list, teacher.editor.problems):
        assert "&lt;b&gt;" in view.model().index(0, 0).data(Qt.ItemDataRole.ToolTipRole)
    assert teacher.window.windowHandle().title() == "<b>x</b> [*] – QuizEditor"


def test_a_new_question_is_not_scolded_until_it_is_left(teacher, qtmodeltester):
    teacher.write("One?\t1", "Two?")
    qtmodeltester.check(teacher.editor.problems.model())
    assert teacher.problems() == []
    assert teacher.window.statusBar().verdict.text() == ""

    teacher.select(1)
    assert teacher.problems() == [
        "Question 2 has no answer. Type the answer that the leader should accept."
    ]
    assert teacher.window.statusBar().verdict.text() == "1 problem to fix"

    teacher.click_cell(teacher.editor.problems, 0)
    assert teacher.form.notes[Part.ANSWERS].isVisible()
    teacher.type("2")
    assert teacher.problems() == []
    assert teacher.questions[1].answers == ("2",)
    assert not teacher.form.notes[Part.ANSWERS].isVisible()


def test_f8_goes_round_the_problems(teacher):
    teacher.write("One?\t1", "", "Three?")
    teacher.select(1)
    visited = []
    for _press in range(4):
        teacher.press("F8")
        visited.append((teacher.document.row + 1, teacher.focused().accessibleName()))

    assert visited == [(2, "Question"), (2, "Answer 1"), (3, "Answer 1"), (2, "Question")]


def test_the_details_are_one_undo_step(teacher):
    teacher.write("Q")

    def fill(dialog):
        teacher.type("Rivers\t5. b\tBefore the test")
        dialog.language.setCurrentText("Slovenščina")
        teacher.click("OK")

    teacher.will(fill)
    teacher.choose("Quiz details…")
    quiz = teacher.document.quiz
    assert (quiz.title, quiz.author, quiz.description) == ("Rivers", "5. b", "Before the test")
    teacher.press("Ctrl+3")
    assert [choice.text for choice in teacher.questions[0].choices] == ["Drži", "Ne drži"]
    teacher.press("Ctrl+Z", "Ctrl+Z")
    assert (teacher.document.quiz.title, teacher.document.quiz.lang) == ("", "en")
