import miniaudio
import pytest
from PySide6.QtWidgets import QApplication

from quizeditor.gui.features import FEATURES
from quizeditor.gui.shell.main_window import MainWindow
from quizeditor.gui.spelling import commands as spelling
from quizeditor.media.sounds import devices
from tests.support.teacher import Teacher


@pytest.fixture(autouse=True)
def _no_sound_device(monkeypatch):
    """Only a browser has this sound system, so no test opens a real microphone or loudspeaker."""
    monkeypatch.setattr(devices, "BACKENDS", [miniaudio.Backend.WEBAUDIO])


@pytest.fixture(autouse=True)
def _no_spelling(monkeypatch):
    """It starts a process, so only its own tests let the window rest long enough for it."""
    monkeypatch.setattr(spelling, "REST_MS", 10**9)


@pytest.fixture
def teacher(qtbot, user_folder):
    teacher = Teacher(qtbot, MainWindow(FEATURES))
    yield teacher
    teacher.leave()
    QApplication.clipboard().clear()
