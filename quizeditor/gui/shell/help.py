"""The short help, and what the program is."""

import html

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QTextBrowser, QWidget

from quizeditor import __version__
from quizeditor.gui.shell.places import MENUS
from quizeditor.gui.shell.shortcuts import key_name
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.dialog import Dialog
from quizeditor.gui.widgets.messages import tell
from quizeditor.i18n import _


def show_help(window: Window) -> None:
    typing = _("Type a question, press Tab, and type its answer. {keys} starts the next question.")
    pasting = _("For a picture, drop its file on the window, or copy it and press {keys}.")
    steps = (
        typing.format(keys=key_name("Ctrl+Enter")),
        pasting.format(keys=key_name("Ctrl+V")),
        _("Save the quiz. It is kept in a folder of its own, even if it is not finished."),
        _("Click a problem at the bottom of the window to go to it."),
        _("Click “Play in class” to start a game, or export the package to upload it elsewhere."),
    )
    native = QKeySequence.SequenceFormat.NativeText
    keys = "".join(
        f"<tr><td><b>{html.escape(action.shortcut().toString(native))}</b></td>"
        f"<td>{html.escape(action.text().rstrip('… '))}</td></tr>"
        for menu in MENUS
        for action in window.actions_at[menu]
        if not action.shortcut().isEmpty()
    )
    items = "".join(f"<li>{html.escape(step)}</li>" for step in steps)
    text = QTextBrowser()
    text.setAccessibleName(_("How it works"))
    text.setHtml(
        f"<ol>{items}</ol><h4>{html.escape(_('Keys'))}</h4><table cellspacing=4>{keys}</table>"
    )
    dialog = Dialog(window, _("How it works"), _("Close"), 38)
    dialog.cancel_button.hide()
    dialog.add((text, 1))
    dialog.resize(dialog.minimumWidth(), window.height() * 4 // 5)
    dialog.ask()


def show_about(window: QWidget) -> None:
    purpose = _("Writes and checks quizzes for Saša Divjak's game “Einstein, do not get angry!”.")
    notice = _(
        "It uses Qt and PySide6 under the GNU LGPL 3, and other free software. In the portable "
        "program's folder, THIRD-PARTY-NOTICES.txt has their licences."
    )
    tell(window, f"QuizEditor {__version__}", f"{purpose}\n\n{notice}", is_failure=False)
