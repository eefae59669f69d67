"""A message across the top of the editor. Unlike a dialog, it lets the teacher go on typing."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QRectF
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from quizeditor.gui.widgets.layouts import row
from quizeditor.gui.widgets.plain import Symbol, button, icon_button, label, literal
from quizeditor.i18n import _

# The subjects of messages that the next edit, or the next save, makes untrue.
UNTIL_EDITED, UNTIL_SAVED = "until edited", "until saved"

_TINTS = {"error": "#d92d20", "warning": "#f5a90b", "notice": "#2f7de1", "done": "#1f9143"}


class Banner(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._symbol = Symbol(lines=1.25)
        self.label = label(wraps=True)
        self.label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._buttons = row()
        self._offers: list[QPushButton] = []
        # Says what the message is about, so that whoever put it up can tell that it is still there.
        self.subject = ""
        close = icon_button("close", _("Close this message"), self.dismiss)
        items = self._symbol, (self.label, 1), self._buttons, close
        self.setLayout(row(*items, spacing=8, margins=(10, 5, 6, 5)))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.hide()

    def tell(
        self,
        icon_name: str,
        text: str,
        offers: Mapping[str, Callable[[], object]] = {},
        *,
        subject: str = "",
    ) -> None:
        is_new = text != self.label.text() or self.isHidden()
        self.subject = subject
        self._symbol.show_icon(icon_name)
        self.label.setText(text)
        for old in self._offers:
            old.hide()
            old.deleteLater()
        self._offers = [button(literal(caption), act) for caption, act in offers.items()]
        for offer in self._offers:
            offer.setAutoDefault(True)  # So that Enter presses it, as Space does.
            self._buttons.addWidget(offer)
        self.show()
        self.update()
        if is_new and QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))

    def expire(self) -> None:
        if self.subject == UNTIL_EDITED:
            self.dismiss()

    def dismiss(self) -> None:
        self.subject = ""
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        tint = QColor(_TINTS.get(self._symbol.name, _TINTS["notice"]))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(tint)
            tint.setAlphaF(0.14)
            painter.setBrush(tint)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
