"""The window's language: the system's, unless the teacher chose another."""

from PySide6.QtCore import QLocale

from quizeditor import i18n
from quizeditor.gui import settings
from quizeditor.gui.shell import qt_words


def chosen() -> str:
    """Empty for the system's."""
    code = settings.get("language", "")
    return code if code in i18n.LANGUAGES else ""


def choose(code: str) -> None:
    settings.put(language=code)
    apply(code)


def apply(code: str) -> None:
    i18n.set_language(code or _system_language())
    qt_words.apply(i18n.language())


def _system_language() -> str:
    # Qt also knows where no variable says, as on macOS.
    wishes = map(i18n.primary_language, QLocale.system().uiLanguages())
    return next((code for code in wishes if code in i18n.LANGUAGES), i18n.system_language())
