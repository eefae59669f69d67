"""Gives the current question a picture: by browsing, dropping or pasting."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from quizeditor.gui import settings
from quizeditor.gui.editor import questions
from quizeditor.gui.shell.window import Window
from quizeditor.gui.state.document import Document, Spot
from quizeditor.gui.widgets.banner import UNTIL_EDITED
from quizeditor.gui.widgets.waiting import attempt
from quizeditor.i18n import _
from quizeditor.jobs.pictures import Incoming, bring_in, name_for
from quizeditor.media.pictures.formats import SUFFIXES
from quizeditor.model import Kind, Part, Picture, edits


def choose_pictures(window: QWidget, *, only_one: bool = False) -> list[Path]:
    patterns = " ".join(f"*{suffix}" for suffix in SUFFIXES)
    usual = QStandardPaths.StandardLocation.PicturesLocation
    browse = QFileDialog.getOpenFileName if only_one else QFileDialog.getOpenFileNames
    chosen, _filter = browse(
        window,
        _("Choose a picture") if only_one else _("Choose pictures"),
        str(settings.last_folder("picture_folder", usual)),
        f"{_('Pictures')} ({patterns});;{_('All files')} (*)",
        options=QFileDialog.Option.HideNameFilterDetails,
    )
    paths = [Path(name) for name in ([chosen] if isinstance(chosen, str) else chosen) if name]
    if paths:
        settings.put(picture_folder=str(paths[0].parent))
    return paths


def attach_chosen(window: Window, part: Part = Part.IMAGE) -> None:
    for path in choose_pictures(window, only_one=True):
        attach(window, Incoming(path.name, path), part)


def attach(window: Window, incoming: Incoming, part: Part) -> None:
    document = window.document
    arrived = attempt(
        window,
        _("Preparing the picture…"),
        lambda _progress: bring_in(incoming, document.store),
        _("The picture was not added."),
    )
    if arrived is None:
        return
    if document.question is None:
        questions.add(document)
    name, stored = name_for(arrived, document.snapshot.files, document.names)
    question, row = document.question, document.row
    assert question is not None
    assert row is not None
    # The description stays: a new picture is most often a better one of the same thing.
    old = edits.picture_at(question, part) or Picture("")
    picture = Picture(name, old.alt, old.credit)
    quiz = edits.put(document.quiz, row, edits.with_picture(question, part, picture))
    snapshot = document.snapshot.with_pictures(quiz, {name: stored})
    if picture != old or name not in document.snapshot.files:
        document.apply(_("Add a picture"), snapshot, Spot((question._id,), part))
        if question.kind is Kind.SPOT and part is Part.IMAGE:
            text = _("The right place was marked in the old picture. Check it in the preview.")
            window.banner.tell("warning", text, subject=UNTIL_EDITED)


def remove(document: Document, part: Part) -> None:
    if (question := document.question) and edits.picture_at(question, part):
        document.remove_media(_("Remove a picture"), edits.with_picture(question, part, None), part)
