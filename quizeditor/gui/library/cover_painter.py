"""Paints a quiz's cover: its picture or its initial, its title and its verdict."""

from collections.abc import Callable
from zlib import crc32

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QFontMetrics,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
)
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from quizeditor.gui.library.captions import caption_of, title_of, verdict_on
from quizeditor.gui.library.covers import CoverModel, Index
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
from quizeditor.library.cover import Cover, State
from quizeditor.render.pictures import paint_picture
from quizeditor.text.cleaning import printable

_TITLE_SCALE = 1.1


def words_height(line: int) -> int:
    return round(3.5 * line) + 2 * GAP


class CoverPainter(QStyledItemDelegate):
    def __init__(self, quizzes: CoverModel, size: Callable[[], QSize]) -> None:
        super().__init__(quizzes)
        self._quizzes, self._size = quizzes, size

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._size()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        quizzes, theme = self._quizzes, colours()
        cover, line = quizzes.covers[index.row()], option.fontMetrics.height()
        card, outline = QRectF(option.rect).adjusted(GAP, GAP, -GAP, -GAP), QPainterPath()
        outline.addRoundedRect(card, CARD_RADIUS, CARD_RADIUS)
        title = _lines_of(title_of(cover), int(card.width()) - 2 * MARGIN)
        top = card.adjusted(0, 0, 0, -words_height(line) - (len(title) - 1) * _TITLE_SCALE * line)
        painter.save()
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        painter.fillPath(outline, theme.paper)
        painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
        if (picture := quizzes.picture_of(cover)) is not None:
            _paint_filling(painter, top, picture)
        else:
            _paint_initial(painter, top, cover)
        words = QRectF(top.bottomLeft(), card.bottomRight()).adjusted(MARGIN, GAP, -MARGIN, -GAP)
        _paint_words(painter, words, title, cover, line)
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
    if cover.questions is None and cover.state in (State.UNREAD, State.MISSING, State.AWAY):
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


def _lines_of(title: str, width: int) -> list[str]:
    """One or two. Titles often differ only at their ends, so those stay."""
    metrics, words = QFontMetrics(scaled_font(_TITLE_SCALE, is_bold=True)), title.split()
    fitting = (
        n
        for n in range(len(words), 0, -1)
        if metrics.horizontalAdvance(" ".join(words[:n])) <= width
    )
    count = next(fitting, 1)
    lines = filter(None, [" ".join(words[:count]), " ".join(words[count:])])
    return [metrics.elidedText(each, Qt.TextElideMode.ElideMiddle, width) for each in lines]


def _paint_words(painter: QPainter, box: QRectF, title: list[str], cover: Cover, line: int) -> None:
    verdict = box.adjusted(0, box.height() - line, 0, 0)
    caption = verdict.translated(0, -1.1 * line)
    painter.setFont(scaled_font(_TITLE_SCALE, is_bold=True))
    painter.setPen(colours().ink)
    above = QRectF(box.topLeft(), caption.topRight())
    painter.drawText(above, Qt.AlignmentFlag.AlignVCenter, "\n".join(title))
    painter.setFont(scaled_font(0.95))
    painter.setPen(colours().muted)
    _paint_line(painter, caption, caption_of(cover))
    icon_name, words = verdict_on(cover)
    if icon_name:
        paint_icon(painter, QRect(verdict.topLeft().toPoint(), QSize(line, line)), icon_name)
        verdict.adjust(line + GAP / 2, 0, 0, 0)
    _paint_line(painter, verdict, words)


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
