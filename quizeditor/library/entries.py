"""A question as the library keeps it."""

import hashlib
from collections.abc import Callable, Mapping
from typing import NamedTuple

from quizeditor.library.words import kind_word, topic_word, words_in
from quizeditor.media.lookup import Lookup
from quizeditor.model import Part, Question, is_blank
from quizeditor.model.question import CAPTIONS, media_of, texts_of
from quizeditor.storage.files.stored import StoredFile

_LONGEST_ANSWER, _LONGEST_REST = 300, 1000
_UNSEARCHED = {credit for _alt, credit in CAPTIONS.values()}
_SHOWN_APART = {Part.TEXT, Part.TOPIC}

SizeOf = Callable[[str], int]  # of the file that a `src` means


class Entry(NamedTuple):
    number: int  # from 1
    text: str
    answer: str
    rest: str  # its other texts, which a search may have found
    kind: str
    topic: str  # or, for a question without one, its quiz's title
    has_topic: bool
    medium: str  # "picture", "sound" or empty
    problem: str  # the name of an icon, or empty for a question that is ready
    likeness: int  # equal for questions that ask the same, in any quiz
    fingerprint: int


def indexed(
    question: Question, number: int, topic: str, lang: str, problem: str, size_of: SizeOf
) -> tuple[Entry, str]:
    """Its entry, and the words that find it: each once, with spaces between."""
    texts, answers = texts_of(question), question.body.right_answers_in(lang)
    searched = [(part, text) for part, _item, text in texts if text and part not in _UNSEARCHED]
    rest = [text for part, text in searched if part not in _SHOWN_APART and text not in answers]
    answer = " / ".join(answers)
    entry = Entry(
        number,
        str(question.text),
        answer[:_LONGEST_ANSWER],
        " · ".join(rest)[:_LONGEST_REST],
        question.kind.value,
        topic,
        not is_blank(question.topic),
        "sound" if question.sound else "picture" if question._has_media else "",
        problem,
        likeness_of(question, size_of),
        _fingerprint(question, texts),
    )
    words = dict.fromkeys(words_in("\n".join([answer, *(text for _part, text in searched)])))
    return entry, " ".join([*words, topic_word(topic), kind_word(question.kind)])


def sizes_in(files: Mapping[str, StoredFile]) -> SizeOf:
    lookup = Lookup(files)
    return lambda src: files[name].size if (name := lookup.find(src).name) else 0


def likeness_of(question: Question, size_of: SizeOf) -> int:
    """Pictures and sounds are told apart by their sizes, so that none has to be read."""
    words, answers = question.text.casefold().split(), sorted(question.body.right_texts())
    media = (each for part, each in media_of(question) if part is not Part.ANSWER_IMAGE)
    return _hashed(" ".join([*words, "\0", *answers, *(str(size_of(each.src)) for each in media)]))


def fingerprint_of(question: Question) -> int:
    """Finds a question again after others around it were added or removed."""
    return _fingerprint(question, texts_of(question))


def _fingerprint(question: Question, texts: list[tuple[Part, int, str]]) -> int:
    files = [each.src for _part, each in media_of(question)]
    return _hashed("\0".join([question.kind, *[text for _part, _item, text in texts], *files]))


def _hashed(text: str) -> int:
    digest = hashlib.blake2b(text.encode(errors="replace"), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)
