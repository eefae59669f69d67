"""quizeditor [PATH]: starts the editor."""

import gc
import os
import sys
from argparse import Namespace

from quizeditor.cli.arguments import COMMANDS
from quizeditor.cli.terminal import Status, complain, existing
from quizeditor.i18n import _


def run(arguments: Namespace) -> int:
    path = existing(arguments.path) if arguments.path else None
    if not _has_display():
        return _report_no_window(_("The editor needs a screen, and there is none here."))
    # All that is made from here until the window is up stays, so collecting would only cost time.
    gc.disable()
    try:
        from quizeditor.gui.app import run_editor
    except ImportError as error:
        text = _("The editor cannot start, because a system library is missing: {error}.")
        return _report_no_window(text.format(error=error))
    return run_editor(path, arguments.lang, _report_no_window)


def _has_display() -> bool:
    variables = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, variables))


def _report_no_window(reason: str) -> int:
    """Says why the editor cannot start, and returns the exit status."""
    commands = ", ".join(f"quizeditor {command}" for command in COMMANDS)
    advice = _("These commands work without it: {commands}.").format(commands=commands)
    complain(f"{reason} {advice}")
    return Status.FAULTY
