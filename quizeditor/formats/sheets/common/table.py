"""Lays a quiz out as the columns of our own sheet."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from quizeditor.findings import loss
from quizeditor.formats.sheets.common.grid import letter_of, tidy
from quizeditor.formats.sheets.common.words import are_true_and_false, written
from quizeditor.formats.source import Role
from quizeditor.i18n import N_
from quizeditor.model import Choice, Kind, Picture, Question, Quiz, options_of

EMPTY_QUESTIONS = N_("Empty questions")
EMPTY_ANSWERS = N_("Empty answers and choices")
_FEWEST_CHOICES = 4


class TableColumn(NamedTuple):
    heading: str
    role: Role
    cells: list[str]


def note_details(quiz: Quiz, losses: loss.Losses) -> None:
    """For a format that holds questions alone."""
    details = {loss.TITLE: quiz.title, loss.AUTHOR: quiz.author, loss.DESCRIPTION: quiz.description}
    for what, text in details.items():
        if text:
            losses.note(what)


def filled_options(question: Question) -> list[Choice]:
    return [
        Choice(text, each.correct) for each in options_of(question) if (text := tidy(each.text))
    ]


def questions_for_rows(quiz: Quiz, losses: loss.Losses) -> dict[int, Question]:
    """By their numbers. An empty row would be no question when it is read."""
    kept = {}
    for number, question in enumerate(quiz.questions, 1):
        options = filled_options(question)
        texts = (question.text, question.topic, question.explanation)
        if not (options or any(map(tidy, texts)) or question.image or question.answer_image):
            losses.note(EMPTY_QUESTIONS, number)
            continue
        if len(options) < len(options_of(question)):
            losses.note(EMPTY_ANSWERS, number)
        kept[number] = question
    return kept


def table_of(questions: Sequence[Question]) -> list[TableColumn]:
    """The usual columns are always there, to be filled in; the others only where they are used."""
    options = [(each.kind is Kind.OPEN, filled_options(each)) for each in questions]
    answers = [[each.text for each in row] if is_open else [] for is_open, row in options]
    choices = [[] if is_open else row for is_open, row in options]
    texts = [[choice.text for choice in row] for row in choices]
    table = []

    def add(role: Role, cells: list[str], heading: str = "") -> None:
        table.append(TableColumn(heading or written(role), role, cells))

    def each(field: Callable[[Question], str]) -> list[str]:
        return [tidy(field(question)) for question in questions]

    def add_picture(role: Role, pictures: list[Picture | None]) -> None:
        add(role, [picture.src if picture else "" for picture in pictures])
        for detail in (Role.ALT, Role.CREDIT):
            cells = [tidy(getattr(picture, detail)) if picture else "" for picture in pictures]
            if any(cells):
                add(detail, cells)

    add(Role.QUESTION, each(lambda question: question.text))
    add(Role.ANSWER, _nth(answers, 0))
    for at in range(max([_FEWEST_CHOICES, *map(len, texts)])):
        add(Role.CHOICE, _nth(texts, at), f"{written('choice')} {letter_of(at)}")
    add(
        Role.KEY, [", ".join(letter_of(at) for at, c in enumerate(r) if c.correct) for r in choices]
    )
    add(Role.TOPIC, each(lambda question: question.topic))
    add(Role.EXPLANATION, each(lambda question: question.explanation))
    add_picture(Role.PICTURE, [question.image for question in questions])
    if any(question.answer_image for question in questions):
        add_picture(Role.ANSWER_PICTURE, [question.answer_image for question in questions])
    # These are seldom used, and would push the choices out of sight.
    for at in range(1, max([2, *map(len, answers)])):
        add(Role.ANSWER, _nth(answers, at), written("also"))
    if any(q.kind is not _evident_kind(row) for q, row in zip(questions, texts, strict=True)):
        add(Role.KIND, each(lambda question: written(f"{question.kind} kind")))
    return table


def _nth(rows: list[list[str]], at: int) -> list[str]:
    return [row[at] if at < len(row) else "" for row in rows]


def _evident_kind(choices: list[str]) -> Kind:
    return Kind.TRUE_FALSE if are_true_and_false(choices) else Kind.CHOICE if choices else Kind.OPEN
