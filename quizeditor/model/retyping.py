"""Carries an edit of a text's plain reading over to its marks, formulas and gaps."""

from quizeditor.model.content import Blank, Content, Mark, Piece, Run, joined, stretches_of


def retyped(old: Content, start: int, end: int, typed: str) -> tuple[Content, int]:
    """The text with `typed` in place of `old[start:end]`, and where `typed` ends in it.

    A formula, or what is raised or lowered, goes as a whole or stays as a whole. A gap always
    stays, since its answers would go with it.
    """
    before: list[Piece] = []
    after: list[Piece] = []
    marks, position = None, 0
    for reading, pieces in stretches_of(old):
        first, begins, ends = pieces[0], position, position + len(reading)
        position = ends
        if isinstance(first, Run) and not first.shift:
            before.append(first._replace(text=reading[: max(0, start - begins)]))
            after.append(first._replace(text=reading[max(0, end - begins) :]))
            if begins < start <= ends or (begins == start and (start < end or not start)):
                marks = first.marks
        elif start < end and begins < end and start < ends:
            (before if begins < start else after).extend(p for p in pieces if isinstance(p, Blank))
        else:
            (before if begins < start else after).extend(pieces)
    before.append(Run(typed, marks or Mark.NONE))
    return joined([*before, *after]), len(joined(before))
