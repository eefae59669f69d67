"""The commands that only a quiz in another program's format has."""

from functools import partial

from quizeditor.gui.dialects.converting import convert_to_ours, correct_reading
from quizeditor.gui.editor.page import EditorPage
from quizeditor.gui.shell.feature import Command, Feature
from quizeditor.gui.shell.places import FILE
from quizeditor.gui.shell.window import Window
from quizeditor.i18n import N_


def _set_up(window: Window) -> None:
    window.component(EditorPage).reading_asked.connect(partial(correct_reading, window))


def _is_dialect(window: Window) -> bool:
    return window.document.revision.rest.dialect is not None


CORRECT_READING = Command(
    N_("How the file was understood…"), correct_reading, {FILE: 620}, visible=_is_dialect
)
DIALECTS = Feature(
    CORRECT_READING,
    Command(N_("Convert to QuizEditor format"), convert_to_ours, {FILE: 630}, visible=_is_dialect),
    set_up=_set_up,
)
