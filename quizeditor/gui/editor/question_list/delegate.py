"""Paints one row of the question list: number, picture, text, answer and problem."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from quizeditor.gui.editor.question_list.model import Index, QuestionModel, answer_line, text_line
from quizeditor.gui.shell.window import Window
from quizeditor.gui.state.thumbnails import SMALL
from quizeditor.gui.widgets.icons import paint_icon
from quizeditor.gui.widgets.plain import accent, faded
from quizeditor.model import Picture, is_blank
from quizeditor.render.pictures import paint_picture
from quizeditor.storage.snapshot import Snapshot

_PAD = 6
_SELECTED = QStyle.StateFlag.State_Selected
_ELIDE = Qt.TextElideMode.ElideRight


def row_height(metrics: QFontMetrics) -> int:
    return 2 * metrics.height() + 2 * _PAD + 2


class _Look:
    """What all rows share. Asking Qt for it in every row would double the time of painting."""

    def __init__(self, view: QWidget, snapshot: Snapshot) -> None:
        palette, self.metrics = view.palette(), view.fontMetrics()
        self.line, self.ascent = self.metrics.height(), self.metrics.ascent()
        self.digit = self.metrics.horizontalAdvance("0")
        self.digits = max(2, len(str(len(snapshot.quiz.questions))))
        self.has_pictures, self.lang = bool(snapshot.files), snapshot.quiz.lang
        self.narrowest = max(1, self.metrics.horizontalAdvance("i"))
        self.base, self.ink = palette.base().color(), palette.text().color()
        self.faint, self.rule = faded(palette), faded(palette, 0.08)
        self.accent, self.tint = accent(palette), accent(palette)
        self.tint.setAlphaF(0.34 if view.hasFocus() else 0.2)


class QuestionDelegate(QStyledItemDelegate):
    def __init__(self, view: QWidget, model: QuestionModel, window: Window) -> None:
        super().__init__(view)
        self._view, self._model, self._window = view, model, window
        self.prepare()

    def prepare(self) -> None:
        """Before the rows are painted."""
        self._look = _Look(self._view, self._window.document.snapshot)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        look, row, rect = self._look, index.row(), option.rect
        question, line = self._model.questions[row], look.line
        x, y, width, height = rect.x(), rect.y(), rect.width(), rect.height()
        painter.fillRect(rect, look.base)
        # A tint and a bar, so that text and marks stay readable in every style.
        if option.state & _SELECTED:
            painter.fillRect(rect, look.tint)
            painter.fillRect(x, y, 3, height, look.accent)
        painter.fillRect(x, y + height - 1, width, 1, look.rule)

        number, middle = str(self._model.number_of(row)), y + (height - line) // 2
        left, right = x + _PAD + look.digit * look.digits, x + width - _PAD
        painter.setPen(look.faint)
        painter.drawText(left - look.digit * len(number), middle + look.ascent, number)
        left += _PAD + 2
        if findings := self._window.diagnosis.of_question(question._id):
            paint_icon(painter, QRect(right - line, middle, line, line), findings[0].severity)
            right -= line + _PAD
        if look.has_pictures:
            frame = QRect(left, y + _PAD - 2, round(line * 2.8), height - 2 * _PAD + 4)
            if question.image:
                self._paint_thumbnail(painter, frame, question.image)
            left += frame.width() + _PAD

        ink = look.faint if is_blank(question.text) else look.ink
        baseline, room = y + _PAD + look.ascent, right - left
        answer = answer_line(question, look.lang)
        for text, colour in ((text_line(question), ink), (answer, look.faint)):
            painter.setPen(colour)
            shown = text[: room // look.narrowest + 2]
            if len(shown) * look.line > room:
                shown = look.metrics.elidedText(shown, _ELIDE, room)
            painter.drawText(left, baseline, shown)
            baseline += line + 1

    def _paint_thumbnail(self, painter: QPainter, frame: QRect, picture: Picture) -> None:
        image = self._window.thumbnails.get(picture.src, SMALL)
        if image is not None and not image.isNull():
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            paint_picture(painter, QRectF(frame), image)
            return
        mark = QRect(0, 0, frame.height() * 2 // 3, frame.height() * 2 // 3)
        mark.moveCenter(frame.center())
        paint_icon(painter, mark, "picture", is_enabled=False)
