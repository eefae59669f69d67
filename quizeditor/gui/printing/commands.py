"""The command that prints."""

from quizeditor.gui.shell.feature import Command, Feature
from quizeditor.gui.shell.places import FILE, HEADER
from quizeditor.gui.shell.window import Window, has_question
from quizeditor.i18n import N_


def _print(window: Window) -> None:
    from quizeditor.gui.printing.print_dialog import PrintDialog

    PrintDialog(window, window.document.snapshot, window.document.name).ask()


PRINTING = Feature(
    Command(
        N_("Print…"),
        _print,
        {FILE: 440, HEADER: 230},
        has_question,
        "Ctrl+P",
        icon="print",
        priority=1,
    )
)
