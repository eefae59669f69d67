"""Which texts of a quiz are checked, and which of them may be misspelt on purpose."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from quizeditor.model import Kind, Part, Question, Quiz
from quizeditor.model.content import Content
from quizeditor.model.kinds.true_false import GIVEN_WORDS
from quizeditor.model.question import CAPTIONS, texts_of
from quizeditor.spelling.words import Word, words_in
from quizeditor.text.cleaning import without_accents

_CREDITS = {credit for _alt, credit in CAPTIONS.values()}
_NEAR = 0.7
_LONGEST_COMPARED = 60


class Text(NamedTuple):
    part: Part
    item: int
    content: Content
    is_distractor: bool = False  # a wrong choice, or an option that belongs nowhere


def texts_of_details(quiz: Quiz) -> list[Text]:
    return [Text(Part.TITLE, 0, quiz.title), Text(Part.DESCRIPTION, 0, quiz.description)]


def checked_texts(question: Question) -> list[Text]:
    if question._is_spelling_off:
        return []
    body = question.body
    count = len(body.texts())
    wrong = {item for item, each in enumerate(body.choices) if not each.correct}
    wrong.update(range(count - len(body.extras), count))
    return [
        Text(part, item, content, part is Part.ANSWERS and item in wrong)
        for part, item, content in texts_of(question)
        if content and part not in _CREDITS and not _is_unit_or_given(question, part, content)
    ]


def _is_unit_or_given(question: Question, part: Part, content: Content) -> bool:
    is_given = question.kind is Kind.TRUE_FALSE and content in GIVEN_WORDS
    return part is Part.ANSWERS and (is_given or question.kind is Kind.NUMBER)


def counted_words(texts: list[Text]) -> Iterator[tuple[Text, Word]]:
    """Those that must be spelt right."""
    return ((t, word) for t in texts if not t.is_distractor for word in words_in(t.content))


def right_contents(texts: list[Text]) -> list[Content]:
    return [each.content for each in texts if each.part is Part.ANSWERS and not each.is_distractor]


def is_near_miss(distractor: Text, texts: list[Text]) -> bool:
    """Whether it is a right answer spelt another way, which is surely meant."""
    return any(_are_near(str(distractor.content), str(each)) for each in right_contents(texts))


@lru_cache(256)
def _are_near(first: str, second: str) -> bool:
    first, second = (without_accents(each[:_LONGEST_COMPARED]) for each in (first, second))
    return SequenceMatcher(None, first, second).ratio() >= _NEAR
