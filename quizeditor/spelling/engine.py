"""The jobs of a worker process: to judge words, and to suggest better ones."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, islice, zip_longest
from pathlib import Path

from quizeditor.spelling import slips
from quizeditor.spelling.loaded import LoadedDictionary

_MOST_SUGGESTIONS = 6
_MOST_OF_A_SLIP = 3
_MOST_LOADED = 8  # Finding a quiz's language asks them all in turn.
_LONGEST_MENDED = 70
_PLAIN = str.maketrans("’", "'", "\xad")


def unknown(files: Sequence[Path], words: Sequence[str]) -> set[str]:
    """The words that none of the dictionaries knows."""
    loaded = [_loaded(each) for each in files]
    return {word for word in words if not any(each.knows(_plain(word)) for each in loaded)}


def suggestions(files: Sequence[Path], word: str) -> list[str]:
    """The likeliest first, with the apostrophe that the word has."""
    if len(word) > _LONGEST_MENDED:
        return []
    lists = [_suggested(_loaded(each), _plain(word)) for each in files]
    found = (each.replace("'", "’") if "’" in word else each for each in in_turns(lists))
    return [each for each in dict.fromkeys(found) if each != word][:_MOST_SUGGESTIONS]


def _suggested(dictionary: LoadedDictionary, word: str) -> list[str]:
    """Hunspell mends one accent at most, and in a large dictionary gives up before easy cases."""

    def known(tried: Iterable[str]) -> list[str]:
        whole = (each for each in tried if all(map(dictionary.knows, each.split())))
        return list(islice(whole, _MOST_OF_A_SLIP))

    return [
        *known(slips.with_other_accents(word, dictionary.letters)),
        *known(slips.swapped_or_doubled(word)),
        *known(slips.with_one_more(word, dictionary.letters)),
        *known(slips.without_apostrophe(word)),
        *dictionary.suggest(word),
    ]


def in_turns(lists: Iterable[list[str]]) -> list[str]:
    """The first of each list, then the second of each, and so on, with no word twice."""
    return list(dict.fromkeys(filter(None, chain(*zip_longest(*lists)))))


def _loaded(words: Path) -> LoadedDictionary:
    status = words.stat()
    return _load(words, (status.st_ino, status.st_size, status.st_mtime_ns))


@lru_cache(_MOST_LOADED)
def _load(words: Path, _stamp: object) -> LoadedDictionary:
    """A dictionary that was replaced has another stamp, and is read anew."""
    return LoadedDictionary(words)


def _plain(word: str) -> str:
    """Composed, and without the ligatures and soft hyphens that come from a PDF."""
    return unicodedata.normalize("NFKC", word).translate(_PLAIN)
