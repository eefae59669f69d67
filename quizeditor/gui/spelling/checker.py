"""Keeps the possible typos of the open quiz up to date while the teacher types."""

from collections.abc import Iterable, Set

from PySide6.QtCore import QObject, QTimer, Signal

from quizeditor.errors import QuizError, explain
from quizeditor.gui.shell.window import Window
from quizeditor.gui.spelling.job import Job, Work
from quizeditor.gui.spelling.word_cache import WordCache
from quizeditor.model.chunks import Chunk
from quizeditor.spelling import dictionaries, my_words
from quizeditor.spelling.guessing import Languages
from quizeditor.spelling.texts import Text, checked_texts, counted_words, texts_of_details
from quizeditor.spelling.words import Word, words_in

# After an edit: until the words on the card are looked up, and until the whole quiz is.
_CARD_MS, _QUIZ_MS = 100, 600


class Checker(QObject):
    updated = Signal()

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self._document = window, window.document
        self.word_cache = WordCache()
        self.languages: Languages | None = None  # None while nothing is being checked
        self.typos: Set[str] = set()
        self.failure = ""
        self.my_words: Set[str] = set()
        self._allowed: Set[str] = set()
        self._basis: object = None
        self._unknown: dict[tuple[Chunk, Languages], set[str]] = {}
        self._card, self._quiz = Job(self), Job(self, after=self._document.urgent_work)
        self._card_timer = QTimer(self, singleShot=True, interval=_CARD_MS)
        self._quiz_timer = QTimer(self, singleShot=True, interval=_QUIZ_MS)
        self._card_timer.timeout.connect(self._check_card)
        self._quiz_timer.timeout.connect(self._check_quiz)
        for job in (self._card, self._quiz):
            job.failed.connect(self._fail)
        self._document.was_reset.connect(self.start_afresh)
        self._document.changed.connect(self._after_edit)
        self._document.selected.connect(self.check_card_soon)
        window.closed.connect(self._close)
        self.start_afresh()

    @property
    def is_settled(self) -> bool:
        is_due = self._card_timer.isActive() or self._quiz_timer.isActive()
        return not (is_due or self._card.is_running or self._quiz.is_running)

    def is_wrong(self, word: Word) -> bool:
        """As far as is known now. It never waits."""
        is_unknown = self.languages and self.word_cache.lacks(self.languages, word.asked)
        return bool(is_unknown) and word.text.lower() not in self._allowed

    def shown_texts(self) -> list[Text]:
        question = self._document.question
        details = texts_of_details(self._document.details)
        return [*details, *checked_texts(question)] if question else details

    def start_afresh(self) -> None:
        """For another quiz or other dictionaries."""
        self._stop()
        self.word_cache.forget()
        self._unknown.clear()
        self.read_my_words()

    def read_my_words(self) -> None:
        """Another window may have changed them too."""
        try:
            self.my_words = my_words.read()
        except (QuizError, OSError) as error:
            self._window.banner.tell("warning", explain(error))
        self._restart()

    def check_card_soon(self) -> None:
        if not self._card_timer.isActive():
            self._card_timer.start()

    # Work, which the pass shares

    def find_languages(self) -> Work[Languages]:
        document, also = self._document, self._document.details._spelling.also
        also = also if also and dictionaries.for_language(also) else ""
        basis = document.questions, document.language, also, self._allowed
        languages = yield from self.word_cache.languages_of(*basis)
        if languages != self.languages:
            self.languages = languages
            self._check_card()
        return languages

    def typos_among(self, texts: list[Text], languages: Languages) -> Work[set[str]]:
        words = [word for _text, word in counted_words(texts)]
        return self._not_allowed((yield from self._unknown_among(words, languages)))

    def typos_in(self, chunk: Chunk, languages: Languages) -> Work[set[str]]:
        if (chunk, languages) not in self._unknown:
            words: dict[str, Word] = {}
            for question in chunk.questions:
                words.update((w.asked, w) for _text, w in counted_words(checked_texts(question)))
                yield None
            unknown = yield from self._unknown_among(list(words.values()), languages)
            self._unknown[chunk, languages] = unknown
        return self._not_allowed(self._unknown[chunk, languages])

    def _unknown_among(self, words: list[Word], languages: Languages) -> Work[set[str]]:
        unknown = yield from self.word_cache.unknown(languages.both, {each.asked for each in words})
        return {each.text for each in words if each.asked in unknown}

    def _not_allowed(self, words: Iterable[str]) -> set[str]:
        return {each for each in words if each.lower() not in self._allowed}

    # Following the quiz

    def _after_edit(self) -> None:
        details = self._document.details
        if (details.lang, details._spelling) != self._basis:
            self._restart()
            return
        self.check_card_soon()
        if not self._quiz_timer.isActive():
            self._quiz_timer.start()

    def _restart(self) -> None:
        details = self._document.details
        self._basis, self.failure = (details.lang, details._spelling), ""
        self._allowed = {each.lower() for each in (*self.my_words, *details._spelling.ignored)}
        if self._is_wanted():
            self._quiz.start(self._checking_quiz())
        else:
            self._stop()
        self.updated.emit()

    def _is_wanted(self) -> bool:
        document = self._document
        is_off = document.is_partial or document.details._spelling.is_off or self.failure
        return document.is_open and not is_off

    def _check_card(self) -> None:
        self._card.start(self._checking_card())

    def _checking_card(self) -> Work[None]:
        if self.languages:
            words = {w.asked for text in self.shown_texts() for w in words_in(text.content)}
            yield from self.word_cache.unknown(self.languages.both, words)
        self.updated.emit()

    def _check_quiz(self) -> None:
        """One check is finished before the next begins, or steady typing would starve them."""
        if self._quiz.is_running:
            self._quiz_timer.start()
        elif self._is_wanted():
            self._quiz.start(self._checking_quiz())

    def _checking_quiz(self) -> Work[None]:
        languages = yield from self.find_languages()
        chunks, details = self._document.questions.chunks, self._document.details
        typos = yield from self.typos_among(texts_of_details(details), languages)
        for chunk in chunks:
            typos |= yield from self.typos_in(chunk, languages)
            yield None
        for key in self._unknown.keys() - {(chunk, languages) for chunk in chunks}:
            del self._unknown[key]
        self.typos = typos
        self.updated.emit()

    def _fail(self, cause: str) -> None:
        self._stop()
        self.failure = cause
        self.updated.emit()

    def _stop(self) -> None:
        self.languages, self.typos = None, set()
        for each in (self._card, self._quiz, self._card_timer, self._quiz_timer):
            each.stop()

    def _close(self) -> None:
        self._stop()
        self.word_cache.close()
