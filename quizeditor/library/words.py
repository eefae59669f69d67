"""Cuts a text into the words by which it is found."""

import hashlib
import re
from functools import lru_cache

from quizeditor.text.cleaning import comparable, without_accents

# Chinese and Japanese have no spaces, so each of their signs is a word.
_SIGNS = "\u3040-\u30ff\u3400-\u9fff"
# Not compiled here, since these ranges would add milliseconds to every start.
_WORD = rf"[{_SIGNS}]|[^\W_{_SIGNS}]+"
_WORD_AS_WRITTEN = rf"[{_SIGNS}]|(?:[^\W_{_SIGNS}]|[\xad\u0300-\u036f])+"


def words_in(text: str) -> list[str]:
    """In lower case, and without accents."""
    return [word for piece in text.split() for word in _words_of_piece(piece)]


@lru_cache(maxsize=50_000)
def _words_of_piece(piece: str) -> list[str]:
    return re.findall(_WORD, without_accents(piece).replace("\xad", ""))


def matches_in(text: str, beginnings: tuple[str, ...]) -> list[tuple[int, int]]:
    """The start and the end of each word that begins with one of them."""
    words = re.finditer(_WORD_AS_WRITTEN, text)
    return [each.span() for each in words if "".join(words_in(each[0])).startswith(beginnings)]


def topic_key(topic: str) -> str:
    """Equal for "Flüsse" and "flusse "."""
    return without_accents(comparable(topic))


# A question's topic and kind are kept as words that nobody can type, which makes filters quick.


@lru_cache(maxsize=256)
def topic_word(topic: str) -> str:
    return (
        f"§{hashlib.blake2b(topic_key(topic).encode(errors='replace'), digest_size=8).hexdigest()}"
    )


def kind_word(kind: str) -> str:
    return f"¶{kind.replace('-', '')}"
