"""Shows the marks of a text in a box that holds its plain reading, and copies them with it."""

from PySide6.QtCore import QByteArray, QMimeData
from PySide6.QtGui import QFont, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from quizeditor.gui.widgets.plain import accent
from quizeditor.model.content import Content, Mark, Run, stretches_of
from quizeditor.text.cleaning import qt_length

_MARKED_MIME = "application/x-quizeditor-marked-text"


def show_marks(box: QPlainTextEdit, text: Content) -> None:
    """Formulas and gaps are tinted, since they are not edited letter by letter."""
    tint, cursor = accent(box.palette()), QTextCursor(box.document())
    tint.setAlphaF(0.18)
    last, position = box.document().characterCount() - 1, 0
    cursor.beginEditBlock()
    for reading, (first, *_others) in stretches_of(text):
        look = QTextCharFormat()
        if Mark.BOLD in first.marks:
            look.setFontWeight(QFont.Weight.Bold)
        look.setFontItalic(Mark.ITALIC in first.marks)
        look.setFontUnderline(Mark.UNDERLINED in first.marks)
        if Mark.CODE in first.marks:
            look.setFontFamilies(["Consolas", "Menlo", "monospace"])
        if not isinstance(first, Run):
            look.setBackground(tint)
        cursor.setPosition(min(position, last))
        position += qt_length(reading)
        cursor.setPosition(min(position, last), QTextCursor.MoveMode.KeepAnchor)
        cursor.setCharFormat(look)
    cursor.endEditBlock()
    if not box.textCursor().hasSelection():
        box.setCurrentCharFormat(QTextCharFormat())


def selection_in(box: QPlainTextEdit) -> tuple[int, int]:
    """Its start and its end, counted as Python counts letters."""
    selected, before = box.textCursor(), QTextCursor(box.document())
    before.setPosition(selected.selectionStart(), QTextCursor.MoveMode.KeepAnchor)
    start = len(before.selectedText())
    return start, start + len(selected.selectedText())


def marked_mime(text: Content) -> QMimeData:
    """Other programs get its plain reading."""
    from quizeditor.index.marked_text import markup_of

    mime = QMimeData()
    mime.setText(text)
    mime.setData(_MARKED_MIME, QByteArray(markup_of(text).encode()))
    return mime


def marked_text_in(mime: QMimeData) -> Content | None:
    if not mime.hasFormat(_MARKED_MIME):
        return None
    from quizeditor.index.marked_text import read_markup

    try:
        return read_markup(bytes(mime.data(_MARKED_MIME).data()).decode())
    except ValueError:
        return None
