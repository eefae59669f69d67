"""The window's own commands: its text size, theme and language, the help, and Quit."""

import html
from collections.abc import Iterator
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QTextBrowser

from quizeditor import __version__
from quizeditor.gui.shell import appearance, language
from quizeditor.gui.shell.feature import Command, Entry, Feature, Submenu
from quizeditor.gui.shell.places import FILE, HELP, MENUS, VIEW
from quizeditor.gui.shell.shortcuts import key_name
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.messages import tell, viewer
from quizeditor.i18n import LANGUAGES, N_, _


def _resize_text(steps: int, _window: Window) -> None:
    appearance.step_text_size(steps)


def _themes(_window: Window) -> Iterator[Entry]:
    for name, words in appearance.THEMES.items():
        yield Entry(_(words), partial(appearance.set_theme, name), name == appearance.theme())


def _languages(window: Window) -> Iterator[Entry]:
    for code, name in {"": _("As the system"), **LANGUAGES}.items():
        yield Entry(name, partial(_change_language, window, code), code == language.chosen())


def _change_language(window: Window, code: str) -> None:
    language.choose(code)
    window.language_changed.emit()


def _show_help(window: Window) -> None:
    typing = _("Type a question, press Tab, and type its answer. {keys} starts the next question.")
    pasting = _("For a picture, drop its file on the window, or copy it and press {keys}.")
    steps = (
        typing.format(keys=key_name("Ctrl+Enter")),
        pasting.format(keys=key_name("Ctrl+V")),
        _("Save the quiz. It is kept in a folder of its own, even if it is not finished."),
        _("The bottom right corner tells of any problems. Click it to list them."),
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
    items = "".join(f"<li style='margin-bottom: 6px'>{html.escape(step)}</li>" for step in steps)
    text = QTextBrowser()
    text.setAccessibleName(_("How it works"))
    text.setHtml(
        f"<ol>{items}</ol><h4>{html.escape(_('Keys'))}</h4><table cellspacing=7>{keys}</table>"
    )
    dialog = viewer(window, _("How it works"), text)
    dialog.resize(dialog.minimumWidth(), window.height() * 4 // 5)
    dialog.ask()


def _show_about(window: Window) -> None:
    purpose = _("Writes and checks quizzes for Saša Divjak's game “Einstein, do not get angry!”.")
    notice = _(
        "It uses Qt and PySide6 under the GNU LGPL 3, and other free software. In the portable "
        "program's folder, THIRD-PARTY-NOTICES.txt has their licences."
    )
    tell(window, f"QuizEditor {__version__}", f"{purpose}\n\n{notice}", is_failure=False)


_Role = QAction.MenuRole

SHELL = Feature(
    Command(N_("Quit"), Window.close, {FILE: 820}, keys="Ctrl+Q", role=_Role.QuitRole),
    Command(N_("Larger text"), partial(_resize_text, 1), {VIEW: 210}, keys="Ctrl++; Ctrl+="),
    Command(N_("Smaller text"), partial(_resize_text, -1), {VIEW: 220}, keys="Ctrl+-"),
    Command(N_("Usual text size"), partial(_resize_text, 0), {VIEW: 230}, keys="Ctrl+0"),
    Submenu(N_("Theme"), _themes, {VIEW: 310}),
    Submenu(N_("Language"), _languages, {VIEW: 320}),
    Command(N_("How it works"), _show_help, {HELP: 110}, keys="F1"),
    Command(N_("About QuizEditor"), _show_about, {HELP: 120}, role=_Role.AboutRole),
)
