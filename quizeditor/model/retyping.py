"""Carries an edit of a text's plain reading over to its marks, formulas and gaps.

A formula, or what is raised or lowered, is taken as a whole or not at all.
"""

from quizeditor.model.content import (
    Blank,
    Content,
    Mark,
    Piece,
    RichText,
    Run,
    joined,
    stretches_of,
)

Pieces = list[Piece]


def sliced(text: Content, start: int, end: int) -> Content:
    """`text[start:end]`, with its marks."""
    return joined(_cut(text, start, end)[1])


def retyped(old: Content, start: int, end: int, typed: Content) -> tuple[Content, int] | None:
    """The text with `typed` in place of `old[start:end]`, and where `typed` ends in it.

    None if that would take a gap away: the answers of the others would move to the wrong gaps.
    """
    before, gone, after = _cut(old, start, end)
    if any(isinstance(each, Blank) for each in gone):
        return None
    like = next(iter(gone or before[-1:] or after), None)
    marks = like.marks if isinstance(like, Run) and not like.shift else Mark.NONE
    head = joined([*before, typed if isinstance(typed, RichText) else Run(typed, marks)])
    return joined([head, *after]), len(head)


def _cut(text: Content, start: int, end: int) -> tuple[Pieces, Pieces, Pieces]:
    """What is before `start`, what is up to `end`, and the rest."""
    parts: tuple[Pieces, Pieces, Pieces] = ([], [], [])
    ends = 0
    for reading, pieces in stretches_of(text):
        first, begins, ends = pieces[0], ends, ends + len(reading)
        if isinstance(first, Run) and not first.shift:
            at, to = max(0, start - begins), max(0, end - begins)
            for part, words in zip(
                parts, (reading[:at], reading[at:to], reading[to:]), strict=True
            ):
                part += [first._replace(text=words)] if words else []
        elif start < end and begins < end and start < ends:
            parts[1].extend(pieces)
        else:
            parts[0 if begins < start else 2].extend(pieces)
    return parts
