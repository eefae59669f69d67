"""Which way a text runs: Hebrew and Arabic go from right to left, and their sums do not."""

import re
import unicodedata

from quizeditor.i18n import primary_language
from quizeditor.model.content import Content, Run, pieces_of

_LANGUAGES = {"ar", "ckb", "dv", "fa", "he", "iw", "ps", "sd", "ug", "ur", "yi"}
_MAY_BE_RTL = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff]")
_STRONG = {"L": False, "R": True, "AL": True}
_TERM = r"\({0,3}[-−]?[0-9]{1,30}(?:[.,][0-9]{1,30})?\){0,3}"
_SUM = re.compile(rf"(?<![\w.,])(?:{_TERM}(?: ?[-−+×·*/÷=<>] ?{_TERM})+|[-−][0-9]+(?:[.,][0-9]+)?)")


def is_rtl_language(lang: str) -> bool:
    return primary_language(lang) in _LANGUAGES


def is_rtl(content: Content, *, among_rtl: bool = False) -> bool | None:
    """Whether it runs from right to left. None if it has no letters outside its formulas.

    The first letter alone would mislead: a Hebrew question may begin with "DNA". Where the first
    and the last word disagree, the surroundings decide, or else the most words.
    """
    text = " ".join(each.text for each in pieces_of(content) if isinstance(each, Run))
    if text.isascii() or not _MAY_BE_RTL.search(text):
        return False if any(map(str.isalpha, text)) else None
    words = [each for each in map(_first_strong, text.split()) if each is not None]
    if not words:
        return None
    if words[0] == words[-1]:
        return words[0]
    return among_rtl or 2 * sum(words) + words[0] > len(words)


def _first_strong(word: str) -> bool | None:
    classes = map(unicodedata.bidirectional, word)
    return next((_STRONG[each] for each in classes if each in _STRONG), None)


def isolated(text: str) -> str:
    """Runs from left to right as one piece, whatever stands around it."""
    return f"\u2066{text}\u2069"


def with_sums_isolated(text: str) -> str:
    """Among right-to-left words, "5 - 3" would otherwise show as "3 - 5", and "-4" as "4-"."""
    return _SUM.sub(_isolated_sum, text)


def _isolated_sum(found: re.Match[str]) -> str:
    text = found[0]
    if text.count("(") != text.count(")"):
        return text
    # Broken over two lines, its halves would be read in the wrong order.
    return isolated(text.replace(" ", "\u2060\xa0"))
