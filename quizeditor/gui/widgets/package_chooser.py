"""Asks for a quiz's file."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from quizeditor.gui import settings
from quizeditor.i18n import _


def quiz_files_filter() -> str:
    return f"{_('Quizzes')} (*.xml *.zip);;{_('All files')} (*)"


def choose_package(window: QWidget, title: str) -> Path | None:
    chosen, _filter = QFileDialog.getOpenFileName(
        window, title, str(settings.last_folder("open_folder")), quiz_files_filter()
    )
    return Path(chosen) if chosen else None
