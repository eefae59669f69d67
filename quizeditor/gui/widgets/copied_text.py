"""Text on the clipboard, with its marks and formulas."""

from PySide6.QtCore import QByteArray, QMimeData

from quizeditor.model.content import Content, stripped
from quizeditor.text.cleaning import clean

_MARKED_MIME = "application/x-quizeditor-marked-text"


def mime_of(content: Content) -> QMimeData:
    from quizeditor.index.marked_text import markup_of

    mime = QMimeData()
    mime.setText(content)
    mime.setData(_MARKED_MIME, QByteArray(markup_of(content).encode()))
    return mime


def content_in(mime: QMimeData) -> Content:
    from quizeditor.index.marked_text import read_markup
    from quizeditor.markup.html.reading import read_html

    if mime.hasFormat(_MARKED_MIME):
        try:
            return read_markup(bytes(mime.data(_MARKED_MIME).data()).decode())
        except ValueError:
            pass
    if mime.hasHtml() and (text := stripped(read_html(mime.html()).text)):
        return text
    return clean(mime.text()).rstrip("\n")
