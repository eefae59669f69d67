"""Where the teacher keeps her quizzes."""

import os
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from quizeditor.gui import settings
from quizeditor.gui.shell.window import Window
from quizeditor.i18n import _

# She may bring the folder from a computer on which the program spoke another language.
_FOLDER_NAMES = "My quizzes", "Moji kvizi", "I miei quiz", "Meine Quizze"


class NamedFolders(QObject):
    """The further folders whose quizzes she has asked to see in "My quizzes"."""

    changed = Signal()

    def __init__(self, window: Window) -> None:
        super().__init__(window)

    def all(self) -> list[Path]:
        return [Path(each) for each in settings.get("library_folders", []) if isinstance(each, str)]

    def add(self, folder: Path) -> None:
        self._put([*self.all(), folder])

    def remove(self, folder: Path) -> None:
        self._put([each for each in self.all() if each != folder])

    def _put(self, folders: list[Path]) -> None:
        settings.put(library_folders=list(dict.fromkeys(map(str, folders))))
        self.changed.emit()


def own_folders() -> list[Path]:
    """Where the folder for all her quizzes may be. It asks no disk, which might be slow."""
    remembered = settings.get("library_folder", "")
    usual = (settings.documents() / name for name in (_("My quizzes"), *_FOLDER_NAMES))
    return list(dict.fromkeys([*([Path(remembered)] if remembered else []), *usual]))


def library_folder() -> Path:
    """The folder for all her quizzes, which may not exist yet. It keeps its first language."""
    return next(filter(os.path.isdir, own_folders()), settings.documents() / _("My quizzes"))


def last_place() -> Path | None:
    """The folder in which a quiz last got a folder of its own."""
    place = settings.get("quiz_folder", "")
    return Path(place) if place else None


def remember_place(place: Path) -> None:
    settings.put(quiz_folder=str(place), open_folder=str(place))
    if place == library_folder().resolve():
        settings.put(library_folder=str(place))
