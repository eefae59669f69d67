"""Writes a text with marks as HTML, which `reading` reads back."""

import re
from collections.abc import Callable

from quizeditor.model.content import RAISED, Content, Mark, Piece, Run, pieces_of

_TAGS = {Mark.CODE: "code", Mark.UNDERLINED: "u", Mark.ITALIC: "i", Mark.BOLD: "b"}
_ODD_SPACING = re.compile(r"\s{2,}|[^\S \n]|\A\s|\s\Z")


def to_html(content: Content, inside: Callable[[Piece], str]) -> str:
    """`inside` gives a piece's own HTML, since each target has its way with formulas and gaps."""
    return "".join(_marked(piece, inside(piece)) for piece in pieces_of(content))


def _marked(piece: Piece, markup: str) -> str:
    for sign in reversed(piece.shift):
        markup = f"<sup>{markup}</sup>" if sign == RAISED else f"<sub>{markup}</sub>"
    for mark in piece.marks:
        if mark is Mark.CODE and not isinstance(piece, Run):
            # Scripts that draw formulas leave <code> alone.
            markup = f'<span style="font-family: monospace">{markup}</span>'
        else:
            markup = f"<{_TAGS[mark]}>{markup}</{_TAGS[mark]}>"
    return markup


def spacing_style(content: Content) -> str:
    """The attribute that an element needs to show this text's spacing, if it needs one."""
    return ' style="white-space: pre-wrap"' if _ODD_SPACING.search(content) else ""
