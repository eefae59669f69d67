"""What the card's widgets ask of the features that lie above the editor."""

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QAction

from quizeditor.gui.editor.card.text.inserting import edit_formula, expand_shorthand
from quizeditor.gui.editor.card.text.rich_field import RichField
from quizeditor.gui.shell.places import Place
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.banner import UNTIL_EDITED


class Requests(QObject):
    """A target is whatever a picture is meant for: a `Part` of the question, or a `Tile`."""

    given = Signal(QMimeData, object)  # what was pasted or dropped, and its target
    browse = Signal(object)
    edit_picture = Signal(object)
    # The cursor moved to other marks, or to another field.
    look_changed = Signal()
    cursor_moved = Signal()

    def __init__(self, window: Window, parent: QObject) -> None:
        super().__init__(parent)
        self._window, self.thumbnails = window, window.thumbnails

    def new_field(self, name: str, hint: str, target: object) -> RichField:
        """A field of the card. A picture that is pasted into it goes to `target`."""
        field = RichField(name, hint)
        field.pasted_other.connect(lambda mime: self.given.emit(mime, target))
        field.pasted_with_loss.connect(self._warn)
        field.formula_opened.connect(lambda: edit_formula(field))
        field.typed.connect(lambda letter: expand_shorthand(field, letter))
        for signal in (field.currentCharFormatChanged, field.selectionChanged, field.focus_changed):
            signal.connect(self.look_changed)
        for signal in (field.cursorPositionChanged, field.focus_changed):
            signal.connect(lambda: self.cursor_moved.emit() if field.hasFocus() else None)
        return field

    def action_at(self, place: Place) -> QAction:
        return self._window.actions_at[place][0]

    def _warn(self, text: str) -> None:
        self._window.banner.tell("warning", text, subject=UNTIL_EDITED)
