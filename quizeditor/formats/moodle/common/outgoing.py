"""A quiz's questions in the kinds, and with the grades, that Moodle accepts."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from quizeditor.findings import loss
from quizeditor.findings.loss import Losses
from quizeditor.formats.moodle.common.categories import TOP, path_of
from quizeditor.i18n import LANGUAGES, N_
from quizeditor.model import Choice, Kind, Question, Quiz, is_blank, options_of
from quizeditor.model.kinds.true_false import true_and_false
from quizeditor.text.cleaning import clean, one_line

_EMPTY = N_("Empty answers and choices")
_TOO_FEW = N_("The choices, where there are fewer than two")
_OWN_WORDS = N_("The true/false kind, where it has other words or no single right answer")
_SMALLEST_GRADE = 5


class Type(StrEnum):
    ESSAY = "essay"
    SHORT = "shortanswer"
    CHOICE = "multichoice"
    TRUE_FALSE = "truefalse"


class Outgoing(NamedTuple):
    number: int
    question: Question
    category: str  # the path to change to; empty if it stays
    type: Type
    options: list[tuple[str, str]]  # each text with its grade in per cent
    is_single: bool = True


def tidy(text: str) -> str:
    return clean(text).strip()


def outgoing(quiz: Quiz, losses: Losses) -> Iterator[Outgoing]:
    details = {loss.TITLE: quiz.title, loss.AUTHOR: quiz.author, loss.DESCRIPTION: quiz.description}
    for what, text in details.items():
        if not is_blank(text):
            losses.note(what)
    usual_words = {true_and_false(lang) for lang in ("", quiz.lang, *LANGUAGES)}
    current = ""
    for number, question in enumerate(quiz.questions, 1):
        topic = one_line(clean(question.topic))
        if topic == TOP:  # Moodle keeps this name for itself.
            losses.note(loss.TOPICS, number)
            topic = ""
        category, current = path_of(topic) if topic != current else "", topic
        given = options_of(question)
        options = [
            Choice(tidy(each.text), each.correct) for each in given if not is_blank(each.text)
        ]
        if len(options) < len(given):
            losses.note(_EMPTY, number)
        rights = [each.text for each in options if each.correct]
        if question.kind is Kind.OPEN or len(options) < 2:
            if question.kind is not Kind.OPEN:
                losses.note(_TOO_FEW, number)
            # A bare star would stand for any text.
            answers = [(text.replace("*", "\\*"), "100") for text in rights]
            yield Outgoing(
                number, question, category, Type.SHORT if rights else Type.ESSAY, answers
            )
            continue
        kind = Type.CHOICE
        if question.kind is Kind.TRUE_FALSE:
            if len(rights) == 1 and tuple(each.text for each in options) in usual_words:
                kind = Type.TRUE_FALSE
            else:
                losses.note(_OWN_WORDS, number)
        is_single = not 1 < len(rights) <= 100 // _SMALLEST_GRADE
        shares = iter(["100"] * len(rights) if is_single else _shares(len(rights)))
        # Without a penalty, ticking every box would earn full marks.
        wrong = "0" if is_single else "-100"
        graded = [(each.text, next(shares) if each.correct else wrong) for each in options]
        yield Outgoing(number, question, category, kind, graded, is_single)


def _shares(count: int) -> list[str]:
    """Grades that add up to 100. Moodle's list has 1/2 to 1/10, and then only 1/20."""
    if count <= 10:
        return [f"{100 / count:.5f}".rstrip("0").rstrip(".")] * count
    return ["10"] * (20 - count) + ["5"] * (2 * count - 20)
