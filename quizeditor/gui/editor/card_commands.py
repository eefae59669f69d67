"""The commands that work on the card: kinds, marks, formulas, gaps, and the order of options."""

from collections.abc import Callable
from functools import partial

from quizeditor.gui.editor import questions
from quizeditor.gui.editor.card.form import QuestionForm
from quizeditor.gui.editor.card.kinds import make_gap, set_kind
from quizeditor.gui.editor.card.text.inserting import edit_formula
from quizeditor.gui.editor.card.text.rich_field import RichField
from quizeditor.gui.editor.card.tools import CARD_TOOLS, MARK_TOOLS
from quizeditor.gui.editor.page import ADD_MENU, EditorPage
from quizeditor.gui.shell.feature import Command, Feature
from quizeditor.gui.shell.places import FORMAT, INSERT, QUESTION
from quizeditor.gui.shell.window import Window, has_question, has_quiz
from quizeditor.i18n import N_
from quizeditor.model import Kind
from quizeditor.model.content import LOWERED, RAISED, Mark
from quizeditor.model.kinds.body import TITLES


def _form(window: Window) -> QuestionForm:
    return window.component(EditorPage).form


def _in_field(act: Callable[[RichField], object]) -> Callable[[Window], None]:
    def run(window: Window) -> None:
        if field := _form(window).field():
            act(field)
        _form(window).show_look()

    return run


def _look(position: int, words: str, look: Mark | str, keys: str, icon: str) -> Command:
    def toggle(field: RichField) -> None:
        field.toggle_mark(look) if isinstance(look, Mark) else field.toggle_shift(look)

    places = {FORMAT: 100 + position, MARK_TOOLS: position}
    # Outside a text, the key of italic chooses a picture.
    is_global = look is not Mark.ITALIC
    return Command(
        words, _in_field(toggle), places, has_question, keys, icon, has_global_keys=is_global
    )


def _show_symbols(window: Window) -> None:
    from quizeditor.gui.editor.symbols import show_symbols

    show_symbols(window)


def _is_of_kind(kind: Kind, window: Window) -> bool:
    return bool((question := window.document.question) and question.kind is kind)


def _kind_commands(number: int, kind: Kind) -> tuple[Command, Command]:
    """One changes the selected questions, and the other adds one."""
    return (
        Command(
            TITLES[kind],
            partial(set_kind, kind=kind),
            {QUESTION: 200 + number},
            has_question,
            f"Ctrl+{number}",
            chosen=partial(_is_of_kind, kind),
        ),
        Command(
            TITLES[kind],
            lambda window: questions.add(window.document, kind),
            {ADD_MENU: 100 + number},
            has_quiz,
            icon=f"kind-{kind}",
        ),
    )


CARD = Feature(
    *(each for number, kind in enumerate(Kind, 1) for each in _kind_commands(number, kind)),
    _look(1, N_("Bold"), Mark.BOLD, "Ctrl+B", "bold"),
    _look(2, N_("Italic"), Mark.ITALIC, "Ctrl+I", "italic"),
    _look(3, N_("Underline"), Mark.UNDERLINED, "Ctrl+U", "underline"),
    _look(4, N_("Superscript"), RAISED, "Ctrl+.", "raised"),
    _look(5, N_("Subscript"), LOWERED, "Ctrl+,", "lowered"),
    Command(
        N_("Computer code"),
        _in_field(lambda field: field.toggle_mark(Mark.CODE)),
        {FORMAT: 160},
        has_question,
    ),
    Command(
        N_("Clear the formatting"),
        _in_field(RichField.clear_marks),
        {FORMAT: 170},
        has_question,
        "Ctrl+Space",
    ),
    Command(
        N_("Formula…"),
        _in_field(edit_formula),
        {INSERT: 110, CARD_TOOLS: 10},
        has_question,
        "Ctrl+Shift+F; Alt+=",
        icon="formula",
        priority=3,
    ),
    Command(
        N_("Chemistry…"),
        _in_field(partial(edit_formula, is_chemistry=True)),
        {INSERT: 120, CARD_TOOLS: 20},
        has_question,
        "Ctrl+Shift+H",
        icon="chemistry",
        priority=1,
    ),
    Command(
        N_("Insert a symbol…"),
        _show_symbols,
        {INSERT: 130, CARD_TOOLS: 30},
        has_question,
        "Ctrl+M",
        icon="symbol",
        short=N_("Symbols"),
    ),
    Command(
        N_("Make or undo a gap"),
        lambda window: make_gap(window, _form(window).text),
        {INSERT: 140},
        has_question,
        "Ctrl+Shift+G",
        icon="kind-gaps",
    ),
    Command(
        N_("Tick or untick this choice"),
        lambda window: _form(window).answers.tick_focused(),
        {FORMAT: 210},
        has_question,
        "Ctrl+K",
    ),
    Command(
        N_("Move this choice or item up"),
        lambda window: _form(window).answers.move_focused(-1),
        {FORMAT: 220},
        has_question,
        "Ctrl+Shift+Up",
    ),
    Command(
        N_("Move this choice or item down"),
        lambda window: _form(window).answers.move_focused(1),
        {FORMAT: 230},
        has_question,
        "Ctrl+Shift+Down",
    ),
)
