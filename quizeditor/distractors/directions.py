"""Tells the two directions of a word list apart, where it is asked both ways.

It learns from the list which letters go with which side, helped by the habits of four languages.
"""

import re
from collections import Counter
from collections.abc import Sequence

_MOST_STUDIED, _ROUNDS = 300, 6
_FEWEST_IN_A_DIRECTION = 4
# What a change of direction between neighbours costs, in words that speak against it.
_TURN = 2.5
_MOSTLY = 0.72
# The two sides of a list in one language, such as countries and capitals, differ less.
_LEAST_FIT = 0.18
# What is common in one language, and rarer in the other three.
_HABITS = {
    "en": re.compile(r"th|sh|w|y|ea|ee|oo|o[ua]|ck|gh|c[lrt]|ph|\bto |ing\b|[^aeiou ]e\b|[sdl]\b"),
    "sl": re.compile(r"[čšž]|[čšžj]|k[aor]|\b[zv]|[^aeiou ][ao]\b|ti\b|[aeio][kv]\b|ec\b"),
    "de": re.compile(r"[äöüß]|sch|ch|ei|ie|au|[tn]z|pf|[aeou]h|ung|en\b|\bge|\bd(?:er|ie|as) "),
    "it": re.compile(r"[àèéìòù]|[aio]\b|cc|gg|zz|tt|gl?[in]|ci|[aei]re\b|zion|\b(?:il|l[aoe]) "),
}
_HABIT_WEIGHT = 0.35

_Pair = tuple[str, str]
_Letters = dict[str, float]


def directions_of(pairs: Sequence[_Pair]) -> list[float]:
    """For each term and its answer, from 1 for surely one way to -1 for surely the other."""
    listed = _by_mirror_images(pairs)
    if len(pairs) < 2 * _FEWEST_IN_A_DIRECTION:
        return _surely(listed)
    fits = _fits(pairs, listed)
    if sum(map(abs, fits)) < _LEAST_FIT * len(fits):
        return _surely(listed)
    usual = sorted(map(abs, fits))[len(fits) // 2] or 1
    votes = [max(-1, min(1, each / usual)) for each in fits]
    learnt = [vote >= 0 for vote in votes]
    if not all(listed) and _agree(listed, learnt):
        return _surely(listed)
    in_stretches = _in_stretches(votes)
    found = in_stretches if _agree(in_stretches, learnt) else learnt
    if not _FEWEST_IN_A_DIRECTION <= sum(found) <= len(found) - _FEWEST_IN_A_DIRECTION:
        return _surely(listed)
    return votes if found is learnt else _surely(found)


def _surely(ways: Sequence[bool]) -> list[float]:
    return [1 if each else -1 for each in ways]


def _agree(first: Sequence[bool], second: Sequence[bool]) -> bool:
    return sum(a == b for a, b in zip(first, second, strict=True)) >= _MOSTLY * len(first)


def _by_mirror_images(pairs: Sequence[_Pair]) -> list[bool]:
    """An answer that was a term before goes the other way. Any other goes as its neighbour."""
    ways: dict[_Pair, bool] = {}
    way, found = True, []
    terms = {(term, answer) for term, answer in pairs if term != answer}
    mirrored = {pair for pair in terms if pair[::-1] in terms}
    # "hot, cold" and "cold, hot" may be chance.
    is_chance = len(mirrored) < min(2 * _FEWEST_IN_A_DIRECTION, len(terms) / 2)
    for term, answer in pairs:
        if (term, answer) in mirrored and not is_chance:
            way = ways.setdefault((term, answer), not ways.get((answer, term), False))
        found.append(way)
    return found


def _letters(pair: _Pair) -> _Letters:
    """How much more often each letter, and each two or three, are in the answer."""
    found: _Letters = {}
    for text, sign in zip(pair, (-1, 1), strict=True):
        text = f" {text[:40]} "
        grams = {text[at : at + size] for size in (1, 2, 3) for at in range(len(text) - size + 1)}
        for gram in grams:
            found[gram] = found.get(gram, 0) + sign / len(grams) ** 0.5
        for language, habits in _HABITS.items():
            times = len(habits.findall(text.lower()))
            found[f"<{language}>"] = (
                found.get(f"<{language}>", 0) + sign * _HABIT_WEIGHT * times**0.5
            )
    return found


def _fits(pairs: Sequence[_Pair], start: Sequence[bool]) -> list[float]:
    """How much each pair looks like the others, rather than their mirror images."""
    # Each pair is studied once, whichever way it is asked, and never judged by itself.
    stride = 1 + len(pairs) // _MOST_STUDIED
    signs = {
        (min(pair), max(pair)): 1 if way == (pair[0] <= pair[1]) else -1
        for pair, way in zip(pairs[::stride], start[::stride], strict=True)
    }
    letters = {pair: _letters(pair) for pair in signs}
    total: Counter[str] = Counter()

    def count(pair: _Pair, times: int) -> None:
        total.update({gram: times * weight for gram, weight in letters[pair].items()})

    def fit(pair: _Pair) -> float:
        own, sign = letters.get(pair) or _letters(pair), signs.get(pair, 0)
        return sum(weight * (total[gram] - sign * weight) for gram, weight in own.items())

    for pair, sign in signs.items():
        count(pair, sign)
    for _round in range(_ROUNDS):
        for pair, sign in signs.items():
            if fit(pair) * sign < 0:
                count(pair, -2 * sign)
                signs[pair] = -sign
    fits = (fit(pair) if pair[0] <= pair[1] else -fit(pair[::-1]) for pair in pairs)
    return [each / max(1, len(signs) - 1) for each in fits]


def _in_stretches(votes: Sequence[float]) -> list[bool]:
    """The directions that fit the votes best, if each turn has its cost (Viterbi)."""
    lead, leads = 0.0, []
    for vote in votes:
        lead = max(-_TURN, min(_TURN, lead)) + vote
        leads.append(lead)
    way, found = lead >= 0, []
    for lead in reversed(leads):
        way = lead > 0 if abs(lead) > _TURN else way
        found.append(way)
    return found[::-1]
