"""A question as the library keeps it."""

import hashlib
from typing import NamedTuple

from quizeditor.library.words import kind_word, topic_word, words_in
from quizeditor.model import Part, Question
from quizeditor.model.question import CAPTIONS, media_of, texts_of

_LONGEST = 300
_UNSEARCHED = {credit for _alt, credit in CAPTIONS.values()}
_SHOWN_APART = {Part.TEXT, Part.TOPIC}


class Entry(NamedTuple):
    number: int  # from 1
    text: str
    answer: str
    rest: str  # its other texts, which a search may have found
    kind: str
    topic: str
    has_media: bool
    problem: str  # the name of an icon, or empty for a question that is ready
    likeness: int  # equal for questions that ask the same, in any quiz
    fingerprint: int


def indexed(
    question: Question, number: int, topic: str, lang: str, problem: str
) -> tuple[Entry, str]:
    """Its entry, and the words that find it: each once, with spaces between."""
    texts, answers = texts_of(question), question.body.right_answers_in(lang)
    searched = [(part, text) for part, _item, text in texts if text and part not in _UNSEARCHED]
    rest = [text for part, text in searched if part not in _SHOWN_APART and text not in answers]
    answer = " / ".join(answers)
    entry = Entry(
        number,
        str(question.text),
        answer[:_LONGEST],
        " · ".join(rest)[:_LONGEST],
        question.kind.value,
        topic,
        question._has_media,
        problem,
        likeness_of(question),
        _fingerprint(question, texts),
    )
    words = dict.fromkeys(words_in("\n".join([answer, *(text for _part, text in searched)])))
    return entry, " ".join([*words, topic_word(topic), kind_word(question.kind)])


def likeness_of(question: Question) -> int:
    words = question.text.casefold().split()
    return _hashed(" ".join([*words, "\0", *sorted(question.body.right_texts())]))


def fingerprint_of(question: Question) -> int:
    """Finds a question again after others around it were added or removed."""
    return _fingerprint(question, texts_of(question))


def _fingerprint(question: Question, texts: list[tuple[Part, int, str]]) -> int:
    files = [each.src for _part, each in media_of(question)]
    return _hashed("\0".join([question.kind, *[text for _part, _item, text in texts], *files]))


def _hashed(text: str) -> int:
    digest = hashlib.blake2b(text.encode(errors="replace"), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)
