"""Cut, Copy and Paste of questions, and drops. A text field keeps these keys for its own text."""

from functools import partial

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication

from quizeditor.gui.editor.page import LIST_MENU, EditorPage
from quizeditor.gui.pictures.attaching import Target
from quizeditor.gui.shell.feature import Command, Feature
from quizeditor.gui.shell.places import EDIT
from quizeditor.gui.shell.window import Window, has_question
from quizeditor.i18n import N_
from quizeditor.model import Part


def _set_up(window: Window) -> None:
    window.component(EditorPage).form.requests.given.connect(partial(_take, window))


def _copy(window: Window, *, is_cut: bool = False) -> None:
    from quizeditor.gui.pasting.copying import copy

    copy(window, is_cut=is_cut)


def _paste(window: Window) -> None:
    target = window.component(EditorPage).form.picture_target()
    _take(window, QApplication.clipboard().mimeData(), target)


def _take(window: Window, mime: QMimeData, target: Target = Part.IMAGE) -> None:
    from quizeditor.gui.pasting.incoming import take

    take(window, mime, target)


PASTING = Feature(
    Command(
        N_("Cut questions"),
        partial(_copy, is_cut=True),
        {EDIT: 210, LIST_MENU: 20},
        has_question,
        "Ctrl+X",
    ),
    Command(N_("Copy questions"), _copy, {EDIT: 220, LIST_MENU: 30}, has_question, "Ctrl+C"),
    Command(N_("Paste"), _paste, {EDIT: 230, LIST_MENU: 40}, keys="Ctrl+V; Shift+Ins"),
    set_up=_set_up,
    on_drop=_take,
)
