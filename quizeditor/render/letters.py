"""Finds the letters that no font on this computer has, and that would be painted as boxes."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from PySide6.QtGui import QFont, QTextLayout

from quizeditor.i18n import _
from quizeditor.model import Question
from quizeditor.model.content import Content
from quizeditor.model.fields import Part
from quizeditor.model.question import texts_of
from quizeditor.render.direction import words_of
from quizeditor.text.cleaning import abridged

_UNSEEN = (Part.IMAGE_ALT, Part.ANSWER_IMAGE_ALT, Part.OPTION_IMAGE_ALT)
_MOST_NAMED = 5


def missing_letters(texts: Iterable[Content]) -> list[str]:
    """Each once, in order of first use. Formulas bring a font of their own."""
    letters = dict.fromkeys("".join(map(words_of, texts)))
    return [letter for letter in letters if not _has_glyph(letter)]


def missing_in(question: Question) -> list[str]:
    """Those of its texts that are painted."""
    return missing_letters(text for part, _item, text in texts_of(question) if part not in _UNSEEN)


def no_font_warning(letters: Sequence[str]) -> str:
    """With their numbers, since this sentence cannot show them either."""
    named = [f"{letter} (U+{ord(letter):04X})" for letter in letters]
    return _(
        "No font on this computer has these letters, so they show as boxes: {letters}. Install a "
        "font for their language, such as a free Noto font, or use another computer."
    ).format(letters=abridged(named, _MOST_NAMED))


@lru_cache(20_000)
def _has_glyph(letter: str) -> bool:
    """In any font: Qt takes a letter from whichever has it."""
    if letter.isspace() or unicodedata.category(letter) in ("Cc", "Cf", "Cs"):
        return True
    layout = QTextLayout(letter, QFont())
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    # For a script that no font can shape, Qt draws boxes with a nameless font of its own.
    runs = layout.glyphRuns()
    return all(all(run.glyphIndexes()) and run.rawFont().familyName() for run in runs)
