"""What our dialogs have in common."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QLayout,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from quizeditor.gui.widgets.layouts import Item, ScrollArea, column, insert_item, panel
from quizeditor.gui.widgets.plain import Symbol, label
from quizeditor.gui.widgets.theme import GAP, MARGIN, colours, dress, emphasise
from quizeditor.i18n import _

# In a window that is fewer lines high, the content needs the room of the title.
_ROOMY_LINES = 32
_FRAME = 40  # what the system may add around a dialog


def _outermost(widget: QWidget) -> QWidget:
    parent = widget.parentWidget()
    return _outermost(parent) if parent else widget


def main_button(button: QPushButton) -> QPushButton:
    """Of a dialog. Even an "OK" is wide enough to aim at."""
    least = 4 * button.fontMetrics().height()
    if emphasise(button).sizeHint().width() < least:
        button.setMinimumWidth(least)
    return button


class Dialog(QDialog):
    """A title and a column of content, above a button that says what will happen, and Cancel."""

    is_compact = False  # without a title inside, and with narrow margins

    def __init__(self, parent: QWidget, title: str, verb: str, width_in_lines: int = 32) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self._area: ScrollArea | None = None
        self.buttons, roles = QDialogButtonBox(), QDialogButtonBox.ButtonRole
        self.accept_button = main_button(self.buttons.addButton(verb, roles.AcceptRole))
        self.cancel_button = self.buttons.addButton(_("Cancel"), roles.RejectRole)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self._column = QVBoxLayout(self)
        self._column.setSpacing(GAP)
        lines = _outermost(parent).height() / self.fontMetrics().height()
        is_roomy = lines >= _ROOMY_LINES and not self.is_compact
        side = 2 * GAP + 4 if is_roomy else MARGIN
        self._column.setContentsMargins(side, side - 4, side, GAP + 2)
        if is_roomy:
            heading = dress(label(title), "title")
            heading.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
            self.windowTitleChanged.connect(heading.setText)
            self._column.addWidget(heading)
        self.buttons.setContentsMargins(0, side, 0, 0)
        self._column.addWidget(self.buttons)
        # Only now that it is in the dialog; and Enter must never mean Cancel.
        self.accept_button.setDefault(True)
        self.cancel_button.setAutoDefault(False)
        widest = self.screen().availableGeometry().width() - _FRAME
        self.setMinimumWidth(min(widest, width_in_lines * self.fontMetrics().height()))

    def add(self, *items: Item) -> None:
        for item in items:
            insert_item(self._column, self._column.count() - 1, item)

    def fit_height(self) -> None:
        """After wrapped text has changed: Qt would squeeze it instead."""
        self._column.invalidate()
        # From the inside out, or the dialog would keep the height of what has been hidden.
        for layout in reversed(self.findChildren(QLayout)) if self.isVisible() else ():
            layout.activate()
        width = max(self.width(), self.minimumWidth()) if self.isVisible() else self.minimumWidth()
        least = max(self._column.totalMinimumHeightForWidth(width), self.minimumSizeHint().height())
        room = self.screen().availableGeometry()
        tallest = room.height() - _FRAME
        if least > tallest and not self._area:
            self._scroll_content()
        wanted = tallest if self._area else max(self.heightForWidth(width), least)
        self.resize(width, min(wanted, tallest))
        if self.isVisible() and (overhang := self.frameGeometry().bottom() - room.bottom()) > 0:
            self.move(self.x(), self.y() - overhang)
        QTimer.singleShot(0, self, self._scroll_to_error)

    def _scroll_to_error(self) -> None:
        for symbol in self.findChildren(Symbol):
            if self._area and symbol.isVisible() and symbol.name == "error":
                self._area.ensureWidgetVisible(symbol)

    def _scroll_content(self) -> None:
        """For large text on a small screen, where the buttons would be out of reach."""
        focused, content = self.focusWidget(), column(spacing=GAP)
        self._area = area = ScrollArea()
        area.setWidget(panel(content))
        self._column.insertWidget(0, area, 1)
        while self._column.indexOf(self.buttons) > 1:
            stretch, item = self._column.stretch(1), self._column.takeAt(1)
            if item and (part := item.widget() or item.layout()):
                insert_item(content, content.count(), (part, stretch))
        content.addStretch()
        self._column.activate()
        if focused:
            focused.setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        footer = self.rect()
        footer.setTop(self.buttons.y() + self.buttons.contentsMargins().top() - GAP - 2)
        with QPainter(self) as painter:
            painter.fillRect(footer, colours().wash)

    def ask(self) -> bool:
        """Whether the teacher agreed. The fields can be read until control returns to Qt."""
        is_accepted = self.exec() == QDialog.DialogCode.Accepted
        self.deleteLater()
        return is_accepted
