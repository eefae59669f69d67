"""Finds the choices that a key names. "2" may be the second, the third or the one that reads 2,
so the whole column decides, and where it cannot, nothing is guessed."""

import re
from collections.abc import Iterable, Mapping
from enum import Enum, auto

from quizeditor.formats.sheets.common.grid import index_of
from quizeditor.formats.sheets.common.words import TRUTHS_BY_DIGIT, truth_of
from quizeditor.text.cleaning import comparable

Choices = Mapping[int, str]  # by their places, from 0
_BETWEEN = re.compile(r"(?:[\s,;.|/&+()\[\]_]|\b(?:and|in|und)\b)+")
_NOUN = re.compile(
    r"\b(?:option|answer|choice|odgovor|možnost|antwort|opzione|risposta"
    r"|(?:lettera?|črka|buchstabe|la)(?= ))_?",
    re.IGNORECASE,
)
_LABELLED = re.compile(r"\(?([A-Za-z])(?:[.):]|\s?-\s)\s*(.+)", re.DOTALL)
WITH_C_CARON = str.maketrans("ČDEFGčdefg", "DEFGHdefgh")
_LONGEST_LABELS = 4000


class Way(Enum):
    TEXT = auto()
    LETTER = auto()
    FROM_ONE = auto()
    FROM_ZERO = auto()
    MASK = auto()  # 0100 is the second of four


NUMBERS = frozenset([Way.FROM_ONE, Way.FROM_ZERO])


class Keys:
    def __init__(
        self,
        rows: Iterable[tuple[str, Choices]],
        stated: frozenset[Way] = frozenset(),
        *,
        has_c_caron: bool = False,
    ) -> None:
        """`stated` is what the header says of its keys. Choices may be lettered A, B, C, Č, D."""
        self.stated = stated
        self._alphabet = WITH_C_CARON if has_c_caron else {}
        keyed = [(key, choices) for key, choices in rows if key and choices]
        fits = {way: {n for n, row in enumerate(keyed) if self._read(way, *row)} for way in Way}
        # Counting from 0 needs proof: the header's word, or a 0 that names a choice.
        has_zero = any("0" in keyed[n][0] for n in fits[Way.FROM_ZERO] - fits[Way.FROM_ONE])
        if not (has_zero or Way.FROM_ZERO in stated):
            fits[Way.FROM_ZERO] = set()
        most = max(map(len, fits.values()))
        best = {way for way in Way if most and len(fits[way]) == most}
        self._ways = best & stated or best
        # A second way counts too, if it alone explains a good part of the column.
        explained = set[int]().union(*(fits[way] for way in self._ways))
        second = max(Way, key=lambda way: len(fits[way] - explained))
        if 10 * len(fits[second] - explained) > len(keyed):
            self._ways.add(second)
        spelled = len(fits[Way.LETTER] | fits[Way.TEXT])
        self.share = max(most, spelled) / len(keyed) if keyed else 0.0
        self.is_by_number = bool(best & NUMBERS)
        self._is_patchy = len(explained | fits[second]) < 0.8 * len(keyed)
        counting = self._ways & NUMBERS
        is_expected = counting <= (stated & NUMBERS or {Way.FROM_ONE})
        is_used = len(counting) == 1 and self.share >= 0.5
        self.unexpected = counting.pop() if is_used and not is_expected else None

    def named(self, key: str, choices: Choices) -> frozenset[int]:
        """Empty where the key names none, or may mean two things."""
        readings = {way: found for way in self._ways if (found := self._read(way, key, choices))}
        if not readings:
            return _named(Way.TEXT, key, choices) or self._read(Way.LETTER, key, choices)
        # Where many numbers name no choice, the others may be results too.
        is_result = self._is_patchy and not is_label(key, choices)
        if readings.keys() <= NUMBERS and (is_result or self._ways >= NUMBERS):
            return frozenset()
        first, *others = set(readings.values())
        return frozenset() if others else first

    def _read(self, way: Way, key: str, choices: Choices) -> frozenset[int]:
        return _named(way, key.translate(self._alphabet) if way is Way.LETTER else key, choices)


def is_label(text: str, choices: Choices) -> bool:
    """A lone letter or digit beside words is a key, and no answer."""
    is_short = re.fullmatch(r"\w(?:[,; ]+\w)*", text)
    return bool(is_short) and not any(len(each) < 2 or each.isdigit() for each in choices.values())


def _named(way: Way, key: str, choices: Choices) -> frozenset[int]:
    if way is Way.TEXT:
        return _by_text(key, choices)
    labels = [each for each in _BETWEEN.split(_NOUN.sub("", key[:_LONGEST_LABELS])) if each]
    if way is Way.MASK:
        mask = "".join(labels)
        is_mask = not mask.strip("01") and len(mask) >= max(3, len(choices))
        if not is_mask or any(map(str.isdigit, choices.values())):
            return frozenset()
        places = frozenset(at for at, digit in enumerate(mask) if digit == "1")
    elif way is Way.LETTER:
        are_letters = all(re.fullmatch("[A-Za-z]|[A-Z]{2,4}", label) for label in labels)
        if not are_letters or _are_shuffled(choices):
            return frozenset()
        # Up to Z, "AC" is two choices.
        letters = labels if max(choices, default=0) >= 26 else "".join(labels)
        places = frozenset(map(index_of, letters))
    else:
        # A sheet may have turned the key 2 into 2.0.
        labels = labels[:1] if re.fullmatch(r"\d(?:\.0|[.,]00)0*", key) else labels
        are_numbers = all(re.fullmatch(r"\d{1,3}", label) for label in labels)
        if not are_numbers or len(set(labels)) < len(labels):
            return frozenset()
        places = frozenset(int(label) - (way is Way.FROM_ONE) for label in labels)
    return places if places <= choices.keys() else frozenset()


def _are_shuffled(choices: Choices) -> bool:
    """Under the heading A stands "b) …", so the key A may mean either."""
    if not all(text[1:3] == ") " for text in choices.values()):
        return False
    own = [index_of(text[0]) for text in choices.values()]
    return own != list(choices) and sorted(own) == sorted(choices)


def _by_text(key: str, choices: Choices) -> frozenset[int]:
    if same := frozenset(place for place, text in choices.items() if text == key):
        return same
    places = {_folded(text): place for place, text in choices.items()}
    for place, text in choices.items():
        if labelled := _LABELLED.fullmatch(text):
            places.setdefault(_folded(labelled[2]), place)
    if _folded(key) in places:
        return frozenset([places[_folded(key)]])
    labelled = _LABELLED.fullmatch(key)
    if labelled and places.get(_folded(labelled[2])) == index_of(labelled[1]):
        return frozenset([index_of(labelled[1])])
    for between in (r"[;|\n]", r",(?!\d)"):
        parts = [_folded(part) for part in re.split(between, key)]
        if all(part in places for part in parts):
            return frozenset(places[part] for part in parts)
    if len(choices) == 2 and (truth := TRUTHS_BY_DIGIT.get(key, truth_of(key))) is not None:
        return frozenset(place for place, text in choices.items() if truth_of(text) is truth)
    return frozenset()


def _folded(text: str) -> str:
    return comparable(text).casefold().rstrip(".")
