"""Gives the current question a sound: by browsing, dropping or pasting."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog

from quizeditor.gui import settings
from quizeditor.gui.editor import questions
from quizeditor.gui.editor.card.writer import Writer
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.waiting import attempt
from quizeditor.i18n import _
from quizeditor.jobs.pictures import Arrived, Incoming, bring_in, name_for
from quizeditor.media.sounds.formats import NEW_SUFFIXES, has_sound_suffix
from quizeditor.model import Part, Question, Sound


def is_sound(path: Path) -> bool:
    """By its name. One that cannot be used counts too, so that the teacher is told why."""
    return has_sound_suffix(path.name) and not path.is_dir()


def attach_chosen(window: Window) -> None:
    patterns = " ".join(f"*{suffix}" for suffix in NEW_SUFFIXES)
    chosen, _filter = QFileDialog.getOpenFileName(
        window,
        _("Choose a sound"),
        str(settings.last_folder("sound_folder", QStandardPaths.StandardLocation.MusicLocation)),
        f"{_('Sounds')} ({patterns});;{_('All files')} (*)",
        options=QFileDialog.Option.HideNameFilterDetails,
    )
    if chosen:
        settings.put(sound_folder=str(Path(chosen).parent))
        attach(window, Path(chosen))


def attach(window: Window, path: Path) -> None:
    work = partial(bring_in, Incoming(path.name, path, is_sound=True), window.document.store)
    if arrived := attempt(window, _("Preparing the sound…"), work, _("The sound was not added.")):
        put(window, _("Add a sound"), arrived)


def put(window: Window, step: str, arrived: Arrived) -> None:
    """Makes it the current question's sound, in one undo step."""

    def change(question: Question) -> Question:
        # The description stays: a new sound is most often a better one of the same thing.
        return replace(question, sound=replace(question.sound or Sound(""), src=name))

    document, writer = window.document, window.component(Writer)
    if document.question is None:
        questions.add(document)
    name, stored = name_for(arrived, document.files, document.names)
    writer.offer({name: stored})
    writer.change(step, change, Part.SOUND)
