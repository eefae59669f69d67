"""What a word may have been, before the commonest slips of typing."""

from collections.abc import Iterator
from itertools import combinations, islice, pairwise, product

from quizeditor.text.cleaning import without_accents

_MOST_ACCENTS = 4
_MOST_TRIED = 400
# What is typed on a keyboard that lacks the letter.
_STAND_INS = {
    "ae": "ä",
    "oe": "ö",
    "ue": "ü",
    "s": "ß",
    "dj": "đ",
    "a'": "à",
    "e'": "èé",
    "i'": "ì",
    "o'": "ò",
    "u'": "ù",
}


def with_other_accents(word: str, letters: str) -> Iterator[str]:
    """Such as "čaša" for "casa", and "Straße" for "Strasse", by the language's `letters`.

    Those with the fewest changes come first.
    """
    alphabet = list(dict.fromkeys(letters.lower()))
    places = [
        (start, start + len(typed), others)
        for start in range(len(word))
        for typed in dict.fromkeys((word[start : start + 2], word[start]))
        if (others := _others(typed, alphabet))
    ]
    choices = (
        chosen
        for count in range(1, _MOST_ACCENTS + 1)
        for chosen in combinations(places, count)
        if all(first[1] <= second[0] for first, second in pairwise(chosen))
    )
    return islice((each for chosen in choices for each in _replaced(word, chosen)), _MOST_TRIED)


def swapped_or_doubled(word: str) -> list[str]:
    """With two letters swapped, one doubled, or a double one made single."""
    found = []
    for at, letter in enumerate(word):
        before, following, after = word[:at], word[at + 1 : at + 2], word[at + 2 :]
        found.append(before + following + ("" if following == letter else letter) + after)
        found.append(before + letter + letter.lower() + following + after)
    return [each for each in found if each != word]


def with_one_more(word: str, letters: str) -> list[str]:
    small = [each for each in letters if each.islower()]
    return [word[:at] + each + word[at:] for at in range(1, len(word) + 1) for each in small]


def without_apostrophe(word: str) -> list[str]:
    """Such as "Qual è" for "Qual'è"."""
    return [word.replace("'", " ")] if "'" in word.strip("'") else []


def _others(typed: str, alphabet: list[str]) -> list[str]:
    small = typed.lower()
    bare, meant = without_accents(small), _STAND_INS.get(small, "")
    others = [each for each in alphabet if without_accents(each) == bare or each in meant]
    if small == "ß":
        others.append("ss")
    return [each.upper() if typed[0].isupper() else each for each in others if each != small]


def _replaced(word: str, places: tuple[tuple[int, int, list[str]], ...]) -> Iterator[str]:
    for letters in product(*(others for _start, _end, others in places)):
        changed = word
        for (start, end, _others), letter in reversed(list(zip(places, letters, strict=True))):
            changed = changed[:start] + letter + changed[end:]
        yield changed
