"""Finds the wording that questions share, and the term that each fills it with."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import NamedTuple

from quizeditor.distractors.words import ARTICLES, ASKING, LINKING, is_telling, words_of
from quizeditor.model.content import Content, Piece, Run, joined, stretches_of, stripped

_TOKEN = re.compile(r"\s*(?:\w+|\S)")
_QUOTES = tuple("\"“”„«»‘’'")
_OPENS_TERM = re.compile(r"\s*:|\s+[\"“„«»‘']")
_LONGEST, _MOST_TOKENS, _MOST_WORDS_IN_TERM = 300, 16, 5
# So many must share a wording that shows in no colon or quotes, and asks nothing.
_MANY, _MANY_IF_LINKED = 5, 3

_Tokens = tuple[str, ...]


class Wording(NamedTuple):
    """What stands around a term, as "What is the capital of " and "?" do around a country."""

    before: str
    after: str

    def __str__(self) -> str:
        return f"{self.before}…{self.after}"

    @property
    def is_marked(self) -> bool:
        """Whether a colon or quotes set the term apart."""
        return self.before.rstrip().endswith((":", *_QUOTES))

    @property
    def is_linked(self) -> bool:
        """Whether it leads up to the term, as "Opposite of" does."""
        *first, last = words_of(self.before) or [""]
        return bool(first) and last in LINKING

    @property
    def is_telling(self) -> bool:
        """Whether its answers are alike. Those to "What is the …?" are not."""
        words = words_of(str(self) if self.is_marked else self.before)
        return self.is_marked or any(map(is_telling, words))

    def term_in(self, text: Content) -> Content:
        return stripped(_cut(text, len(self.before), len(text) - len(self.after)))

    def with_term(self, text: Content, term: Content) -> Content:
        """`text` with another term in the place of its own."""
        before, after = _cut(text, 0, len(self.before)), len(text) - len(self.after)
        return joined([before, term, _cut(text, after, len(text))])

    def cuts_a_formula(self, text: Content) -> bool:
        return self.with_term(text, "") != self.before + self.after


def asks(text: str, answer: str) -> bool:
    """Whether it is a question or a task, and not a word or a phrase of a list."""
    if "?" in text or "__" in text:
        return "?" not in answer
    words = words_of(text[:_LONGEST])
    return len(words) > 3 and words[0] in ASKING


def wordings_of(texts: Iterable[str]) -> dict[str, Wording]:
    """For those of the texts that share one with another."""
    tokens = {text: tuple(_TOKEN.findall(text)) for text in texts if len(text) <= _LONGEST}
    openings = _shared([_opening(each) for each in tokens.values()], may_be_empty=False)
    alike: dict[_Tokens, list[str]] = defaultdict(list)
    for text, opening in zip(tokens, openings, strict=True):
        has_article = opening and opening[-1].strip().lower() in ARTICLES - {"to"}
        alike[opening[:-1] if has_article else opening].append(text)
    found = {}
    for opening, group in alike.items():
        backwards = [_plain(tokens[text][: len(opening) : -1]) for text in group]
        for text, ending in zip(group, _shared(backwards, may_be_empty=True), strict=True):
            before = "".join(opening)
            space = " " if text[len(before) :].startswith(" ") else ""
            found[text] = Wording(before + space, "".join(reversed(ending)))
    counts = Counter(found.values())
    return {
        text: wording
        for text, wording in found.items()
        if _is_wording(wording, text, counts[wording], len(found))
    }


def _plain(tokens: _Tokens) -> _Tokens:
    """Up to the first number, which belongs to the term."""
    return tuple(takewhile(lambda token: not token[-1].isdigit(), tokens[:_MOST_TOKENS]))


def _opening(tokens: _Tokens) -> _Tokens:
    """All that may come before the term."""
    plain = _plain(tokens[:-1])
    end = next((at for at, token in enumerate(plain) if _OPENS_TERM.match(token)), len(plain))
    is_quoted = end + 1 < len(plain) and _OPENS_TERM.match(plain[end + 1])
    return plain[: end + 1 + bool(is_quoted)]


def _shared(rows: Sequence[_Tokens], *, may_be_empty: bool) -> list[_Tokens]:
    """The longest beginning that each has in common with another.

    Not the "South" that a few countries share, where more stop short of it.
    """
    counts = Counter(row[:end] for row in rows for end in range(1, len(row) + 1))
    longest = [
        next((row[:end] for end in range(len(row), 0, -1) if counts[row[:end]] > 1), ())
        for row in rows
    ]
    usage = Counter(longest)

    def usual(own: _Tokens) -> _Tokens:
        shorter = (own[:-cut] for cut in (1, 2) if may_be_empty or len(own) > cut + 1)
        return max((own, *shorter), key=usage.__getitem__)

    return list(map(usual, longest))


def _is_wording(wording: Wording, text: str, count: int, total: int) -> bool:
    term = words_of(wording.term_in(text))
    if count < 2 or not term:
        return False
    if wording.is_marked:
        return True
    words = words_of(str(wording))
    if len(words) < 2 or len(term) > _MOST_WORDS_IN_TERM or ASKING.keys() & term:
        return False
    if "?" in wording.after and (wording.is_telling or 2 * count >= total):
        return True
    return count >= min(_MANY_IF_LINKED if wording.is_linked else _MANY, total)


def _cut(text: Content, start: int, end: int) -> Content:
    """A part of it, with its marks. A formula is taken whole."""
    if type(text) is str:
        return text[start:end]
    pieces: list[Piece] = []
    at = 0
    for reading, own in stretches_of(text):
        inside = reading[max(0, start - at) : max(0, end - at)]
        at += len(reading)
        if inside and isinstance(run := own[0], Run) and not run.shift:
            pieces.append(run._replace(text=inside))
        elif inside:
            pieces += own
    return joined(pieces)
