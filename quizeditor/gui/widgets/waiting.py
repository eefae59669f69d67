"""Runs long work on another thread, while the window stays alive but takes no edits."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import TypeVar

from PySide6.QtCore import QDeadlineTimer, QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication, QProgressBar, QProgressDialog, QWidget

from quizeditor.errors import QuizError, explain
from quizeditor.gui.widgets.messages import tell
from quizeditor.gui.widgets.plain import label
from quizeditor.i18n import _
from quizeditor.progress import Cancelled, Progress

Result = TypeVar("Result")

_INSTANT_SECONDS = 0.02
_DIALOG_AFTER_MS = 400
_POLL_MS = 10
_waits = 0


def is_waiting() -> bool:
    return _waits > 0


def is_occupied() -> bool:
    """Whether work or a dialog is under way, which counts on the quiz staying as it is."""
    return is_waiting() or QApplication.activeModalWidget() is not None


class _Watch:
    """Shared by the two threads; each field is written by one of them only."""

    def __init__(self) -> None:
        self.done = self.total = 0
        self.is_cancelled = False

    def report(self, done: int, total: int) -> None:
        if self.is_cancelled:
            raise Cancelled
        self.done, self.total = done, total


def wait_for(parent: QWidget, text: str | None, work: Callable[[Progress], Result]) -> Result:
    """Returns what `work` returns, and raises what it raises: Cancelled, if it was stopped.

    Without `text` no dialog ever comes, which would take the keys that were held back.
    """
    global _waits
    watch = _Watch()
    _waits += 1
    try:
        with ThreadPoolExecutor(1) as pool:
            future = pool.submit(work, watch.report)
            if text is None:
                hold_until(future.done)
            elif not wait([future], _INSTANT_SECONDS).done:
                _show_progress(parent, text, future, watch)
            return future.result()
    finally:
        _waits -= 1


def attempt(
    parent: QWidget, text: str, work: Callable[[Progress], Result], failure: str
) -> Result | None:
    """As `wait_for`, but None if it was stopped or has failed. Then it shows `failure`, and why."""
    try:
        return wait_for(parent, text, work)
    except Cancelled:
        return None
    except (QuizError, OSError) as error:
        tell(parent, failure, explain(error))
        return None


def hold_until(is_over: Callable[[], bool]) -> None:
    """Goes on painting. Keys that are pressed meanwhile are held back, not lost."""
    _spin(is_over, QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)


def _show_progress(parent: QWidget, text: str, future: Future[Result], watch: _Watch) -> None:
    deadline = QDeadlineTimer(_DIALOG_AFTER_MS)
    hold_until(lambda: future.done() or deadline.hasExpired())
    if future.done():
        return
    dialog = QProgressDialog("", _("Cancel"), 0, 0, parent, autoReset=False)
    dialog.setLabel(label(text))
    dialog.setBar(QProgressBar(textVisible=False, maximum=0))
    dialog.setMinimumWidth(22 * dialog.fontMetrics().height())
    dialog.setWindowTitle("QuizEditor")
    dialog.setWindowModality(Qt.WindowModality.WindowModal)
    dialog.show()

    def is_over() -> bool:
        watch.is_cancelled = dialog.wasCanceled()
        if not watch.is_cancelled:
            dialog.setMaximum(watch.total if watch.total > 1 else 0)
            dialog.setValue(watch.done)
        return future.done() or watch.is_cancelled

    _spin(is_over, QEventLoop.ProcessEventsFlag.AllEvents)
    hold_until(future.done)
    dialog.reset()  # Or its own timer would show it again, over the dialog that comes next.
    dialog.hide()
    dialog.deleteLater()


def _spin(is_over: Callable[[], bool], flags: QEventLoop.ProcessEventsFlag) -> None:
    loop, timer = QEventLoop(), QTimer()
    timer.timeout.connect(lambda: loop.quit() if is_over() else None)
    timer.start(_POLL_MS)
    if not is_over():
        loop.exec(flags)
    timer.stop()
