"""What a field on the card puts on the clipboard, and makes of what it finds there."""

import os
import re
from collections.abc import Sequence
from string import ascii_lowercase

from PySide6.QtCore import QByteArray, QMimeData

from quizeditor.gui.editor.card.text.pieces import Gap, Shown, filled_in, shown_pieces
from quizeditor.model.content import Content, Run, is_blank, joined, pieces_of, split, stripped

_GAPS_MIME = "application/x-quizeditor-gaps"
# Not "1. " or "A. ": those begin "1. svetovna vojna" and "A. Einstein".
_LABEL = re.compile(r"\s*(?:\(?(?P<mark>\w{1,2})(?:\)\s+|\.\t\s*)|[•·◦▪‣○□☐\uf0b7]\s+)")

# Other programs get a gap's answer. Only this one remembers that it was a gap.
_copied_gaps: dict[bytes, Sequence[Shown]] = {}


def mime_with_gaps(pieces: Sequence[Shown]) -> QMimeData:
    from quizeditor.gui.widgets.copied_text import mime_of

    mime = mime_of(filled_in(pieces))
    if any(isinstance(each, Gap) for each in pieces):
        token = os.urandom(16)
        _copied_gaps.clear()
        _copied_gaps[token] = pieces
        mime.setData(_GAPS_MIME, QByteArray(token))
    return mime


def pasted_pieces(mime: QMimeData) -> tuple[Sequence[Shown], str]:
    """Also a sentence on what could not be read, if there is any such thing."""
    from quizeditor.gui.widgets.copied_text import copied_in

    if pieces := _copied_gaps.get(bytes(mime.data(_GAPS_MIME).data())):
        return pieces, ""
    copied = copied_in(mime)
    return shown_pieces(copied.content), copied.warning


def cells_of(text: Content) -> list[list[Content]]:
    """The cells of each line, without a list's letters or bullets. Empty if there is only one."""
    lines = [line for line in split(text, "\n") if not is_blank(line)]
    if len(lines) > 1 and _is_labelled(lines):
        lines = list(map(_without_label, lines))
    cells = [[stripped(cell) for cell in split(line, "\t")] for line in lines]
    return cells if sum(not is_blank(cell) for line in cells for cell in line) > 1 else []


def _is_labelled(lines: Sequence[Content]) -> bool:
    labels = [_LABEL.match(line) for line in lines]
    marks = [(each["mark"] or "").lower() for each in labels if each]
    numbers = [str(at) for at in range(1, len(lines) + 1)]
    orders = ([*ascii_lowercase], [*"abcčdefg"], numbers, [""] * len(lines))
    return len(marks) == len(lines) and any(marks == order[: len(lines)] for order in orders)


def _without_label(line: Content) -> Content:
    label, pieces = _LABEL.match(line), list(pieces_of(line))
    left = label.end() if label else 0
    while left and pieces and isinstance(run := pieces.pop(0), Run):
        pieces[:0] = [run._replace(text=run.text[left:])] if len(run.text) > left else []
        left = max(0, left - len(run.text))
    return joined(pieces)
