"""The window's own commands: its text size, theme and language, the help, and Quit."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtGui import QAction

from quizeditor.gui.shell import appearance, language
from quizeditor.gui.shell.feature import Command, Entry, Feature, Submenu
from quizeditor.gui.shell.help import show_about, show_help
from quizeditor.gui.shell.places import FILE, HELP, VIEW
from quizeditor.gui.shell.window import Window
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


_Role = QAction.MenuRole

SHELL = Feature(
    Command(N_("Quit"), Window.close, {FILE: 820}, keys="Ctrl+Q", role=_Role.QuitRole),
    Command(N_("Larger text"), partial(_resize_text, 1), {VIEW: 210}, keys="Ctrl++; Ctrl+="),
    Command(N_("Smaller text"), partial(_resize_text, -1), {VIEW: 220}, keys="Ctrl+-"),
    Command(N_("Usual text size"), partial(_resize_text, 0), {VIEW: 230}, keys="Ctrl+0"),
    Submenu(N_("Theme"), _themes, {VIEW: 310}),
    Submenu(N_("Language"), _languages, {VIEW: 320}),
    Command(N_("How it works"), show_help, {HELP: 110}, keys="F1"),
    Command(N_("About QuizEditor"), show_about, {HELP: 120}, role=_Role.AboutRole),
)
