"""The commands that add and edit pictures."""

from functools import partial

from quizeditor.gui.editor.card.tools import CARD_TOOLS
from quizeditor.gui.editor.page import ADD_MENU, EMPTY_QUIZ, EditorPage
from quizeditor.gui.pictures.attaching import Target, attach_chosen, choose_pictures
from quizeditor.gui.shell.feature import Command, Feature
from quizeditor.gui.shell.places import INSERT, QUESTION
from quizeditor.gui.shell.window import Window, has_question, has_quiz
from quizeditor.i18n import N_
from quizeditor.model import Part
from quizeditor.model.question import pictures_of


def _set_up(window: Window) -> None:
    requests = window.component(EditorPage).form.requests
    requests.browse.connect(partial(attach_chosen, window))
    requests.edit_picture.connect(partial(_edit, window))


def _edit(window: Window, target: Target | None = None) -> None:
    """By default the picture of the tile that has the cursor, or else the question's."""
    from quizeditor.gui.pictures.picture_editor.applying import edit_picture

    target = target or window.component(EditorPage).form.picture_target()
    if isinstance(target, Part):
        edit_picture(window, target)
    elif target.option.image:
        edit_picture(window, Part.OPTION_IMAGE, target.item)
    else:
        edit_picture(window, Part.IMAGE)


def _add_many(window: Window) -> None:
    from quizeditor.gui.pictures.many_pictures import add_many

    if paths := choose_pictures(window):
        add_many(window, paths)


PICTURES = Feature(
    Command(
        N_("Add a question for each picture…"),
        _add_many,
        {QUESTION: 120, ADD_MENU: 910, EMPTY_QUIZ: 20},
        has_quiz,
        icon="picture",
    ),
    Command(
        N_("Choose a picture…"),
        attach_chosen,
        {INSERT: 210, CARD_TOOLS: 40},
        has_question,
        "Ctrl+Shift+P; Ctrl+I",
        icon="picture",
        short=N_("Picture"),
        priority=2,
    ),
    Command(
        N_("Edit the picture…"),
        _edit,
        {INSERT: 220},
        lambda window: bool((question := window.document.question) and pictures_of(question)),
        "Ctrl+Shift+I",
    ),
    set_up=_set_up,
)
