"""Leaves Undo and Redo in a text box to the quiz's one history."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QContextMenuEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget


def _history_actions(widget: QWidget) -> list[QAction]:
    """The window's Undo and Redo. A dialog has none, and its fields then keep their own."""
    return [action for action in widget.window().actions() if action.property("isHistory")]


def is_history_key(widget: QWidget, event: QEvent) -> bool:
    if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.ShortcutOverride:
        return False
    pressed = QKeySequence(event.keyCombination())
    return any(pressed in action.shortcuts() for action in _history_actions(widget))


class MenuExtender(QObject):
    """As the child of a text box, it adds to that one's menu."""

    def extend(self, menu: QMenu, event: QContextMenuEvent) -> None:
        raise NotImplementedError


def show_menu(widget: QWidget, menu: QMenu, event: QContextMenuEvent) -> None:
    if history := _history_actions(widget):
        for action in menu.actions():
            if action.objectName() in ("edit-undo", "edit-redo"):
                menu.removeAction(action)
        menu.insertActions(menu.actions()[0], history)
    for each in widget.findChildren(MenuExtender):
        each.extend(menu, event)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.popup(event.globalPos())


class SharedHistory(QObject):
    """Makes one of Qt's own line edits behave as a TextField does about undo."""

    def __init__(self, line: QLineEdit, *also: QWidget) -> None:
        super().__init__(line)
        self._line = line
        for widget in (line, *also):
            widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QContextMenuEvent):
            show_menu(self._line, self._line.createStandardContextMenu(), event)
            return True
        if not isinstance(event, QKeyEvent):
            return False
        # With nothing to undo the shortcut is off, and the key would reach the widget's own undo.
        keys = QKeySequence.StandardKey
        is_history = event.matches(keys.Undo) or event.matches(keys.Redo)
        return is_history and bool(_history_actions(self._line))
