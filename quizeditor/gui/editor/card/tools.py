"""The buttons above the card: marks, formulas, symbols, a picture and a sound."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolButton, QWidget

from quizeditor.gui.shell.places import SOUND_MENU, Place
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.icons import icon
from quizeditor.gui.widgets.layouts import row
from quizeditor.gui.widgets.plain import action_button, heading
from quizeditor.i18n import _
from quizeditor.model.content import LOWERED, RAISED, Mark

MARK_TOOLS = Place("above the card, in the order of LOOKS")
CARD_TOOLS = Place("above the card, after the marks")

LOOKS = (Mark.BOLD, Mark.ITALIC, Mark.UNDERLINED, RAISED, LOWERED)
_RESTYLING = (QEvent.Type.FontChange, QEvent.Type.StyleChange)


class Tools(QWidget):
    """No button takes the focus, so the selection stays in view. The menus have them all."""

    def __init__(self, window: Window) -> None:
        super().__init__()
        self.heading = heading()
        self._marks = window.actions_at[MARK_TOOLS]
        for action in self._marks:
            action.setCheckable(True)
        others = window.actions_at[CARD_TOOLS]
        self._buttons = [*map(action_button, (*self._marks, *others))]
        self._buttons.append(_sound_button(window.actions_at[SOUND_MENU]))
        # In the order in which they give up their words.
        ranked = sorted(self._buttons[len(self._marks) :], key=_rank)
        self._worded = [each for each in ranked if _rank(each)]
        for button in self._buttons:
            button.setAutoRaise(False)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._row = row(self.heading, None, *self._buttons, spacing=3)
        self.setLayout(self._row)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_look(self, marks: Mark, shift: str) -> None:
        for action, look in zip(self._marks, LOOKS, strict=True):
            action.setChecked(look in marks if isinstance(look, Mark) else shift[:1] == look)

    def event(self, event: QEvent) -> bool:
        is_handled = super().event(event)
        if (kind := event.type()) == QEvent.Type.Resize:
            self._fit()
        elif kind in _RESTYLING:
            QTimer.singleShot(0, self, self._fit)  # The buttons learn of it after their parent.
        return is_handled

    def _fit(self) -> None:
        side, styles = round(1.1 * self.fontMetrics().height()), Qt.ToolButtonStyle
        for button in self._buttons:
            button.setIconSize(QSize(side, side).boundedTo(QSize(26, 26)))
        for button in self._worded:
            button.setToolButtonStyle(styles.ToolButtonTextBesideIcon)
        # The same for any question, so that no button moves between two of them.
        longest = _("Question {number} of {count}").format(number="000", count="000")
        room = self.width() - self.heading.fontMetrics().horizontalAdvance(longest)
        for button in self._worded:
            if self._width_of_buttons() > room:
                button.setToolButtonStyle(styles.ToolButtonIconOnly)
        self.heading.setVisible(self._width_of_buttons() <= room)
        # With a fixed size, another number does not lay the whole window out again.
        width = max(0, self.width() - self._width_of_buttons() - self._row.spacing())
        self.heading.setFixedSize(width, self.heading.fontMetrics().height())
        self.heading.setIndent(0)  # Or it would remember its old size as the least that it needs.

    def _width_of_buttons(self) -> int:
        return sum(each.sizeHint().width() + self._row.spacing() for each in self._buttons)


def _rank(button: QToolButton) -> int:
    action = button.defaultAction()
    return int(action.property("rank")) if action else 2


def _sound_button(ways: Sequence[QAction]) -> QToolButton:
    button = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
    button.setIcon(icon("sound"))
    for name in (button.setText, button.setAccessibleName, button.setToolTip):
        name(_("Sound"))
    menu = QMenu(button)
    menu.addActions(ways)
    # The menu takes the pointer, and so the button would go on looking pointed at.
    menu.aboutToHide.connect(lambda: button.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False))
    button.setMenu(menu)
    return button
