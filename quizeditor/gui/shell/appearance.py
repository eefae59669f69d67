"""The theme and the text size: the system's, unless the teacher chose otherwise."""

from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from quizeditor.gui import settings
from quizeditor.gui.widgets.theme import DARK, LIGHT, switch_to
from quizeditor.i18n import N_

THEMES = {"": N_("As the system"), "light": N_("Light"), "dark": N_("Dark")}
_SCHEMES = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
_TEXT_PERCENTS = (80, 90, 100, 110, 125, 150, 175, 200)
_Role = QPalette.ColorRole


def theme() -> str:
    chosen = settings.get("theme", "")
    return chosen if chosen in THEMES else ""


def set_theme(name: str) -> None:
    settings.put(theme=name)
    _apply_theme()


def _apply_theme() -> None:
    name = theme()
    QApplication.setPalette(QPalette())
    switch_to(DARK if name == "dark" else LIGHT)
    QGuiApplication.styleHints().setColorScheme(_SCHEMES.get(name, Qt.ColorScheme.Unknown))
    if name == "dark" and QApplication.palette().window().color().lightness() > 128:
        # Plain X11 and Windows 10 have no dark look for programs such as this.
        QApplication.setStyle("Fusion")
        QApplication.setPalette(_dark_palette())
        # Fusion draws their outline a little darker than the window, where it would not show.
        outlined = _dark_palette()
        outlined.setColor(_Role.Window, QColor("#d5d9de"))
        for kind in ("QCheckBox", "QRadioButton"):
            QApplication.setPalette(outlined, kind)  # type: ignore[arg-type]


def _dark_palette() -> QPalette:
    palette = QPalette(QColor("#44484e"), QColor("#383c41"))
    palette.setColor(_Role.Base, QColor("#1c1e21"))
    palette.setColor(_Role.Highlight, QColor("#3d8fe0"))
    palette.setColor(_Role.HighlightedText, QColor("#ffffff"))
    palette.setColor(_Role.PlaceholderText, QColor("#9aa0a8"))
    for role in (_Role.Text, _Role.ButtonText, _Role.WindowText):
        palette.setColor(role, QColor("#eceef0"))
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor("#7d838a"))
    return palette


def _text_percent() -> int:
    chosen = settings.get("text_percent", 100)
    return chosen if chosen in _TEXT_PERCENTS else 100


def step_text_size(steps: int) -> None:
    """Larger or smaller, or with 0 as the system has it."""
    position = _TEXT_PERCENTS.index(_text_percent()) + steps
    percent = _TEXT_PERCENTS[max(0, min(position, len(_TEXT_PERCENTS) - 1))]
    settings.put(text_percent=percent if steps else 100)
    _apply_text_size()


@cache
def _system_font() -> QFont:
    """As it was before the first change of size."""
    return QApplication.font()


def _apply_text_size() -> None:
    font = QFont(_system_font())
    font.setPointSizeF(max(font.pointSizeF(), 8) * _text_percent() / 100)
    QApplication.setFont(font)


def apply_saved() -> None:
    if theme():
        _apply_theme()
    if _text_percent() != 100:
        _apply_text_size()
