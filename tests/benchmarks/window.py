"""The real window, as the benchmarks of the editor use it."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from quizeditor.gui.features import FEATURES
from quizeditor.gui.interpreter import tune_interpreter
from quizeditor.gui.shell.main_window import MainWindow


def idle(seconds):
    loop = QEventLoop()
    timer = QTimer(timerType=Qt.TimerType.PreciseTimer, singleShot=True)
    timer.timeout.connect(loop.quit)
    timer.start(round(seconds * 1000))
    loop.exec()


def own_copy(folder):
    return shutil.copytree(folder, Path(os.environ["QUIZEDITOR_HOME"], folder.name))


@contextmanager
def main_window():
    if not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY"))) and os.name != "nt":
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    print(f"platform: {application.platformName()}")
    window = MainWindow(FEATURES)
    tune_interpreter()
    window.showNormal()
    window.resize(1366, 700)
    window.activateWindow()
    idle(0.5)
    yield window
    window.document.history.setClean()
    window.close()
