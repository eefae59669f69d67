"""Makes a quiz of the chosen questions, or adds them to the open one as one undo step."""

from functools import partial

from PySide6.QtWidgets import QWidget

from quizeditor.gui.editor import questions
from quizeditor.gui.editor.card import doubts
from quizeditor.gui.files.open_quiz import open_path
from quizeditor.gui.library.finder.ticks import Ticks
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.banner import UNTIL_EDITED
from quizeditor.gui.widgets.messages import ask, show_list, tell
from quizeditor.gui.widgets.waiting import attempt
from quizeditor.i18n import _, counted, format_number, language
from quizeditor.library.gathering import Gathered, gather, questions_for
from quizeditor.library.searching import Hit
from quizeditor.model import Quiz
from quizeditor.storage.snapshot import Snapshot
from quizeditor.text.names import NamePool

_MOST_TOLD = 5


def fetch_ticked(window: Window, parent: QWidget) -> Gathered | None:
    """None if nothing is to be added. The teacher then knows why, and keeps her ticks."""
    ticks = window.component(Ticks)
    hits = ticks.hits
    document, failure = window.document, _("No questions were added.")
    pool = document.names if document.is_open else NamePool([])
    work = partial(gather, hits, document.snapshot, pool, document.store)
    gathered = attempt(parent, _("Adding questions…"), work, failure)
    if gathered is None:
        return None
    causes = "\n\n".join(gathered.troubles[:_MOST_TOLD])
    if not gathered.taken.questions:
        tell(parent, failure, "\n\n".join(filter(None, [causes, _repeats(gathered)])))
        return None
    if gathered.lost:
        text = _("Some of the ticked questions cannot be fetched: {count} of {total}.")
        text = text.format(count=format_number(gathered.lost), total=format_number(len(hits)))
        if not ask(parent, text, causes, _("Go on without them")):
            return None
    ticks.clear()
    return gathered


def start_quiz(window: Window, gathered: Gathered) -> None:
    """It takes its title from their topic, if they all have the same."""
    new, files = gathered.taken
    topics = {each.topic for each in new}
    title = topics.pop() if len(topics) == 1 else ""
    quiz = Quiz(title, tuple(new), lang=gathered.lang or language())
    window.document.reset(Snapshot(quiz, files), is_unsaved=True)
    _report(window, gathered)


def add_to_quiz(window: Window, gathered: Gathered) -> None:
    questions.insert(window.document, _("Add questions"), *gathered.taken, at_end=True)
    _report(window, gathered)


def open_quiz_of(window: Window, hit: Hit) -> None:
    """At that question."""
    open_path(window, hit.path)
    document = window.document
    if document.place == hit.path and (found := questions_for([hit], document.snapshot)):
        document.select([found[hit]._id])


def _repeats(gathered: Gathered) -> str:
    count = gathered.duplicates
    text = counted("{count} duplicate was left out.", "{count} duplicates were left out.", count)
    return text if count else ""


def _report(window: Window, gathered: Gathered) -> None:
    new, troubles = gathered.taken.questions, gathered.troubles
    sentences, offers = [questions.added(len(new)), _repeats(gathered)], {}
    if troubles:
        sentences.append(_("Some could not be fetched."))
        offers = {_("Show why"): partial(show_list, window, _("Left out"), troubles)}
    text, icon_name = " ".join(filter(None, sentences)), "warning" if troubles else "done"
    doubts.tell(window, new, icon_name, text, offers, subject="" if troubles else UNTIL_EDITED)
