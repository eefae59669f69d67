"""Finds words whatever their capitals and accents, in place, so that they can be replaced."""

import re
from collections import defaultdict
from functools import cache

from quizeditor.text.cleaning import in_form, without_accents

_ACCENTS = "[\u0300-\u036f]*"
_LONGEST_QUERY = 200
# Typed on a keyboard as the first, and set by Word as the others.
_ALIKE = {"'": "’‘", '"': "“”„«»", "-": "–—−\u2011", " ": "\u00a0\n"}


@cache
def _spellings() -> dict[str, str]:
    """For "c": "çćč" and the rest. For "ss": "ß"."""
    spellings: dict[str, str] = defaultdict(str, _ALIKE)
    for first, end in ((0xA1, 0x250), (0x386, 0x460), (0x1E00, 0x1F00), (0x2070, 0x208A)):
        for letter in map(chr, range(first, end)):
            if (bare := without_accents(letter)) != letter:
                spellings[bare] += letter
    return dict(spellings)


def _loosely(letters: str) -> str:
    """The pattern for one letter, or for a pair that may be written as one."""
    if len(letters) == 2:
        return f"(?:{_loosely(letters[0])}{_loosely(letters[1])}|[{_spellings()[letters]}])"
    return f"[{re.escape(letters + _spellings().get(letters, ''))}]{_ACCENTS}"


def pattern_for(
    query: str, *, is_exact: bool = False, whole_words: bool = False
) -> re.Pattern[str]:
    letters = re.findall("(?s)ss|ae|oe|.", without_accents(query[:_LONGEST_QUERY]))
    body = re.escape(in_form("NFC", query)) if is_exact else "".join(map(_loosely, letters))
    # A query of accents alone is nothing, and nothing must not be found everywhere.
    body = body or "(?!)"
    return re.compile(rf"(?<!\w){body}(?!\w)" if whole_words else body, 0 if is_exact else re.I)
