"""Shows the covers in rows. A click, Enter or Space opens one."""

from pathlib import Path
from zlib import crc32

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QImage, QKeyEvent, QPainter, QPainterPath, QPen, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from quizeditor.gui.files.my_quizzes.captions import caption_of, title_of
from quizeditor.gui.files.my_quizzes.model import CoverModel, Index
from quizeditor.gui.widgets.icons import paint_icon
from quizeditor.gui.widgets.theme import (
    CARD_RADIUS,
    GAP,
    MARGIN,
    colours,
    mix,
    scaled_font,
    tile_colours,
)
from quizeditor.i18n import _
from quizeditor.jobs.covers import Cover, State
from quizeditor.render.pictures import paint_picture
from quizeditor.text.cleaning import printable

_ICONS = {State.MISSING: "warning", State.FAULTY: "error", State.IN_THE_CLOUD: "notice"}
_OPENING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
# In lines of text.
_WIDTH, _PICTURE_HEIGHT = 14, 8


class Shelf(QListView):
    chosen = Signal(Path)

    def __init__(self) -> None:
        super().__init__()
        self.quizzes = CoverModel(self)
        self.setModel(self.quizzes)
        self.setItemDelegate(_CoverPainter(self))
        self.setAccessibleName(_("My quizzes"))
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSelectionRectVisible(False)
        self.setFrameShape(QListView.Shape.NoFrame)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(self._choose)

    def _choose(self, index: Index) -> None:
        if index.isValid():
            self.chosen.emit(self.quizzes.covers[index.row()].path)

    def cell_size(self) -> QSize:
        """The same with a scroll bar as without, or the rows could change for ever."""
        line = self.fontMetrics().height()
        room = self.width() - self.style().pixelMetric(QStyle.PixelMetric.PM_ScrollBarExtent) - 4
        width = room // max(1, round(room / (_WIDTH * line)))
        picture = min(_PICTURE_HEIGHT * line, round(0.6 * width))
        return QSize(width, picture + _words_height(line) + 2 * GAP)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scheduleDelayedItemsLayout()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() is not Qt.FocusReason.MouseFocusReason:
            self.setCurrentIndex(self.currentIndex())  # Selected, so that a screen reader names it.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _OPENING_KEYS:
            self._choose(self.currentIndex())
        else:
            super().keyPressEvent(event)


def _words_height(line: int) -> int:
    return round(2.4 * line) + 2 * GAP


class _CoverPainter(QStyledItemDelegate):
    def __init__(self, shelf: Shelf) -> None:
        super().__init__(shelf)
        self._shelf = shelf

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._shelf.cell_size()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        quizzes, theme = self._shelf.quizzes, colours()
        quizzes.read_soon(index.row())
        cover, line = quizzes.covers[index.row()], option.fontMetrics.height()
        card, outline = QRectF(option.rect).adjusted(GAP, GAP, -GAP, -GAP), QPainterPath()
        outline.addRoundedRect(card, CARD_RADIUS, CARD_RADIUS)
        top = card.adjusted(0, 0, 0, -_words_height(line))
        painter.save()
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        painter.fillPath(outline, theme.paper)
        painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
        if (picture := quizzes.pictures.get(cover.path)) is not None:
            _paint_filling(painter, top, picture)
        else:
            _paint_initial(painter, top, cover)
        words = QRectF(top.bottomLeft(), card.bottomRight()).adjusted(MARGIN, GAP, -MARGIN, -GAP)
        _paint_words(painter, words, cover, line)
        if quizzes.has_namesake(cover):
            _paint_tag(painter, top, printable(cover.path.name))
        painter.restore()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QPen(theme.accent, 3))
            painter.drawRoundedRect(card.adjusted(-4, -4, 4, 4), CARD_RADIUS + 4, CARD_RADIUS + 4)
        is_hovered = option.state & QStyle.StateFlag.State_MouseOver
        painter.strokePath(outline, QPen(theme.accent, 2) if is_hovered else QPen(theme.line, 1.5))
        painter.restore()


def _paint_filling(painter: QPainter, box: QRectF, picture: QImage) -> None:
    """Cut to the shape of the box."""
    size = QSizeF(picture.size()).scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    whole = QRectF(QPointF(), size)
    whole.moveCenter(box.center())
    painter.save()
    painter.setClipRect(box, Qt.ClipOperation.IntersectClip)
    paint_picture(painter, whole, picture)
    painter.restore()


def _paint_initial(painter: QPainter, box: QRectF, cover: Cover) -> None:
    """The title's first letter on a tile, among dots. A quiz always gets the same colour."""
    if cover.state in (State.UNREAD, State.MISSING):
        painter.fillRect(box, mix(colours().paper, colours().line, 0.4))
        return
    title, side = title_of(cover), box.height() / 2
    seed = crc32(title.encode())
    tile = tile_colours(seed)
    painter.fillRect(box, tile.pale)
    painter.save()
    painter.setClipRect(box, Qt.ClipOperation.IntersectClip)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(tile.soft)
    for step in range(4):
        x, y = (step + 0.5 * (step > 1)) / 3.5, (seed >> (4 + 3 * step) & 7) / 7
        radius = side * (0.22 + 0.1 * (seed >> (18 + 2 * step) & 3))
        centre = box.topLeft() + QPointF(x * box.width(), y * box.height())
        painter.drawEllipse(centre, radius, radius)
    painter.translate(box.center())
    painter.rotate(-6)
    badge = QRectF(-side / 2, -side / 2, side, side)
    painter.setBrush(tile.piece)
    painter.drawRoundedRect(badge, side / 4, side / 4)
    font = scaled_font(1, is_bold=True)
    font.setPixelSize(max(1, round(0.6 * side)))
    painter.setFont(font)
    painter.setPen(tile.on)
    initial = next(filter(str.isalnum, title), "?").upper()
    painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, initial)
    painter.restore()


def _paint_words(painter: QPainter, box: QRectF, cover: Cover, line: int) -> None:
    title, caption = box.adjusted(0, 0, 0, -line), box.adjusted(0, box.height() - line, 0, 0)
    painter.setFont(scaled_font(1.1, is_bold=True))
    painter.setPen(colours().ink)
    _paint_line(painter, title, title_of(cover))
    if icon_name := _ICONS.get(cover.state):
        paint_icon(painter, QRect(caption.topLeft().toPoint(), QSize(line, line)), icon_name)
        caption.adjust(line + GAP / 2, 0, 0, 0)
    painter.setFont(scaled_font(1))
    painter.setPen(colours().muted)
    _paint_line(painter, caption, caption_of(cover))


def _paint_tag(painter: QPainter, picture: QRectF, name: str) -> None:
    """Tells apart two quizzes of one title, such as a copy and its original."""
    painter.setFont(scaled_font(0.9))
    metrics = painter.fontMetrics()
    name = metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, int(picture.width()) - 4 * GAP)
    tag = QRectF(0, 0, metrics.horizontalAdvance(name) + 2 * GAP, metrics.height() + GAP / 2)
    tag.moveBottomLeft(picture.bottomLeft() + QPointF(GAP, -GAP))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colours().night)
    painter.drawRoundedRect(tag, GAP, GAP)
    painter.setPen(colours().on_night)
    painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, name)


def _paint_line(painter: QPainter, box: QRectF, text: str) -> None:
    shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
    painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, shown)
