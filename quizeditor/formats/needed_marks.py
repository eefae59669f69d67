"""Takes the marks off a text."""

from quizeditor.model.content import Blank, Content, RichText, Run, joined, map_runs, pieces_of

_PLACE = "\0"  # It is in no text that can be stored.


def has_marks(text: Content) -> bool:
    """Or formulas. The place of a gap is neither."""
    return isinstance(text, RichText) and any(
        each.marks or each.shift or not isinstance(each, Run | Blank) for each in text.pieces
    )


def unmarked(text: Content) -> Content:
    """Its plain reading, in which the places of gaps stay."""
    if not isinstance(text, RichText):
        return text
    pieces = pieces_of(map_runs(text, lambda words: words.replace(_PLACE, "")))
    held = joined(Run(_PLACE, *each) if isinstance(each, Blank) else each for each in pieces)
    first, *others = held.split(_PLACE)
    return joined([first, *(joined([Blank(), words]) for words in others)])
