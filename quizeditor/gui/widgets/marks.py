"""Shows the marks of a text in a box that holds its plain reading."""

from PySide6.QtGui import QFont, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from quizeditor.gui.widgets.plain import accent
from quizeditor.model.content import Content, Mark, Run, stretches_of


def qt_length(text: str) -> int:
    """Qt counts UTF-16 units."""
    return len(text.encode("utf-16-le", "replace")) // 2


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
