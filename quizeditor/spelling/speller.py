"""Checks words and suggests better ones, without ever holding up the caller."""

from collections.abc import Iterable
from concurrent.futures import Future
from pathlib import Path

from quizeditor.errors import QuizError
from quizeditor.spelling import dictionaries, engine
from quizeditor.spelling.worker import PATIENCE_SECONDS, Worker, failed

# An unknown German word is tried as a compound in many ways.
_MOST_SECONDS_A_WORD = 0.02


class Speller:
    """It knows the dictionaries' words only, and not those of `my_words`.

    A future raises QuizError, with the cause, where the words could not be checked. Its callbacks
    run on another thread.
    """

    def __init__(self) -> None:
        # Two, because a suggestion can take a second, and underlining must not wait for it.
        self._checker, self._suggester = Worker(), Worker()

    def unknown(self, language: str, words: Iterable[str]) -> Future[set[str]]:
        if not (files := _files_for(language)):
            return failed(QuizError(dictionaries.why_none(language)))
        asked = list(words)
        patience = PATIENCE_SECONDS + len(asked) * _MOST_SECONDS_A_WORD
        return self._checker.submit(engine.unknown, files, asked, patience=patience)

    def suggestions(self, language: str, word: str) -> Future[list[str]]:
        """The likeliest first."""
        if not (files := _files_for(language)):
            return failed(QuizError(dictionaries.why_none(language)))
        return self._suggester.submit(engine.suggestions, files, word)

    def close(self) -> None:
        """Returns at once. What is not answered yet fails."""
        self._checker.close()
        self._suggester.close()


def _files_for(language: str) -> list[Path]:
    return [each.words for each in dictionaries.for_language(language)]
