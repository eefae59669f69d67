"""A question's picture: a place to drop one, and once it is there, its description."""

from PySide6.QtCore import QMimeData, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QDragEnterEvent,
    QDragLeaveEvent,
    QDropEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from quizeditor.gui.state.thumbnails import SMALL, Thumbnails
from quizeditor.gui.widgets import clipboard
from quizeditor.gui.widgets.icons import paint_icon
from quizeditor.gui.widgets.layouts import column, panel, row
from quizeditor.gui.widgets.plain import ElidedLabel, PaintedButton, button, faded
from quizeditor.gui.widgets.text_field import TextField
from quizeditor.i18n import _
from quizeditor.model import Picture
from quizeditor.render.pictures import paint_picture


class _Well(PaintedButton):
    """Shows the picture, or invites one."""

    def __init__(self, thumbnails: Thumbnails, invitation: str, lines: float) -> None:
        super().__init__()
        self._thumbnails, self._invitation, self._lines = thumbnails, invitation, lines
        self.src: str | None = None
        self.is_target = False
        self.show_picture(None)
        thumbnails.arrived.connect(self.update)

    def show_picture(self, src: str | None) -> None:
        self.src = src
        policy = QSizePolicy.Policy
        self.setSizePolicy(policy.Fixed if src else policy.Expanding, policy.Fixed)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(line * 15 // 2, round(line * (5.5 if self.src else self._lines)))

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, box = self.palette(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        is_lit = self.is_target or self.hasFocus()
        edge = faded(palette, 0.7 if self.underMouse() else 0.4)
        pen = QPen(palette.highlight().color() if is_lit else edge, 1 + is_lit)
        pen.setStyle(Qt.PenStyle.SolidLine if self.src or is_lit else Qt.PenStyle.DashLine)
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.setPen(pen)
            painter.setBrush(palette.base())
            painter.drawRoundedRect(box, 4, 4)
            image = self._thumbnails.get(self.src, SMALL) if self.src else None
            if image is not None and not image.isNull():
                paint_picture(painter, box.adjusted(3, 3, -3, -3), image)
            else:
                self._paint_invitation(painter, "" if self.src else self._invitation)

    def _paint_invitation(self, painter: QPainter, text: str) -> None:
        metrics, inner = self.fontMetrics(), self.rect().adjusted(8, 2, -8, -2)
        side = round(metrics.height() * 1.3)
        flags = Qt.AlignmentFlag.AlignVCenter.value | Qt.TextFlag.TextWordWrap.value
        width = metrics.boundingRect(inner.adjusted(side + 8, 0, 0, 0), flags, text).width()
        left = inner.center().x() - (side + (width + 8 if text else 0)) // 2
        mark = QRect(left, inner.center().y() - side // 2, side, side)
        paint_icon(painter, mark, "picture", is_enabled=bool(text))
        painter.setPen(faded(self.palette()))
        painter.drawText(QRect(left + side + 8, inner.y(), width + 2, inner.height()), flags, text)


class PictureField(QWidget):
    browse_asked = Signal()
    edit_asked = Signal()
    remove_asked = Signal()
    given = Signal(QMimeData)

    def __init__(self, thumbnails: Thumbnails, name: str, invitation: str, lines: float) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.well = _Well(thumbnails, invitation, lines)
        self.well.setAccessibleName(name)
        self.well.setAccessibleDescription(invitation)
        self.well.clicked.connect(self.browse_asked)
        self.alt = TextField(_("Description"), _("Description, for pupils who cannot see it"))
        self.credit = TextField(_("Source"), _("Source or author (optional)"))
        for field in (self.alt, self.credit):
            field.pasted_other.connect(self.given)
            field.entered.connect(self.focusNextChild)
        self._file_name = ElidedLabel()
        self.edit_button = button(_("Edit…"), self.edit_asked.emit)
        self.edit_button.setToolTip(_("Crop, turn, cover a part, or add arrows and numbers"))
        self.replace_button = button(_("Replace…"), self.browse_asked.emit)
        self.remove_button = button(_("Remove"), self.remove_asked.emit)

        self._buttons = self.edit_button, self.replace_button, self.remove_button
        buttons = row(*self._buttons, (self._file_name, 1))
        self._details = panel(column(self.alt, self.credit, buttons, spacing=4))
        self._details.hide()
        layout = row(self.well, (self._details, 1), spacing=-1)
        layout.setAlignment(self.well, Qt.AlignmentFlag.AlignTop)
        self.setLayout(layout)

    def tab_order(self) -> list[QWidget]:
        return [self.well, self.alt, self.credit, *self._buttons]

    def show_picture(self, picture: Picture | None) -> None:
        src = picture.src if picture else None
        if src != self.well.src:
            if picture is None and self._details.isAncestorOf(self.window().focusWidget() or self):
                self.well.setFocus()
            self.well.show_picture(src)
            self._details.setVisible(picture is not None)
            self._file_name.setText((src or "")[:200])
        self.alt.show_value(picture.alt if picture else "")
        self.credit.show_value(picture.credit if picture else "")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and self.well.hasFocus():
            self.remove_asked.emit()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        mime = event.mimeData()
        paths = clipboard.local_paths(mime)
        is_one = len(paths) == 1 and clipboard.is_picture(paths[0])
        if is_one or (not paths and clipboard.has_pixels(mime)):
            clipboard.accept_as_copy(event)
            self._light(True)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._light(False)

    def dropEvent(self, event: QDropEvent) -> None:
        self._light(False)
        clipboard.accept_as_copy(event)
        self.given.emit(event.mimeData())

    def _light(self, is_target: bool) -> None:
        self.well.is_target = is_target
        self.well.update()
