"""A text box that grows with its text, and commits each key at once."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QMimeData, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QContextMenuEvent,
    QFontMetricsF,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QTextCursor,
)
from PySide6.QtWidgets import QSizePolicy, QTextEdit

from quizeditor.gui.widgets.boxes import paint_rounded
from quizeditor.gui.widgets.clipboard import QUESTIONS_MIME, is_table, is_text, is_word_list
from quizeditor.gui.widgets.shared_history import is_history_key, show_menu
from quizeditor.gui.widgets.theme import RADIUS, colours
from quizeditor.model.content import Content
from quizeditor.text.cleaning import clean, qt_length

_MOST_LINES = 24
_PADDING = 7
# Text on the card is enlarged from this size at most, or at 200% a few words would fill it.
_LARGEST_BASE_POINTS = 10.5
_Type = QEvent.Type


def _same_start(first: str, second: str) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((position for position, (a, b) in pairs if a != b), min(len(first), len(second)))


class TextField(QTextEdit):
    """It is at least `lines` high. Where Enter moves on, Shift+Enter breaks the line."""

    # The new text, and whether it was typed: typing merges into one undo step, pasting does not.
    edited = Signal(object, bool)
    entered = Signal()
    backed_out = Signal()
    pasted_other = Signal(QMimeData)
    focus_changed = Signal()
    painted = Signal()  # Whoever hears it may paint on top.

    def __init__(self, name: str, placeholder: str = "", lines: int = 1) -> None:
        self._scale, self._is_bold, self._height = 1.0, False, 0
        super().__init__(tabChangesFocus=True, undoRedoEnabled=False)
        self._lines, self._hint = lines, ""
        # Whether whole questions that are pasted here are passed on, to become questions.
        self.takes_questions = False
        self.is_framed, self.enter_moves_on = True, lines == 1
        self._value: Content = ""
        self._is_silent = False
        self.setAccessibleName(name)
        self.show_hint(placeholder)
        self.setFrameShape(QTextEdit.Shape.NoFrame)
        self.viewport().setAutoFillBackground(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.document().setDocumentMargin(_PADDING)
        self.textChanged.connect(self._after_key)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        self._fit()

    def value(self) -> Content:
        return self._value

    def show_value(self, text: Content) -> None:
        if text != self._value:
            self._value = text
            self._refill(lambda cursor: cursor.insertText(text))

    def show_hint(self, hint: str) -> None:
        """What it shows while it is empty."""
        if hint != self._hint:
            self._hint = hint
            self.setAccessibleDescription(hint)
            self.viewport().update()

    def set_type(self, scale: float, *, is_bold: bool = False) -> None:
        """The size of its text, as a multiple of the window's."""
        if (scale, is_bold) != (self._scale, self._is_bold):
            self._scale, self._is_bold = scale, is_bold
            self._apply_type()

    def centre(self) -> None:
        option = self.document().defaultTextOption()
        option.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.document().setDefaultTextOption(option)

    def focus_at_end(self) -> None:
        self.setFocus()
        self.moveCursor(QTextCursor.MoveOperation.End)

    def _apply_type(self) -> None:
        font = self.font()
        if (size := font.pointSizeF()) > 0:
            font.setPointSizeF(max(size, min(size, _LARGEST_BASE_POINTS) * self._scale))
        font.setBold(font.bold() or self._is_bold)
        with self._silently():
            self.document().setDefaultFont(font)
        self._fit()

    @contextmanager
    def _silently(self) -> Iterator[None]:
        was_silent, self._is_silent = self._is_silent, True
        try:
            yield
        finally:
            self._is_silent = was_silent

    def _refill(self, write: Callable[[QTextCursor], object]) -> None:
        """Leaves the cursor where the text differs, as undo should."""
        document, cursor = self.document(), self.textCursor()
        old, anchor, position = document.toRawText(), cursor.anchor(), cursor.position()
        with self._silently():
            cursor.beginEditBlock()
            cursor.select(QTextCursor.SelectionType.Document)
            cursor.removeSelectedText()
            write(cursor)
            # Or Qt shapes the text again each time that it paints it, or looks for the cursor.
            document.firstBlock().layout().setCacheEnabled(True)
            cursor.endEditBlock()
            if (new := document.toRawText()) != old:
                end = max(_same_start(old, new), len(new) - _same_start(old[::-1], new[::-1]))
                anchor = position = qt_length(new[:end])
            cursor.setPosition(anchor)
            if position != anchor:
                cursor.setPosition(position, QTextCursor.MoveMode.KeepAnchor)
            self.setTextCursor(cursor)

    def _after_key(self) -> None:
        if not self._is_silent:
            self._commit(is_typing=True)

    def _commit(self, *, is_typing: bool) -> None:
        # toPlainText() would turn no-break spaces into plain ones.
        if (text := clean(self.document().toRawText())) != self._value:
            self._value = text
            self.edited.emit(text, is_typing)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return is_text(source)

    def insertFromMimeData(self, source: QMimeData) -> None:
        is_many = source.hasFormat(QUESTIONS_MIME) or is_table(source)
        is_many = is_many or (self.document().isEmpty() and is_word_list(source))
        if not is_text(source) or (is_many and self.takes_questions):
            self.pasted_other.emit(source)
        else:
            self._paste(source)

    def _paste(self, source: QMimeData) -> None:
        from quizeditor.gui.widgets.copied_text import content_in

        with self._silently():
            self.insertPlainText(str(content_in(source)))
        self._commit(is_typing=False)

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind == _Type.ShortcutOverride and is_history_key(self, event):
            event.ignore()
            return True
        is_handled = super().event(event)
        if kind == _Type.FontChange:
            self._apply_type()
        elif kind in (_Type.FocusIn, _Type.FocusOut):
            self.viewport().update()  # For the ring.
            self.focus_changed.emit()
        return is_handled

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_plain = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if (
            event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
            and is_plain
            and self.enter_moves_on
        ):
            self.entered.emit()
        elif event.key() == Qt.Key.Key_Backspace and not self._value and not event.isAutoRepeat():
            self.backed_out.emit()
        else:
            super().keyPressEvent(event)
            if not self.hasFocus():
                self.setTextCursor(self.textCursor())  # Or its cursor would stay painted.

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = self.createStandardContextMenu()
        if paste := menu.findChild(QAction, "edit-paste"):
            paste.setEnabled(True)
        show_menu(self, menu, event)

    def paintEvent(self, event: QPaintEvent) -> None:
        is_empty = self.document().isEmpty() and self._hint
        if self.is_framed or is_empty:
            with QPainter(self.viewport()) as painter:
                if self.is_framed:
                    paint_frame(painter, QRectF(self.viewport().rect()), is_lit=self.hasFocus())
                if is_empty:
                    self._paint_hint(painter)
        super().paintEvent(event)
        self.painted.emit()

    def _paint_hint(self, painter: QPainter) -> None:
        font = self.document().defaultFont()
        font.setBold(False)
        painter.setFont(font)
        painter.setPen(colours().muted)
        metrics, room = painter.fontMetrics(), self.viewport().width() - 2 * _PADDING
        hint = metrics.elidedText(self._hint, Qt.TextElideMode.ElideRight, room)
        is_centred = self.document().defaultTextOption().alignment() & Qt.AlignmentFlag.AlignHCenter
        indent = (room - metrics.horizontalAdvance(hint)) / 2 if is_centred else 0
        painter.drawText(QPointF(_PADDING + indent, _PADDING + metrics.ascent()), hint)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.viewport().update()

    def _fit(self) -> None:
        document = self.document()
        line = QFontMetricsF(document.defaultFont()).height()
        needed, most = document.size().height(), _MOST_LINES * line + 2 * _PADDING
        height = math.ceil(max(min(needed, most), self._lines * math.ceil(line) + 2 * _PADDING))
        if height != self._height:
            self._height, policy = height, Qt.ScrollBarPolicy
            self.setVerticalScrollBarPolicy(
                policy.ScrollBarAsNeeded if needed > most else policy.ScrollBarAlwaysOff
            )
            self.setFixedHeight(height)

    def sizeHint(self) -> QSize:
        return QSize(20 * self.fontMetrics().averageCharWidth(), self._height)

    def minimumSizeHint(self) -> QSize:
        return QSize(6 * self.fontMetrics().averageCharWidth(), self._height)


def paint_frame(painter: QPainter, box: QRectF, *, is_lit: bool) -> None:
    """The ground and the edge of a field."""
    now = colours()
    edge, width = (now.accent, 2) if is_lit else (now.line, 1)
    paint_rounded(painter, box, RADIUS, now.field, edge, width)
