"""The words on a quiz's cover."""

from PySide6.QtCore import QDate, QDateTime, QLocale

from quizeditor.i18n import N_, _, count_questions
from quizeditor.jobs.covers import Cover, State
from quizeditor.text.cleaning import one_line, printable

_TROUBLES = {
    State.MISSING: N_("Cannot be found"),
    State.FAULTY: N_("Damaged or unreadable"),
    State.IN_THE_CLOUD: N_("Not downloaded yet"),
}


def title_of(cover: Cover) -> str:
    return one_line(cover.title, 120) or printable(cover.path.name)


def caption_of(cover: Cover) -> str:
    if cover.state in _TROUBLES:
        return _(_TROUBLES[cover.state])
    parts = [] if cover.questions is None else [count_questions(cover.questions)]
    if cover.changed is not None:
        parts.append(_day(cover.changed))
    return " · ".join(parts)


def _day(seconds: float) -> str:
    day = QDateTime.fromSecsSinceEpoch(int(seconds)).date()
    recent = {0: _("today"), 1: _("yesterday")}.get(day.daysTo(QDate.currentDate()))
    return recent or QLocale.system().toString(day, QLocale.FormatType.ShortFormat)
