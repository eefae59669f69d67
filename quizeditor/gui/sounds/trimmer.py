"""A waveform with a handle at each end of the part to keep, their times, and buttons to listen."""

import re

from PySide6.QtCore import QRectF, QSignalBlocker, Qt
from PySide6.QtGui import (
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QValidator,
)
from PySide6.QtWidgets import QAbstractSlider, QSpinBox, QWidget

from quizeditor.gui.widgets.icons import icon
from quizeditor.gui.widgets.layouts import column, order_tabs, row
from quizeditor.gui.widgets.plain import Note, button, label
from quizeditor.gui.widgets.sound_player import SoundPlayer
from quizeditor.gui.widgets.text_field import paint_frame
from quizeditor.gui.widgets.theme import colours
from quizeditor.gui.widgets.waveform import Waveform, clock
from quizeditor.i18n import _
from quizeditor.media.sounds.outline import Outline
from quizeditor.storage.files.stored import StoredFile

# Handles and boxes count in hundredths of a second.
_SECOND, _STEP, _SHORTEST = 100, 10, 10
_HANDLE_WIDTH = 14
_ENDING_SECONDS = 2
_TIME = re.compile(r"\s*(?:([0-9]{0,3}):)?([0-9]{0,5})(?:[.,]([0-9]{0,2}))?\s*")


class _TimeBox(QSpinBox):
    """Takes 1:05.5 as well as 65,5."""

    def __init__(self, name: str) -> None:
        super().__init__(singleStep=_STEP)
        self.setKeyboardTracking(False)
        self.setAccessibleName(name)

    def textFromValue(self, value: int) -> str:
        return clock(value / _SECOND, 2)

    def valueFromText(self, text: str) -> int:
        if not (typed := _TIME.fullmatch(text)):
            return self.value()
        minutes, seconds, fraction = typed.groups("")
        whole = int(minutes or 0) * 60 + int(seconds or 0)
        return min(self.maximum(), whole * _SECOND + int(fraction.ljust(2, "0")))

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        states = QValidator.State
        return states.Acceptable if _TIME.fullmatch(text) else states.Invalid, text, position


class _Handle(QAbstractSlider):
    """Its parent moves it for the mouse. Its keys are those of any slider."""

    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent, orientation=Qt.Orientation.Horizontal)
        self.setSingleStep(_STEP)
        self.setPageStep(_SECOND)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box = colours(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.ink if self.hasFocus() else theme.accent, 2))
            painter.setBrush(theme.gold if self.hasFocus() else theme.accent)
            painter.drawRoundedRect(box, 4, 4)
            grip = theme.on_gold if self.hasFocus() else theme.on_accent
            painter.fillRect(QRectF(box.center().x() - 1, box.center().y() - 9, 2, 18), grip)


class _Selection(Waveform):
    """The handles lie outside of what is kept, so neither can hide the other."""

    def __init__(self) -> None:
        super().__init__(6, _HANDLE_WIDTH)
        self.start, self.end = _Handle(self, _("Begins at")), _Handle(self, _("Ends at"))
        self._held, self._grip = self.start, 0.0
        self.setCursor(Qt.CursorShape.SizeHorCursor)

    def lit_stretch(self) -> tuple[float, float]:
        return self.start.value() / _SECOND, self.end.value() / _SECOND

    def place_handles(self) -> None:
        left, right = (round(self.x_of(each)) for each in self.lit_stretch())
        self.start.setGeometry(left - _HANDLE_WIDTH, 0, _HANDLE_WIDTH, self.height())
        self.end.setGeometry(right, 0, _HANDLE_WIDTH, self.height())
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.place_handles()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        x, (left, right) = event.position().x(), map(self.x_of, self.lit_stretch())
        self._held, edge = (self.start, left) if x < (left + right) / 2 else (self.end, right)
        # A handle that is taken hold of does not jump.
        self._grip = x - edge if self._held.geometry().contains(event.position().toPoint()) else 0
        self._held.setFocus()
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._held.setValue(round(self.seconds_at(event.position().x() - self._grip) * _SECOND))

    def paintEvent(self, event: QPaintEvent) -> None:
        left, right = map(self.x_of, self.lit_stretch())
        with QPainter(self) as painter:
            paint_frame(painter, QRectF(self.rect()), is_lit=False)
            painter.fillRect(QRectF(left, 1, right - left, self.height() - 2), colours().selected)
        super().paintEvent(event)


