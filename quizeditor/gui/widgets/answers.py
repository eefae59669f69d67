"""A question's answer as lists and tables show it."""

from quizeditor.i18n import _
from quizeditor.model import Kind, Question, is_blank

_MOST_ANSWERS = 20


def is_draft(question: Question) -> bool:
    return is_blank(question.text) or not (question.right_answers or _has_spots(question))


def answer_words(question: Question, lang: str = "") -> str:
    """Its right answers on one line, or else what stands in their place."""
    answers = " / ".join(question.body.right_answers_in(lang)[:_MOST_ANSWERS])
    return answers or (_("(a place in the picture)") if _has_spots(question) else _("(no answer)"))


def _has_spots(question: Question) -> bool:
    return question.kind is Kind.SPOT and question.body.is_gradable
