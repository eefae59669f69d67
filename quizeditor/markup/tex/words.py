"""Parses ordinary text within a formula, as in \\text{ km}."""

import re
import unicodedata

from quizeditor.markup.tex.cursor import Cursor
from quizeditor.markup.tex.faults import Cause, TexError
from quizeditor.markup.tex.nodes import Decorated, Effect, Face, Node, Row, Words
from quizeditor.markup.tex.symbols import INVISIBLE, NOT_IN_FONT

LETTER_ACCENTS = dict(
    zip(
        "`'^~=u.\"rHvck",
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328",
        strict=True,
    )
)
_PLAIN = re.compile(r"[^\\{}$]+")
_SPACES = re.compile(r"[\s~]")
_LETTER = re.compile(r"\s*(?:\{\s*\\?([a-zA-Z])\s*\}|([a-zA-Z]))")
_WITHOUT_INVISIBLE = dict.fromkeys(map(ord, INVISIBLE))
_MATH_ENDS = {"$": "$", "\\(": "\\)"}
FACE_SWITCHES = {
    "\\rm": Face.UPRIGHT,
    "\\bf": Face.BOLD,
    "\\it": Face.ITALIC,
    "\\em": Face.SLANTED,
    "\\mit": Face.MATH,
    "\\sf": Face.SANS,
    "\\tt": Face.MONO,
    "\\cal": Face.SCRIPT,
}


def words(cursor: Cursor, face: Face) -> Node:
    """Reads one argument as text."""
    if not cursor.accept("{"):
        return cursor.argument(face)
    start = cursor.at - 1
    items: list[Node] = []
    cursor.descend()
    while (token := cursor.peek()) not in ("", "}"):
        if token in FACE_SWITCHES:
            cursor.accept(token)
            cursor.skip_spaces()
            face = FACE_SWITCHES[token]
        else:
            items.append(_next_item(cursor, token, face))
    cursor.ascend()
    cursor.close("}", "{", start)
    return Row(tuple(items))


def _next_item(cursor: Cursor, token: str, face: Face) -> Node:
    start = cursor.at
    if plain := cursor.match(_PLAIN):
        text = _SPACES.sub(" ", plain[0]).translate(_WITHOUT_INVISIBLE)
        text = re.sub(" +", " ", unicodedata.normalize("NFC", text))
        if lacking := NOT_IN_FONT.search(text):
            place = start + max(plain[0].find(lacking[0]), 0)
            raise TexError(Cause.LETTER, place, lacking[0])
        return Words(text, face)
    if token == "{":
        return words(cursor, face)
    if token in _MATH_ENDS:
        cursor.accept(token)
        row = cursor.row(Face.MATH, until=_MATH_ENDS[token])
        cursor.close(_MATH_ENDS[token], token, start)
        return row
    if cursor.accept("\\underline"):
        cursor.command = (token, start)
        cursor.descend()
        inside = words(cursor, face)
        cursor.ascend()
        return Decorated(inside, Effect.UNDERLINED)
    if cursor.accept("\\\\"):
        return Words(" ", face)
    return Row((cursor.item(face),))


def accented_letter(cursor: Cursor, face: Face, accent: str) -> Words:
    """č from \\v{c}."""
    if not (found := cursor.match(_LETTER)):
        raise cursor.incomplete()
    letter = unicodedata.normalize("NFC", (found[1] or found[2]) + accent)
    if NOT_IN_FONT.search(letter):
        raise TexError(Cause.LETTER, found.start(), letter)
    return Words(letter, Face.ITALIC if face is Face.MATH else face)
