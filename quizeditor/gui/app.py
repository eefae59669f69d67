"""Starts the editor."""

import os
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QMessageLogContext, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from quizeditor import __version__
from quizeditor.gui.features import FEATURES
from quizeditor.gui.files.beginning import show_beginning
from quizeditor.gui.files.open_quiz import open_path
from quizeditor.gui.files.restore_quiz import offer_left_work
from quizeditor.gui.interpreter import share_often, tune_interpreter
from quizeditor.gui.library.start_page import StartPage
from quizeditor.gui.shell import language
from quizeditor.gui.shell.main_window import MainWindow
from quizeditor.gui.widgets.icons import program_icon
from quizeditor.gui.widgets.messages import tell
from quizeditor.i18n import _
from quizeditor.locations import PACKAGE, user_data


def run_editor(
    path: Path | None,
    lang: str | None,
    report_no_window: Callable[[str], int],
) -> int:
    """`report_no_window` says why no window can open, and returns the exit status."""
    application = _start_qt(report_no_window)
    application.setApplicationName("QuizEditor")
    application.setApplicationVersion(__version__)
    application.setWindowIcon(program_icon())
    language.apply(lang or language.chosen())
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = MainWindow(FEATURES, None if path else lambda new: new.component(StartPage).build())
    sys.excepthook = _FailureReporter(window)
    if path:
        window.component(StartPage).hold_back(True)
        show_beginning(window, path)  # First, or an empty window would be painted in vain.
    window.show()
    QTimer.singleShot(0, window, partial(_finish_starting, window, path))
    return application.exec()


def _finish_starting(window: MainWindow, path: Path | None) -> None:
    share_often()
    try:
        if path:
            open_path(window, path)
            offer_left_work(window)
    finally:
        if path:
            window.component(StartPage).hold_back(False)
        tune_interpreter()


def _start_qt(report_no_window: Callable[[str], int]) -> QApplication:
    """Where the screen cannot be reached, Qt aborts the process. Say why, and leave, first."""
    said: list[str] = []

    def listen(kind: QtMsgType, _context: QMessageLogContext, message: str) -> None:
        said.append(message)
        if kind is QtMsgType.QtFatalMsg:
            text = _("The editor cannot open a window on this screen ({cause}).")
            status = report_no_window(text.format(cause=said[0].splitlines()[0].strip(" .")))
            sys.stderr.flush()
            os._exit(status)

    qInstallMessageHandler(listen)
    # Fusion is the one style that takes a palette and a style sheet alike on every system.
    application = QApplication([*sys.argv[:1], "-style", "fusion"])
    qInstallMessageHandler(None)
    return application


class _FailureReporter:
    """An exception in a slot would only be printed, where no teacher looks."""

    def __init__(self, window: MainWindow) -> None:
        self._window = window
        self._seen: set[str] = set()

    def __call__(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        report = "".join(traceback.format_exception(kind, error, trace))
        # Once each: a fault in painting would come again with every dialog shown.
        if report in self._seen:
            return
        self._seen.add(report)
        # Whatever has failed may fail here too, and the teacher must still be told.
        with suppress(Exception):
            if self._window.document.is_modified:
                self._window.workspace.keeper.keep_now()
        log = user_data("failures.log")
        with suppress(OSError):
            log.parent.mkdir(parents=True, exist_ok=True)
            with log.open("a", encoding="utf-8", errors="replace") as file:
                file.write(f"QuizEditor {__version__}\n{report}\n")
        text = _("Something went wrong inside QuizEditor. Your quiz is still open: save it now.")
        more = _("The details are in {path}").format(path=log)
        if not PACKAGE.is_dir():
            text = _("QuizEditor's own folder has been moved, or its disk is not connected.")
            more = _("Put it back, or save your quiz and start QuizEditor again.")
        QTimer.singleShot(0, self._window, partial(tell, self._window, text, more))
