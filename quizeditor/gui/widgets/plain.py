"""Widgets that show text as text. Qt would otherwise take a question's "<b>" for markup."""

import html
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import QRect, QSignalBlocker, QSize, Qt
from PySide6.QtGui import (
    QAction,
    QFont,
    QIcon,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QFormLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QToolButton,
    QWidget,
)

from quizeditor.findings import Finding
from quizeditor.gui.widgets.icons import icon, paint_icon
from quizeditor.gui.widgets.layouts import row
from quizeditor.gui.widgets.theme import RADIUS, colours


def label(text: str = "", *, wraps: bool = False) -> QLabel:
    result = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=wraps)
    result.setText(text)
    return result


def bold() -> QFont:
    """Only the weight is set, so the size goes on following the application's."""
    font = QFont()
    font.setBold(True)
    return font


def heading(text: str = "") -> QLabel:
    result = label(text)
    result.setFont(bold())
    return result


def tooltip(text: str) -> str:
    return f"<p style='white-space: pre-wrap'>{html.escape(text[:1500])}</p>" if text else ""


def literal(text: str) -> str:
    """For buttons and menus, where "&" marks a shortcut."""
    return text.replace("&", "&&")


def with_keys(text: str, keys: QKeySequence) -> str:
    name = keys.toString(QKeySequence.SequenceFormat.NativeText)
    return f"{text} ({name})" if name else text


def button(text: str, on_click: Callable[[], object], picture: str | QIcon = "") -> QPushButton:
    result = QPushButton(text, autoDefault=False)
    if picture:
        result.setIcon(icon(picture) if isinstance(picture, str) else picture)
    result.clicked.connect(lambda: on_click())
    return result


def icon_button(icon_name: str, name: str, on_click: Callable[[], object]) -> QToolButton:
    result = QToolButton(autoRaise=True)
    result.setIcon(icon(icon_name))
    result.setToolTip(name)
    result.setAccessibleName(name)
    result.clicked.connect(lambda: on_click())
    return result


def action_button(action: QAction, *, shows_text: bool = False) -> QToolButton:
    result = QToolButton(autoRaise=True)
    result.setDefaultAction(action)
    result.setAccessibleName(action.iconText())
    if shows_text:
        result.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return result


def combo(name: str) -> QComboBox:
    """As wide as there is room, however long its entries are."""
    result = QComboBox(minimumContentsLength=8)
    result.setAccessibleName(name)
    result.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    result.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    return result


def set_entries(box: QComboBox, names: Mapping[Any, str], chosen: object = None) -> None:
    """Each key is its entry's data. Selects `chosen`, or else the first, and emits no signal."""
    with QSignalBlocker(box):
        box.clear()
        for data, name in names.items():
            box.addItem(name, data)
        box.setCurrentIndex(list(names).index(chosen) if chosen in names else 0)


def form(*fields: QWidget) -> QFormLayout:
    """Each field on a row of its own, after its accessible name."""
    layout = QFormLayout()
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for field in fields:
        layout.addRow(label(field.accessibleName()), field)
    return layout


class Segment(QToolButton):
    """One of several ways. The chosen one is underlined: a pressed look is faint in the dark."""

    def __init__(self, action: QAction) -> None:
        super().__init__()
        self.setDefaultAction(action)
        self.setAccessibleName(action.iconText())
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.isChecked():
            with QPainter(self) as painter:
                line = QRect(RADIUS, self.height() - 3, self.width() - 2 * RADIUS, 3)
                painter.fillRect(line, colours().accent)


class PaintedButton(QAbstractButton):
    """A large button that its subclass paints. Enter presses it, as Space does."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


class Symbol(QWidget):
    """An icon as high as a line of text, or some multiple of that."""

    def __init__(self, name: str = "", lines: float = 1) -> None:
        super().__init__()
        self.name, self._lines = name, lines
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_icon(self, name: str) -> None:
        self.name = name
        self.update()

    def sizeHint(self) -> QSize:
        side = round(self.fontMetrics().height() * self._lines)
        return QSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.name:
            with QPainter(self) as painter:
                paint_icon(painter, self.rect(), self.name)


class ElidedLabel(QLabel):
    """One line that gives way, instead of widening the window."""

    def __init__(self, mode: Qt.TextElideMode = Qt.TextElideMode.ElideMiddle) -> None:
        super().__init__()
        self._mode = mode
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(colours().muted)
            text = self.fontMetrics().elidedText(self.text(), self._mode, self.width())
            painter.drawText(self.rect(), self.alignment(), text)


class Note(QWidget):
    """The gravest of some findings, beside the field that it is about."""

    def __init__(self) -> None:
        super().__init__()
        self._symbol = Symbol()
        self.label = label(wraps=True)
        self.label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        layout = row(self._symbol, (self.label, 1))
        layout.setAlignment(self._symbol, Qt.AlignmentFlag.AlignTop)
        self.setLayout(layout)
        self.hide()

    def show_findings(self, findings: Sequence[Finding]) -> None:
        if findings:
            self.tell(findings[0].severity, f"{findings[0].message} {findings[0].hint}")
        else:
            self.hide()

    def tell(self, icon_name: str, text: str) -> None:
        self._symbol.show_icon(icon_name)
        self.label.setText(text)
        self.updateGeometry()  # At once, or a dialog would fit itself to the old text's height.
        self.show()
