"""The picture editor's window: tools above, the picture in the middle, the covers beside it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QImage, QKeySequence
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QWidget

from quizeditor.gui.pictures.picture_editor.canvas import Canvas
from quizeditor.gui.pictures.picture_editor.covers import CoverPanel, Purpose
from quizeditor.gui.pictures.picture_editor.draft import Draft
from quizeditor.gui.widgets.dialog import Dialog
from quizeditor.gui.widgets.icons import icon
from quizeditor.gui.widgets.layouts import column, order_tabs, row
from quizeditor.gui.widgets.messages import ask
from quizeditor.gui.widgets.plain import Segment, action_button, label, with_keys
from quizeditor.i18n import N_, _, ngettext
from quizeditor.model import Part, Question
from quizeditor.render.sketch import Look, Shape

_TOOLS = {
    Shape.COVER: (
        "cover",
        N_("Cover"),
        N_("Drag over what pupils must not see, or press Space."),
    ),
    Shape.ARROW: ("arrow", N_("Arrow"), N_("Drag towards what it points at, or press Space.")),
    Shape.MARKER: ("marker", N_("Number"), N_("Click where the number goes, or press Space.")),
    Shape.CROP: ("crop", N_("Crop"), N_("Drag over the part to keep, or press Space.")),
}
_SELECTED = {
    Shape.COVER: N_("Picture, with cover {number} selected"),
    Shape.ARROW: N_("Picture, with arrow {number} selected"),
    Shape.MARKER: N_("Picture, with number {number} selected"),
}
# Does the work, and says whether the dialog may close: a failure loses nothing.
_Finish = Callable[["PictureDialog"], bool]


class PictureDialog(Dialog):
    def __init__(
        self, parent: QWidget, image: QImage, question: Question, part: Part, finish: _Finish
    ) -> None:
        super().__init__(parent, _("Edit the picture"), _("Apply"))
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self._finish, self._is_answer_picture = finish, part is Part.ANSWER_IMAGE
        self.draft = Draft(image, self)
        self.add(self._tool_row())
        self.canvas = Canvas(self.draft)
        self.covers = CoverPanel(self.draft, question)
        self.answer_box = QCheckBox(_("Show the answer picture"))
        self._hint = label(wraps=True)
        self._hint.setAlignment(Qt.AlignmentFlag.AlignTop)
        # The picture must not jump under the mouse as the hint changes.
        self._hint.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 2)

        beside = column(self.answer_box, (self.covers, 1))
        self.add((row((self.canvas, 1), beside, spacing=-1), 1), self._hint)
        if self._is_answer_picture:
            self.covers.hide()
            self.answer_box.hide()
        middle = self.canvas, self.answer_box, *self.covers.tab_order()
        order_tabs(*self._tool_buttons, *middle, self.accept_button, self.cancel_button)
        self.canvas.drawn.connect(self.covers.ask_for_answer)
        for signal in (self.draft.changed, self.covers.changed, self.answer_box.toggled):
            signal.connect(self._refresh)
        self._refresh()
        room = self.screen().availableGeometry().size() - QSize(40, 70)
        self.resize(room.boundedTo(QSize(80, 52) * self.fontMetrics().height()))
        self.canvas.setFocus()

    @property
    def purpose(self) -> Purpose:
        """Without covers, there is nothing to lift."""
        has_use = self.draft.sketch.shown(Shape.COVER) and not self._is_answer_picture
        return self.covers.purpose if has_use else Purpose.HIDE

    def _action(self, name: str, text: str, slot: Callable[[], object], *keys: str) -> QAction:
        action = QAction(icon(name), text, self)
        action.setShortcuts([QKeySequence(each) for each in keys])
        action.setToolTip(with_keys(text, action.shortcut()))
        action.triggered.connect(lambda: slot())
        self.addAction(action)
        return action

    def _tool_row(self) -> QBoxLayout:
        draft, group, history = self.draft, QActionGroup(self), self.draft.history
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
        segments = [Segment(action) for action in group.actions()]
        turns = [action_button(action) for action in (left, right)]
        others = [action_button(action) for action in (self._delete, undo, redo)]
        self._tool_buttons = [*segments, *turns, *others]
        side = round(1.3 * self.fontMetrics().height())
        for each in self._tool_buttons:
            each.setIconSize(QSize(side, side))
        layout = row(*segments, *turns, None, *others, spacing=4)
        layout.insertSpacing(len(segments), side)
        return layout

    def _take(self, tool: Shape) -> None:
        self.draft.take_tool(tool)
        self.canvas.setFocus()

    def _refresh(self) -> None:
        draft, purpose = self.draft, self.purpose
        covers, selected = draft.sketch.shown(Shape.COVER), draft.selected
        asked, verb = None, _("Apply")
        if purpose is Purpose.QUESTIONS:
            asked = (selected if selected in covers else covers[0]).id
            verb = ngettext("Make {count} question", "Make {count} questions", len(covers))
        self.accept_button.setText(verb.format(count=len(covers)))
        self.answer_box.setEnabled(purpose is not Purpose.HIDE)
        if purpose is Purpose.HIDE:
            self.answer_box.setChecked(False)
        self.canvas.show_look(Look(self.answer_box.isChecked(), asked))
        self._delete.setEnabled(selected not in (None, draft.sketch.whole))
        keys = (
            _("Arrow keys move the frame, Shift+arrows resize it, and Delete removes it.")
            if draft.is_cropping
            else _("Arrow keys move a mark, Shift+arrows resize it, and Tab goes to the next.")
        )
        self._hint.setText(f"{_(_TOOLS[draft.tool][2])}\n{keys}")
        self.canvas.setAccessibleDescription(self._hint.text())
        name = _("Picture")
        if selected and not draft.is_cropping:
            number = draft.sketch.shown(selected.shape).index(selected) + 1
            name = _(_SELECTED[selected.shape]).format(number=number)
        if name != self.canvas.accessibleName():
            self.canvas.setAccessibleName(name)

    def accept(self) -> None:
        if self.draft.sketch.is_blank or self._finish(self):
            super().accept()

    def reject(self) -> None:
        text = _("Discard the changes to this picture?")
        if self.draft.sketch.is_blank or ask(self, text, "", risky=_("Discard")):
            super().reject()
