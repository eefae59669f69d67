"""Shows one page of a printout. It is painted on another thread, and only when it is shown."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QImage,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QShowEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from quizeditor.gui.widgets.background import Background
from quizeditor.i18n import _
from quizeditor.render.pages.blocks import Block
from quizeditor.render.pages.output import Decode, Pictures, page_image
from quizeditor.render.pages.printout import Printout, page_of

_BORDER = 8
_WHEEL_NOTCH = 120


class PageView(QWidget):
    turned = Signal()
    painted = Signal()

    def __init__(self, decode: Decode) -> None:
        super().__init__()
        self.printout: Printout | None = None
        self.index = 0
        self.image = QImage()
        self._pictures = Pictures(decode)
        self._background = Background(self)
        self._is_painting = self._is_stale = False
        self._wheel = 0
        self.setAccessibleName(_("Preview"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(200, 160)

    @property
    def count(self) -> int:
        return len(self.printout.pages) if self.printout else 0

    @property
    def is_settled(self) -> bool:
        return not self._is_painting

    def show_printout(self, printout: Printout | None) -> None:
        self.printout = printout
        self.turn_to(0)

    def turn_to(self, index: int) -> None:
        self.index = max(0, min(index, self.count - 1))
        self.setAccessibleDescription(page_of(self.index + 1, self.count) if self.count else "")
        self._refresh()
        self.turned.emit()

    def stop(self) -> None:
        self._background.stop()

    def _page_box(self) -> QRectF:
        room = QSizeF(self.width() - 2 * _BORDER, self.height() - 2 * _BORDER)
        paper = self.printout.material.size if self.printout else room
        size = paper.scaled(room, Qt.AspectRatioMode.KeepAspectRatio).toSize()
        left, top = (self.width() - size.width()) // 2, (self.height() - size.height()) // 2
        return QRectF(left, top, size.width(), size.height())

    def _refresh(self) -> None:
        """Pages that were leafed past meanwhile are never painted."""
        self.update()
        self._is_stale = self._is_painting
        if self.printout and self.isVisible() and not self._is_painting:
            self._is_painting = True
            pixels = self._page_box().size() * self.devicePixelRatioF()
            size = pixels.toSize().expandedTo(QSize(1, 1))
            work = partial(page_image, self.printout, self.index, self._pictures, size)
            self._background.run(work, self._show_image)

    def _show_image(self, image: QImage) -> None:
        self.image, self._is_painting = image, False
        self.update()
        if self._is_stale:
            self._refresh()
        self.painted.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self.palette().mid().color())
            if self.printout:
                box = self._page_box()
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.fillRect(box, Qt.GlobalColor.white)
                painter.drawImage(box, self.image)
                if self.printout.pages[self.index] is Block:
                    text = _("This page stays empty, so that the key starts on a sheet of its own.")
                    flags = Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextWordWrap.value
                    painter.setPen(Qt.GlobalColor.darkGray)
                    painter.drawText(box.adjusted(20, 0, -20, 0), flags, text)
            if self.hasFocus():
                painter.setPen(QPen(self.palette().highlight().color(), 4))
                painter.drawRect(self.rect())

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        targets: dict[int, int] = {
            Qt.Key.Key_Left: self.index - 1,
            Qt.Key.Key_Up: self.index - 1,
            Qt.Key.Key_Right: self.index + 1,
            Qt.Key.Key_Down: self.index + 1,
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: self.count - 1,
        }
        if event.key() in targets:
            self.turn_to(targets[event.key()])
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        # A touchpad sends many small steps.
        self._wheel += event.angleDelta().y()
        if notches := int(self._wheel / _WHEEL_NOTCH):
            self._wheel = 0
            self.turn_to(self.index - notches)
