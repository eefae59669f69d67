"""Where the teacher keeps her quizzes."""

import os
from pathlib import Path

from quizeditor.gui import settings
from quizeditor.i18n import _


def library_folder() -> Path:
    """The folder for all her quizzes, which may not exist yet. It keeps its first language."""
    remembered = settings.get("library_folder", "")
    if remembered and os.path.isdir(remembered):  # noqa: PTH112 - never raises
        return Path(remembered)
    return settings.documents() / _("My quizzes")


def last_place() -> Path | None:
    """The folder in which a quiz last got a folder of its own."""
    place = settings.get("quiz_folder", "")
    return Path(place) if place else None


def remember_place(place: Path) -> None:
    settings.put(quiz_folder=str(place), open_folder=str(place))
    if place == library_folder().resolve():
        settings.put(library_folder=str(place))
