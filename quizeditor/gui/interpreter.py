"""Sets up Python so that neither its threads nor its garbage collector keep a key waiting."""

import gc
import sys
from typing import cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

_NEVER = 2**30


def share_often() -> None:
    """A working thread hands Python back sooner."""
    sys.setswitchinterval(0.0002)


def tune_interpreter() -> None:
    """For the end of the start, when most of what exists is there to stay."""
    share_often()
    gc.freeze()
    # Young objects are collected in small batches. A walk through all objects takes a third of a
    # second with 100,000 questions, so it waits until the teacher turns to another program.
    gc.set_threshold(1000, 2, _NEVER)
    gc.enable()
    application = cast(QGuiApplication, QGuiApplication.instance())
    application.applicationStateChanged.connect(_collect_if_left)


def _collect_if_left(state: Qt.ApplicationState) -> None:
    if state != Qt.ApplicationState.ApplicationActive:
        gc.collect()
