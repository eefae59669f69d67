"""Text on the clipboard, with its marks and formulas."""

import html
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QMimeData

from quizeditor.model.content import Content, Formula, Piece, stripped

if TYPE_CHECKING:
    from quizeditor.formats.copied.page import Page
    from quizeditor.formats.copied.reading import Copied

_MARKED_MIME = "application/x-quizeditor-marked-text"
# Parts of their names, which differ between the systems.
_LIBREOFFICE = ("Star Embed Source (XML)", "x-openoffice-embed-source-xml")
_RTF = ("text/rtf", "application/rtf", "text/richtext", '"Rich Text Format"')
# More is read as plain text, with a warning, or the window would stand still for seconds.
_MOST_LETTERS, _MOST_TAGS, _MOST_BYTES = 200_000, 100_000, 30_000_000


def mime_of(content: Content) -> QMimeData:
    """In our own format, as HTML, and as its plain reading."""
    from quizeditor.index.marked_text import markup_of
    from quizeditor.markup.html.writing import spacing_style, to_html

    mime = QMimeData()
    mime.setText(content)
    mime.setHtml(f"<span{spacing_style(content)}>{to_html(content, _html_of)}</span>")
    mime.setData(_MARKED_MIME, QByteArray(markup_of(content).encode()))
    return mime


def _html_of(piece: Piece) -> str:
    text = html.escape(piece.reading).replace("\n", "<br>")
    if isinstance(piece, Formula):
        return f'<span data-latex="{html.escape(piece.tex)}">{text}</span>'
    return text


def content_in(mime: QMimeData) -> Content:
    """The best reading of what was copied. `copied_in` also says what could not be read."""
    return copied_in(mime).content


def copied_in(mime: QMimeData) -> "Copied":
    """Its `content`, and a `warning` to show the teacher, if that is not empty."""
    from quizeditor.formats.copied.page import Loss
    from quizeditor.formats.copied.reading import Copied, best_reading, plain_reading
    from quizeditor.index.marked_text import read_markup

    if mime.hasFormat(_MARKED_MIME):
        with suppress(ValueError):
            content = stripped(read_markup(_data(mime, _MARKED_MIME).decode()), "\n")
            return Copied(content, str(content))
    if len(plain := mime.text()) > _MOST_LETTERS:
        return plain_reading(plain, [Loss.LOOKS] if mime.hasHtml() else [])
    return best_reading(plain, _readers(mime))


def is_only_formulas(mime: QMimeData) -> bool:
    """LibreOffice copies a formula with no text, and with a picture of it."""
    if mime.text().strip() or not _format_among(mime, _LIBREOFFICE):
        return False
    return any(isinstance(each, Formula) for each in getattr(content_in(mime), "pieces", ()))


def _readers(mime: QMimeData) -> Iterator[Callable[[], "Page | None"]]:
    """The best first. The other program writes each format only when it is asked for."""
    if name := _format_among(mime, _LIBREOFFICE):
        yield partial(_of_libreoffice, _data(mime, name))
    if mime.hasHtml():
        yield partial(_of_html, mime.html())
    elif name := _format_among(mime, _RTF):
        yield partial(_of_rtf, _data(mime, name))


def _of_libreoffice(data: bytes) -> "Page | None":
    from quizeditor.formats.copied.open_document import open_document_page

    return open_document_page(data)


def _of_html(markup: str) -> "Page | None":
    from quizeditor.formats.copied.html_page import html_page

    is_too_much = len(markup) > _MOST_BYTES or markup.count("<") > _MOST_TAGS
    return None if is_too_much else html_page(markup)


def _of_rtf(data: bytes) -> "Page | None":
    from quizeditor.formats.copied.rtf import rtf_page

    is_too_much = len(data) > _MOST_BYTES or sum(map(data.count, b"\\{}\n")) > _MOST_TAGS
    return None if is_too_much else rtf_page(data)


def _format_among(mime: QMimeData, names: tuple[str, ...]) -> str:
    return next((each for each in mime.formats() if any(name in each for name in names)), "")


def _data(mime: QMimeData, name: str) -> bytes:
    return bytes(mime.data(name).data())
