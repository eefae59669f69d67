"""The box in which a text is typed, at its place on the picture."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from quizeditor.gui.pictures.picture_editor.draft import Draft
from quizeditor.gui.pictures.picture_editor.view import PictureView
from quizeditor.i18n import _
from quizeditor.render.marks import font_pixels, mark_font, with_text
from quizeditor.render.sketch import Mark
from quizeditor.text.cleaning import clean

_LEAST_PIXELS, _MOST_PIXELS = 13, 96
# A menu or another window has the focus only for a while.
_BRIEFLY = (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason)


class TextBox(QPlainTextEdit):
    """However it is left, what was typed is kept, as one undo step."""

    def __init__(self, view: PictureView, draft: Draft) -> None:
        super().__init__(view, tabChangesFocus=True)
        self._view, self._draft = view, draft
        self.mark: Mark | None = None
        self.setAccessibleName(_("Text"))
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.hide()
        self.textChanged.connect(self._place)
        view.view_changed.connect(self._place)

    def begin(self, mark: Mark) -> None:
        self.mark = mark
        self.setPlainText(mark.text)
        self.moveCursor(QTextCursor.MoveOperation.End)
        self.show()
        self.setFocus()
        self._draft.select(None)

    def finish(self) -> None:
        mark, self.mark = self.mark, None
        if mark is None:
            return
        if self.hasFocus():
            self._view.setFocus()
        self.hide()
        draft, text = self._draft, self._typed().strip()
        if not text:
            draft.apply(draft.sketch.without(mark), mark.id)
        elif text != mark.text:
            draft.put(with_text(mark, text, draft.area))
        draft.select(mark.id)

    def _typed(self) -> str:
        return clean(self.toPlainText()).replace("\t", " ")

    def _place(self) -> None:
        if self.mark is None:
            return
        view, lines = self._view, self._typed().split("\n")
        pixels = round(font_pixels(self.mark) * view.scale)
        self.setFont(mark_font(max(_LEAST_PIXELS, min(pixels, _MOST_PIXELS))))
        metrics, edge = self.fontMetrics(), self.document().documentMargin() + self.frameWidth()
        width = max(map(metrics.horizontalAdvance, lines)) + 2 * metrics.height()
        size = QSizeF(width, len(lines) * (metrics.lineSpacing() + 1) + 2 * edge + 2)
        box = QRectF(view.on_screen(self.mark).topLeft(), size.boundedTo(QSizeF(view.size())))
        box.moveLeft(max(0, min(box.left(), view.width() - box.width())))
        box.moveTop(max(0, min(box.top(), view.height() - box.height())))
        self.setGeometry(box.toRect())
        # Qt has scrolled to the cursor before the box grew.
        self.verticalScrollBar().setValue(0)
        self.horizontalScrollBar().setValue(0)
        self.ensureCursorVisible()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.insertPlainText("\n")
        elif is_enter or event.key() == Qt.Key.Key_Escape:
            self.finish()
        else:
            super().keyPressEvent(event)
            event.accept()  # Or a key that does nothing here would move a mark, or the view.

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in _BRIEFLY:
            self.finish()
