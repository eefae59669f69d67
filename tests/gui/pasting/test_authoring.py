"""Many questions at once: from pictures, from pasted lines, and from another quiz."""

import shutil

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QSpinBox

import quizeditor
from quizeditor import Choice, Question
from quizeditor.gui.editor.symbols import SymbolPalette
from tests.support.packages import illustrated, index, make_file, make_folder, png, question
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
    teacher.press("Ctrl+Z")
    assert teacher.questions == (Question(),)


def test_one_bad_picture_does_not_stop_the_rest(teacher, flags):
    make_file(flags / "cut.png", png()[:-20])
    teacher.write("One?\t1")
    teacher.will_pick(flags / "IMG_2041.png", flags / "cut.png")
    teacher.will_click("Add 2 questions")
    teacher.choose("Add a question for each picture…")
    assert len(teacher.questions) == 2
    assert teacher.banner.label.text() == "Added 1 question. 1 picture could not be used."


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


@pytest.fixture
def four(teacher):
    teacher.write("Čebela?\tmed", "Straße?\tstreet", "Città?", "Cesta?\tčez")
    return teacher


def set_topic(teacher, topic, *numbers):
    teacher.select(*numbers)
    teacher.will(lambda _dialog: teacher.type(f"{topic}\n"))
    teacher.press("Ctrl+T")


def test_many_questions_get_a_topic_and_a_place(four):
    set_topic(four, "Ceste", 2, 4)
    assert [each.topic for each in four.questions] == ["", "Ceste", "", "Ceste"]

    def move(dialog):
        dialog.findChild(QSpinBox).setValue(1)
        four.press("Return")

    four.will(move)
    four.press("Ctrl+G")
    assert four.texts == ["Straße?", "Cesta?", "Čebela?", "Città?"]


def test_only_chosen_topics_are_exported(four, tmp_path):
    def untick_the_rest(dialog):
        four.click("Only some topics")
        dialog.topics.ticks.setFocus()
        four.press("End", "Space")

    set_topic(four, "Ceste", 2, 4)
    four.press("Ctrl+E")
    four.will_export(tmp_path / "part.zip", first=untick_the_rest)
    four.click("Use the 3 finished questions")
    exported = quizeditor.load(tmp_path / "part.zip").quiz.questions
    assert [each.text for each in exported] == ["Straße?", "Cesta?"]


@pytest.mark.parametrize(
    ("query", "numbers"),
    [
        ("CEBELA", [1]),
        ("strasse", [2]),
        ("citta", [3]),
        ("če", [1, 4]),
        ("cez cesta", [4]),
        ("(", []),
    ],
)
def test_search_ignores_case_and_accents(four, query, numbers):
    four.press("Ctrl+F")
    four.type(query)
    assert four.listed() == numbers
    four.press("Escape")
    assert four.listed() == [1, 2, 3, 4]


def test_commands_touch_only_what_the_filter_shows(four):
    four.press("Ctrl+F")
    four.type("ce\n")
    four.press("Alt+Up")
    assert four.texts == ["Cesta?", "Čebela?", "Straße?", "Città?"]
    four.press("Ctrl+A", "Delete")
    assert four.texts == ["Straße?", "Città?"]


def test_a_question_stays_listed_while_it_is_edited_or_led_to(four):
    four.press("Ctrl+F")
    four.type("med\n\n")
    four.press("Tab", "Backspace")
    assert four.listed() == [1]
    four.press("F8")
    assert four.listed() == [1, 3]


def test_filters_by_topic_and_by_problem(four):
    set_topic(four, "Mesta", 3, 4)
    four.problems()
    four.pick(four.editor.filters.topic, "Mesta")
    assert four.listed() == [3, 4]
    four.click("Only questions with a problem")
    assert four.listed() == [3]


@pytest.mark.parametrize(
    ("is_exact", "texts"), [(True, ["Čebela?", "\\1sta?"]), (False, ["\\1bela?", "\\1sta?"])]
)
def test_replace_all_is_one_step_and_takes_its_text_literally(four, is_exact, texts):
    def fill(dialog):
        four.type("Ce\t\\1")
        if not is_exact:
            four.click(dialog.is_exact)
        assert dialog.count.text() == ("Found 1 time." if is_exact else "Found 3 times.")
        four.click("Replace all")

    before = four.questions
    four.will(fill)
    four.press("Ctrl+H")
    assert four.texts[::3] == texts
    four.press("Ctrl+Z")
    assert four.questions == before


def test_a_symbol_is_typed_where_the_cursor_is(teacher):
    teacher.write("Water?\tHO")
    teacher.press("Left", "Ctrl+M")
    grid = teacher.window.findChild(SymbolPalette).grid
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return):
        teacher.qtbot.keyClick(grid, key)
    assert teacher.questions[0].answers == ("H₂O",)


def test_the_preview_shows_each_answer_on_a_key(four):
    seen = []

    def watch(view):
        assert view.isFullScreen()
        for key in ("Space", "Space", "Left", "Escape"):
            seen.append(view.accessibleDescription())
            four.press(key)

    four.will(watch)
    four.press("F5")
    assert seen == ["Čebela?", "Čebela?\nAnswer\nmed", "Straße?", "Čebela?"]


def test_the_shuffled_preview_asks_each_question_once(teacher):
    seen = []

    def watch(view):
        while view.isVisible():
            seen.append(view.question.text)
            teacher.press("Space", "Space")

    teacher.paste("\n".join(f"{number}?\tyes" for number in range(20)))
    teacher.will(watch)
    teacher.press("Shift+F5")
    assert sorted(seen) == sorted(teacher.texts)
    assert seen != teacher.texts


def test_what_was_added_stays_in_sight_below_the_message(teacher):
    teacher.paste("\n".join(f"{number}?\tyes" for number in range(40)))
    teacher.select(40)
    teacher.press("Ctrl+Return")
    teacher.paste("Next?\tyes\nLast?\tyes")
    view = teacher.editor.list
    assert teacher.banner.isVisible()
    assert view.viewport().rect().contains(view.visualRect(view.currentIndex()))
