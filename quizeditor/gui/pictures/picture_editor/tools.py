"""The picture editor's commands: their keys, their buttons, and the hint on how to use them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QWidget

from quizeditor.gui.pictures.picture_editor.canvas import Canvas
from quizeditor.gui.pictures.picture_editor.draft import Draft
from quizeditor.gui.pictures.picture_editor.view import ZOOM_STEP
from quizeditor.gui.widgets.icons import icon
from quizeditor.gui.widgets.layouts import row
from quizeditor.gui.widgets.plain import Segment, action_button, label, with_keys
from quizeditor.i18n import N_, _
from quizeditor.render.sketch import Shape

_TOOLS = {
    Shape.COVER: ("cover", N_("Cover"), N_("Drag over what pupils must not see, or press Space.")),
    Shape.ARROW: ("arrow", N_("Arrow"), N_("Drag towards what it points at, or press Space.")),
    Shape.MARKER: ("marker", N_("Number"), N_("Click where the number goes, or press Space.")),
    Shape.CROP: ("crop", N_("Crop"), N_("Drag over the part to keep, or press Space.")),
    Shape.TEXT: (
        "text",
        N_("Text"),
        N_("Click and type, or press Space. To change a text, click it or press F2."),
    ),
    Shape.LINE: (
        "line",
        N_("Line"),
        N_("Drag from end to end, or press Space. Hold Shift for steps of 45°."),
    ),
}


class Tools(QWidget):
    """The row above the picture. The dialog places `zoom_widgets` below it."""

    def __init__(self, dialog: QWidget, draft: Draft, canvas: Canvas) -> None:
        super().__init__(dialog)
        self._draft, self._canvas = draft, canvas
        group, history = QActionGroup(self), draft.history
        for number, (shape, (name, text, _hint)) in enumerate(_TOOLS.items(), 1):
            action = self._action(name, _(text), partial(self._take, shape), f"Ctrl+{number}")
            action.setCheckable(True)
            action.setChecked(shape is draft.tool)
            group.addAction(action)
        left = self._action("turn-left", _("Turn left"), partial(draft.turn, -1), "Ctrl+L")
        right = self._action("turn-right", _("Turn right"), partial(draft.turn, 1), "Ctrl+R")
        self._delete = self._action("delete", _("Delete the mark"), draft.delete)
        undo = self._action("undo", _("Undo"), history.undo, "Ctrl+Z")
        redo = self._action("redo", _("Redo"), history.redo, "Ctrl+Y", "Ctrl+Shift+Z")
        for action, signal in ((undo, history.canUndoChanged), (redo, history.canRedoChanged)):
            action.setEnabled(False)
            signal.connect(action.setEnabled)
        zooms = (
            self._action(
                "zoom-out", _("Zoom out"), partial(canvas.zoom_by, 1 / ZOOM_STEP), "Ctrl+-"
            ),
            self._action(
                "zoom-in", _("Zoom in"), partial(canvas.zoom_by, ZOOM_STEP), "Ctrl++", "Ctrl+="
            ),
            self._action("zoom-fit", _("Show the whole picture"), canvas.fit, "Ctrl+0"),
        )

        self._segments = [Segment(action) for action in group.actions()]
        turns = [action_button(action) for action in (left, right)]
        others = [action_button(action) for action in (self._delete, undo, redo)]
        self.buttons = [*self._segments, *turns, *others]
        self.zoom_buttons = [action_button(action) for action in zooms]
        self._percent = label()
        self._percent.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._percent.setMinimumWidth(self.fontMetrics().horizontalAdvance("00000 %"))
        self.zoom_widgets = [self.zoom_buttons[0], self._percent, *self.zoom_buttons[1:]]
        side = round(1.3 * self.fontMetrics().height())
        for each in (*self.buttons, *self.zoom_buttons):
            each.setIconSize(QSize(side, side))
        layout = row(*self._segments, *turns, None, *others, spacing=4)
        layout.insertSpacing(len(self._segments), side)
        self.setLayout(layout)
        self._width_with_words = layout.sizeHint().width()
        self.setMinimumWidth(len(self.buttons) * (turns[0].sizeHint().width() + 4) + 2 * side)
        draft.changed.connect(self._refresh)
        canvas.view_changed.connect(self._refresh)
        self._refresh()

    def hint(self) -> str:
        if self._canvas.text_box.mark:
            return _("Enter ends the text, and Shift+Enter begins a new line.")
        keys = (
            _("Arrow keys move the frame, Shift+arrows resize it, and Delete removes it.")
            if self._draft.is_cropping
            else _("Arrow keys move a mark, Shift+arrows resize it, and Tab goes to the next.")
        )
        return f"{_(_TOOLS[self._draft.tool][2])}\n{keys}"

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Where there is no room for the tools' names, their tooltips have them."""
        styles, has_room = Qt.ToolButtonStyle, self.width() >= self._width_with_words
        style = styles.ToolButtonTextBesideIcon if has_room else styles.ToolButtonIconOnly
        for each in self._segments:
            each.setToolButtonStyle(style)

    def _action(self, name: str, text: str, slot: Callable[[], object], *keys: str) -> QAction:
        action = QAction(icon(name), text, self)
        action.setShortcuts([QKeySequence(each) for each in keys])
        action.setToolTip(with_keys(text, action.shortcut()))
        action.triggered.connect(self._canvas.text_box.finish)
        action.triggered.connect(lambda: slot())
        self.addAction(action)
        return action

    def _take(self, tool: Shape) -> None:
        self._draft.take_tool(tool)
        self._canvas.setFocus()

    def _refresh(self) -> None:
        self._delete.setEnabled(self._draft.selected not in (None, self._draft.sketch.whole))
        self._percent.setText(f"{self._canvas.zoom:.0%}")
