"""A picture on the card, with what can be done to it and its description folded away."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QMenu, QPushButton, QWidget

from quizeditor.gui.editor.card.dropping import PictureDrop
from quizeditor.gui.editor.card.picture_well import PictureWell
from quizeditor.gui.editor.card.requests import Requests
from quizeditor.gui.widgets.layouts import column, order_tabs, panel, row
from quizeditor.gui.widgets.plain import button
from quizeditor.gui.widgets.text_field import TextField
from quizeditor.i18n import _
from quizeditor.model import Part, Picture
from quizeditor.model.question import CAPTIONS


class PictureField(PictureDrop):
    # The new picture or None, the part that changed, and whether by typing.
    edited = Signal(object, object, bool)

    def __init__(
        self, requests: Requests, well: PictureWell, part: Part, target: object, *, is_wide: bool
    ) -> None:
        """If it `is_wide`, it has buttons beside the picture. Otherwise a click offers the same."""
        super().__init__(requests)
        self._part, self._target, self._is_wide = part, target, is_wide
        self.well = well
        self.picture: Picture | None = None
        self.buttons: list[QPushButton] = []
        self._captions: dict[Part, TextField] = {}
        self._is_described = False
        self._verbs: dict[str, Callable[[], object]] = {
            _("Edit…"): partial(requests.edit_picture.emit, target),
            _("Replace…"): partial(requests.browse.emit, target),
            _("Describe"): self._toggle_captions,
            _("Remove"): partial(self.edited.emit, None, part, False),
        }
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(4)
        self._grid.addWidget(well, 0, 0)
        self._grid.setColumnStretch(0, 1)
        self.setAcceptDrops(part is not Part.OPTION_IMAGE)  # A tile takes its drops itself.
        well.clicked.connect(self._after_click)

    def tab_order(self) -> list[QWidget]:
        return [self.well, *self.buttons, *self._captions.values()]

    def show_picture(self, picture: Picture | None) -> None:
        if picture == self.picture:
            return
        had_one, self.picture = self.picture is not None, picture
        self.well.show_picture(picture.src if picture else None)
        self.well.setAccessibleDescription((picture.alt or picture.src) if picture else "")
        if had_one != (picture is not None):
            if had_one and self.isAncestorOf(self.window().focusWidget() or self.window()):
                self.well.setFocus()
            if self._is_wide:
                self._button_panel.setVisible(picture is not None)
        if self._captions:
            self._show_captions()

    def focus_part(self, part: Part | None) -> QWidget:
        if self.picture and part in CAPTIONS[self._part]:
            self._is_described = True
            self._show_captions()
        target = self._captions[part] if self.picture and part in self._captions else self.well
        target.setFocus()
        return target

    @cached_property
    def _button_panel(self) -> QWidget:
        self.buttons = [button(words, act) for words, act in self._verbs.items()]
        self.buttons[0].setToolTip(_("Crop, turn, cover a part, or add arrows and numbers"))
        self._grid.addWidget(buttons := panel(column(*self.buttons, None, spacing=4)), 0, 1)
        order_tabs(*self.tab_order())
        return buttons

    @cached_property
    def _caption_panel(self) -> QWidget:
        alt = TextField(_("Description"), _("Description, for pupils who cannot see it"))
        credit = TextField(_("Source"), _("Source or author (optional)"))
        self._captions = dict(zip(CAPTIONS[self._part], (alt, credit), strict=True))
        for (part, field), name in zip(self._captions.items(), ("alt", "credit"), strict=True):
            field.edited.connect(partial(self._describe, part, name))
            field.pasted_other.connect(lambda mime: self._requests.given.emit(mime, self._target))
            field.entered.connect(self.focusNextChild)
        layout = row((alt, 3), (credit, 2)) if self._is_wide else column(alt, credit, spacing=4)
        self._grid.addWidget(captions := panel(layout), 1, 0, 1, 2)
        order_tabs(*self.tab_order())
        return captions

    def _show_captions(self) -> None:
        self._caption_panel.setVisible(self._is_described and self.picture is not None)
        picture = self.picture or Picture("")
        for field, text in zip(self._captions.values(), (picture.alt, picture.credit), strict=True):
            field.show_value(text)

    def _toggle_captions(self) -> None:
        if self._is_described:
            self.well.setFocus()
            self._is_described = False
            self._show_captions()
        else:
            self.focus_part(CAPTIONS[self._part][0])

    def _describe(self, part: Part, name: str, text: str, is_typing: bool) -> None:
        if self.picture:
            self.edited.emit(replace(self.picture, **{name: text}), part, is_typing)

    def _after_click(self) -> None:
        if self.picture is None:
            self._requests.browse.emit(self._target)
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for words, act in self._verbs.items():
            menu.addAction(words).triggered.connect(lambda _checked=False, act=act: act())
        menu.popup(self.well.mapToGlobal(self.well.rect().center()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_delete = event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)
        if is_delete and self.picture and self.well.hasFocus():
            self.edited.emit(None, self._part, False)
        else:
            super().keyPressEvent(event)

    def _light(self, is_target: bool) -> None:
        self.well.is_target = is_target
        self.well.update()
