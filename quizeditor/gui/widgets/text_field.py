"""Text boxes that commit each key at once, and leave undo to the quiz's one history."""

import math

from PySide6.QtCore import QEvent, QMimeData, QObject, QSize, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QContextMenuEvent,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextCursor,
)
from PySide6.QtWidgets import QLineEdit, QMenu, QPlainTextEdit, QSizePolicy, QToolTip, QWidget

from quizeditor.gui.widgets.clipboard import QUESTIONS_MIME, is_table, is_text
from quizeditor.gui.widgets.marks import (
    marked_mime,
    marked_text_in,
    selection_in,
    show_marks,
)
from quizeditor.gui.widgets.plain import tooltip
from quizeditor.i18n import _
from quizeditor.model.content import Content, RichText, pieces_of
from quizeditor.model.retyping import retyped, sliced
from quizeditor.text.cleaning import clean, qt_length

_MOST_LINES = 10
_RESTYLING = (QEvent.Type.FontChange, QEvent.Type.StyleChange)
_FOCUSING = (QEvent.Type.FocusIn, QEvent.Type.FocusOut)


def _same_start(first: str, second: str) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((position for position, (a, b) in pairs if a != b), min(len(first), len(second)))


def _history_actions(widget: QWidget) -> list[QAction]:
    """The window's Undo and Redo. A dialog has none, and its fields then keep their own."""
    return [action for action in widget.window().actions() if action.property("isHistory")]


def _is_history_key(widget: QWidget, event: QEvent) -> bool:
    if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.ShortcutOverride:
        return False
    pressed = QKeySequence(event.keyCombination())
    return any(pressed in action.shortcuts() for action in _history_actions(widget))


def _show_menu(widget: QWidget, menu: QMenu, event: QContextMenuEvent) -> None:
    if history := _history_actions(widget):
        for action in menu.actions():
            if action.objectName() in ("edit-undo", "edit-redo"):
                menu.removeAction(action)
        menu.insertActions(menu.actions()[0], history)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.popup(event.globalPos())


class SharedHistory(QObject):
    """Makes one of Qt's own line edits behave as a TextField does about undo."""

    def __init__(self, line: QLineEdit, *also: QWidget) -> None:
        super().__init__(line)
        self._line = line
        for widget in (line, *also):
            widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QContextMenuEvent):
            _show_menu(self._line, self._line.createStandardContextMenu(), event)
            return True
        if not isinstance(event, QKeyEvent):
            return False
        # With nothing to undo the shortcut is off, and the key would reach the widget's own undo.
        keys = QKeySequence.StandardKey
        is_history = event.matches(keys.Undo) or event.matches(keys.Redo)
        return is_history and bool(_history_actions(self._line))


