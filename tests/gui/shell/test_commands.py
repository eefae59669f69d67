"""The shell makes the menus, the header and the help's keys from what the features declare."""

from collections import Counter

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QTextBrowser, QToolButton

from quizeditor import Kind
from quizeditor.gui.editor.page import ADD_MENU, LIST_MENU
from quizeditor.gui.features import FEATURES
from quizeditor.gui.shell import language
from quizeditor.gui.shell.feature import Command, Entry, Feature, Submenu
from quizeditor.gui.shell.main_window import MainWindow
from quizeditor.gui.shell.places import HEADER, MENUS, VIEW
from quizeditor.gui.shell.window import has_question
from tests.support.teacher import action_of, opened_menus

COMMANDS = [command for feature in FEATURES for command in feature.commands]
LAYOUT = {
    "&File": "New quiz; Open…; Open a folder…; Recent quizzes; Folders of my quizzes…;"
    " Open the example"
    " | Save; Save as…; Earlier versions | Import…; Questions from my quizzes…;"
    " Add the questions of another quiz…"
    " | Export package…; Export like another package…; Export for another program…; Print…"
    " | Play in class…; Upload to a server…"
    " | Quiz details…; How the file was understood…; Convert to QuizEditor format"
    " | Check a package… | Close quiz; Quit",
    "&Edit": "Undo; Redo | Cut questions; Copy questions; Paste; Select all questions"
    " | Search; Replace…; Check the spelling…; Spelling options… | Next problem; Fix all",
    "&Insert": "Formula…; Chemistry…; Insert a symbol…; Make or undo a gap"
    " | Choose a picture…; Edit the picture…"
    " | Choose a sound…; Record a sound…; Play or stop the sound; Trim the sound…",
    "F&ormat": "Bold; Italic; Underline; Superscript; Subscript; Computer code;"
    " Clear the formatting"
    " | Tick or untick this choice; Move this choice or item up; Move this choice or item down",
    "&View": "Preview; Preview from this question; Preview, shuffled; Go to the message"
    " | Larger text; Smaller text; Usual text size | Theme; Language",
    "&Help": "How it works; About QuizEditor",
}


def listed(widget) -> str:
    texts = ("|" if each.isSeparator() else each.text() for each in widget.actions())
    return "; ".join(filter(None, texts)).replace("; |; ", " | ")


def header_of(teacher) -> str:
    return "; ".join(each.text() for each in teacher.editor.header.findChildren(QToolButton))


def menus_of(window) -> dict[str, str]:
    return {each.text(): listed(each.menu()) for each in window.menuBar().actions()}


def test_the_features_commands_interleave_in_the_menus_and_the_header(teacher):
    assert menus_of(teacher.window).items() > LAYOUT.items()
    assert header_of(teacher) == (
        "My quizzes; Quiz details; Save; Undo; Redo; Import; Preview; Print; Export package;"
        " Play in class"
    )
    assert listed(teacher.editor.list) == (
        "Add a question; Cut questions; Copy questions; Paste; Set the topic…; Confirm;"
        " Suggest wrong choices…; Make matching questions…; Ask the other way round…; Duplicate;"
        " Delete; Move up; Move down; Move to…; Preview from this question"
    )


def test_each_command_is_in_one_menu_and_shares_no_position():
    others = [each for each in COMMANDS if len(each.places.keys() & MENUS) != 1]
    assert [list(each.places) for each in others] == [[ADD_MENU]] * len(Kind)
    positions = Counter(position for each in COMMANDS for position in each.places.items())
    assert [position for position, count in positions.items() if count > 1] == []


class Counts(list):
    def __init__(self, window):
        super().__init__()


def count(window):
    window.component(Counts).append(len(window.document.quiz.questions))


def entries(window):
    return [
        Entry(f"{each} & more", window.component(Counts).clear) for each in window.component(Counts)
    ]


COUNTING = Feature(
    Command("Count", count, {VIEW: 115, HEADER: 900, LIST_MENU: 1}, has_question, "F9; F10"),
    Submenu("Counts", entries, {VIEW: 900}),
)


@pytest.fixture
def counter(teacher):
    """The teacher, at a window with one more feature."""
    assert teacher.window.close()
    teacher.window.deleteLater()
    teacher.sit_at(MainWindow([COUNTING, *FEATURES]))
    yield teacher
    language.apply("en")


def test_one_entry_puts_a_command_in_its_places_and_in_the_help(counter):
    def read(dialog):
        assert "F5\nPreview\nF9\nCount\n" in dialog.findChild(QTextBrowser).toPlainText()
        dialog.reject()

    view = menus_of(counter.window)["&View"]
    assert view.startswith("Preview; Count; Preview from this question;")
    assert view.endswith("Language | Counts")
    assert header_of(counter).endswith("Play in class; Count")
    assert listed(counter.editor.list).startswith("Count; Add a question")
    counter.will(read)
    counter.press("F1")


def test_a_command_runs_by_each_of_its_keys_while_it_is_enabled(counter):
    counter.press("F9", "Ctrl+N", "F9", "Ctrl+Return", "F10")
    assert counter.window.component(Counts) == [1, 2]


def test_a_submenu_lists_its_entries_anew(counter):
    menu = action_of(counter.window, "Counts").menu()
    counter.press("Ctrl+N", "F9")
    counter.choose("1 && more")
    opened_menus(counter.window)
    assert [(each.text(), each.isEnabled()) for each in menu.actions()] == [("None yet", False)]


def test_a_change_of_language_replaces_widgets_and_keeps_other_components(counter):
    counter.press("Ctrl+N", "F9")
    page = counter.editor
    counter.choose("Deutsch")
    counter.press("F9")
    assert counter.editor is not page
    assert counter.window.component(Counts) == [1, 1]


def test_quit_closes_the_window(teacher):
    teacher.write("One?\t1")
    teacher.will_click("Cancel")
    teacher.press("Ctrl+Q")
    assert teacher.window.isVisible()
    teacher.document.history.setClean()
    teacher.press("Ctrl+Q")
    assert not teacher.window.isVisible()


def test_a_tooltip_names_keys_only_where_there_are_some(teacher):
    assert action_of(teacher.window, "Quiz details…").toolTip() == "Quiz details"
    assert action_of(teacher.window, "Preview").toolTip() == "Preview (F5)"


def test_macos_may_not_move_a_submenus_entry_by_its_words(teacher):
    opened_menus(teacher.window)
    themes = action_of(teacher.window, "Theme").menu().actions()
    assert {each.menuRole() for each in themes} == {QAction.MenuRole.NoRole}
