"""Checks words and suggests better ones, without ever holding up the caller."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future
from pathlib import Path
from typing import Any, TypeVar

from quizeditor.errors import QuizError
from quizeditor.spelling import dictionaries, engine
from quizeditor.spelling.worker import Worker

_T = TypeVar("_T")


class Speller:
    """It knows the dictionaries' words only, and not those of `my_words`.

    A future raises QuizError, with the cause, where the words could not be checked. Its callbacks
    run on another thread.
    """

    def __init__(self) -> None:
        # Two, because a suggestion can take a second, and underlining must not wait for it.
        self._checker, self._suggester = Worker(), Worker()

    def unknown(self, language: str, words: Iterable[str]) -> Future[set[str]]:
        return _ask(self._checker, engine.unknown, language, list(words))

    def suggestions(self, language: str, word: str) -> Future[list[str]]:
        """The likeliest first."""
        return _ask(self._suggester, engine.suggestions, language, word)

    def close(self) -> None:
        """Returns at once. What is not answered yet fails."""
        self._checker.close()
        self._suggester.close()


def _ask(
    worker: Worker, job: Callable[[list[Path], Any], _T], language: str, subject: object
) -> Future[_T]:
    if serving := dictionaries.for_language(language):
        return worker.submit(job, [each.words for each in serving], subject)
    failed: Future[_T] = Future()
    failed.set_exception(QuizError(dictionaries.why_none(language)))
    return failed
