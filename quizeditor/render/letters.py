"""Finds the letters that no font on this computer has, and that would be painted as boxes."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from PySide6.QtGui import QFont, QTextLayout

from quizeditor.model.content import Content, RichText, Run


def missing_letters(texts: Iterable[Content]) -> list[str]:
    """Each once, in order of first use. Formulas bring a font of their own."""
    letters = dict.fromkeys("".join(map(_words, texts)))
    return [letter for letter in letters if not _has_glyph(letter)]


def _words(text: Content) -> str:
    if not isinstance(text, RichText):
        return text
    return "".join(each.text for each in text.pieces if isinstance(each, Run))


@lru_cache(20_000)
def _has_glyph(letter: str) -> bool:
    """In any font: Qt takes a letter from whichever has it."""
    if letter.isspace() or unicodedata.category(letter) in ("Cc", "Cf", "Cs"):
        return True
    layout = QTextLayout(letter, QFont())
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return all(all(run.glyphIndexes()) for run in layout.glyphRuns())
