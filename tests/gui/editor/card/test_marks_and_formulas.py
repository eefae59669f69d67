"""Marks and formulas are written on the card, by keys and by mouse."""

import pytest
from PySide6.QtCore import QMimeData, QPoint
from PySide6.QtTest import QTest

from quizeditor import to_markup
from tests.support.card import LEFT
from tests.support.packages import make_file, png
from tests.support.teacher import action_of


def written(teacher):
    return to_markup(teacher.document.question.text)


def fill_formula_box(teacher, typed):
    def fill(dialog):
        teacher.type(typed)
        teacher.press("Return")

    teacher.will(fill)


@pytest.mark.parametrize(
    ("key", "tag"),
    [("Ctrl+B", "b"), ("Ctrl+I", "i"), ("Ctrl+U", "u"), ("Ctrl+.", "sup"), ("Ctrl+,", "sub")],
)
def test_a_key_marks_what_is_typed_next_or_what_is_selected(teacher, key, tag):
    teacher.write("a")
    teacher.press(key)
    teacher.type("č😀")
    teacher.press(key)
    teacher.type("d")
    assert written(teacher) == f"a<{tag}>č😀</{tag}>d"
    teacher.press("Ctrl+A", key)
    assert written(teacher) == f"<{tag}>ač😀d</{tag}>"
    teacher.press(key)
    assert written(teacher) == "ač😀d"
    teacher.press("Ctrl+Z", "Ctrl+Z")
    assert written(teacher) == f"a<{tag}>č😀</{tag}>d"


def test_the_buttons_mark_an_answer_and_show_the_marks_at_the_cursor(teacher):
    teacher.write("Water?\tH")
    teacher.click("Subscript")
    teacher.type("2")
    assert action_of(teacher.window, "Subscript").isChecked()
    teacher.click("Subscript")
    teacher.type("O")
    assert to_markup(teacher.questions[0].answers[0]) == "H<sub>2</sub>O"
    assert not action_of(teacher.window, "Subscript").isChecked()
    teacher.press("Left")
    assert action_of(teacher.window, "Subscript").isChecked()
    teacher.press("Ctrl+A", "Ctrl+Space")
    assert teacher.questions[0].answers == ("H2O",)


def test_a_mark_does_not_leak_into_the_next_question(teacher):
    teacher.write("")
    teacher.press("Ctrl+B")
    teacher.type("bold")
    teacher.press("Ctrl+Return")
    teacher.type("plain")
    assert written(teacher) == "plain"


def test_outside_a_text_ctrl_i_still_chooses_a_picture(teacher, tmp_path):
    teacher.write("Q")
    teacher.select(1)
    teacher.will_pick(make_file(tmp_path / "a.png", png()))
    teacher.press("Ctrl+I")
    assert teacher.questions[0].image.src == "a.png"


def test_a_formula_is_added_opened_again_and_taken_whole(teacher):
    teacher.write("Is ")
    fill_formula_box(teacher, "3/4")
    teacher.press("Ctrl+Shift+F")
    teacher.type(" less?")
    assert written(teacher) == r"Is <math>\frac{3}{4}</math> less?"
    assert teacher.form.text.accessibleDescription() == "Is 3/4 less?"

    teacher.press("Home", "Right", "Right", "Right", "Shift+Right")
    fill_formula_box(teacher, "0")
    teacher.press("Return")
    assert written(teacher) == r"Is <math>\frac{3}{40}</math> less?"
    teacher.press("Backspace")
    assert written(teacher) == "Is  less?"


def test_a_double_click_opens_a_formula(teacher):
    teacher.write("Q\t$1/2$")
    field = teacher.form.answers.tiles[0].field
    fill_formula_box(teacher, "5")
    QTest.mouseDClick(field.viewport(), LEFT, pos=QPoint(12, field.height() // 2))
    assert teacher.questions[0].answers == ("1/25",)


def test_selected_words_become_chemistry(teacher):
    teacher.write("2H2 + O2 -> 2H2O ")
    teacher.press("Ctrl+A")
    fill_formula_box(teacher, "")
    teacher.click("Chemistry")
    assert teacher.texts == ["2H₂ + O₂ → 2H₂O "]


def test_maths_between_dollars_becomes_a_formula_and_undo_brings_it_back(teacher):
    teacher.write("Is $sqrt(2)$")
    assert written(teacher) == r"Is <math>\sqrt{2}</math>"
    teacher.press("Ctrl+Z")
    assert written(teacher) == "Is $sqrt(2)$"


def test_a_reaction_between_dollars_is_chemistry(teacher):
    teacher.write("$2H2 + O2 -> 2H2O$")
    assert teacher.texts == ["2H₂ + O₂ → 2H₂O"]


@pytest.mark.parametrize("prices", ["$5 or $6", "$5-$6", "5$ or 6$", "$5, $6", "US$5/US$6"])
def test_prices_stay_prices(teacher, prices):
    teacher.write(prices)
    assert written(teacher) == prices


def test_pasting_keeps_marks_and_drops_fonts_and_colours(teacher):
    mime = QMimeData()
    mime.setText("25 · 10-3")
    mime.setHtml('<p><font color="red" size="7">2<sup>5</sup> · 10<sup>-3</sup></font></p>')
    teacher.write("")
    teacher.paste(mime)
    assert written(teacher) == "2<sup>5</sup> · 10<sup>-3</sup>"
