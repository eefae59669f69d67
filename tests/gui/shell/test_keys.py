"""The keys on each system. For macOS, only the platform's name is a stand-in: Ctrl means ⌘."""

from types import SimpleNamespace

import pytest
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QTextBrowser

from quizeditor.gui.shell import shortcuts

# What macOS keeps for itself, or does in every text field. Meta is its Control key.
MACOS_OWN = {
    *("Ctrl+H", "Ctrl+Alt+H", "Ctrl+M", "Ctrl+Alt+M", "Ctrl+Alt+W", "Ctrl+Alt+D", "Ctrl+Shift+Q"),
    *("Ctrl+Tab", "Ctrl+`", "Ctrl+Space", "Ctrl+Alt+Space", "Ctrl+Alt+Esc", "Ctrl+,", "Ctrl+?"),
    *("Ctrl+Shift+3", "Ctrl+Shift+4", "Ctrl+Shift+5", "Ctrl+F5", "Ctrl+Alt+F5", "F11"),
    *("Ctrl+Shift+A", "Ctrl+Shift+L", "Ctrl+Shift+M", "Ctrl+Shift+Y"),
    *("Alt+Backspace", "Alt+Del", "Ctrl+Backspace", "Alt+PgUp", "Alt+PgDown"),
    *(
        f"{modifier}+{shift}{arrow}"
        for modifier in ("Alt", "Ctrl", "Meta")
        for shift in ("", "Shift+")
        for arrow in ("Up", "Down", "Left", "Right")
    ),
}


@pytest.fixture
def teacher_on(teacher, monkeypatch):
    def sit(platform):
        monkeypatch.setattr(shortcuts, "sys", SimpleNamespace(platform=platform))
        teacher.restart()
        teacher.write("One?\t1", "Two?\t2")
        return teacher

    return sit


def native(key):
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)


def test_no_key_is_one_of_macos_and_none_is_used_twice(teacher_on):
    actions = teacher_on("darwin").window.findChildren(QAction)
    ours = [key.toString() for action in actions for key in action.shortcuts()]
    assert "Ctrl+S" in ours
    assert set(ours) & {QKeySequence(key).toString() for key in MACOS_OWN} == set()
    # Italic in a text, and a picture elsewhere.
    assert {key for key in ours if ours.count(key) > 1} == {"Ctrl+I"}


@pytest.mark.parametrize(("platform", "undoes"), [("win32", 1), ("linux", 1), ("darwin", 0)])
def test_alt_backspace_undoes_except_on_macos(teacher_on, platform, undoes):
    teacher = teacher_on(platform)
    steps = teacher.document.history.index()
    teacher.press("Alt+Backspace")
    assert (teacher.document.history.index() < steps) == undoes


def test_questions_are_moved_and_deleted_with_a_macbooks_keys(teacher_on):
    teacher = teacher_on("darwin")
    teacher.press("Ctrl+Alt+Up")
    assert teacher.texts == ["Two?", "One?"]
    teacher.press("Backspace")  # In a text field.
    assert teacher.texts == ["Two?", "One?"]
    teacher.select(1)
    teacher.press("Backspace")
    assert teacher.texts == ["One?"]


@pytest.mark.parametrize(
    ("platform", "add", "replace", "symbols", "import_", "move_up"),
    [
        ("win32", "Ctrl+Enter", "Ctrl+H", "Ctrl+M", "Ctrl+Shift+M", "Alt+Up"),
        ("darwin", "Ctrl+Return", "Ctrl+Alt+F", "Ctrl+Alt+T", "Ctrl+Alt+O", "Ctrl+Alt+Up"),
    ],
)
def test_the_help_and_the_tooltips_name_the_true_keys(
    teacher_on, platform, add, replace, symbols, import_, move_up
):
    def read(dialog):
        pages.append(dialog.findChild(QTextBrowser).toPlainText())
        dialog.reject()

    teacher, pages = teacher_on(platform), []
    teacher.will(read)
    teacher.press("F1")
    assert f"{native(add)} starts the next question" in pages[0]
    names = {"Replace": replace, "Insert a symbol": symbols, "Import": import_, "Move up": move_up}
    tooltips = [action.toolTip() for _command, action in teacher.window.commands.all]
    for name, key in names.items():
        assert f"{native(key)}\n{name}\n" in pages[0]
        assert f"{name} ({native(key)})" in tooltips
