"""What a feature declares. Its words are marked with `N_`, and translated when they are shown."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QAction

from quizeditor.gui.shell.places import Place
from quizeditor.gui.shell.window import Condition, Window
from quizeditor.gui.widgets.theme import Look
from quizeditor.i18n import _

# Each place, and the position in it. The hundreds are groups, which a separator divides.
Places = Mapping[Place, int]


@dataclass(eq=False)
class Command:
    """Its conditions are asked after every key, so they must be quick."""

    words: str
    run: Callable[[Window], object]
    places: Places
    enabled: Condition | None = None
    keys: str = ""  # of Windows and Linux, the main one first: "Ctrl+V; Shift+Ins"
    icon: str = ""
    visible: Condition | None = None
    chosen: Condition | None = None  # makes it one of the radio items of its group
    short: str = ""  # its words on a button
    summary: str = ""  # its second line on the start page
    priority: int = 0  # in a narrow header the lowest lose their words first, and 0 never has any
    look: Look = "night"  # of its button in the header
    role: QAction.MenuRole = QAction.MenuRole.NoRole
    # False if its keys work only in a widget that offers it, and elsewhere belong to the field.
    has_global_keys: bool = True
    # Only of Undo and Redo, which text fields use in place of their own: the name of the step.
    history_step: Callable[[Window], str] | None = None

    def as_offer(self, window: Window) -> dict[str, Callable[[], object]]:
        """As a button of the banner."""
        return {_(self.words): partial(self.run, window)}


class Entry(NamedTuple):
    text: str  # translated already
    run: Callable[[], object]
    is_chosen: bool | None = None  # None unless it is a radio item


class Submenu(NamedTuple):
    """A menu whose entries are listed each time that it opens."""

    words: str
    entries: Callable[[Window], Iterable[Entry]]
    places: Places
    enabled: Condition | None = None


class Feature:
    def __init__(
        self,
        *commands: Command | Submenu,
        set_up: Callable[[Window], object] = lambda _window: None,
        may_close: Condition = lambda _window: True,
        on_drop: Callable[[Window, QMimeData], object] = lambda _window, _mime: None,
    ) -> None:
        """`set_up` builds and connects its widgets, and runs again after a change of language."""
        self.commands, self.set_up = commands, set_up
        self.may_close, self.on_drop = may_close, on_drop
