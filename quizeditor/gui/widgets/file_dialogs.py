"""Asks for a quiz's file, or for a file to write."""

from collections.abc import Iterable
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


def choose_target(parent: QWidget, title: str, usual: Path, kind: str) -> Path | None:
    """A name that is typed without a suffix gets that of `usual`."""
    dialog = QFileDialog(parent, title, str(usual), f"{kind} (*{usual.suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(usual.suffix)
    names = dialog.selectedFiles() if dialog.exec() else []
    dialog.deleteLater()
    return Path(names[0]) if names else None


def choose_files(
    parent: QWidget, title: str, folder: Path, kind: str, suffixes: Iterable[str], *, only_one: bool
) -> list[Path]:
    patterns = " ".join(f"*{suffix}" for suffix in suffixes)
    browse = QFileDialog.getOpenFileName if only_one else QFileDialog.getOpenFileNames
    chosen, _filter = browse(
        parent,
        title,
        str(folder),
        f"{kind} ({patterns});;{_('All files')} (*)",
        options=QFileDialog.Option.HideNameFilterDetails,
    )
    return [Path(name) for name in ([chosen] if isinstance(chosen, str) else chosen) if name]
