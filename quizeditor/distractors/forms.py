"""Describes how an answer looks, so that its wrong choices can look the same."""

import re
from collections.abc import Hashable
from enum import Enum, auto
from typing import NamedTuple

from quizeditor.distractors.figures import Figure
from quizeditor.distractors.meanings import is_formula
from quizeditor.distractors.words import ARTICLES, words_of
from quizeditor.model.item import Item

_INFINITIVE = re.compile(r"\w\w+(?:[aeisz]ti|či|[aei]re|[aei]rsi|e[lr]?n)(?: se| si)?")
_FIRST_ALTERNATIVE = re.compile(r"[^,;/(]*")
_CHEMICAL = re.compile(r"(?:[A-Z][a-z]?[\d₀-₉]*|[()]){1,12}")
_LAST_LATIN = "\u024f"
_LONGEST_PHRASE = 6


class Sort(Enum):
    """No answer is ever offered for one of another sort."""

    PICTURE = auto()
    NUMBER = auto()
    NUMBERS = auto()  # a date, a time or a range
    FORMULA = auto()
    SYMBOL = auto()  # "Na", "CO2" or "EU"
    WORDS = auto()
    OTHER_SCRIPT = auto()


class Form(NamedTuple):
    """Each field says more than the one before it."""

    sort: Hashable
    rough: Hashable
    exact: Hashable
    is_sentence: bool = False


def form_of(answer: Item, figure: Figure | None, term: str) -> Form:
    """`term` is the word that a list asks about, which may show the part of speech."""
    text = answer.text.strip()
    if answer.image:
        return _only((Sort.PICTURE, bool(text)))
    if figure:
        looks = figure.is_year, figure.is_fraction, figure.places, figure.match[0].endswith("0")
        return _only((Sort.NUMBER, figure.before, figure.after, *looks))
    count = len(text.split())
    is_sentence = count > _LONGEST_PHRASE
    if is_formula(answer.text):
        return _only((Sort.FORMULA, "=" in text))
    if _CHEMICAL.fullmatch(text):
        return _only(
            (Sort.SYMBOL, len(text) > 2, len(text) > 2 and text.isalpha() and text.isupper())
        )
    if not is_sentence and len(re.findall(r"\d+", text)) > 1:
        return _only((Sort.NUMBERS, re.sub(r"[^\W\d]+", "a", re.sub(r"\d+", "0", text))))
    letter = next(filter(str.isalpha, text), "")
    sort = Sort.OTHER_SCRIPT if letter > _LAST_LATIN else Sort.WORDS
    if is_sentence:
        rough = sort, count.bit_length() // 2 if count > 15 else 2
        return Form((sort, is_sentence), rough, (rough, letter.isupper(), text[-1] == "."), True)
    article = _article(text)
    rest = text[len(article) :]
    is_capital = next(filter(str.isalpha, rest), "").isupper()
    speech = _part_of_speech(text, term)
    rough_form = sort, is_capital, speech == "verb"
    is_list = bool(re.search("[,;/]", text))
    size = min(len(rest.split()), 3)
    exact = rough_form, speech, article, is_list or size, text[-1] in ".!?" and text[-1]
    return Form(sort, rough_form, exact)


def _only(sort: Hashable) -> Form:
    return Form(sort, sort, sort)


def _article(text: str) -> str:
    first, *others = words_of(text[:20]) or [""]
    return first if others and first in ARTICLES else ""


def _part_of_speech(answer: str, term: str) -> str:
    """Empty where neither side shows it."""
    articles = {_article(answer), _article(term)} - {""}
    if articles:
        return "verb" if articles & {"to", "sich"} else "noun"
    firsts = (_FIRST_ALTERNATIVE.findall(each)[0].strip() for each in (answer, term))
    is_verb = any(each.islower() and _INFINITIVE.fullmatch(each) for each in firsts)
    return "verb" if is_verb else ""
