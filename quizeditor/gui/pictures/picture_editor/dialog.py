"""The picture editor's window: tools above, the picture in the middle, the covers beside it."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QCheckBox, QWidget

from quizeditor.gui.pictures.picture_editor.canvas import Canvas
from quizeditor.gui.pictures.picture_editor.covers import CoverPanel, Purpose
from quizeditor.gui.pictures.picture_editor.draft import Draft
from quizeditor.gui.pictures.picture_editor.tools import Tools
from quizeditor.gui.widgets.dialog import Dialog
from quizeditor.gui.widgets.layouts import column, order_tabs, row
from quizeditor.gui.widgets.messages import ask
from quizeditor.gui.widgets.plain import label
from quizeditor.i18n import N_, _, ngettext
from quizeditor.jobs.cover_sets import CoverSet
from quizeditor.model import Part, Question
from quizeditor.render.marks import to_qt
from quizeditor.render.sketch import Look, Shape

_SELECTED = {
    Shape.COVER: N_("Picture, with cover {number} selected"),
    Shape.ARROW: N_("Picture, with arrow {number} selected"),
    Shape.MARKER: N_("Picture, with number {number} selected"),
    Shape.TEXT: N_("Picture, with text {number} selected"),
    Shape.LINE: N_("Picture, with line {number} selected"),
}
# Does the work, and says whether the dialog may close: a failure loses nothing.
_Finish = Callable[["PictureDialog"], bool]


class PictureDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        image: QImage,
        question: Question,
        part: Part,
        cover_set: CoverSet,
        finish: _Finish,
    ) -> None:
        super().__init__(parent, _("Edit the picture"), _("Apply"))
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self._finish, self._image = finish, image
        self._set_image = to_qt(cover_set.covered.pixels) if cover_set.covered else image
        self._has_panel = part is Part.IMAGE or bool(cover_set.members)
        self.draft = Draft(image, self)
        self.canvas = Canvas(self.draft)
        self._tools = Tools(self, self.draft, self.canvas)
        self.covers = CoverPanel(self.draft, question, cover_set)
        self.answer_box = QCheckBox(_("Show the answer picture"))
        self._hint = label(wraps=True)
        self._hint.setAlignment(Qt.AlignmentFlag.AlignTop)

        beside = column(self.answer_box, (self.covers, 1))
        below = row((self._hint, 1), *self._tools.zoom_widgets, spacing=4)
        self.add(self._tools, (row((self.canvas, 1), beside, spacing=-1), 1), below)
        if not self._has_panel:
            self.covers.hide()
            self.answer_box.hide()
        middle = self.canvas, self.answer_box, *self.covers.tab_order()
        order_tabs(*self._tools.buttons, *self._tools.zoom_buttons, *middle, self.buttons)
        self.covers.answer_focused.connect(self.canvas.show_selected)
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
        has_use = self.draft.sketch.shown(Shape.COVER) and self._has_panel
        return self.covers.purpose if has_use else Purpose.HIDE

    def _refresh(self) -> None:
        draft, purpose = self.draft, self.purpose
        covers, selected = draft.sketch.shown(Shape.COVER), draft.selected
        asked, verb = None, _("Apply")
        if purpose.makes_questions:
            asked = (selected if selected in covers else covers[0]).id
            verb = ngettext("Make {count} question", "Make {count} questions", len(covers))
        self.accept_button.setText(verb.format(count=len(covers)))
        self.accept_button.setEnabled(not self.covers.is_refusing)
        draft.show_image(self._set_image if purpose is Purpose.JOIN else self._image)
        self.answer_box.setEnabled(purpose is not Purpose.HIDE)
        if purpose is Purpose.HIDE:
            self.answer_box.setChecked(False)
        self.canvas.show_look(Look(self.answer_box.isChecked(), asked))
        # The picture must not jump under the mouse as the hint changes.
        two_lines = 2 * self.fontMetrics().lineSpacing() + 2
        self._hint.setMinimumHeight(self._hint.height() if self.canvas.text_box.mark else two_lines)
        self._hint.setText(self._tools.hint())
        self.canvas.setAccessibleDescription(self._hint.text())
        name = _("Picture")
        if selected and not draft.is_cropping:
            number = draft.sketch.shown(selected.shape).index(selected) + 1
            name = _(_SELECTED[selected.shape]).format(number=number)
        if name != self.canvas.accessibleName():
            self.canvas.setAccessibleName(name)

    def accept(self) -> None:
        self.canvas.text_box.finish()
        if self.draft.sketch.is_blank or self._finish(self):
            super().accept()

    def reject(self) -> None:
        self.canvas.text_box.finish()
        text = _("Discard the changes to this picture?")
        if self.draft.sketch.is_blank or ask(self, text, "", risky=_("Discard")):
            super().reject()
