"""A text box that shows and edits marks, formulas and gaps."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QMimeData, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QTextCursor

from quizeditor.gui.editor.card.text import copying
from quizeditor.gui.editor.card.text.objects import ObjectPainter
from quizeditor.gui.editor.card.text.pieces import (
    OBJECT,
    Answers,
    Gap,
    Pieces,
    Shown,
    filled_in,
    look_of,
    shown_pieces,
    style_of,
    text_of,
    was_object,
)
from quizeditor.gui.widgets.text_field import TextField
from quizeditor.model.content import Content, Formula, Mark, Run, pieces_of

_ITALIC = QKeySequence.StandardKey.Italic
_KEEP = QTextCursor.MoveMode.KeepAnchor


def _identity(text: Content, gaps: Sequence[Answers]) -> object:
    """Texts themselves compare by their plain readings."""
    return pieces_of(text), [list(map(pieces_of, gap)) for gap in gaps]


class RichField(TextField):
    typed = Signal(str)  # after the letter is in the text
    formula_opened = Signal()
    gap_opened = Signal()
    # Several lines, in a field that `takes_lines`. Each is a list of its cells.
    lines_pasted = Signal(object)
    pasted_with_loss = Signal(str)

    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__(name, placeholder)
        self.takes_lines = self.takes_gaps = False
        self.gaps: tuple[Answers, ...] = ()
        self.pieces = Pieces(self.document())
        self._shown = _identity("", ())
        self._painter = ObjectPainter(self.pieces, self)
        self._painter.drawn.connect(self._lay_out_again)
        self.document().documentLayout().registerHandler(OBJECT, self._painter)
        self.currentCharFormatChanged.connect(self._type_plainly_after_an_object)

    def show_value(self, text: Content, gaps: Sequence[Answers] = ()) -> None:
        if (shown := _identity(text, gaps)) != self._shown:
            self._shown, self._value, self.gaps = shown, text, tuple(gaps)
            self._painter.pixel_ratio = self.devicePixelRatioF()
            self._refill(lambda cursor: self.pieces.replace_all(cursor, shown_pieces(text, gaps)))
            if not text:
                self._set_typing_look(Mark.NONE, "")
            self._describe()

    def _commit(self, *, is_typing: bool) -> None:
        pieces = self.pieces.between()
        text, gaps = text_of(pieces), tuple(p.answers for p in pieces if isinstance(p, Gap))
        if (shown := _identity(text, gaps)) != self._shown:
            self._shown, self._value, self.gaps = shown, text, gaps
            self._describe()
            self.edited.emit(text, is_typing)

    def _describe(self) -> None:
        """A screen reader finds no letters in a formula or a gap."""
        has_objects = not all(isinstance(each, Run) for each in pieces_of(self._value))
        self.setAccessibleDescription(str(self._value) if has_objects else self._hint)

    def _lay_out_again(self) -> None:
        with self._silently():
            self.document().markContentsDirty(0, self.document().characterCount())

    def light_gap(self, number: int) -> None:
        if number != self._painter.current_gap:
            self._painter.current_gap = number
            self.viewport().update()

    # The selection

    def selection(self) -> list[Shown]:
        cursor = self.textCursor()
        return self.pieces.between(cursor.selectionStart(), cursor.selectionEnd())

    def select(self, start: int, end: int) -> None:
        cursor = self.textCursor()
        cursor.setPosition(start)
        cursor.setPosition(end, _KEEP)
        self.setTextCursor(cursor)

    def replace_selection(self, pieces: Sequence[Shown], *, stays_selected: bool = False) -> None:
        """As an undo step of its own."""
        cursor = self.textCursor()
        start = cursor.selectionStart()
        with self._silently():
            self._painter.pixel_ratio = self.devicePixelRatioF()
            cursor.beginEditBlock()
            cursor.removeSelectedText()
            self.pieces.insert(cursor, pieces)
            cursor.endEditBlock()
            self.select(start if stays_selected else cursor.position(), cursor.position())
        self._commit(is_typing=False)

    # Marks

    def look(self) -> tuple[Mark, str]:
        """The marks and the shift of what is typed next, or that all of the selection has."""
        if not (pieces := self.selection()):
            return look_of(self.currentCharFormat())
        marks = ~Mark.NONE
        for piece in pieces:
            marks &= piece.marks
        return marks, pieces[0].shift if len({each.shift for each in pieces}) == 1 else ""

    def toggle_mark(self, mark: Mark) -> None:
        is_on = mark in self.look()[0]
        self._change_look(lambda marks, shift: (marks & ~mark if is_on else marks | mark, shift))

    def toggle_shift(self, sign: str) -> None:
        new = "" if self.look()[1] == sign else sign
        self._change_look(lambda marks, _shift: (marks, new))

    def clear_marks(self) -> None:
        self._change_look(lambda _marks, _shift: (Mark.NONE, ""))

    def _change_look(self, change: Callable[[Mark, str], tuple[Mark, str]]) -> None:
        def changed(piece: Shown) -> Shown:
            marks, shift = change(piece.marks, piece.shift)
            return piece._replace(marks=marks, shift=shift)

        if pieces := self.selection():
            self.replace_selection(list(map(changed, pieces)), stays_selected=True)
        else:
            self._set_typing_look(*change(*self.look()))

    def _set_typing_look(self, marks: Mark, shift: str) -> None:
        self.setCurrentCharFormat(style_of(marks, shift))

    def _type_plainly_after_an_object(self) -> None:
        if was_object(style := self.currentCharFormat()) and not self.textCursor().hasSelection():
            self._set_typing_look(*look_of(style))

    # Keys and mouse

    def event(self, event: QEvent) -> bool:
        # Outside a text, the same key chooses a picture.
        if isinstance(event, QKeyEvent) and event.matches(_ITALIC):
            event.accept()
            if event.type() == QEvent.Type.KeyPress:
                self.toggle_mark(Mark.ITALIC)
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and self._open_selected():
            return
        super().keyPressEvent(event)
        if event.text().isprintable() and event.text():
            self.typed.emit(event.text())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if not (self._select_object_at(event) and self._open_selected()):
            super().mouseDoubleClickEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and not self.textCursor().hasSelection():
            self._select_object_at(event)

    def _select_object_at(self, event: QMouseEvent) -> bool:
        point = event.position()
        point.setY(point.y() + self.verticalScrollBar().value())
        at = self.document().documentLayout().hitTest(point, Qt.HitTestAccuracy.ExactHit)
        pieces = self.pieces.between(at, at + 1) if at >= 0 else []
        if is_object := bool(pieces) and not isinstance(pieces[0], Run):
            self.select(at, at + 1)
        return is_object

    def _open_selected(self) -> bool:
        match self.selection():
            case [Formula()]:
                self.formula_opened.emit()
            case [Gap()]:
                self.gap_opened.emit()
            case _:
                return False
        return True

    # The clipboard

    def createMimeDataFromSelection(self) -> QMimeData:
        return copying.mime_with_gaps(self.selection())

    def _paste(self, source: QMimeData) -> None:
        pieces, loss = copying.pasted_pieces(source)
        if not self.takes_gaps:
            pieces = shown_pieces(text := filled_in(pieces))
            if self.takes_lines and (lines := copying.cells_of(text)):
                pieces = []
                self.lines_pasted.emit(lines)
        if pieces:
            marks, shift = look_of(self.currentCharFormat())
            is_plain = all(isinstance(p, Run) and not (p.marks or p.shift) for p in pieces)
            # Bare words take the look of the place where they land, as typed ones do.
            self.replace_selection(
                [each._replace(marks=marks, shift=shift) for each in pieces] if is_plain else pieces
            )
        if loss:
            self.pasted_with_loss.emit(loss)
