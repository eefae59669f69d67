"""The commands that add and edit pictures."""

from functools import partial

from quizeditor.gui.editor.page import ADD_MENU, EMPTY_QUIZ, EditorPage
from quizeditor.gui.pictures.attaching import attach_chosen, choose_pictures, remove
from quizeditor.gui.shell.feature import Command, Feature
from quizeditor.gui.shell.places import QUESTION
from quizeditor.gui.shell.window import Window, has_question, has_quiz
from quizeditor.i18n import N_
from quizeditor.model import Part


def _set_up(window: Window) -> None:
    for part, field in window.component(EditorPage).form.pictures.items():
        field.browse_asked.connect(partial(attach_chosen, window, part))
        field.remove_asked.connect(partial(remove, window.document, part))
        field.edit_asked.connect(partial(_edit, window, part))


def _edit(window: Window, part: Part = Part.IMAGE) -> None:
    from quizeditor.gui.pictures.picture_editor.applying import edit_picture

    edit_picture(window, part)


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
        {QUESTION: 310},
        has_question,
        "Ctrl+I",
        icon="picture",
    ),
    Command(
        N_("Edit the picture…"),
        _edit,
        {QUESTION: 320},
        lambda window: bool((question := window.document.question) and question.image),
        "Ctrl+Shift+I",
    ),
    set_up=_set_up,
)
