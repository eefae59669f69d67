"""What invites the teacher to add questions: the button below the list, and the empty quiz."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy, QToolButton, QWidget

from quizeditor.gui.widgets.empty_state import empty_state
from quizeditor.gui.widgets.icons import icon
from quizeditor.gui.widgets.layouts import panel, row
from quizeditor.gui.widgets.plain import action_button, button
from quizeditor.gui.widgets.theme import emphasise
from quizeditor.i18n import _


def _button_for(action: QAction) -> QPushButton:
    result = button(action.text(), action.trigger, action.icon())
    result.setToolTip(action.toolTip())
    result.setAutoDefault(True)  # So that Enter presses it, as Space does.
    return result


def _split_button(add: QAction, other_ways: Sequence[QAction]) -> QWidget:
    """A click adds a question, and the arrow beside it offers the other ways."""
    main = emphasise(_button_for(add))
    main.setObjectName("add")
    main.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Preferred)
    arrow = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
    arrow.setObjectName("add_more")
    arrow.setIcon(icon("unfold"))
    arrow.setAccessibleName(_("More ways to add questions"))
    arrow.setToolTip(arrow.accessibleName())
    arrow.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
    menu = QMenu(arrow)
    menu.addActions(other_ways)
    arrow.setMenu(menu)
    return panel(row((main, 1), emphasise(arrow), spacing=0))


class AddBar(QWidget):
    """The first action is the main button. The others are in the menus too, so they give way."""

    def __init__(self, actions: Sequence[QAction], other_ways: Sequence[QAction]) -> None:
        super().__init__()
        self._add = _split_button(actions[0], other_ways)
        self._lesser = panel(row(*map(action_button, actions[1:]), spacing=2))
        self.setLayout(row((self._add, 1), self._lesser, spacing=2))

    def minimumSizeHint(self) -> QSize:
        return self._add.minimumSizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        needed = self._add.sizeHint().width() + self._lesser.sizeHint().width() + 2
        self._lesser.setVisible(needed <= self.width())


def invitation(actions: Sequence[QAction]) -> QWidget:
    """For a quiz with no questions. The first of the ways to add some is the main one."""
    hint = _("Write the first one, or drop pictures, a Word file or a spreadsheet here.")
    return empty_state(_("The quiz has no questions yet"), hint, *map(_button_for, actions))
