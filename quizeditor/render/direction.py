"""Which way a text runs: Hebrew and Arabic go from right to left, and their sums do not."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from quizeditor.i18n import primary_language
from quizeditor.model.content import Content, RichText, Run, joined

_LANGUAGES = {"ar", "ckb", "dv", "fa", "he", "iw", "ps", "sd", "ug", "ur", "yi"}
_MAY_BE_RTL = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff]")
_LTR_MARK, _RTL_MARK = "\u200e", "\u200f"
_LTR_START, _RTL_START, _ISOLATE_END = "\u2066", "\u2067", "\u2069"
_STRONG = {"L": False, "R": True, "AL": True}
_NUMBER = "[0-9]{1,30}(?:[.,][0-9]{1,30})?"
_TERM = rf"\({{0,3}}[-−]?{_NUMBER}\){{0,3}}"
_SUM = re.compile(rf"(?<![\w.,])(?:{_TERM}(?: ?[-−+±×·*/÷=<>] ?{_TERM})+|[-−]{_NUMBER})")


@lru_cache(16)
def is_rtl_language(lang: str) -> bool:
    return primary_language(lang) in _LANGUAGES


def is_rtl(content: Content, *, among_rtl: bool = False) -> bool | None:
    """Whether it runs from right to left. None if it has no letters outside its formulas.

    The first letter alone would mislead: a Hebrew question may begin with "DNA". Where the first
    and the last word disagree, the surroundings decide, or else the most words.
    """
    text = words_of(content)
    if text[:1] in (_LTR_MARK, _RTL_MARK):
        return text[0] == _RTL_MARK
    if text.isascii() or not _MAY_BE_RTL.search(text):
        return False if any(map(str.isalpha, text)) else None
    words = [each for each in map(_first_strong, text.split()) if each is not None]
    if not words:
        return None
    if words[0] == words[-1]:
        return words[0]
    return among_rtl or 2 * sum(words) + words[0] > len(words)


def words_of(content: Content) -> str:
    """What a font has to show: all but formulas and gaps."""
    if not isinstance(content, RichText):
        return content
    return "".join(each.text if isinstance(each, Run) else " " for each in content.pieces)


def _first_strong(word: str) -> bool | None:
    classes = map(unicodedata.bidirectional, word)
    return next((_STRONG[each] for each in classes if each in _STRONG), None)


def isolated(text: str) -> str:
    """Runs from left to right as one piece, whatever stands around it."""
    return f"{_LTR_START}{text}{_ISOLATE_END}"


def labelled(label: str, text: Content, *, is_label_rtl: bool) -> Content:
    """The label stays on its side, whichever way the text after it runs."""
    is_text_rtl = is_rtl(text, among_rtl=is_label_rtl)
    if not (is_label_rtl or is_text_rtl):
        return joined([label, text]) if isinstance(text, RichText) else label + text
    mark = _RTL_MARK if is_label_rtl else _LTR_MARK
    return joined([mark, label, _RTL_START if is_text_rtl else _LTR_START, text, _ISOLATE_END])


def listed(labels: Iterable[str], *, is_rtl: bool) -> str:
    """With commas between them, and the first on the side where reading starts."""
    return ", ".join(_RTL_MARK * is_rtl + label for label in labels)


def with_sums_isolated(text: str) -> str:
    """Among right-to-left words, "5 - 3" would otherwise show as "3 - 5", and "-4" as "4-"."""
    return _SUM.sub(_isolated_sum, text)


def _isolated_sum(found: re.Match[str]) -> str:
    text = found[0]
    if text.count("(") != text.count(")"):
        return text
    # Broken over two lines, its halves would be read in the wrong order.
    return isolated(text.replace(" ", "\u2060\xa0"))
