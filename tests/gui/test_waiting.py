"""Long work shows its progress, and leaves nothing behind."""

import time

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressDialog

from quizeditor.gui.widgets.dialog import Dialog
from quizeditor.gui.widgets.waiting import wait_for


def test_the_progress_does_not_come_back_over_the_dialog_that_follows(teacher):
    def work(progress):
        progress(0, 2)
        time.sleep(0.8)

    def stay(dialog):
        (progress,) = teacher.window.findChildren(QProgressDialog)
        teacher.qtbot.wait(progress.minimumDuration() + 200)
        assert not progress.isVisible()
        dialog.reject()

    def command():
        wait_for(teacher.window, "Working", work)
        teacher.will(stay)
        Dialog(teacher.window, "Next", "OK").ask()

    # From within an event, as a command runs: Qt then deletes nothing until it has ended.
    QTimer.singleShot(0, command)
    teacher.qtbot.wait(10)
    teacher.settle()
    assert teacher.told == ["Next"]
