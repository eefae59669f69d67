"""Asks the dictionaries about each word once, and remembers what they said."""

from collections import Counter, defaultdict
from collections.abc import Sequence, Set
from concurrent.futures import Future
from difflib import SequenceMatcher

from quizeditor.gui.spelling.job import Work
from quizeditor.i18n import primary_language
from quizeditor.model import Question
from quizeditor.spelling import dictionaries
from quizeditor.spelling.engine import in_turns
from quizeditor.spelling.guessing import Languages, guess, is_much
from quizeditor.spelling.speller import Speller
from quizeditor.spelling.texts import checked_texts, counted_words

_SAMPLED_QUESTIONS = 100


class WordCache:
    """Its work raises QuizError where a language cannot be checked."""

    def __init__(self) -> None:
        self._speller = Speller()
        self.forget()

    def forget(self) -> None:
        self._asked: dict[str, set[str]] = defaultdict(set)
        self._unknown: dict[str, set[str]] = defaultdict(set)
        self._suggested: dict[tuple[str, str], Future[list[str]]] = {}

    def close(self) -> None:
        self._speller.close()

    def lacks(self, languages: Languages, word: str) -> bool:
        """False until it has been asked about."""
        return all(word in self._unknown[each] for each in languages.both)

    def unknown(self, languages: Sequence[str], words: Set[str]) -> Work[Set[str]]:
        for language in languages:
            if new := words - self._asked[language]:
                yield (answer := self._speller.unknown(language, new))
                self._unknown[language] |= answer.result()
                self._asked[language] |= new
            words = words & self._unknown[language]
        return words

    def suggestions(self, languages: Languages, word: str) -> Work[list[str]]:
        lists = []
        for language in languages.both:
            answer = self._suggested.get((language, word))
            if not answer or answer.cancelled() or (answer.done() and answer.exception()):
                answer = self._suggested[language, word] = self._speller.suggestions(language, word)
            yield answer
            lists.append(answer.result())
        # The language with the nearest guess leads.
        lists.sort(key=lambda each: -SequenceMatcher(None, word, "".join(each[:1])).ratio())
        return in_turns(lists)

    def languages_of(
        self, questions: Sequence[Question], stated: str, also: str, allowed: Set[str]
    ) -> Work[Languages]:
        """The `allowed` words, in lower case, tell nothing."""
        words: Counter[str] = Counter()
        for row in range(0, len(questions), len(questions) // _SAMPLED_QUESTIONS + 1):
            found = counted_words(checked_texts(questions[row]))
            words.update(word.asked for _text, word in found if word.text.lower() not in allowed)
            yield None
        given = Languages(stated, also)
        unknown = {stated: (yield from self.unknown(given.both, set(words)))}
        if not is_much(unknown[stated], words):
            return given
        for language in dict.fromkeys(primary_language(e.tag) for e in dictionaries.available()):
            if language not in map(primary_language, given.both):
                both = Languages(language, also).both
                unknown[language] = yield from self.unknown(both, set(words))
        return guess(given, words, unknown)
