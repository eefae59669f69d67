"""Gives the current question a picture: by browsing, dropping or pasting."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from quizeditor.errors import QuizError, explain
from quizeditor.gui import settings
from quizeditor.gui.editor import questions
from quizeditor.gui.state.document import Document, Spot
from quizeditor.gui.widgets.messages import tell
from quizeditor.gui.widgets.waiting import wait_for
from quizeditor.i18n import _
from quizeditor.jobs.pictures import Incoming, bring_in, name_for
from quizeditor.media.pictures.formats import SUFFIXES
from quizeditor.model import Part, Picture, edits
from quizeditor.progress import Cancelled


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


class PictureFlow:
    def __init__(self, window: QWidget, document: Document) -> None:
        self._window, self._document = window, document

    def browse(self, part: Part) -> None:
        for path in choose_pictures(self._window, only_one=True):
            self.attach(Incoming(path.name, path), part)

    def attach(self, incoming: Incoming, part: Part) -> None:
        document = self._document
        try:
            arrived = wait_for(
                self._window,
                _("Preparing the picture…"),
                lambda _progress: bring_in(incoming, document.store),
            )
        except Cancelled:
            return
        except (QuizError, OSError) as error:
            tell(self._window, _("The picture was not added."), explain(error))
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

    def remove(self, part: Part) -> None:
        document = self._document
        question, row = document.question, document.row
        if question and row is not None and edits.picture_at(question, part):
            quiz = edits.put(document.quiz, row, edits.with_picture(question, part, None))
            snapshot = document.snapshot.with_pictures(quiz)
            document.apply(_("Remove a picture"), snapshot, Spot((question._id,), part))
