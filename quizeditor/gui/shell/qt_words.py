"""Qt's own words: standard buttons, context menus, its file dialog and the names of keys."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QTranslator

from quizeditor.locations import PACKAGE


def apply(code: str) -> None:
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
