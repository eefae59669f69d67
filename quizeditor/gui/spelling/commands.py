"""The commands of spelling. All else is loaded only once a quiz is shown and the window rests."""

from functools import partial

from PySide6.QtCore import QTimer

from quizeditor.gui.shell.feature import Command, Feature
from quizeditor.gui.shell.places import EDIT, QUESTION
from quizeditor.gui.shell.window import Window, has_question, has_quiz
from quizeditor.i18n import N_

REST_MS = 400


def _set_up(window: Window) -> None:
    document = window.document
    timer = QTimer(window.statusBar(), singleShot=True, interval=REST_MS)
    timer.timeout.connect(partial(_start, window, timer))
    for signal in (document.was_reset, document.changed, document.selected):
        signal.connect(timer.start)
    window.closed.connect(timer.stop)
    if document.is_open:
        timer.start()


def _start(window: Window, timer: QTimer) -> None:
    if window.document.is_open and not window.document.is_partial:
        from quizeditor.gui.spelling.status import SpellingStatus

        timer.deleteLater()
        window.component(SpellingStatus)


def _check(window: Window) -> None:
    from quizeditor.gui.spelling.pass_dialog import PassDialog

    PassDialog(window).ask()


def _show_options(window: Window) -> None:
    from quizeditor.gui.spelling.options_dialog import OptionsDialog

    OptionsDialog(window, window).ask()


def _switch(window: Window, *, is_off: bool) -> None:
    from quizeditor.gui.spelling.deciding import switch_selected

    switch_selected(window, is_off=is_off)


def _is_left_out(window: Window) -> bool:
    question = window.document.question
    return question is not None and question._is_spelling_off


SPELLING = Feature(
    # F7 itself goes to the next question in doubt.
    Command(N_("Check the spelling…"), _check, {EDIT: 330}, has_quiz, "Ctrl+F7", icon="spelling"),
    Command(N_("Spelling options…"), _show_options, {EDIT: 340}, has_quiz),
    Command(
        N_("Leave out of the spelling check"),
        partial(_switch, is_off=True),
        {QUESTION: 190},
        has_question,
        visible=lambda window: not _is_left_out(window),
    ),
    Command(
        N_("Include in the spelling check"),
        partial(_switch, is_off=False),
        {QUESTION: 191},
        has_question,
        visible=_is_left_out,
    ),
    set_up=_set_up,
)
