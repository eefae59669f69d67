"""A message that, unlike a dialog, lets the teacher go on typing."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import (
    QPushButton,
    QSizePolicy,
    QWidget,
)

from quizeditor.gui.widgets.layouts import order_tabs, row
from quizeditor.gui.widgets.plain import Symbol, button, icon_button, label, literal
from quizeditor.gui.widgets.theme import GAP, MARGIN, colours, mix
from quizeditor.i18n import _

# The subjects of messages that the next edit, or the next save, makes untrue.
UNTIL_EDITED, UNTIL_SAVED = "until edited", "until saved"

_TINTS = {"error": "wrong", "warning": "warning", "done": "right"}
_SHADOW = 4


class Banner(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._symbol = Symbol(lines=1.25)
        self.label = label(wraps=True)
        self.label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._buttons = row(None)
        self._offers: list[QPushButton] = []
        # Says what the message is about, so that whoever put it up can tell that it is still there.
        self.subject = ""
        self._close = icon_button("close", _("Close this message"), self.dismiss)
        self._middle = row((self.label, 1), self._buttons, spacing=GAP)
        margins = MARGIN + _SHADOW, GAP + 2, GAP + _SHADOW, GAP + _SHADOW + 2
        items = self._symbol, (self._middle, 1), self._close
        self.setLayout(row(*items, spacing=GAP, margins=margins))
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
            offer.show()
        order_tabs(*self._offers, self._close)
        self._appear()
        if is_new:
            self._announce(text)

    def _announce(self, text: str) -> None:
        from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

        if QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))

    def _appear(self) -> None:
        self.show()
        self.update()

    def expire(self) -> None:
        if self.subject == UNTIL_EDITED:
            self.dismiss()

    def dismiss(self) -> None:
        self.subject = ""
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        now = colours()
        tint = getattr(now, _TINTS.get(self._symbol.name, "accent"))
        box = QRectF(self.rect()).adjusted(_SHADOW, 2, -_SHADOW, -_SHADOW - 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(0, 0, 0, 12))
            for spread in range(1, _SHADOW + 1):
                shadow = box.adjusted(-spread, 2 - spread, spread, 2 + spread)
                painter.drawRoundedRect(shadow, MARGIN + spread, MARGIN + spread)
            painter.setPen(QPen(tint, 1.5))
            painter.setBrush(mix(now.panel, tint, 0.07))
            painter.drawRoundedRect(box, MARGIN, MARGIN)
