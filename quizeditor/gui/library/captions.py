"""The words on a quiz's cover."""

import re
from functools import lru_cache

from PySide6.QtCore import QDate, QDateTime, QLocale

from quizeditor.findings import Severity
from quizeditor.findings.summary import count_of, problems_to_fix, unconfirmed_count
from quizeditor.i18n import _, count_questions
from quizeditor.library.cover import TROUBLES, Cover, State
from quizeditor.library.words import words_in
from quizeditor.text.cleaning import printable

_ICONS = {State.FAULTY: "error", State.IN_THE_CLOUD: "notice"}


def title_of(cover: Cover) -> str:
    return cover.title or printable(cover.path.name)


def has_in_title(cover: Cover, beginnings: tuple[str, ...]) -> bool:
    return _begins_words(beginnings).match(_spaced_words(title_of(cover))) is not None


# All titles are gone through for each letter that is typed.


@lru_cache(maxsize=1)
def _begins_words(beginnings: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("".join(f"(?=.* {re.escape(each)})" for each in beginnings))


@lru_cache(maxsize=10_000)
def _spaced_words(title: str) -> str:
    return " ".join(["", *words_in(title)])


def caption_of(cover: Cover) -> str:
    parts = [] if cover.questions is None else [count_questions(cover.questions)]
    if cover.changed is not None:
        parts.append(_day(cover.changed))
    return " · ".join(parts)


def verdict_on(cover: Cover) -> tuple[str, str]:
    """An icon's name, and a few words. A quiz is ready only once all its files were checked."""
    if cover.state in TROUBLES:
        return _ICONS.get(cover.state, "warning"), _(TROUBLES[cover.state])
    if cover.errors and cover.state is not State.UNREAD:
        return "error", problems_to_fix(cover.errors)
    if cover.state is State.MEDIA_IN_THE_CLOUD:
        return "notice", _("Not all downloaded yet")
    if cover.state is not State.CHECKED:
        return "", _("Checking…")
    if cover.doubts:
        return "doubt", unconfirmed_count(cover.doubts)
    if cover.warnings:
        return "warning", f"{_('Ready')} · {count_of(Severity.WARNING, cover.warnings)}"
    return "done", _("Ready")


def _day(seconds: float) -> str:
    day = QDateTime.fromSecsSinceEpoch(int(seconds)).date()
    recent = {0: _("today"), 1: _("yesterday")}.get(day.daysTo(QDate.currentDate()))
    return recent or QLocale.system().toString(day, QLocale.FormatType.ShortFormat)
