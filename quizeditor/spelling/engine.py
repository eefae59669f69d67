"""Hunspell itself. Only a worker process uses it, since it holds the interpreter's lock."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, zip_longest
from pathlib import Path

_MOST_SUGGESTIONS = 7
_MOST_LOADED = 8  # Finding a quiz's language asks them all in turn.


class _Lexicon:
    def __init__(self, words: Path) -> None:
        from hunspell import Hunspell

        # Only with this encoding does it open a path that Windows' code page cannot spell.
        self._hunspell = Hunspell(words.stem, str(words.parent), system_encoding="UTF-8")

    def knows(self, word: str) -> bool:
        try:
            return bool(self._hunspell.spell(word))
        except UnicodeError:  # The dictionary's character set lacks one of its letters.
            return False

    def suggest(self, word: str) -> list[str]:
        try:
            return list(self._hunspell.suggest(word))
        except UnicodeError:
            return []


_loaded = lru_cache(_MOST_LOADED)(_Lexicon)


def unknown(files: Sequence[Path], words: Sequence[str]) -> set[str]:
    lexicons = [_loaded(each) for each in files]
    return {word for word in words if not any(each.knows(_plain(word)) for each in lexicons)}


def suggestions(files: Sequence[Path], word: str) -> list[str]:
    lists = [_loaded(each).suggest(_plain(word)) for each in files]
    return list(dict.fromkeys(filter(None, chain(*zip_longest(*lists)))))[:_MOST_SUGGESTIONS]


def _plain(word: str) -> str:
    return unicodedata.normalize("NFC", word).replace("’", "'")
