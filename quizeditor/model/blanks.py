"""Finds, makes and removes the places of gaps in a text."""

import re
from collections.abc import Callable
from itertools import count

from quizeditor.model.content import GAP, Blank, Content, Piece, Run, joined, pieces_of


def count_blanks(text: Content) -> int:
    return sum(isinstance(piece, Blank) for piece in getattr(text, "pieces", ()))


def map_blanks(text: Content, change: Callable[[Blank], Content | Piece]) -> Content:
    return joined(change(each) if isinstance(each, Blank) else each for each in pieces_of(text))


def without_blanks(text: Content) -> Content:
    """With mere underscores in their place."""
    return map_blanks(text, lambda blank: Run(GAP, *blank)) if count_blanks(text) else text


def with_numbered_lines(text: Content) -> Content:
    """As `without_blanks`, but each of several has its number."""
    if count_blanks(text) < 2:
        return without_blanks(text)
    numbers = count(1)
    return map_blanks(text, lambda blank: Run(f"({next(numbers)}) {GAP}", *blank))


def with_blanks(text: Content, wanted: int) -> Content:
    """Takes each "_____" for a gap, if that gives a text with none just the `wanted` number.

    So a program may edit the text as the plain string that it sees.
    """
    if not wanted or count_blanks(text):
        return text
    pieces: list[Piece] = []
    for piece in pieces_of(text):
        if isinstance(piece, Run):
            for at, words in enumerate(re.split(f"(?<!_){GAP}(?!_)", piece.text)):
                pieces += [Blank(piece.marks, piece.shift)] * bool(at)
                pieces.append(piece._replace(text=words))
        else:
            pieces.append(piece)
    return placed if count_blanks(placed := joined(pieces)) == wanted else text
