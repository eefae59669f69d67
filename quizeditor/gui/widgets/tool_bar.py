"""A toolbar that drops the words of its lesser buttons, and never hides a button."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QToolBar, QToolButton

from quizeditor.i18n import _


class ToolBar(QToolBar):
    def __init__(self, lesser: Sequence[Sequence[QAction]]) -> None:
        """`lesser` are groups of actions, in the order in which they give up their words."""
        super().__init__(_("Toolbar"), movable=False)
        self._lesser = lesser
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.toggleViewAction().setVisible(False)
        self.setContentsMargins(0, 0, 6, 0)

    def event(self, event: QEvent) -> bool:
        is_handled = super().event(event)
        if isinstance(event, QResizeEvent) or event.type() == QEvent.Type.FontChange:
            self._fit()
        return is_handled

    def _fit(self) -> None:
        for group in self._lesser:
            self._set_style(group, Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        for group in self._lesser:
            if self.sizeHint().width() > self.width():
                self._set_style(group, Qt.ToolButtonStyle.ToolButtonIconOnly)

    def _set_style(self, actions: Sequence[QAction], style: Qt.ToolButtonStyle) -> None:
        for button in map(self.widgetForAction, actions):
            if isinstance(button, QToolButton):
                button.setToolButtonStyle(style)
