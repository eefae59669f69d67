"""The theme and the text size: the system's, unless the teacher chose otherwise."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from quizeditor.gui import settings
from quizeditor.gui.widgets import style
from quizeditor.gui.widgets.theme import DARK, HIGH_CONTRAST, LIGHT, switch_to
from quizeditor.i18n import N_

THEMES = {"": N_("As the system"), LIGHT: N_("Light"), DARK: N_("Dark")}
_SCHEMES = {LIGHT: Qt.ColorScheme.Light, DARK: Qt.ColorScheme.Dark}
_TEXT_PERCENTS = (80, 90, 100, 110, 125, 150, 175, 200)
_LEAST_POINTS = 10


def theme() -> str:
    chosen = settings.get("theme", "")
    return chosen if chosen in THEMES else ""


def set_theme(name: str) -> None:
    settings.put(theme=name)
    _appearance().refresh()


def _text_percent() -> int:
    chosen = settings.get("text_percent", 100)
    return chosen if chosen in _TEXT_PERCENTS else 100


def step_text_size(steps: int) -> None:
    """Larger or smaller, or with 0 the usual size."""
    position = _TEXT_PERCENTS.index(_text_percent()) + steps
    percent = _TEXT_PERCENTS[max(0, min(position, len(_TEXT_PERCENTS) - 1))]
    settings.put(text_percent=percent if steps else 100)
    _appearance().refresh()


@contextmanager
def applied_around() -> Iterator[None]:
    """Sets the font and the colours before widgets are built, and the style sheet after.

    Under a sheet Qt styles a widget anew each time that it, or what holds it, is put in a layout,
    which makes building the window three times as slow.
    """
    _appearance().refresh(has_sheet=False)
    try:
        yield
    finally:
        _appearance().refresh()


def _wants_high_contrast() -> bool:
    hints = QGuiApplication.styleHints()
    if hasattr(hints, "accessibility"):
        return hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast
    # Before 6.10, Qt only tells by calling Windows neither light nor dark.
    return QGuiApplication.platformName() == "windows" and (
        hints.colorScheme() == Qt.ColorScheme.Unknown
    )


class _Appearance:
    """Follows the settings when it is told to, and the system by itself."""

    def __init__(self) -> None:
        self._application = cast(QApplication, QApplication.instance())
        self._system_font = QApplication.font()
        self._applied: tuple[str, int] | None = None
        self._is_applying = False
        # Or a widget would not inherit its parent's font and palette.
        QApplication.setAttribute(Qt.ApplicationAttribute.AA_UseStyleSheetPropagationInWidgetStyles)
        hints = QGuiApplication.styleHints()
        hints.colorSchemeChanged.connect(lambda: self.refresh())
        if hasattr(hints, "accessibility"):
            hints.accessibility().contrastPreferenceChanged.connect(lambda: self.refresh())

    def refresh(self, *, has_sheet: bool = True) -> None:
        if self._is_applying:
            return
        self._is_applying = True
        try:
            name, percent = wanted = self._ask_for_theme(), _text_percent()
            # A widget under a style sheet would keep its old font and colours.
            if wanted != self._applied or not has_sheet:
                self._application.setStyleSheet("")
            if wanted != self._applied:
                self._applied = wanted
                self._apply(name, percent)
            if has_sheet and name != HIGH_CONTRAST and not self._application.styleSheet():
                self._application.setStyleSheet(style.sheet())
        finally:
            self._is_applying = False

    def _ask_for_theme(self) -> str:
        """Also tells the system, which paints the title bar and its own dialogs."""
        hints = QGuiApplication.styleHints()
        chosen = HIGH_CONTRAST if _wants_high_contrast() else theme()
        hints.setColorScheme(_SCHEMES.get(chosen, Qt.ColorScheme.Unknown))
        return chosen or (DARK if hints.colorScheme() == Qt.ColorScheme.Dark else LIGHT)

    def _apply(self, name: str, percent: int) -> None:
        font = QFont(self._system_font)
        font.setPointSizeF(max(font.pointSizeF(), _LEAST_POINTS) * percent / 100)
        QApplication.setFont(font)
        switch_to(name)
        QApplication.setPalette(QPalette() if name == HIGH_CONTRAST else style.palette())


@cache
def _appearance() -> _Appearance:
    return _Appearance()