class TextField(QPlainTextEdit):
    """Grows with its text. With `lines=1`, Enter moves on and Shift+Enter breaks the line.

    A text with marks or formulas is shown and edited as its plain reading, and keeps them.
    """

    # The new text, and whether it was typed: typing merges into one undo step, pasting does not.
    edited = Signal(object, bool)
    entered = Signal()
    backed_out = Signal()
    pasted_other = Signal(QMimeData)

    def __init__(self, name: str, placeholder: str = "", lines: int = 1) -> None:
        super().__init__(placeholderText=placeholder, tabChangesFocus=True, undoRedoEnabled=False)
        self._lines = lines
        # Whether whole questions that are pasted here are passed on, to become questions.
        self.takes_questions = False
        self.takes_marks = False  # from the clipboard
        self._value: Content = ""
        self._has_marks = False
        self._is_showing = self._is_pasting = False
        self.setAccessibleName(name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._shown_lines = lines
        self.textChanged.connect(self._commit)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)

    def value(self) -> Content:
        return self._value

    def show_value(self, text: Content) -> None:
        """Shows a text from the quiz, with the cursor where it differs, as undo should leave it."""
        if pieces_of(text) != pieces_of(self._value):
            same_end = _same_start(text[::-1], self._value[::-1])
            self._show(text, self._value, max(_same_start(text, self._value), len(text) - same_end))

    def _show(self, text: Content, shown: str, position: int) -> None:
        self._value, self._is_showing = text, True
        if text != shown:
            self.setPlainText(text)
            self._put_cursor_after(text[:position])
        if self._has_marks or isinstance(text, RichText):
            self._has_marks = isinstance(text, RichText)
            show_marks(self, text)
        self._is_showing = False

    def _put_cursor_after(self, before: str) -> None:
        cursor = self.textCursor()
        cursor.setPosition(min(qt_length(before), self.document().characterCount() - 1))
        self.setTextCursor(cursor)

    def focus_at_end(self) -> None:
        self.setFocus()
        self.moveCursor(QTextCursor.MoveOperation.End)

    def _commit(self) -> None:
        # toPlainText() would turn no-break spaces into plain ones.
        if self._is_showing or (text := clean(self.document().toRawText())) == self._value:
            return
        if not isinstance(old := self._value, RichText):
            self._value = text
            self.edited.emit(text, not self._is_pasting)
            return
        # An edit ends at the cursor, which tells a "3" typed before "3/4" from one typed into it.
        same_end = min(_same_start(text[::-1], old[::-1]), len(text) - selection_in(self)[1])
        end, typed_end = len(old) - max(same_end, 0), len(text) - max(same_end, 0)
        start = _same_start(text[:typed_end], old[:end])
        self._replace(start, end, text[start:typed_end], text)

    def _replace(self, start: int, end: int, typed: Content, shown: str) -> None:
        """Edits a text with marks. `shown` is what the box holds by now."""
        if edit := retyped(self._value, start, end, typed):
            self._show(edit[0], shown, edit[1])
            self.edited.emit(self._value, not self._is_pasting)
        else:
            self._show(self._value, shown, end)
            below = self.viewport().mapToGlobal(self.cursorRect().bottomLeft())
            QToolTip.showText(below, tooltip(_("A gap cannot be removed or moved here.")), self)

    def createMimeDataFromSelection(self) -> QMimeData:
        if not isinstance(self._value, RichText):
            return super().createMimeDataFromSelection()
        return marked_mime(sliced(self._value, *selection_in(self)))

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return is_text(source)

    def insertFromMimeData(self, source: QMimeData) -> None:
        is_many = source.hasFormat(QUESTIONS_MIME) or is_table(source)
        if not is_text(source) or (is_many and self.takes_questions):
            self.pasted_other.emit(source)
            return
        self._is_pasting = True
        if self.takes_marks and isinstance(marked := marked_text_in(source), RichText):
            self._replace(*selection_in(self), marked, self._value)
        else:
            # A cell or a paragraph is copied with its line break.
            self.insertPlainText(clean(source.text()).rstrip("\n"))
        self._is_pasting = False

    def event(self, event: QEvent) -> bool:
        if _is_history_key(self, event):
            event.ignore()
            return True
        if (kind := event.type()) in _RESTYLING:
            self.updateGeometry()
        elif kind in _FOCUSING:
            self.viewport().update()  # For the ring.
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_plain = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and is_plain and self._lines == 1:
            self.entered.emit()
        elif event.key() == Qt.Key.Key_Backspace and not self._value and not event.isAutoRepeat():
            self.backed_out.emit()
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = self.createStandardContextMenu()
        if paste := menu.findChild(QAction, "edit-paste"):
            paste.setEnabled(True)
        _show_menu(self, menu, event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        # Most styles ring a line edit that has the focus, but not a text edit.
        if self.hasFocus() and self.style().name() != "windows11":
            with QPainter(self.viewport()) as painter:
                painter.setPen(self.palette().highlight().color())
                painter.drawRect(self.viewport().rect().adjusted(0, 0, -1, -1))

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        # A plain text layout measures its height in lines.
        needed = round(self.document().size().height())
        lines = max(self._lines, min(needed, _MOST_LINES))
        policy = Qt.ScrollBarPolicy
        wanted = policy.ScrollBarAsNeeded if needed > _MOST_LINES else policy.ScrollBarAlwaysOff
        if wanted is not self.verticalScrollBarPolicy():
            self.setVerticalScrollBarPolicy(wanted)
        if lines != self._shown_lines:
            self._shown_lines = lines
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        margins = 2 * (self.document().documentMargin() + self.frameWidth())
        metrics = self.fontMetrics()
        height = self._shown_lines * (max(metrics.lineSpacing(), metrics.height()) + 1) + margins
        return QSize(20 * metrics.averageCharWidth(), math.ceil(height))

    def minimumSizeHint(self) -> QSize:
        return QSize(8 * self.fontMetrics().averageCharWidth(), self.sizeHint().height())
