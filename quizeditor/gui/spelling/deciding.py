"""What the teacher can decide about a word, a question or the quiz. Each edit is one undo step."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from quizeditor.errors import QuizError, explain
from quizeditor.gui.editor.card.writer import Writer
from quizeditor.gui.editor.details import QUIZ_LANGUAGES
from quizeditor.gui.shell.window import Window
from quizeditor.gui.spelling.checker import Checker
from quizeditor.gui.state.document import Spot
from quizeditor.gui.widgets.messages import tell
from quizeditor.i18n import _
from quizeditor.model import Part, Quiz, edits
from quizeditor.model.quiz import Spelling
from quizeditor.spelling.correcting import Corrected, Typo
from quizeditor.text.cleaning import abridged


def language_name(tag: str) -> str:
    """In that language itself."""
    return QUIZ_LANGUAGES.get(tag) or QLocale(tag).nativeLanguageName().capitalize() or tag


def _apply(window: Window, step: str, quiz: Quiz, spot: Spot | None = None) -> bool:
    document = window.document
    if is_changed := quiz != document.quiz:
        document.apply(step, document.snapshot.with_quiz(quiz), spot)
    return is_changed


def correct(window: Window, typo: Typo, corrected: Corrected) -> bool:
    """Whether anything was changed."""
    ids = () if typo.row is None else (window.document.questions[typo.row]._id,)
    spot = Spot(ids, typo.text.part, typo.text.item)
    return _apply(window, _("Correct the spelling"), corrected.quiz, spot)


def refusal(corrected: Corrected) -> str:
    """Why some questions were not changed, if there are any."""
    numbers = abridged([row + 1 for row in corrected.refused_rows], 8)
    text = _(
        "Not changed in question no. {numbers}: a wrong choice would read the same as the right "
        "answer. Check which choice is ticked."
    )
    return numbers and text.format(numbers=numbers)


def decide(window: Window, step: str, spelling: Spelling) -> None:
    _apply(window, step, replace(window.document.quiz, _spelling=spelling))


def ignore(window: Window, word: str) -> None:
    old = window.document.details._spelling
    decide(window, _("Ignore in this quiz"), old._replace(ignored=(*old.ignored, word)))


def set_language(window: Window, language: str) -> None:
    quiz = edits.with_language(window.document.quiz, language)
    _apply(window, _("Change the quiz's details"), quiz)


def switch_selected(window: Window, *, is_off: bool) -> None:
    step = _("Leave out of the spelling check") if is_off else _("Include in the spelling check")
    change = partial(replace, _is_spelling_off=is_off)
    window.component(Writer).change_selected(step, change, Part.SPELLING)


def edit_my_words(window: Window, parent: QWidget, edit: Callable[[], object]) -> bool:
    """Whether it worked. If not, she is told why."""
    try:
        edit()
    except (QuizError, OSError) as error:
        tell(parent, _("Your own words could not be saved."), explain(error))
        return False
    window.component(Checker).read_my_words()
    return True
