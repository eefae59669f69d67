"""Topics, search, replacing, symbols and the preview, in a quiz of several questions."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSpinBox

import quizeditor
from quizeditor.gui.editor.symbols import SymbolPalette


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
