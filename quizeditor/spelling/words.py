"""Finds the words of a text that a dictionary can judge, and replaces one of them."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from quizeditor.model.content import Content, Mark, Piece, RichText, Run, joined, pieces_of
from quizeditor.text.cleaning import in_form

# Stands for what is no prose. Like any underscore, it spares the word that it touches.
_NO_PROSE = "_"
_UNSEEN = "\xad\u200b\u200c\u200d\u2060"
_APOSTROPHES, _HYPHENS = "'’ʼ´", r"\-\u2010\u2011"
_LETTER = rf"[\w\u0300-\u036f{_UNSEEN}]"
_PLAIN = str.maketrans(_APOSTROPHES, "'" * len(_APOSTROPHES), _UNSEEN)

_TYPED_CODE = re.compile(r"`[^`\n]{1,200}`|\$\S[^$\n]{0,200}\$")
_BETWEEN_SPACES = re.compile(r"\S{3,}")
# An address, a file's name, a path, a sum, or a word with dots for its missing letters.
_TECHNICAL = re.compile(r"://|[@\\=^<>#]|\w\.[a-z0-9]{1,4}\b|\w\.[A-Z]{2,4}\b|\w(?:\.\.+|…)\w")
# With the letters that an exercise puts in brackets: "učen(ka)", "Lehrer*innen".
_COMPOUND = re.compile(rf"{_LETTER}+(?:[{_APOSTROPHES}{_HYPHENS}()\[\]*]{_LETTER}+)*")
_HYPHEN = re.compile(f"[{_HYPHENS}]")
_PART = re.compile(f"[^{_HYPHENS}]+")
# Italian and French drop a vowel before any word, and English adds an "'s" to any name.
_ELIDED = re.compile(
    r"(?i:[cdjlmnstv]|un|qu|(?:a|da|de|ne|su|que|be|co)ll|quest|com|cos|dov|anch|tutt|sant|senz"
    rf"|quand|quant|nessun|buon|mezz|[a-z]+ant)[{_APOSTROPHES}](?=\w\w\w|\W|\Z)"
)
_POSSESSIVE = re.compile(rf"[{_APOSTROPHES}]s\Z")
_ROMAN = re.compile("[IVXLCDM]+|[ivx]+")
# Those of one or two letters need no list, since no word so short is checked.
_UNIT_OR_FUNCTION = re.compile(
    "da[gm]|min|se[ck]|[mk]?mol|k?cal|m?bar|atm|rad|ppm|rpm|mph|kmh|dpi|lbs|[kMG](?:bit|bps)"
    "|(?:arc)?(?:sin|cos|tan)|cot|ctg|log|lim|exp|sqrt|max|abc|xyz"
)
_SHORTEST, _LONGEST, _LONGEST_ABBREVIATION = 3, 70, 6


class Word(NamedTuple):
    """Its place is among the `letters_of` its text."""

    start: int
    end: int
    text: str  # composed, and without what cannot be seen
    asked: str  # with its full stop, if it may be an abbreviation


def letters_of(content: Content) -> str:
    """As a field shows it, in which a formula or a gap is one letter."""
    return "".join(each.text if isinstance(each, Run) else "\ufffc" for each in pieces_of(content))


def words_in(content: Content) -> tuple[Word, ...]:
    if isinstance(content, RichText):
        content = "".join(map(_as_prose, content.pieces))
    return _words_in(content)


def _as_prose(piece: Piece) -> str:
    if not isinstance(piece, Run):
        return _NO_PROSE
    is_prose = not (piece.shift or Mark.CODE in piece.marks)
    return piece.text if is_prose else re.sub(r"\S", _NO_PROSE, piece.text)


@lru_cache(2048)
def _words_in(text: str) -> tuple[Word, ...]:
    text = _TYPED_CODE.sub(lambda code: _NO_PROSE * len(code[0]), text)
    return tuple(
        Word(stretch.start() + start, stretch.start() + end, word, asked)
        for stretch in _BETWEEN_SPACES.finditer(text)
        for start, end, word, asked in _words_between_spaces(stretch[0])
    )


@lru_cache(16384)
def _words_between_spaces(text: str) -> tuple[Word, ...]:
    compounds = () if _TECHNICAL.search(text) else _COMPOUND.finditer(text)
    return tuple(word for each in compounds for word in _parts_of(text, *each.span()))


def _parts_of(text: str, start: int, end: int) -> Iterator[Word]:
    """Those between its hyphens."""
    parts = list(_PART.finditer(text, start, end))
    # A beginning or an ending is no word: "Schul- und Heimweg", "-ing".
    first = bool(start and _HYPHEN.match(text, start - 1))
    for part in parts[first : -1 if _HYPHEN.match(text, end) else None]:
        begins, ends = part.span()
        if elided := _ELIDED.match(text, begins):
            begins = min(elided.end(), ends)
        if possessive := _POSSESSIVE.search(text, begins, ends):
            ends = possessive.start()
        word = in_form("NFC", text[begins:ends].translate(_PLAIN))
        if _is_ordinary(word):
            may_be_short = text.startswith(".", ends) and len(word) <= _LONGEST_ABBREVIATION
            yield Word(begins, ends, word, f"{word}." if may_be_short else word)
        elif len(word) > 1 and not word.islower() and not word.istitle():
            return  # What follows is its ending: "NATO-jevega".


def _is_ordinary(word: str) -> bool:
    if not (_SHORTEST <= len(word) <= _LONGEST and word.replace("'", "").isalpha()):
        return False
    if word.isupper():
        # The youngest pupils read only capitals.
        return len(word) > _LONGEST_ABBREVIATION and not _ROMAN.fullmatch(word)
    # "NaCl" and "kWh" are meant so, but in "IZračunaj" Shift was held too long.
    has_inner_capital = any(map(str.isupper, word[2 if len(word) > 4 else 1 :]))
    return not (has_inner_capital or _UNIT_OR_FUNCTION.fullmatch(word) or _ROMAN.fullmatch(word))


def with_word(content: Content, word: Word, new: str) -> Content:
    """Each new letter has the marks of the one whose place it takes."""
    letters: list[Piece] = []
    for piece in pieces_of(content):
        if isinstance(piece, Run):
            letters += (piece._replace(text=each) for each in piece.text)
        else:
            letters.append(piece)
    old = letters[word.start : word.end]
    written = "".join(each.reading for each in old)
    new = new.replace("'", "’") if "’" in written else new
    same_end = sum(takewhile(bool, map(eq, reversed(written), reversed(new))))
    looks = [old[min(at, len(old) - 1)] for at in range(len(new) - same_end)]
    looks += old[len(old) - same_end :]
    letters[word.start : word.end] = map(Run, new, (each.marks for each in looks))
    return joined(letters)
