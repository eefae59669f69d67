"""The commands that write, find, reorder and preview questions."""

from functools import partial

from quizeditor.gui.editor import bulk, questions
from quizeditor.gui.editor.details import edit_details
from quizeditor.gui.editor.form.options import EDITED_KINDS
from quizeditor.gui.editor.page import (
    ABOVE_FORM,
    BELOW_LIST,
    BESIDE_TITLE,
    EMPTY_QUIZ,
    LIST_MENU,
    EditorPage,
)
from quizeditor.gui.editor.status import StatusBar
from quizeditor.gui.shell.feature import Command, Feature
from quizeditor.gui.shell.places import EDIT, FILE, HEADER, QUESTION, VIEW
from quizeditor.gui.shell.window import Window, has_question, has_quiz
from quizeditor.i18n import N_
from quizeditor.model import Kind
from quizeditor.model.kinds import class_of


def _set_up(window: Window) -> None:
    page = window.component(EditorPage)
    window.add_page(page, has_quiz, focus=page.list)
    window.setStatusBar(window.component(StatusBar))
    page.list.dropped_before.connect(partial(questions.move_before, window.document))


def _step(offset: int, window: Window) -> None:
    window.component(EditorPage).list.step(offset)


def _move(offset: int, window: Window) -> None:
    questions.move_by(window.document, window.component(EditorPage).list.rows.questions, offset)


def _select_all(window: Window) -> None:
    listed = window.component(EditorPage).list
    listed.setFocus()
    listed.selectAll()


def _search(window: Window) -> None:
    search = window.component(EditorPage).filters.search
    search.setFocus()
    search.selectAll()


def _show_symbols(window: Window) -> None:
    from quizeditor.gui.editor.symbols import show_symbols

    show_symbols(window)


def _present(window: Window, *, is_shuffled: bool = False) -> None:
    from quizeditor.gui.editor.presentation import present

    present(window, is_shuffled=is_shuffled)


def _can_become(kind: Kind, window: Window) -> bool:
    """Not if that would take away what the form cannot make again."""
    question = window.document.question
    if question is None or question.kind is kind:
        return question is not None
    return question.kind in EDITED_KINDS and not question.body.pictures()


def _kind_command(number: int, kind: Kind) -> Command:
    return Command(
        class_of(kind).title,
        lambda window: questions.set_kind(window.document, kind),
        {QUESTION: 200 + number, ABOVE_FORM: number},
        partial(_can_become, kind),
        f"Ctrl+{number}",
        chosen=lambda window: bool((shown := window.document.question) and shown.kind is kind),
    )


EDITOR = Feature(
    Command(
        N_("Quiz details…"),
        edit_details,
        {FILE: 610, BESIDE_TITLE: 10},
        has_quiz,
        icon="details",
        look="quiet",
    ),
    Command(
        N_("Undo"),
        lambda window: window.document.history.undo(),
        {EDIT: 110, HEADER: 110},
        lambda window: window.document.history.canUndo(),
        "Ctrl+Z; Alt+Backspace",
        icon="undo",
        history_step=lambda window: window.document.history.undoText(),
    ),
    Command(
        N_("Redo"),
        lambda window: window.document.history.redo(),
        {EDIT: 120, HEADER: 120},
        lambda window: window.document.history.canRedo(),
        "Ctrl+Shift+Z; Ctrl+Y",
        icon="redo",
        history_step=lambda window: window.document.history.redoText(),
    ),
    Command(N_("Select all questions"), _select_all, {EDIT: 240}, has_question, "Ctrl+A"),
    Command(N_("Search"), _search, {EDIT: 310}, has_quiz, "Ctrl+F", icon="search"),
    Command(N_("Replace…"), bulk.replace_all, {EDIT: 320}, has_quiz, "Ctrl+H"),
    Command(
        N_("Insert a symbol…"),
        _show_symbols,
        {EDIT: 330},
        has_question,
        "Ctrl+M",
        icon="symbol",
        short=N_("Symbols"),
    ),
    Command(
        N_("Add a question"),
        lambda window: questions.add(window.document),
        {QUESTION: 110, LIST_MENU: 10, BELOW_LIST: 10, EMPTY_QUIZ: 10},
        has_quiz,
        "Ctrl+Return; Ctrl+Enter",
        icon="add",
    ),
    Command(
        N_("Duplicate"),
        questions.duplicate,
        {QUESTION: 130, LIST_MENU: 60, BELOW_LIST: 20},
        has_question,
        "Ctrl+D",
        icon="duplicate",
    ),
    Command(
        N_("Delete"),
        lambda window: questions.delete(window.document),
        {QUESTION: 140, LIST_MENU: 65, BELOW_LIST: 30},
        has_question,
        "Del",
        icon="delete",
        has_global_keys=False,
    ),
    Command(
        N_("Set the topic…"), bulk.set_topic, {QUESTION: 150, LIST_MENU: 50}, has_question, "Ctrl+T"
    ),
    *(_kind_command(number, kind) for number, kind in enumerate(EDITED_KINDS, 1)),
    Command(
        N_("Tick or untick this choice"),
        lambda window: window.component(EditorPage).form.options.toggle_focused_choice(),
        {QUESTION: 290},
        has_question,
        "Ctrl+K",
    ),
    Command(
        N_("Move up"),
        partial(_move, -1),
        {QUESTION: 410, LIST_MENU: 70},
        has_question,
        "Alt+Up",
        icon="up",
    ),
    Command(
        N_("Move down"),
        partial(_move, 1),
        {QUESTION: 420, LIST_MENU: 75},
        has_question,
        "Alt+Down",
        icon="down",
    ),
    Command(N_("Move to…"), bulk.move_to, {QUESTION: 430, LIST_MENU: 80}, has_question, "Ctrl+G"),
    Command(
        N_("Previous question"), partial(_step, -1), {QUESTION: 440}, has_question, "Ctrl+PgUp"
    ),
    Command(N_("Next question"), partial(_step, 1), {QUESTION: 450}, has_question, "Ctrl+PgDown"),
    Command(
        N_("Preview"),
        _present,
        {VIEW: 110, HEADER: 220},
        has_question,
        "F5",
        icon="present",
        priority=2,
    ),
    Command(
        N_("Preview, shuffled"),
        partial(_present, is_shuffled=True),
        {VIEW: 120},
        has_question,
        "Shift+F5",
        icon="shuffle",
    ),
    Command(
        N_("Go to the message"),
        lambda window: window.banner.take_focus(),
        {VIEW: 130},
        has_quiz,
        "Ctrl+J",
    ),
    set_up=_set_up,
)
