"""Lets the command line paint text, which in Qt needs an application object but no display."""

import sys
import threading

from PySide6.QtCore import QLoggingCategory
from PySide6.QtGui import QGuiApplication

_application: QGuiApplication | None = None


def ensure_application() -> None:
    global _application
    if QGuiApplication.instance() is not None:
        return
    if threading.current_thread() is not threading.main_thread():
        raise RuntimeError("Qt must be started on the main thread")
    # On Windows and macOS only the native platform finds the system's fonts.
    platform = {"win32": "windows", "darwin": "cocoa"}.get(sys.platform, "offscreen")
    # Qt would complain of every font that lacks a script. `letters` says it once, and plainly.
    QLoggingCategory.setFilterRules("qt.text.font.db=false")
    _application = QGuiApplication(["quizeditor", "-platform", platform])
