"""Gives the current question a sound: by browsing, dropping or pasting."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths

from quizeditor.gui import settings
from quizeditor.gui.editor import questions
from quizeditor.gui.editor.card.writer import Writer
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.file_dialogs import choose_files
from quizeditor.gui.widgets.waiting import attempt
from quizeditor.i18n import _
from quizeditor.jobs.pictures import Arrived, Incoming, bring_in, name_for
from quizeditor.media.sounds.formats import NEW_SUFFIXES, has_sound_suffix
from quizeditor.model import Part, Question, Sound


def is_sound(path: Path) -> bool:
    """By its name. One that cannot be used counts too, so that the teacher is told why."""
    return has_sound_suffix(path.name) and not path.is_dir()


def choose_sounds(window: Window, *, only_one: bool = False) -> list[Path]:
    folder = settings.last_folder("sound_folder", QStandardPaths.StandardLocation.MusicLocation)
    title = _("Choose a sound") if only_one else _("Choose sounds")
    if paths := choose_files(window, title, folder, _("Sounds"), NEW_SUFFIXES, only_one=only_one):
        settings.put(sound_folder=str(paths[0].parent))
    return paths


def attach_chosen(window: Window) -> None:
    for path in choose_sounds(window, only_one=True):
        attach(window, path)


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