class Trimmer(QWidget):
    def __init__(self, note: Note) -> None:
        """`note` says why nothing can be heard."""
        super().__init__()
        self._sound: tuple[str, StoredFile] | None = None
        self.waveform, self.player = _Selection(), SoundPlayer(self)
        self.start_box, self.end_box = _TimeBox(_("Begins at")), _TimeBox(_("Ends at"))
        self.play_button = button(_("Listen"), self.play_or_stop, "play")
        self.ending_button = button(_("Hear the end"), self._play_ending)
        self.length = label()
        self._ends = (self.waveform.start, self.start_box), (self.waveform.end, self.end_box)
        for handle, box in self._ends:
            handle.valueChanged.connect(self._show_stretch)
            box.valueChanged.connect(handle.setValue)
        self.player.moved.connect(self._show_position)
        self.player.told.connect(note.tell)
        times = row(label(_("Begins at")), self.start_box, None, label(_("Ends at")), self.end_box)
        buttons = row(self.play_button, self.ending_button, None, self.length)
        self.setLayout(column(self.waveform, times, buttons))
        handles, boxes = zip(*self._ends, strict=True)
        order_tabs(*handles, *boxes, self.play_button, self.ending_button)

    def show_sound(self, name: str, file: StoredFile, outline: Outline) -> None:
        self._sound = name, file
        self.waveform.show_outline(outline)
        self.keep(0, outline.seconds)

    def keep(self, start: float, end: float) -> None:
        for (handle, box), seconds in zip(self._ends, (start, end), strict=True):
            with QSignalBlocker(handle), QSignalBlocker(box):
                for each in (handle, box):
                    each.setRange(0, self._whole)
                handle.setValue(
                    max(0 if handle is self.waveform.start else 1, round(seconds * _SECOND))
                )
        self._show_stretch()

    @property
    def _whole(self) -> int:
        return max(1, round(self.waveform.seconds * _SECOND))

    @property
    def stretch(self) -> tuple[float, float]:
        """In seconds."""
        return self.waveform.lit_stretch()

    @property
    def is_whole(self) -> bool:
        return (self.waveform.start.value(), self.waveform.end.value()) == (0, self._whole)

    def play_or_stop(self) -> None:
        if self.player.is_playing:
            self.player.stop()
        elif self._sound:
            self.player.play(*self._sound, *self.stretch)

    def _play_ending(self) -> None:
        if self._sound:
            start, end = self.stretch
            self.player.play(*self._sound, max(start, end - _ENDING_SECONDS), end)

    def _show_stretch(self) -> None:
        self.player.stop()
        start, end = self.waveform.start, self.waveform.end
        # Each stops short of the other.
        start.setMaximum(max(start.value(), end.value() - _SHORTEST))
        end.setMinimum(min(end.value(), start.value() + _SHORTEST))
        for handle, box in self._ends:
            with QSignalBlocker(box):
                box.setRange(handle.minimum(), handle.maximum())
                box.setValue(handle.value())
            handle.setAccessibleDescription(box.text())
        length = clock((end.value() - start.value()) / _SECOND, 1)
        self.length.setText(_("Length: {time}").format(time=length))
        self.waveform.place_handles()

    def _show_position(self, position: float | None) -> None:
        self.waveform.show_position(position)
        self.play_button.setText(_("Listen") if position is None else _("Stop"))
        self.play_button.setIcon(icon("play" if position is None else "stop"))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self.play_or_stop()
        else:
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self.player.stop()
