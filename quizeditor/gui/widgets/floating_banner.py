"""A banner that floats over a part of the window, and so moves nothing."""

from typing import cast

from PySide6.QtCore import QEvent, QObject, QPoint, QPropertyAnimation, QRect, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QBoxLayout, QGraphicsOpacityEffect, QWidget

from quizeditor.gui.widgets.banner import Banner
from quizeditor.gui.widgets.theme import GAP

_READING_MS, _MS_A_LETTER, _FADING_MS = 6000, 60, 300
_WIDEST_IN_LINES = 42
_RESHAPING = (QEvent.Type.Resize, QEvent.Type.Move, QEvent.Type.Show)


class FloatingBanner(Banner):
    """Keeps clear of what has the focus. A mere confirmation fades once it can have been read."""

    def __init__(self) -> None:
        super().__init__()
        self._area: QWidget | None = None
        self._came_from: QWidget | None = None
        self._arranged_for = 0  # the width of the area
        self._reading = QTimer(self, singleShot=True)
        self._reading.timeout.connect(self._fade)
        self._opacity = QGraphicsOpacityEffect(self)
        self._opacity.setEnabled(False)
        self.setGraphicsEffect(self._opacity)
        self._fading = QPropertyAnimation(self._opacity, b"opacity", self)
        self._fading.setDuration(_FADING_MS)
        self._fading.setStartValue(1.0)
        self._fading.setEndValue(0.0)
        self._fading.finished.connect(self.dismiss)
        # Once the layouts have settled, after a field has moved or grown.
        self._placing = QTimer(self, singleShot=True, interval=0)
        self._placing.timeout.connect(self._place)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._follow_focus)

    def float_over(self, area: QWidget, page: QWidget) -> None:
        """`area` is a part of `page`."""
        self._area = area
        self.setParent(page)
        area.installEventFilter(self)

    def take_focus(self) -> None:
        """For its first button. The focus goes back when the message goes."""
        if self.isVisible():
            (*self._offers, self._close)[0].setFocus(Qt.FocusReason.TabFocusReason)

    def keep_clear(self) -> None:
        if not self.isHidden():
            self._placing.start()

    def dismiss(self) -> None:
        # The widget that had the focus may have been deleted since.
        came_from = self._came_from if self._has_focus() else None
        if came_from and came_from in self.window().findChildren(QWidget):
            came_from.setFocus()
        self._stop_fading()
        super().dismiss()

    def _appear(self) -> None:
        self._stop_fading()
        if self._symbol.name == "done" and not self._offers:
            self._reading.start(_READING_MS + _MS_A_LETTER * len(self.label.text()))
        super()._appear()
        self.raise_()
        self._arranged_for = 0
        self._place()

    def _stop_fading(self) -> None:
        self._reading.stop()
        self._fading.stop()
        self._opacity.setEnabled(False)

    def _fade(self) -> None:
        if self.underMouse() or self._has_focus():
            self._reading.start(_READING_MS)
        else:
            self._opacity.setEnabled(True)
            self._fading.start()

    def _has_focus(self) -> bool:
        focused = self.window().focusWidget()
        return focused is not None and self.isAncestorOf(focused)

    def _follow_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        if new and new.window() is self.window() and not self.isAncestorOf(new):
            self._came_from = new
            self.keep_clear()

    def _place(self) -> None:
        if self._area is None or (page := self.parentWidget()) is None:
            return
        room = _box_in(page, self._area).adjusted(GAP, GAP // 2, -GAP, -GAP // 2)
        if self._arranged_for != room.width():
            self._arranged_for = room.width()
            self._arrange(min(room.width(), _WIDEST_IN_LINES * self.fontMetrics().height()))
        low = self.rect()
        low.moveBottomRight(room.bottomRight())
        high = low.translated(0, min(0, room.top() - low.top()))
        focused = self.window().focusWidget()
        if focused and self.isAncestorOf(focused) and self.geometry() in (low, high):
            return  # It must not jump away from under a click.
        busy = _box_in(page, focused) if focused and page.isAncestorOf(focused) else QRect()
        self.setGeometry(min(low, high, key=lambda box: box.intersected(busy).height()))

    def _arrange(self, widest: int) -> None:
        """Puts the buttons beside a short text, and below a long one."""
        text = self.label.fontMetrics().size(0, self.label.text()).width() + GAP
        for layout in (self._middle, self._buttons):
            layout.setDirection(QBoxLayout.Direction.LeftToRight)
        needed = self.minimumSizeHint().width() + text
        if needed > widest and self._offers:
            self._middle.setDirection(QBoxLayout.Direction.TopToBottom)
        if self.minimumSizeHint().width() > widest:
            self._buttons.setDirection(QBoxLayout.Direction.TopToBottom)
        width = min(needed, widest)
        self.resize(width, self.heightForWidth(width))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _RESHAPING:
            self.keep_clear()
        return False

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._arranged_for = 0
            self.keep_clear()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        else:
            super().keyPressEvent(event)


def _box_in(page: QWidget, widget: QWidget) -> QRect:
    return QRect(widget.mapTo(page, QPoint()), widget.size())
