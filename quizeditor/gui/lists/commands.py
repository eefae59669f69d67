"""The commands that make more of a list, and the banner's offer of them when one has arrived."""

from collections.abc import Callable, Sequence
from functools import partial

from quizeditor.gui.editor.page import LIST_MENU
from quizeditor.gui.shell.feature import Command, Feature
from quizeditor.gui.shell.places import BELOW_CHOICES, QUESTION
from quizeditor.gui.shell.window import Window, has_question
from quizeditor.i18n import N_, _
from quizeditor.model import Kind, Question

_FEWEST_IN_A_LIST = 4


def _suggest(window: Window) -> None:
    from quizeditor.gui.lists import converting

    converting.suggest_wrong_choices(window)


def _match(window: Window) -> None:
    from quizeditor.gui.lists import converting

    converting.make_matching(window)


def _reverse(window: Window) -> None:
    from quizeditor.gui.lists import converting

    converting.reverse(window)


_SUGGEST = Command(
    N_("Suggest wrong choices…"),
    _suggest,
    {QUESTION: 310, LIST_MENU: 56, BELOW_CHOICES: 10},
    has_question,
    "Ctrl+Shift+K",
)
_MATCH = Command(
    N_("Make matching questions…"),
    _match,
    {QUESTION: 320, LIST_MENU: 57},
    lambda window: len(window.document.selection) > 1,
    "Ctrl+Shift+J",
)
_REVERSE = Command(
    N_("Ask the other way round…"),
    _reverse,
    {QUESTION: 330, LIST_MENU: 58},
    has_question,
    "Ctrl+Shift+T",
)
LISTS = Feature(_SUGGEST, _MATCH, _REVERSE)


def offers_for(window: Window, new: Sequence[Question]) -> dict[str, Callable[[], object]]:
    """The banner's buttons for questions that have just come in, if they are mostly a list."""
    listed = sum(each.kind is Kind.OPEN and bool(each.right_answers) for each in new)
    if listed < _FEWEST_IN_A_LIST or 2 * listed < len(new):
        return {}
    ids = [each._id for each in new]
    commands = [_SUGGEST] if all(each.sound for each in new) else [_SUGGEST, _MATCH]
    return {_(each.words): partial(_run_on, window, ids, each) for each in commands}


def _run_on(window: Window, ids: Sequence[int], command: Command) -> None:
    """She may have looked at other questions meanwhile, or deleted some."""
    document = window.document
    if present := [document.questions[row]._id for row in document.questions.rows_of(ids)]:
        document.select(present)
        command.run(window)
