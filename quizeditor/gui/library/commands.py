"""The commands that lead to the teacher's other quizzes."""

from quizeditor.gui.editor.page import ADD_MENU, EMPTY_QUIZ
from quizeditor.gui.library.start_page import StartPage
from quizeditor.gui.shell.feature import Command, Feature, Submenu
from quizeditor.gui.shell.places import FILE, START_PAGE
from quizeditor.gui.shell.window import Window, has_quiz
from quizeditor.i18n import N_


def _set_up(window: Window) -> None:
    window.add_page(window.component(StartPage), lambda window: not has_quiz(window))


def _find_questions(window: Window) -> None:
    if has_quiz(window):
        from quizeditor.gui.library.finder.dialog import add_from_my_quizzes

        add_from_my_quizzes(window)
    elif page := window.component(StartPage).content:
        page.show_finder()


def _edit_folders(window: Window) -> None:
    from quizeditor.gui.library.folders import FoldersDialog

    FoldersDialog(window).ask()


LIBRARY = Feature(
    Submenu(
        N_("Recent quizzes"),
        lambda window: window.component(StartPage).recent_entries(),
        {FILE: 140},
    ),
    Command(N_("Folders of my quizzes…"), _edit_folders, {FILE: 145}),
    Command(
        N_("Questions from my quizzes…"),
        _find_questions,
        {FILE: 315, ADD_MENU: 925, EMPTY_QUIZ: 35, START_PAGE: 15},
        keys="F3",
        icon="search",
        summary=N_("Tick them, or draw them at random"),
    ),
    set_up=_set_up,
)
