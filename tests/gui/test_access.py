"""Every window can be used with a screen reader, by keyboard, and in the longest language."""

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QHeaderView,
    QLabel,
    QScrollArea,
    QWidget,
)

from quizeditor.gui.shell import appearance
from quizeditor.gui.widgets.plain import ElidedLabel
from tests.support.packages import REPOSITORY, foreign_files, make_folder, make_zip
from tests.support.teacher import action_of

# What a title bar and a task bar leave of 1366 × 768, and of 1920 × 1080 at 200%.
SCREENS = [(1366, 690), (960, 480)]
DIALOGS = [
    "Export package…",
    "Save as…",
    "Quiz details…",
    "Check a package…",
    "Replace…",
    "Set the topic…",
    "Move to…",
    "Edit the picture…",
]
DIALOGS += [
    "Preview",
    "How the file was understood…",
    "How it works",
    "Import…",
    "Export for another program…",
    "Print…",
    "Play in class…",
    "Spelling options…",
]


def shown(top, kind=QWidget):
    return [each for each in top.findChildren(kind) if each.isVisible() and each.window() is top]


def unnamed(top):
    controls = (
        each
        for each in shown(top)
        if (each.focusPolicy() & Qt.FocusPolicy.TabFocus or isinstance(each, QAbstractButton))
        and not each.focusProxy()
        and not isinstance(each, QHeaderView)
    )
    name = QAccessible.Text.Name
    nameless = (
        each for each in controls if not QAccessible.queryAccessibleInterface(each).text(name)
    )
    return [(each.objectName(), each.parent()) for each in nameless]


def clipped(top):
    faults = []
    for each in (*shown(top, QAbstractButton), *shown(top, QLabel), *shown(top, QComboBox)):
        wraps = isinstance(each, QLabel) and each.wordWrap()
        if wraps:
            is_short = each.height() < each.heightForWidth(each.width())
        else:
            is_short = each.width() < each.minimumSizeHint().width()
        right = each.mapTo(top, QPoint(each.width(), 0)).x()
        if (is_short or right > top.width()) and not isinstance(each, ElidedLabel):
            faults.append(each.accessibleName() or each.text() or each)
    faults += [area for area in shown(top, QScrollArea) if area.horizontalScrollBar().maximum()]
    return faults


def fits(top, screen):
    return QRect(0, 0, *screen).contains(QRect(QPoint(), top.minimumSizeHint()))


@pytest.fixture(params=SCREENS, ids=str)
def screen(request, teacher):
    teacher.choose("Deutsch")
    teacher.window.resize(*request.param)
    teacher.settle()
    return request.param


def assert_usable(top, screen):
    assert (unnamed(top), clipped(top)) == ([], [])
    assert fits(top, screen), top.minimumSizeHint()


def test_the_start_page(teacher, screen):
    assert_usable(teacher.window, screen)


def test_the_editor_with_each_question_of_a_faulty_zip(teacher, screen, tmp_path):
    folder = REPOSITORY / "examples" / "broken_quiz"
    teacher.open(make_zip(tmp_path / "q.zip", {p.name: p.read_bytes() for p in folder.iterdir()}))
    teacher.problems()
    for _question in teacher.questions:
        assert_usable(teacher.window, screen)
        teacher.press("Ctrl+PgDown")


def test_the_card_of_every_kind(teacher, screen):
    teacher.open(REPOSITORY / "examples" / "every_kind")
    for _question in teacher.questions:
        assert_usable(teacher.window, screen)
        teacher.press("Ctrl+PgDown")


@pytest.mark.parametrize("command", DIALOGS)
def test_a_dialog(teacher, screen, tmp_path, command):
    def look(dialog):
        teacher.settle()
        assert_usable(dialog, screen)
        dialog.reject()

    teacher.open(make_folder(tmp_path / "quiz", foreign_files()))
    teacher.will(look)
    action_of(teacher.window, command).trigger()
    teacher.settle()


def test_larger_text_is_kept_and_clips_nothing(teacher, tmp_path):
    teacher.choose("Deutsch")
    teacher.open(make_folder(tmp_path / "quiz", foreign_files()))
    usual = teacher.form.text.fontMetrics().height()
    try:
        teacher.press("Ctrl+=", "Ctrl+=", "Ctrl+=")
        assert teacher.form.text.fontMetrics().height() > 1.4 * usual
        assert_usable(teacher.window, SCREENS[0])
    finally:
        appearance.step_text_size(0)


def test_tab_goes_through_the_window_as_it_is_read(teacher):
    teacher.write("One?\t1")
    teacher.problems()
    teacher.click(teacher.editor.title)
    names = []
    while not names or teacher.focused() is not teacher.editor.title:
        names.append(teacher.focused().accessibleName() or teacher.focused().text())
        teacher.press("Tab")
    assert names == [
        *("Title of the quiz", "Quiz details", "Save", "Undo", "Import", "Preview", "Print"),
        *("Export package", "Play in class", "Search"),
        *("Only questions with a problem", "Questions"),
        *("Add a question", "More ways to add questions", "Duplicate", "Delete"),
        *("Question", "Answer 1", "Accept another answer", "Picture", "Explanation"),
        *("Kind of question", "Topic", "Points", "Answer picture"),
        *("Ready to export", "My quizzes"),
    ]
