"""The editor of a place in the picture: rectangles drawn on it, and their names below."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from quizeditor.gui.editor.card.answers.design import Design, right_colours
from quizeditor.gui.editor.card.answers.editor import AnswerEditor, as_options, texts_in
from quizeditor.gui.editor.card.answers.spot_canvas import SpotCanvas
from quizeditor.gui.editor.card.picture_well import PictureWell
from quizeditor.gui.editor.card.requests import Requests
from quizeditor.gui.widgets.layouts import column
from quizeditor.gui.widgets.plain import label
from quizeditor.i18n import _
from quizeditor.model import Part, Question
from quizeditor.model.kinds.spots import Spot, Spots


class SpotsEditor(AnswerEditor):
    def __init__(self, requests: Requests, well: PictureWell) -> None:
        super().__init__(requests)
        self._well = well
        self.canvas = SpotCanvas(well)
        design = Design(
            name=lambda at: _("Name of place {number}").format(number=at + 1),
            hint=lambda _at: _("Its name (optional)"),
            badge=lambda at: str(at + 1),
            colours=right_colours,
            usual=0,
            columns=2,
            takes_lines=False,
            scale=1.15,
        )
        self._names = self._add_grid(design)
        self._how = label(wraps=True)
        self.setLayout(column(self._how, self._names, spacing=6))
        self._names.removed.connect(self._remove)
        self.canvas.edited.connect(self._set_spots)
        self.canvas.placed.connect(self._names.focus_item)
        requests.look_changed.connect(self._follow_focus)

    def show_question(self, question: Question, lang: str) -> None:
        assert isinstance(question.body, Spots)
        self.canvas.show_spots(question.body.spots)
        self.canvas.setVisible(question.image is not None)
        self._names.show_options(question._id, as_options(question.body.texts()))
        how = _(
            "Drag a frame around the right place. By keys: Space adds a frame, the arrows move "
            "it, and with Shift they resize it."
        )
        self.canvas.setAccessibleDescription(how)
        self._how.setText(how if question.image else _("Add the picture that pupils point at."))

    def hide(self) -> None:
        self.canvas.hide()
        super().hide()

    def tab_order(self) -> list[QWidget]:
        return [self.canvas, *super().tab_order()]

    def focus_item(self, item: int, part: Part | None = None) -> QWidget:
        spots = self.canvas.spots
        if item < len(spots) and spots[item].name and spots[item].width and spots[item].height:
            return self._names.focus_item(item)
        target = self._well if self.canvas.isHidden() else self.canvas
        target.setFocus()
        return target

    def _follow_focus(self) -> None:
        """The keys on the picture then move the place whose name she was last in."""
        tile = self._names.focused_tile() if self.isVisible() else None
        if tile and tile.position != self.canvas.current:
            self.canvas.current = tile.position
            self.canvas.update()

    def _set_spots(self, spots: tuple[Spot, ...], item: int, is_typing: bool) -> None:
        self.edited.emit(Spots(spots), item, Part.ANSWERS, is_typing)

    def _remove(self, item: int) -> None:
        self.canvas.setFocus()
        self._set_spots(self.canvas.spots[:item] + self.canvas.spots[item + 1 :], item, False)

    def _commit(self, item: int, part: Part, is_typing: bool) -> None:
        named = zip(self.canvas.spots, texts_in(self._names), strict=True)
        self._set_spots(tuple(replace(spot, name=name) for spot, name in named), item, is_typing)
