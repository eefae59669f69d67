"""Makes Qt's actions and the menus from the features' commands."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, partial
from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QMenuBar

from quizeditor.gui.shell.feature import Command, Submenu
from quizeditor.gui.shell.places import MENUS, Place
from quizeditor.gui.shell.shortcuts import shortcuts
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.icons import icon
from quizeditor.gui.widgets.plain import literal, with_keys
from quizeditor.i18n import _


class Actions:
    def __init__(self, window: Window, commands: Iterable[Command | Submenu]) -> None:
        self._window = window
        self._is_on: dict[QAction, bool] = {}  # Asking Qt for each would slow every key.
        # Every action belongs to it, and is deleted with it.
        self.menu_bar = QMenuBar()
        self.all = [
            (each, self._action(each) if isinstance(each, Command) else self._submenu(each))
            for each in commands
        ]
        places = {place for command, _action in self.all for place in command.places}
        self.at = defaultdict(list, {place: self._arrange(place) for place in places})
        for menu in MENUS:
            self.menu_bar.addMenu(_(menu)).addActions(self.at[menu])

    def _action(self, command: Command) -> QAction:
        action = QAction(_(command.words), self.menu_bar)
        name = action.text().rstrip("… ")
        action.setIconText(_(command.short) if command.short else name)
        action.setMenuRole(command.role)
        action.setProperty("isHistory", command.history_step is not None)
        action.setProperty("rank", command.priority)
        action.setProperty("look", command.look)
        if command.keys:
            action.setShortcuts(shortcuts(*command.keys.split("; ")))
        action.setToolTip(with_keys(name, action.shortcut()))
        if command.icon:
            action.setIcon(icon(command.icon))
        if command.summary:
            action.setData(_(command.summary))
        if command.has_global_keys:
            self._window.addAction(action)
        else:
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        _connect(action, partial(command.run, self._window))
        return action

    def _submenu(self, submenu: Submenu) -> QAction:
        menu = QMenu(_(submenu.words), self.menu_bar)
        menu.aboutToShow.connect(partial(self._list_entries, submenu, menu, QActionGroup(menu)))
        return menu.menuAction()

    def _list_entries(self, submenu: Submenu, menu: QMenu, radios: QActionGroup) -> None:
        menu.clear()
        for entry in submenu.entries(self._window):
            action = menu.addAction(literal(entry.text))
            action.setMenuRole(QAction.MenuRole.NoRole)  # Or macOS guesses one from its words.
            _connect(action, entry.run)
            if entry.is_chosen is not None:
                radios.addAction(action).setCheckable(True)
                action.setChecked(entry.is_chosen)
        if menu.isEmpty():
            menu.addAction(_("None yet")).setEnabled(False)

    def _arrange(self, place: Place) -> list[QAction]:
        here = [pair for pair in self.all if place in pair[0].places]
        here.sort(key=lambda pair: pair[0].places[place])
        arranged: list[QAction] = []
        for _hundreds, group in groupby(here, lambda pair: pair[0].places[place] // 100):
            if arranged:
                arranged.append(QAction(self.menu_bar))
                arranged[-1].setSeparator(True)
            radios = QActionGroup(self.menu_bar)
            for command, action in group:
                arranged.append(action)
                if place in MENUS and isinstance(command, Command) and command.chosen:
                    radios.addAction(action).setCheckable(True)
        return arranged

    def refresh(self) -> None:
        """Asks each command's conditions again."""
        window = self._window
        holds = cache(lambda condition: condition(window))  # Most commands share one.
        for command, action in self.all:
            if command.enabled and (is_on := holds(command.enabled)) != self._is_on.get(action):
                self._is_on[action] = is_on
                action.setEnabled(is_on)
            if isinstance(command, Submenu):
                continue
            if command.visible:
                action.setVisible(command.visible(window))
            if command.chosen:
                action.setChecked(command.chosen(window))
            if command.history_step:
                step = command.history_step(window)
                text = f"{action.text()}: {step}" if step else action.text()
                action.setToolTip(with_keys(text, action.shortcut()))


def _connect(action: QAction, run: Callable[[], object]) -> None:
    action.triggered.connect(lambda: run())  # Without Qt's argument `checked`.
