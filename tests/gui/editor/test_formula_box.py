import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QAction, QContextMenuEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit

from quizeditor.gui.editor.formula_box import keys
from quizeditor.gui.editor.formula_box.dialog import ask_formula
from quizeditor.markup.tex import formula
from quizeditor.markup.tex.checking import fault_in
from quizeditor.model.content import Mark
from tests.support.clipboards import HALF, copied_from


@pytest.fixture
def ask(teacher):
    field = QLineEdit(teacher.window)
    field.setGeometry(100, 60, 400, 40)
    field.show()

    def ask(work, start="", **options):
        teacher.will((lambda _box: teacher.type(work)) if isinstance(work, str) else work)
        return ask_formula(field, start, **options)

    ask.field = field
    return ask


def key(box, name):
    buttons = box.findChildren(QAbstractButton)
    return next(each for each in buttons if each.accessibleName() == name and each.isVisible())


def test_enter_inserts_and_escape_cancels(teacher, ask):
    assert ask("3/4 + x^10\n") == formula(r"\frac{3}{4} + x^{10}")
    assert ask(lambda _box: (teacher.type("3/4"), teacher.press("Esc"))) is None
    assert ask("\n") is None


def test_selected_words_become_a_formula(ask):
    assert ask("\n", "x² + 1/2").tex == r"x^{2} + \frac{1}{2}"


@pytest.mark.parametrize(
    "tex", [r"\dfrac12", "x^10", "a/b", "pi", r"\ce{Ca2+}", "x =\n  1", "⬚+1", r" \frac{a}{b}"]
)
def test_a_formula_that_is_only_confirmed_stays_as_it_was(ask, tex):
    old = formula(tex)._replace(marks=Mark.BOLD)
    assert ask("\n", old) == old


def test_a_formula_is_changed_in_the_easy_spelling_and_keeps_its_marks(teacher, ask):
    def change(box):
        assert box.line.text() == "sqrt(2)/2"
        teacher.type("+1\n")

    changed = ask(change, formula(r"\frac{\sqrt2}2")._replace(marks=Mark.BOLD))
    assert changed == formula(r"\frac{\sqrt{2}}{2}+1")._replace(marks=Mark.BOLD)


@pytest.mark.parametrize("by_menu", [False, True])
def test_what_is_pasted_into_the_box_keeps_its_powers_and_formulas(teacher, ask, by_menu):
    def paste(box):
        teacher.copy(copied_from(f"2<sup>10</sup> + {HALF}", "210 + 12"))
        if by_menu:
            box.line.contextMenuEvent(
                QContextMenuEvent(QContextMenuEvent.Reason.Mouse, *[QPoint()] * 2)
            )
            box.line.findChild(QAction, "edit-paste").trigger()
            QApplication.activePopupWidget().close()
        else:
            teacher.press("Ctrl+V")
        teacher.click("Insert")

    assert ask(paste).tex == r"2^{10} + \frac{1}{2}"


def test_tab_goes_through_the_places_of_a_button_and_then_out_of_it(teacher, ask):
    def fill(box):
        teacher.type("2")
        teacher.click(key(box, "Fraction"))
        teacher.type("1\t3\t+x")
        teacher.click(key(box, "Power"))
        teacher.type("n+1\t-1\n")

    assert ask(fill).reading == "2 1/3 +xⁿ⁺¹-1"


@pytest.mark.parametrize(
    ("name", "reading"),
    [
        ("Fraction", "(a+b)/3"),
        ("Power", "(a+b)³"),
        ("Other root", "∛(a+b)"),
        ("System of equations", "{a+b; 3}"),
    ],
)
def test_a_button_wraps_the_selection(teacher, ask, name, reading):
    def wrap(box):
        teacher.press("Ctrl+A")
        teacher.click(key(box, name))
        teacher.type("3\n")

    assert ask(wrap, "a+b").reading == reading


@pytest.mark.parametrize("is_chemistry", [False, True])
def test_every_button_leads_to_a_formula(teacher, ask, is_chemistry):
    for each in (each for row in (keys.CHEMISTRY if is_chemistry else keys.MATHS) for each in row):

        def fill(box, name=each.name):
            teacher.click(key(box, name))
            teacher.type("\t".join("2" * box.line.text().count("⬚")) + "\n")

        assert fault_in(each.picture or each.typed) is None
        assert ask(fill, "C", is_chemistry=is_chemistry).reading != "C"


def test_the_buttons_are_one_stop_for_tab_and_the_arrows_move_among_them(teacher, ask):
    def by_keys(box):
        teacher.press("Ctrl+A", "Tab", "Down", "Right", "Up")
        assert teacher.focused().accessibleName() == "Square root"
        teacher.press("Tab")
        assert teacher.focused() is box.accept_button
        teacher.press("Shift+Tab", "Space", "Return")

    assert ask(by_keys, "x+1").tex == r"\sqrt{x+1}"


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("3/", "Fill in each dotted box"),
        ("sqrt(⬚)", "Fill in each dotted box"),
        (r"\frca{1}{2}", r"Did you mean “\frac”?"),
        ("x+😀", "cannot show “😀”"),
    ],
)
def test_what_is_faulty_or_half_filled_is_explained_and_not_inserted(teacher, ask, typed, message):
    def try_it(box):
        teacher.type(typed + "\n")
        assert box.isVisible()
        assert box.drawing.note.isVisible()
        assert message in box.drawing.note.label.text()
        teacher.press("Esc")

    assert ask(try_it) is None


def test_the_result_is_drawn_and_stays_while_the_line_is_faulty(teacher, ask, qtbot):
    def watch(box):
        teacher.type("1")
        qtbot.waitUntil(lambda: box.drawing.shape is not None)
        one = box.drawing.shape
        teacher.type("+2+3")
        qtbot.waitUntil(lambda: box.drawing.shape.width > 5 * one.width)
        teacher.type("}")
        assert box.drawing.shape.width > 5 * one.width
        qtbot.waitUntil(box.drawing.note.isVisible)
        teacher.press("Backspace", "Return")

    assert ask(watch).tex == "1+2+3"


def test_chemistry_is_recognised_until_the_teacher_chooses(teacher, ask):
    assert ask("2H2 + O2 -> 2H2O\n").reading == "2H₂ + O₂ → 2H₂O"

    def insist(box):
        teacher.type("CO2")
        assert box.chemistry.isChecked()
        teacher.press("Ctrl+Shift+F")
        teacher.type("+H2\n")

    assert ask(insist).tex == "CO2+H2"
    assert ask("+ + 2e-\n", formula(r"\ce{Ca2}")).reading == "Ca²⁺ + 2e⁻"


@pytest.mark.parametrize("top", [20, 330, 640])
def test_the_box_leaves_its_field_in_sight(teacher, ask, top):
    ask.field.move(100, top)

    def look(box):
        field = QRect(ask.field.mapToGlobal(QPoint()), ask.field.size())
        assert not box.frameGeometry().intersects(field)
        assert box.screen().availableGeometry().contains(box.geometry())
        box.reject()

    ask(look)
