"""Gives the current question, or one of its tiles, a picture: by browsing, dropping or pasting."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QWidget

from quizeditor.errors import QuizError, explain
from quizeditor.gui import settings
from quizeditor.gui.editor import questions
from quizeditor.gui.editor.card.answers.tile import Tile
from quizeditor.gui.editor.card.writer import Writer
from quizeditor.gui.editor.page import EditorPage
from quizeditor.gui.shell.window import Window
from quizeditor.gui.state.document import Spot
from quizeditor.gui.widgets.banner import UNTIL_EDITED
from quizeditor.gui.widgets.file_dialogs import choose_files
from quizeditor.gui.widgets.messages import tell
from quizeditor.gui.widgets.waiting import attempt
from quizeditor.i18n import _
from quizeditor.jobs.pictures import Incoming, bring_in_all
from quizeditor.media.pictures.formats import SUFFIXES
from quizeditor.model import Kind, Part, Picture, Question, edits

Target = Part | Tile


def choose_pictures(window: QWidget, *, only_one: bool = False) -> list[Path]:
    folder = settings.last_folder(
        "picture_folder", QStandardPaths.StandardLocation.PicturesLocation
    )
    title = _("Choose a picture") if only_one else _("Choose pictures")
    if paths := choose_files(window, title, folder, _("Pictures"), SUFFIXES, only_one=only_one):
        settings.put(picture_folder=str(paths[0].parent))
    return paths


def attach_chosen(window: Window, target: Target | None = None) -> None:
    """Several may be chosen for a tile: the others go to the tiles after it."""
    target = target or window.component(EditorPage).form.picture_target()
    if paths := choose_pictures(window, only_one=isinstance(target, Part)):
        attach(window, [Incoming(path.name, path) for path in paths], target)


def attach(window: Window, incoming: Sequence[Incoming], target: Target) -> None:
    document, failure = window.document, _("The picture was not added.")
    files = dict(document.files)
    work = partial(bring_in_all, incoming, files, document.names, document.store)
    results = attempt(window, _("Preparing the picture…"), work, failure) or ()
    if names := [each for each in results if isinstance(each, str)]:
        if document.question is None:
            questions.add(document)
        window.component(Writer).offer({name: files[name] for name in names})
        if isinstance(target, Tile):
            target.pictures_given.emit(list(map(Picture, names)))
        else:
            _put(window, names[0], target)
    if errors := [explain(each) for each in results if isinstance(each, QuizError)]:
        tell(window, failure, "\n".join(errors))


def _put(window: Window, name: str, part: Part) -> None:
    def change(question: Question) -> Question:
        # The description stays: a new picture is most often a better one of the same thing.
        old = edits.picture_at(question, part) or Picture("")
        return edits.with_picture(question, part, replace(old, src=name))

    old, writer = window.document.question, window.component(Writer)
    write = writer.change if part is Part.IMAGE else writer.change_selected
    write(_("Add a picture"), change, part)
    if old and old.answer_image and old.image and old.image.src != name and part is Part.IMAGE:
        text = _("The answer picture is still the old one. Check that it fits the new picture.")
        window.banner.tell("warning", text, subject=UNTIL_EDITED)
    if old and old.kind is Kind.SPOT and part is Part.IMAGE:
        if old.image and old.image.src != name and old.body.is_finished(old.text, old.image):
            text = _("The right place was marked in the old picture. Check that it still fits.")
            window.banner.tell("warning", text, subject=UNTIL_EDITED)
        window.document.point_at(Spot(part=Part.ANSWERS))
