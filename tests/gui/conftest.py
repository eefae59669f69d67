import pytest
from PySide6.QtWidgets import QApplication

from quizeditor.gui.features import FEATURES
from quizeditor.gui.shell.main_window import MainWindow
from tests.support.teacher import Teacher


@pytest.fixture
def teacher(qtbot, user_folder):
    teacher = Teacher(qtbot, MainWindow(FEATURES))
    yield teacher
    teacher.leave()
    QApplication.clipboard().clear()
