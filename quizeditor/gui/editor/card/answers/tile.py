"""One choice, item or answer: its badge, its text, and perhaps a picture and a tick."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QEnterEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from quizeditor.gui.editor.card.answers.design import Design
from quizeditor.gui.editor.card.answers.painting import Tick, badge_side, paint_badge, paint_ground
from quizeditor.gui.editor.card.dropping import PictureDrop
from quizeditor.gui.editor.card.picture_field import PictureField
from quizeditor.gui.editor.card.picture_well import PictureWell
from quizeditor.gui.editor.card.requests import Requests
from quizeditor.gui.shell.shortcuts import key_name
from quizeditor.gui.widgets.layouts import column, order_tabs, row
from quizeditor.gui.widgets.plain import icon_button
from quizeditor.gui.widgets.theme import colours
from quizeditor.i18n import _
from quizeditor.model import Choice, Part, Picture
from quizeditor.model.choice import NEW_CHOICE
from quizeditor.model.content import Content

_PICTURE_SIDE = 400


class _Handle(QWidget):
    """The place of the badge, by which its tile is dragged."""

    dragged = Signal(QPoint)  # on the screen
    dropped = Signal()

    def __init__(self, *, can_move: bool) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not can_move)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        keys = {"up": key_name("Ctrl+Shift+Up"), "down": key_name("Ctrl+Shift+Down")}
        self.setToolTip(_("Drag to move it, or press {up} or {down}.").format(**keys))

    def sizeHint(self) -> QSize:
        return QSize(badge_side(self), badge_side(self))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.dragged.emit(event.globalPosition().toPoint())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.dropped.emit()


class Tile(PictureDrop):
    takes_many = True

    # The new option, the part that changed, and whether by typing.
    edited = Signal(object, object, bool)
    remove_asked = Signal()
    pictures_given = Signal(object)

    def __init__(self, requests: Requests, design: Design, position: int) -> None:
        super().__init__(requests)
        self.design, self.position = design, position
        self.option = NEW_CHOICE
        self.item = 0  # its text's position in the body
        self._is_target = False
        self.handle = _Handle(can_move=bool(design.add_words))
        target = self if design.takes_pictures else Part.IMAGE
        self.field = requests.new_field(design.name(position), design.hint(position), target)
        self.field.is_framed, self.field.takes_lines = False, design.takes_lines
        self.field.set_type(design.scale)
        self.field.setMinimumWidth(1)  # It gives way before the buttons do.
        self.field.edited.connect(self._set_text)
        self.field.focus_changed.connect(self._show_buttons)
        self.picture: PictureField | None = None
        # From the keyboard, Backspace in an empty tile removes it, and a command adds a picture.
        self.remove = _hover_button("close", _("Remove"), self.remove_asked.emit)
        self._buttons = [self.remove]
        if design.takes_pictures:
            browse = partial(requests.browse.emit, self)
            self._buttons.insert(0, _hover_button("picture", _("Choose a picture"), browse))
            self.setAcceptDrops(True)
        line = row(self.handle, (self.field, 1), *self._buttons, spacing=0)
        self.tick = Tick() if design.has_ticks else None
        if self.tick:
            name = _("Choice {number} is correct").format(number=position + 1)
            self.tick.setAccessibleName(name)
            self.tick.setToolTip(f"{_('Tick the choice that is right.')} ({key_name('Ctrl+K')})")
            self.tick.clicked.connect(self._set_correct)
            line.addWidget(self.tick)
        pad = 8 if design.has_ticks else 3
        self._column = column(line, spacing=2, margins=(9, pad, 6, pad))
        self.setLayout(self._column)

    def show_option(self, option: Choice) -> None:
        old, self.option = self.option, option
        self.field.show_value(option.text)
        if self.tick:
            self.tick.setChecked(option.correct)
        if option.image != old.image:
            self._show_picture(option.image)
        if (option.correct, option.is_empty) != (old.correct, old.is_empty):
            self.update()

    def _show_picture(self, picture: Picture | None) -> None:
        if self.picture is None:
            well = PictureWell(self._requests.thumbnails, "", _PICTURE_SIDE, 3.5)
            well.setAccessibleName(_("Picture of {part}").format(part=self.field.accessibleName()))
            self.picture = PictureField(
                self._requests, well, Part.OPTION_IMAGE, self, is_wide=False
            )
            self.picture.edited.connect(self._set_picture)
            self._column.insertWidget(0, self.picture, 1)
            order_tabs(self.tick or self.field, well)
        if picture is None and self.picture.isAncestorOf(self.window().focusWidget() or self):
            self.field.setFocus()
        self.picture.show_picture(picture)
        self.picture.setVisible(picture is not None)
        self.field.show_hint("" if picture else self.design.hint(self.position))

    def _set_text(self, text: Content, is_typing: bool) -> None:
        self.edited.emit(replace(self.option, text=text), Part.ANSWERS, is_typing)

    def _set_correct(self, is_correct: bool) -> None:
        self.edited.emit(replace(self.option, correct=is_correct), Part.ANSWERS, False)

    def _set_picture(self, picture: Picture | None, part: Part, is_typing: bool) -> None:
        self.edited.emit(replace(self.option, image=picture), part, is_typing)

    def _show_buttons(self) -> None:
        for each in self._buttons:
            each.setVisible(self.underMouse() or self.field.hasFocus())
        self.update()

    def enterEvent(self, event: QEnterEvent) -> None:
        self._show_buttons()

    def leaveEvent(self, event: QEvent) -> None:
        self._show_buttons()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.field.focus_at_end()

    def paintEvent(self, event: QPaintEvent) -> None:
        tile, now, box = self.design.colours(self.position), colours(), QRectF(self.rect())
        with QPainter(self) as painter:
            if self._is_target or self.field.hasFocus():
                paint_ground(painter, box, tile.pale, now.accent, 2)
            elif self.tick and self.option.correct:
                paint_ground(painter, box, tile.pale, now.right, 2)
            else:
                paint_ground(painter, box, None if self.option.is_empty else tile.pale, tile.soft)
            if event.rect().intersects(badge := self.handle.geometry()):
                paint_badge(painter, QRectF(badge), self.design.badge(self.position), tile)

    def _light(self, is_target: bool) -> None:
        self._is_target = is_target
        self.update()


def _hover_button(icon_name: str, name: str, act: Callable[[], object]) -> QToolButton:
    """It keeps its room while it is hidden, so that no text moves."""
    result = icon_button(icon_name, name, act)
    policy = result.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    result.setSizePolicy(policy)
    result.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    result.hide()
    return result
