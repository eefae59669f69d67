"""Tells whether two answers may mean the same. A doubt counts as yes."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction

from quizeditor.distractors.figures import ASIDE, Figure, figure_in
from quizeditor.distractors.words import ARTICLES, BEFORE_A_NAME, stem, words_of
from quizeditor.model.content import Content, formulas_in
from quizeditor.model.typed_answers import numbers_in, spellings_of

_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_BRACKET = re.compile(r"[()\[\]|]")
_BETWEEN = re.compile(r"[;/=\n]|,(?!\d)| [-–|] | (?:or|ali|oz\.|oder|bzw\.|o|oppure) ")
_INITIALS = re.compile(r"^(?:\w\. ?)+(?=\w\w)")
_CALCULATION = re.compile(r"[+=<>≤≥·×÷√^²³]|\d ?[-−*:] ?[\d(]|\b[a-z] ?[-−] ?(?:\d|[a-z]\b)")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_LONGEST, _MOST_WORDS = 300, 8
_ABBREVIATION = re.compile(r"(?:the |die |gli |l')?([A-ZČŠŽ]{2,5})")
_AMERICAN = {
    re.compile(british): american
    for british, american in {
        r"(?<=\w\w)our": "or",
        r"(?<=\w{3})([iy])s(?=e|ing|ation)": r"\1z",
        r"(?<=\w[tb])re(?=s?\b)": "er",
        r"(?<=\w{3})ll(?=ed|ing|er)": "l",
        r"(?<=\w{3})ence\b": "ense",
        r"ogue\b": "og",
        r"\bgrey": "gray",
        r"\b(learn|burn|dream|lean|leap|spoil)t\b": r"\1ed",
        r"\b(spel|smel|spil)t\b": r"\1led",
    }.items()
}


@dataclass(slots=True)
class Meaning:
    """What one answer, or several, can be taken to say."""

    keys: set[str] = field(default_factory=set)  # each of its alternatives, in each spelling
    parts: set[str] = field(default_factory=set)  # those, and each row of words in them
    span: tuple[Fraction, Fraction] | None = None  # from its least number to its greatest

    def overlaps(self, other: "Meaning") -> bool:
        """Also where one is a part of the other, as "Prešeren" is of "France Prešeren"."""
        own, others = self.span, other.span
        if own and others and own[0] <= others[1] and others[0] <= own[1]:
            return True
        return not (self.keys.isdisjoint(other.parts) and self.parts.isdisjoint(other.keys))

    def add(self, other: "Meaning") -> None:
        self.keys |= other.keys
        self.parts |= other.parts
        if other.span:
            ends = (*other.span, *(self.span or ()))
            self.span = min(ends), max(ends)


def united(meanings: Iterable[Meaning]) -> Meaning:
    result = Meaning()
    for each in meanings:
        result.add(each)
    return result


def is_formula(text: Content) -> bool:
    return bool(formulas_in(text) or (_CALCULATION.search(text) and not re.search(r"\w{5}", text)))


def meaning_of(text: Content) -> Meaning:
    """Of a word, a phrase or a formula."""
    text = text if len(text) <= _LONGEST else text[:_LONGEST]
    keys = spellings_of(text)
    if is_formula(text):
        # Not the x of "x = …", which many have.
        sides = map(_in_any_order, re.split(r"=|;| (?:or|ali|oder|o) ", text)[-2:])
        keys.update(each for each in sides if each[1:] or each.isdigit())
        return Meaning(keys, set(keys))
    parts: set[str] = set()
    for words in _readings(text):
        keys.add("".join(words))
        ends = range(min(len(words), _MOST_WORDS) + 1)
        parts.update("".join(words[start:end]) for end in ends for start in range(end))
    if short := _ABBREVIATION.fullmatch(text.replace(".", "")):
        keys.update(f"{each}." for each in (short[1], short[1][:-1]) if each[1:])  # USA, and US
    return Meaning(keys, parts | keys | _initials(text))


def _initials(text: str) -> set[str]:
    """Of a name's words, and of those with capitals. The full stop keeps them apart from words."""
    letters = "".join(word[0] for word in text.split() if word.lower() not in ARTICLES)
    capitals = "".join(filter(str.isupper, letters))
    return {f"{each}." for each in (letters.upper(), capitals) if capitals and each[1:]}


def meaning_of_answer(text: Content) -> Meaning:
    """With the values of its numbers, also in "5 (five)" and "0,5 or 1/2"."""
    if figure := figure_in(text):
        return _meaning_of_number(figure)
    has_digit = any(map(str.isnumeric, text[:_LONGEST]))
    figures = map(figure_in, ASIDE.split(text[:_LONGEST]) if has_digit else ())
    return united([meaning_of(text), *map(_meaning_of_number, filter(None, figures))])


def _meaning_of_number(figure: Figure) -> Meaning:
    keys = spellings_of(figure.content)
    # "1.500" has two values.
    keys.update(str(value) for value, _rest, _is_likely in numbers_in(figure.content))
    span = figure.value - figure.tolerance, figure.value + figure.tolerance
    return Meaning(keys, set(keys), span)


def _in_any_order(formula: str) -> str:
    """The same for x + 1 and 1 + x."""
    terms = re.split(r"\+|(?=-)", re.sub(r"[\s·*]", "", formula.replace("−", "-")))
    return "+".join(sorted(filter(None, terms))).casefold()


def _readings(text: str) -> Iterator[list[str]]:
    """The words of each alternative: with and without its brackets, and in any case or number."""
    spelt = {text, _BRACKETED.sub(" ", text), _BRACKET.sub("", text)}
    for each in {part.strip() for whole in spelt for part in (whole, *_BETWEEN.split(whole))}:
        if each.startswith("-"):  # the ending of a plural
            continue
        each = _INITIALS.sub("", each)
        is_name = not each.islower()
        for spelling in {small := each.lower(), small.translate(_UMLAUTS), _american(small)}:
            words = words_of(spelling)
            while len(words) > 1 and words[0] in (BEFORE_A_NAME if is_name else ARTICLES):
                del words[0]
            if words:
                yield words
                yield [stem(word) if is_name or word[-1] == "s" else word for word in words]
            if len(words) > 1 and each.istitle():
                yield [*words[1:], words[0]]  # with the surname first


def _american(text: str) -> str:
    for british, american in _AMERICAN.items():
        text = british.sub(american, text)
    return text
