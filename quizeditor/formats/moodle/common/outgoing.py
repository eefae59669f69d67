"""A quiz's questions in the kinds, and with the grades, that Moodle accepts."""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from quizeditor.formats.fitting import EMPTY_OPTIONS, without_blank_options
from quizeditor.formats.flattening import Flattened, Holds
from quizeditor.formats.moodle.common.categories import TOP, path_of
from quizeditor.i18n import LANGUAGES, N_
from quizeditor.model import Kind, Part, Question
from quizeditor.model.kinds.open_answer import OpenAnswer
from quizeditor.model.kinds.true_false import true_and_false
from quizeditor.text.cleaning import one_line

TOPICS = N_("Topics")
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


def _without_top(question: Question) -> Question:
    """Moodle keeps this name for itself."""
    return replace(question, topic="") if question.topic == TOP else question


def _with_two_choices_or_open(question: Question) -> Question:
    if question.kind is Kind.OPEN or len(question.choices) > 1:
        return question
    return question.with_body(OpenAnswer(question.right_answers))


def _is_true_false(question: Question, lang: str) -> bool:
    """Moodle's own kind shows its own words, and one of them is right."""
    if question.kind is not Kind.TRUE_FALSE or len(question.right_answers) != 1:
        return False
    return tuple(question.body.texts()) in {true_and_false(each) for each in (lang, "", *LANGUAGES)}


MOODLE = Holds(
    kinds={Kind.OPEN, Kind.CHOICE, Kind.TRUE_FALSE},
    parts={Part.TOPIC, Part.EXPLANATION},
    limits={
        TOPICS: _without_top,
        EMPTY_OPTIONS: without_blank_options,
        N_("The choices, where there are fewer than two"): _with_two_choices_or_open,
    },
    true_false=(
        N_("The true/false kind, where it has other words or no single right answer"),
        _is_true_false,
    ),
)


def outgoing(flat: Flattened) -> Iterator[Outgoing]:
    current = ""
    for number, question in zip(flat.numbers, flat.quiz.questions, strict=True):
        topic, rights = one_line(question.topic), question.right_answers
        category, current = path_of(topic) if topic != current else "", topic
        if question.kind is Kind.OPEN:
            # A bare star would stand for any text.
            answers = [(text.replace("*", "\\*"), "100") for text in rights]
            kind = Type.SHORT if rights else Type.ESSAY
            yield Outgoing(number, question, category, kind, answers)
            continue
        kind = Type.TRUE_FALSE if question.kind is Kind.TRUE_FALSE else Type.CHOICE
        is_single = not 1 < len(rights) <= 100 // _SMALLEST_GRADE
        shares = iter(["100"] * len(rights) if is_single else _shares(len(rights)))
        # Without a penalty, ticking every box would earn full marks.
        wrong = "0" if is_single else "-100"
        graded = [(each.text, next(shares) if each.correct else wrong) for each in question.choices]
        yield Outgoing(number, question, category, kind, graded, is_single)


def _shares(count: int) -> list[str]:
    """Grades that add up to 100. Moodle's list has 1/2 to 1/10, and then only 1/20."""
    if count <= 10:
        return [f"{100 / count:.5f}".rstrip("0").rstrip(".")] * count
    return ["10"] * (20 - count) + ["5"] * (2 * count - 20)
