"""Paints one row of the question list: number, picture, text, answer and problem.

The first row of a topic is taller, and has the topic's heading at its top.
"""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from quizeditor.findings import Severity
from quizeditor.gui.editor.question_list import words
from quizeditor.gui.editor.question_list.model import Index, QuestionModel
from quizeditor.gui.shell.window import Window
from quizeditor.gui.state.thumbnails import SMALL
from quizeditor.gui.widgets.icons import paint_icon
from quizeditor.gui.widgets.theme import RADIUS, colours
from quizeditor.model import Question, is_blank
from quizeditor.render.direction import is_rtl, labelled, with_sums_isolated
from quizeditor.render.pictures import paint_picture

_PAD = 6
_SELECTED = QStyle.StateFlag.State_Selected
_FOCUSED = QStyle.StateFlag.State_HasFocus
_NO_PEN = Qt.PenStyle.NoPen
# In lines of text. A narrower list gives the picture's room to the words.
_NARROWEST_WITH_PICTURES = 11


class _Type:
    """A font with its measures. Asking Qt for them in every row would double the time."""

    def __init__(self, font: QFont, scale: float = 1, *, is_bold: bool = False) -> None:
        self.font = QFont(font)
        self.font.setPointSizeF(font.pointSizeF() * scale)
        self.font.setBold(is_bold)
        self.metrics = QFontMetrics(self.font)
        self.height, self.ascent = self.metrics.height(), self.metrics.ascent()
        self._narrowest = max(1, self.metrics.horizontalAdvance("i"))

    def fitted(self, text: str, room: int, label: str = "") -> str:
        """`label` and as much of `text` as fits, which may run from right to left."""
        shown = label + text[: room // self._narrowest + 2]
        if len(shown) * self.height > room:
            shown = self.metrics.elidedText(shown, Qt.TextElideMode.ElideRight, room)
        if is_rtl(text) and shown.startswith(label):
            return labelled(label, with_sums_isolated(shown[len(label) :]), is_label_rtl=False)
        return shown


class QuestionDelegate(QStyledItemDelegate):
    def __init__(self, view: QWidget, model: QuestionModel, window: Window) -> None:
        super().__init__(view)
        self._model, self._window = model, window
        self.measure(view.font())

    def measure(self, font: QFont) -> None:
        self._text, self._small = _Type(font), _Type(font, 0.88)
        self._heading = _Type(font, 0.88, is_bold=True)
        self._digit = self._text.metrics.horizontalAdvance("0")
        self.row_height = self._text.height + self._small.height + 3 * _PAD
        self.heading_height = self._heading.height + 2 * _PAD

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, box, state, now = index.row(), QRect(option.rect), option.state, colours()
        painter.fillRect(box, now.panel)  # The style has filled a selected row to its corners.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if heading := self._model.headings.get(row):
            self._paint_heading(painter, box, heading)
            box.setTop(box.top() + self.heading_height)
        if state & _SELECTED:
            self._paint_selection(painter, QRectF(box), has_focus=bool(state & _FOCUSED))

        question, line = self._model.questions[row], self._text.height
        x, y, width, height = box.x(), box.y(), box.width(), box.height()
        digits = max(2, len(str(len(self._window.document.questions))))
        number, middle = str(self._model.number_of(row)), y + (height - line) // 2
        left, right = x + _PAD + 2 + self._digit * digits, x + width - _PAD
        painter.setFont(self._text.font)
        painter.setPen(now.muted)
        painter.drawText(left - self._digit * len(number), middle + self._text.ascent, number)
        left += _PAD
        if width >= _NARROWEST_WITH_PICTURES * line:
            frame = QRect(left, y + _PAD, (height - 2 * _PAD) * 4 // 3, height - 2 * _PAD)
            self._paint_thumbnail(painter, frame, question)
            left += frame.width() + _PAD + 2
        findings = self._window.diagnosis.of_question(question._id)
        if findings:
            paint_icon(painter, QRect(right - line, middle, line, line), findings[0].severity)
            right -= line + _PAD // 2
        is_wrong = bool(findings) and findings[0].severity is Severity.ERROR
        top = y + (height - line - self._small.height) // 2
        lines = QRect(left, top, right - left, line)
        self._paint_lines(painter, lines, question, now.wrong if is_wrong else now.muted)

    def _paint_heading(self, painter: QPainter, box: QRect, heading: words.Heading) -> None:
        type_ = self._heading
        # More of the topic may be still to come.
        count = "" if self._window.document.is_partial else heading.suffix
        room = box.width() - 2 * _PAD - type_.metrics.horizontalAdvance(count)
        painter.setFont(type_.font)
        painter.setPen(colours().muted)
        baseline = box.y() + _PAD + 3 + type_.ascent
        painter.drawText(box.x() + _PAD, baseline, type_.fitted(heading.name, room) + count)

    def _paint_selection(self, painter: QPainter, box: QRectF, *, has_focus: bool) -> None:
        """A bar at its left as well as a tint, and an outline where the keys go."""
        now, box = colours(), box.adjusted(0.5, 1.5, -0.5, -1.5)
        painter.setPen(QPen(now.accent) if has_focus else _NO_PEN)
        painter.setBrush(now.selected)
        painter.drawRoundedRect(box, RADIUS, RADIUS)
        painter.save()
        painter.setClipRect(box.adjusted(-1, 0, 3 - box.width(), 0), Qt.ClipOperation.IntersectClip)
        painter.setBrush(now.accent)
        painter.drawRoundedRect(box, RADIUS, RADIUS)
        painter.restore()

    def _paint_lines(
        self, painter: QPainter, first: QRect, question: Question, second_colour: QColor
    ) -> None:
        text, small, now = self._text, self._small, colours()
        left, top, room = first.x(), first.y(), first.width()
        painter.setPen(now.muted if is_blank(question.text) else now.ink)
        painter.drawText(left, top + text.ascent, text.fitted(words.text_line(question), room))
        answer = words.answer_summary(question, self._window.document.details.lang)
        label = words.kind_label(question)
        # The answer matters more than the kind, and a line of the kind alone would hide it.
        if small.metrics.horizontalAdvance(label) > room * 0.7:
            label = ""
        painter.setFont(small.font)
        painter.setPen(second_colour)
        painter.drawText(left, top + text.height + small.ascent, small.fitted(answer, room, label))

    def _paint_thumbnail(self, painter: QPainter, frame: QRect, question: Question) -> None:
        painter.setPen(_NO_PEN)
        painter.setBrush(colours().wash)
        painter.drawRoundedRect(frame, RADIUS - 3, RADIUS - 3)
        image = question.image and self._window.thumbnails.get(question.image.src, SMALL)
        if image is not None and not image.isNull():
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            paint_picture(painter, QRectF(frame.adjusted(2, 2, -2, -2)), image)
            return
        mark = QRect(0, 0, frame.height() * 3 // 5, frame.height() * 3 // 5)
        mark.moveCenter(frame.center())
        name = "picture" if question.image else f"kind-{question.kind}"
        paint_icon(painter, mark, name, is_enabled=not question.image)
