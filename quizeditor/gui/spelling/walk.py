"""Finds one possible typo after another, from the title to the last question."""

from collections.abc import Set

from quizeditor.gui.shell.window import Window
from quizeditor.gui.spelling.checker import Checker
from quizeditor.gui.spelling.job import Work
from quizeditor.model import Part
from quizeditor.spelling.correcting import Typo
from quizeditor.spelling.guessing import Languages
from quizeditor.spelling.texts import Text, checked_texts, counted_words, texts_of_details

Key = tuple[int | None, str]


def key_of(typo: Typo) -> Key:
    """A word is skipped for its whole question, and a topic's wherever that is used."""
    return None if typo.text.part is Part.TOPIC else typo.row, typo.word.text


def next_typo(
    window: Window, languages: Languages, first_row: int, skipped: Set[Key]
) -> Work[Typo | None]:
    document, checker = window.document, window.component(Checker)

    def first_among(row: int | None, texts: list[Text], words: Set[str]) -> Typo | None:
        for text, word in counted_words(texts):
            is_wrong = word.text in words and checker.word_cache.lacks(languages, word.asked)
            if is_wrong and key_of(typo := Typo(row, text, word)) not in skipped:
                return typo
        return None

    details = texts_of_details(document.details)
    if typo := first_among(None, details, (yield from checker.typos_among(details, languages))):
        return typo
    for start, chunk in document.questions.placed():
        if start + len(chunk.questions) <= first_row:
            continue
        words = yield from checker.typos_in(chunk, languages)
        for row, question in enumerate(chunk.questions if words else (), start):
            if row >= first_row and (typo := first_among(row, checked_texts(question), words)):
                return typo
            yield None
        yield None
    return None
