"""Rows of pictured buttons. They are one stop for Tab, and the arrow keys move among them."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from quizeditor.gui.editor.formula_box.keys import Key
from quizeditor.gui.editor.formula_box.result import draw_later, paint_centred
from quizeditor.gui.widgets.background import Background
from quizeditor.gui.widgets.plain import PaintedButton, tooltip
from quizeditor.gui.widgets.theme import RADIUS, colours
from quizeditor.i18n import _
from quizeditor.render.formulas import Shape

_STEPS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}


class _Button(PaintedButton):
    def __init__(self, key: Key, background: Background) -> None:
        super().__init__()
        self._shape: Shape | None = None
        self.setAccessibleName(_(key.name))
        self.setToolTip(tooltip(_(key.name)))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        draw_later(background, key.picture or key.typed, self._show)

    def _show(self, shape: Shape | None) -> None:
        self._shape = shape
        self.update()

    def sizeHint(self) -> QSize:
        side = round(self.fontMetrics().height() * 2.1)
        return QSize(side, side)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            event.ignore()  # For the keypad.
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, area = colours(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.accent, 2) if self.hasFocus() else QPen(theme.line))
            painter.setBrush(theme.selected if self.underMouse() or self.isDown() else theme.panel)
            painter.drawRoundedRect(area, RADIUS, RADIUS)
            if self._shape:
                inside, size = area.adjusted(4, 4, -4, -4), self.fontMetrics().height() * 1.15
                paint_centred(painter, self._shape, inside, size, theme.ink)


class Keypad(QWidget):
    pressed = Signal(str)  # what the key types

    def __init__(self, rows: Sequence[Sequence[Key]], background: Background) -> None:
        super().__init__()
        self._rows = [[_Button(key, background) for key in row] for row in rows]
        self._place = (0, 0)
        self._rows[0][0].setFocusPolicy(Qt.FocusPolicy.TabFocus)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(2)
        for row, buttons in enumerate(self._rows):
            for column, button in enumerate(buttons):
                button.clicked.connect(partial(self._press, rows[row][column]))
                grid.addWidget(button, row, column)

    def _press(self, key: Key, _is_checked: bool = False) -> None:
        self.pressed.emit(key.typed)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (step := _STEPS.get(event.key())):
            event.ignore()
            return
        row, column = self._place
        self._rows[row][column].setFocusPolicy(Qt.FocusPolicy.NoFocus)
        row = (row + step[0]) % len(self._rows)
        column = (column + step[1]) % len(self._rows[row])
        self._place = (row, column)
        self._rows[row][column].setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._rows[row][column].setFocus(Qt.FocusReason.TabFocusReason)
