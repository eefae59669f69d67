"""The limits that formats commonly have, as ways to fit a question to them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from quizeditor.i18n import N_
from quizeditor.model import Part, Question, is_blank
from quizeditor.model.content import Content
from quizeditor.model.fields import Field
from quizeditor.model.question import FIELDS

# Gives the same object if it is held, a new one if something is lost, or None to leave it out.
Fit = Callable[[Question], Question | None]

EMPTY_OPTIONS = N_("Empty answers and choices")


def only(is_held: Callable[[Question], object]) -> Fit:
    return lambda question: question if is_held(question) else None


def is_finished_choice(question: Question) -> bool:
    filled = [choice for choice in question.choices if not is_blank(choice.text)]
    return len(filled) > 1 and any(each.correct for each in filled) and not is_blank(question.text)


def without(*parts: Part) -> dict[str, Fit]:
    """Empties these fields."""
    fields = {each.part: each for each in FIELDS}
    return {fields[part].label: partial(_without_field, fields[part]) for part in parts}


def _without_field(field: Field, question: Question) -> Question:
    is_empty = getattr(question, field.name) == field.empty
    return question if is_empty else replace(question, **{field.name: field.empty})


def without_blank_options(question: Question) -> Question:
    if not any(map(is_blank, question.body.texts())):
        return question
    answers = tuple(each for each in question.answers if not is_blank(each))
    choices = tuple(each for each in question.choices if not is_blank(each.text))
    return replace(question, answers=answers, choices=choices)


def with_most_choices(most: int, question: Question) -> Question:
    """The right ones are the last to go."""
    if len(choices := question.choices) <= most:
        return question
    kept = sorted(range(len(choices)), key=lambda at: not choices[at].correct)[:most]
    return replace(question, choices=tuple(choices[at] for at in sorted(kept)))


def with_longest_texts(of_question: int, of_option: int, question: Question) -> Question:
    longest_option = max(map(len, question.body.texts()), default=0)
    if len(question.text) <= of_question and longest_option <= of_option:
        return question
    body = question.body.map_contents(partial(_cut, of_option))
    return replace(question, text=_cut(of_question, question.text)).with_body(body)


def _cut(longest: int, text: Content) -> Content:
    return text if len(text) <= longest else f"{text[: longest - 1]}…"
