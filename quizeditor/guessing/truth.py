"""Tells which words say true and false, and which of them go together."""

from quizeditor.guessing import lexicon
from quizeditor.text.cleaning import without_accents


def _pairs(*lists: str) -> list[tuple[str, str]]:
    pairs = (pair.split("/") for pair in ", ".join(lists).split(", "))
    return [(true, false) for true, false in pairs]


_TRUE_FALSE = _pairs(lexicon.PROSE_PAIRS, lexicon.PAIRS)
INITIALS = {(true[0], false[0]): (true, false) for true, false in _pairs(lexicon.ABBREVIATED)}
# All that a text may offer as its two choices, in lower case.
OFFERED = {
    (true.lower(), false.lower())
    for true, false in (*_TRUE_FALSE, *_pairs(lexicon.YES_NO), *INITIALS)
}


def truths(place: lexicon.Place) -> dict[str, bool]:
    """What each word says in this place. They are in lower case, as the lexicon lists them."""
    spelt = str.lower if place == "prose" else without_accents
    pairs = _pairs(lexicon.PAIRS, lexicon.YES_NO)
    return {
        spelt(word): is_true
        for side, (is_true, more) in enumerate([(True, lexicon.TRUE), (False, lexicon.FALSE)])
        for word in [pair[side] for pair in pairs] + more.listed(place)
    }


_TRUTHS = truths("headings")


def truth_of(text: str) -> bool | None:
    """What a word that stands alone says, or None if it is neither true nor false."""
    return _TRUTHS.get(without_accents(text[:20]).rstrip("."))


def is_pair(first: str, second: str) -> bool:
    """Whether two choices are true and false, in either order."""
    both = first.lower().rstrip("."), second.lower().rstrip(".")
    return both in OFFERED or both[::-1] in OFFERED


def pair_with(word: str) -> tuple[str, str] | None:
    """The true and false of which this is one. Not yes or no, which answer open questions too."""
    word = word.rstrip(".").capitalize()
    return next((pair for pair in _TRUE_FALSE if word in pair), None)
