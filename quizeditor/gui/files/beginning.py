"""Shows the first questions of a long quiz while the rest is being read.

They have no folder, and keys and clicks are held back until the whole quiz has taken their place.
So nothing is ever done to a part, and whatever the teacher does meanwhile is done to the whole.
"""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QDeadlineTimer, Qt
from PySide6.QtWidgets import QApplication

from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.waiting import hold_until, wait_for
from quizeditor.jobs.preloading import Read, read_beginning
from quizeditor.progress import Progress

# A window that starts minimised is never painted.
_PAINTED_WITHIN_MS = 500


def show_beginning(window: Window, path: Path) -> None:
    """Not in place of an open quiz, which must stay if the other turns out to be unreadable."""
    if not window.document.is_open and (beginning := read_beginning(path)):
        window.document.reset(beginning, is_partial=True)


def read_the_rest(window: Window, work: Callable[[Progress], Read]) -> Read:
    """Raises what `work` raises, and then closes the beginning."""
    QApplication.setOverrideCursor(Qt.CursorShape.BusyCursor)
    try:
        # Painting first: the reading would compete with it for the interpreter.
        deadline = QDeadlineTimer(_PAINTED_WITHIN_MS)
        hold_until(lambda: _is_exposed(window) or deadline.hasExpired())
        QApplication.sendPostedEvents()
        return wait_for(window, None, work)
    except BaseException:
        window.document.reset(None)
        raise
    finally:
        QApplication.restoreOverrideCursor()


def _is_exposed(window: Window) -> bool:
    return window.isVisible() and window.windowHandle().isExposed()
