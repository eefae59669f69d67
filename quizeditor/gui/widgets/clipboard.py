"""Finds pictures and packages in what is pasted or dropped."""

import re
from pathlib import Path
from urllib.parse import unquote

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QDropEvent, QImage

from quizeditor.gui.widgets.copied_text import copied_in, is_only_formulas
from quizeditor.i18n import _
from quizeditor.jobs.pictures import Incoming
from quizeditor.media.pictures import formats

# The picture's own bytes keep what a QImage would lose: animation, orientation and profile.
_ENCODED = (
    "image/gif",
    "image/png",
    'application/x-qt-windows-mime;value="PNG"',
    "image/jpeg",
    "image/webp",
)
QUESTIONS_MIME = "application/x-quizeditor-questions"
_ADDRESS = re.compile(r"(?:https?|data|blob):\S+")
# Word copies a list with a tab after each "1.", "a)" or "•".
_CELLS = re.compile(r"^\t*+(?!(?:\w{1,2}[.)]|\W)\t[^\t\n]*$)[^\t\n]++\t++\S", re.MULTILINE)
_WORD_AND_TRANSLATION = re.compile(
    r"\s*(?:\d+[.)] ?)?[^\W\d]{2}[^\d=]{0,40} [-–—=] [^\W\d]{2}[^\d=]{0,60}"
)
_FEWEST_IN_A_LIST = 4


def accept_as_copy(event: QDropEvent) -> None:
    """Whatever is proposed: after a move, the file manager would delete the original."""
    event.setDropAction(Qt.DropAction.CopyAction)
    event.accept()


def local_paths(mime: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in mime.urls() if url.isLocalFile()]


def is_picture(path: Path) -> bool:
    if formats.has_picture_suffix(path.name):
        return not path.is_dir()
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return formats.sniff(file.read(8192)) not in (None, "HTML")
    except OSError:
        return False


def has_pixels(mime: QMimeData) -> bool:
    return mime.hasImage() or any(map(mime.hasFormat, _ENCODED))


def is_text(mime: QMimeData) -> bool:
    """Office copies text with a picture of it; a browser copies a picture with its address."""
    if local_paths(mime):
        return False
    if not mime.text():
        return is_only_formulas(mime)
    return not (has_pixels(mime) and _ADDRESS.fullmatch(mime.text().strip()))


def is_table(mime: QMimeData) -> bool:
    """Whether a line of the text has words on both sides of a tab, and more than a list's mark."""
    if not is_text(mime):
        return False
    text = mime.text()[:100_000]
    # In Writer's plain text, each cell has a line of its own.
    return bool(_CELLS.search(text) or ("\n" in text and _CELLS.match(copied_in(mime).content)))


def is_word_list(mime: QMimeData) -> bool:
    """Whether its first lines are like "der Hund - dog", apart from a heading."""
    lines = [each for each in mime.text()[:5000].splitlines() if each.strip()][:20]
    listed = sum(bool(_WORD_AND_TRANSLATION.fullmatch(each)) for each in lines)
    return listed >= max(_FEWEST_IN_A_LIST, 0.8 * len(lines))


def pictures_in(mime: QMimeData) -> list[Incoming]:
    if files := [Incoming(path.name, path) for path in local_paths(mime) if is_picture(path)]:
        return files
    if not has_pixels(mime):
        return []
    web_names = (unquote(url.fileName()) for url in mime.urls())
    name = next(filter(formats.has_picture_suffix, web_names), _("picture"))
    # Qt would hand any of these to a decoder of its own, without our look at the header.
    kinds = dict.fromkeys((*_ENCODED, *(each for each in mime.formats() if each[:6] == "image/")))
    unknown = b""
    for kind in filter(mime.hasFormat, kinds):
        data = bytes(mime.data(kind).data())
        if formats.sniff(data) in formats.READABLE:
            return [Incoming(name, data)]
        unknown = unknown or data
    if unknown:
        return [Incoming(name, unknown)]
    # What is left is the system's own bitmap.
    image = mime.imageData()
    if not isinstance(image, QImage):
        image = image.toImage() if image else QImage()
    if image.isNull():
        return []
    from quizeditor.render.svg import png_bytes

    return [Incoming(name, png_bytes(image))]
