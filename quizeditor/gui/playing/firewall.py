"""Explains why a firewall keeps phones out, and words the request to the school."""

import sys

from PySide6.QtWidgets import QApplication, QPlainTextEdit, QWidget

from quizeditor.gui.widgets.dialog import Dialog
from quizeditor.gui.widgets.plain import label
from quizeditor.i18n import _


def why_phones_are_blocked() -> str:
    return _(
        "If you are not an administrator of this computer, or once pressed Cancel when Windows "
        "asked, its firewall may block the phones without asking again."
    )


def offer_request(parent: QWidget) -> None:
    request = _(
        "My pupils' phones need to reach a quiz game, QuizEditor, on my computer. Please remove "
        "any firewall rules that block this program, and allow its incoming TCP connections from "
        "the pupils' network, also where that counts as a public one:\n\n{program}\n\n"
        "Its port changes with each start, so the rule must name the program. The Wi-Fi must also "
        "let the phones reach my computer (no client isolation). The game needs no internet."
    ).format(program=_listening_program())
    dialog = Dialog(parent, _("Ask the school"), _("Copy the request"), 36)
    dialog.add(label(_("Send this to whoever looks after the school's computers."), wraps=True))
    text = QPlainTextEdit(request, readOnly=True, tabChangesFocus=True)
    text.setAccessibleName(dialog.windowTitle())
    text.setMinimumHeight(13 * text.fontMetrics().lineSpacing())
    dialog.add((text, 1))
    if dialog.ask():
        QApplication.clipboard().setText(request)


def _listening_program() -> str:
    """In a virtual environment on Windows, `sys.executable` only starts the real interpreter."""
    is_portable = getattr(sys, "frozen", False)
    return sys.executable if is_portable else getattr(sys, "_base_executable", sys.executable)
