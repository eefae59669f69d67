"""The window's language: the system's, unless the teacher chose another."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from quizeditor import i18n
from quizeditor.gui import settings
from quizeditor.locations import PACKAGE


def chosen() -> str:
    """Empty for the system's."""
    code = settings.get("language", "")
    return code if code in i18n.LANGUAGES else ""


def choose(code: str) -> None:
    settings.put(language=code)
    apply(code)


def apply(code: str) -> None:
    i18n.set_language(code or _system_language())
    _translate_qt(i18n.language())


def _system_language() -> str:
    # Qt also knows where no variable says, as on macOS.
    wishes = map(i18n.primary_language, QLocale.system().uiLanguages())
    return next((code for code in wishes if code in i18n.LANGUAGES), i18n.system_language())


def _translate_qt(code: str) -> None:
    """Its standard buttons, context menus and file dialog, and the names of keys."""
    application = QCoreApplication.instance()
    if application is None:
        return
    name = "qt_words"
    translator = application.findChild(QTranslator, name) or QTranslator(application)
    translator.setObjectName(name)
    application.removeTranslator(translator)
    # Qt brings German and Italian, but no Slovenian.
    folders = (
        PACKAGE / "locale" / code,
        QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath),
    )
    if code != "en" and any(translator.load(f"qtbase_{code}", str(each)) for each in folders):
        application.installTranslator(translator)
