"""The start page's own small widgets. Their sizes follow that of the text."""

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QFontMetrics,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QLabel, QLineEdit, QSizePolicy, QToolButton

from quizeditor.gui.widgets.icons import icon
from quizeditor.gui.widgets.layouts import ScrollArea, column, row
from quizeditor.gui.widgets.plain import PaintedButton, Symbol, heading, label
from quizeditor.gui.widgets.theme import GAP, MARGIN, colours, dress, scaled_font
from quizeditor.i18n import _
from quizeditor.render.einstein import paint_einstein

_TITLE_SCALE = 1.7
_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


class Einstein(Symbol):
    def __init__(self, lines: float) -> None:
        super().__init__(lines=lines)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_einstein(painter, QRectF(self.rect()))


class Title(QLabel):
    def sizeHint(self) -> QSize:
        return QFontMetrics(scaled_font(_TITLE_SCALE, is_bold=True)).size(0, self.text())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(scaled_font(_TITLE_SCALE, is_bold=True))
            painter.setPen(colours().on_night)
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, self.text())


class GoldButton(QToolButton):
    """The header's main button, a size larger. Enter presses it, as Space does."""

    def __init__(self, action: QAction) -> None:
        super().__init__()
        self.setIcon(action.icon())
        self.setText(action.text())
        self.setToolTip(action.toolTip())
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        dress(self, "gold")
        self.clicked.connect(action.trigger)

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(GAP, GAP)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


class SearchField(QLineEdit):
    """Enter and the arrow down lead on to what it has found."""

    entered = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("search")
        self.setAccessibleName(_("Search all my questions"))
        self.setPlaceholderText(self.accessibleName())
        self.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        # Not Qt's own button, whose icon takes 30 ms of each start to load.
        self._clear = self.addAction(icon("close"), QLineEdit.ActionPosition.TrailingPosition)
        self._clear.setVisible(False)
        self._clear.triggered.connect(self.clear)
        self.textChanged.connect(self._offer_clearing)
        names = _("Search"), _("Clear the search")
        for each, name in zip(self.findChildren(QToolButton), names, strict=True):
            each.setAccessibleName(name)

    def _offer_clearing(self, text: str) -> None:
        self._clear.setVisible(bool(text))

    def take(self, event: QKeyEvent) -> bool:
        """Whether a key that was pressed elsewhere was for it: a letter, or the one for Find."""
        is_find = event.matches(QKeySequence.StandardKey.Find)
        # AltGr, which types letters, comes as Ctrl and Alt together.
        held = event.modifiers() & _COMMAND_KEYS
        is_letter = event.text().isalnum() and (not held or held == _COMMAND_KEYS)
        if is_find or is_letter:
            self.setFocus()
            self.selectAll()
        if is_letter and not is_find:
            self.insert(event.text())
        return is_find or is_letter

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_onward = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Down)
        if is_onward and not event.modifiers() & _COMMAND_KEYS:
            self.entered.emit()
        else:
            super().keyPressEvent(event)


class Side(ScrollArea):
    def minimumSizeHint(self) -> QSize:
        return QSize(13 * self.fontMetrics().height(), 0)


class WayIn(PaintedButton):
    """A large button: an icon, what it does, and a line about it."""

    def __init__(self, action: QAction) -> None:
        super().__init__()
        self.setAccessibleName(action.text())
        self.setAccessibleDescription(action.data())
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        title = heading(action.text())
        title.setWordWrap(True)
        words = column(title, dress(label(action.data(), wraps=True), "muted"), spacing=2)
        symbol = Symbol(action.icon().name(), 1.5)
        self.setLayout(row(symbol, (words, 1), spacing=MARGIN, margins=(MARGIN,) * 4))
        self.clicked.connect(action.trigger)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, is_lit = colours(), self.hasFocus() or self.underMouse()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.accent if is_lit else theme.line, 1 + self.hasFocus()))
            painter.setBrush(theme.selected if is_lit else theme.panel)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), MARGIN, MARGIN)


class DoubleClickGuard(QObject):
    """One click opens a quiz. A second, from habit, would land on it, and might tick a choice."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_double_click = event.type() == QEvent.Type.MouseButtonDblClick
        if is_double_click or event.type() in (
            QEvent.Type.MouseButtonRelease,
            QEvent.Type.KeyPress,
        ):
            watched.removeEventFilter(self)
        return is_double_click
