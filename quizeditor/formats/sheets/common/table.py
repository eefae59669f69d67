"""Lays a quiz out as the columns of our own sheet."""

from collections.abc import Sequence
from typing import NamedTuple

from quizeditor.formats.fitting import EMPTY_OPTIONS, only, without_blank_options
from quizeditor.formats.flattening import CAPTIONED_PICTURES, Holds
from quizeditor.formats.sheets.common.grid import letter_of, tidy
from quizeditor.formats.sheets.common.words import are_true_and_false, written
from quizeditor.formats.source import Role
from quizeditor.i18n import N_
from quizeditor.model import Kind, Part, Picture, Question
from quizeditor.model.question import pictures_of, texts_of

_FEWEST_CHOICES = 4


def _fills_a_cell(question: Question) -> bool:
    """An empty row would be no question when it is read."""
    return any(text for _part, _item, text in texts_of(question)) or any(pictures_of(question))


TABLE = Holds(
    kinds={Kind.OPEN, Kind.CHOICE, Kind.TRUE_FALSE},
    parts={Part.TOPIC, Part.EXPLANATION, *CAPTIONED_PICTURES},
    limits={N_("Empty questions"): only(_fills_a_cell), EMPTY_OPTIONS: without_blank_options},
    tidy=tidy,
)


class TableColumn(NamedTuple):
    heading: str
    role: Role
    cells: list[str]


def table_of(questions: Sequence[Question]) -> list[TableColumn]:
    """The usual columns are always there, to be filled in; the others only where they are used."""
    answers = [question.answers for question in questions]
    choices = [question.choices for question in questions]
    texts = [[choice.text for choice in row] for row in choices]
    table = []

    def add(role: Role, cells: list[str], heading: str = "") -> None:
        table.append(TableColumn(heading or written(role), role, cells))

    def add_picture(role: Role, pictures: list[Picture | None]) -> None:
        add(role, [picture.src if picture else "" for picture in pictures])
        for detail in (Role.ALT, Role.CREDIT):
            cells = [getattr(picture, detail) if picture else "" for picture in pictures]
            if any(cells):
                add(detail, cells)

    add(Role.QUESTION, [question.text for question in questions])
    add(Role.ANSWER, _nth(answers, 0))
    for at in range(max([_FEWEST_CHOICES, *map(len, texts)])):
        add(Role.CHOICE, _nth(texts, at), f"{written('choice')} {letter_of(at)}")
    keys = ([letter_of(at) for at, choice in enumerate(row) if choice.correct] for row in choices)
    add(Role.KEY, list(map(", ".join, keys)))
    add(Role.TOPIC, [question.topic for question in questions])
    add(Role.EXPLANATION, [question.explanation for question in questions])
    add_picture(Role.PICTURE, [question.image for question in questions])
    if any(question.answer_image for question in questions):
        add_picture(Role.ANSWER_PICTURE, [question.answer_image for question in questions])
    # These are seldom used, and would push the choices out of sight.
    for at in range(1, max([2, *map(len, answers)])):
        add(Role.ANSWER, _nth(answers, at), written("also"))
    if any(q.kind is not _evident_kind(row) for q, row in zip(questions, texts, strict=True)):
        add(Role.KIND, [written(f"{question.kind} kind") for question in questions])
    return table


def _nth(rows: Sequence[Sequence[str]], at: int) -> list[str]:
    return [row[at] if at < len(row) else "" for row in rows]


def _evident_kind(choices: list[str]) -> Kind:
    return Kind.TRUE_FALSE if are_true_and_false(choices) else Kind.CHOICE if choices else Kind.OPEN
