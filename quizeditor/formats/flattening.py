"""Reduces a quiz to what a target holds, and lists what is lost.

Whatever the target does not name it does not hold, so a new field or kind is a listed loss in
every format until that format is taught to write it.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from quizeditor.findings.loss import ALT, CREDIT, MARKS, Losses
from quizeditor.formats.fitting import Fit, without
from quizeditor.i18n import N_
from quizeditor.model import Kind, Part, Question, Quiz, edits
from quizeditor.model.content import Content, RichText, is_blank
from quizeditor.model.question import FIELDS, PICTURE_FIELDS, has_rich_text, map_contents, texts_of
from quizeditor.model.quiz import DETAILS, picture_uses
from quizeditor.storage.files.stored import StoredFile
from quizeditor.storage.snapshot import Snapshot
from quizeditor.text.cleaning import clean

_PICTURE_FILES = N_("Picture files: the sheet holds only their names")
CAPTIONED_PICTURES = frozenset(
    {Part.IMAGE, Part.IMAGE_ALT, Part.IMAGE_CREDIT}
    | {Part.ANSWER_IMAGE, Part.ANSWER_IMAGE_ALT, Part.ANSWER_IMAGE_CREDIT}
)


class Holds(NamedTuple):
    """What a target can hold. A question's losses are listed in the order of its `limits`."""

    kinds: Collection[Kind]
    parts: Collection[Part] = ()  # the quiz's details, a question's fields, a picture's captions
    limits: Mapping[str, Fit] = {}  # each by the words for what it takes away
    rich_text: bool = False
    picture_files: bool = False  # as well as their names
    # Spacing and characters that cannot be written. Nobody would miss them, so they are no loss.
    tidy: Callable[[str], str] = lambda text: (text if text.isprintable() else clean(text)).strip()
    # Where the choices decide whether a question is true/false: the words for losing its own
    # kind, and the test, which is also given the quiz's language.
    true_false: tuple[str, Callable[[Question, str], bool]] | None = None
    kind_losses: Mapping[Kind, str] = {}  # where a kind's title does not say enough


class Flattened(NamedTuple):
    quiz: Quiz
    numbers: list[int]  # that its questions had, before some were left out
    files: Mapping[str, StoredFile]
    losses: Losses  # A writer adds those that its syntax causes.


def flatten(snapshot: Snapshot, holds: Holds) -> Flattened:
    quiz, losses = snapshot.quiz, Losses()
    details: dict[str, Any] = {}
    for each in DETAILS:
        value = getattr(quiz, each.name)
        if isinstance(value, str):
            value = "" if is_blank(value) else holds.tidy(value)
        details[each.name] = value if each.part in holds.parts else each.empty
        if details[each.name] != value:
            losses.note(each.label)
    limits, kept = _limits(holds, quiz.lang), {}
    for number, question in enumerate(quiz.questions, 1):
        fitted, lost = _fitted(question, holds, limits)
        if fitted:
            kept[number] = fitted
        for what in lost:
            losses.note(what, number)
    quiz, numbers = replace(quiz, questions=tuple(kept.values()), **details), list(kept)
    if not holds.picture_files:
        for row, _part, _picture in picture_uses(quiz):
            losses.note(_PICTURE_FILES, numbers[row])
    return Flattened(quiz, numbers, snapshot.files, losses)


def _fitted(
    question: Question, holds: Holds, limits: Mapping[str, Fit]
) -> tuple[Question | None, list[str]]:
    """What is kept, and the losses. A question that is left out has only the loss that says why."""
    lost = []
    if question.kind not in holds.kinds:
        lost.append(holds.kind_losses.get(question.kind, question.body.title))
        question = edits.flattened(question, holds.kinds)
        if question.kind not in holds.kinds:
            return None, lost
    texts = [text for _part, _item, text in texts_of(question)]
    loses_marks = not holds.rich_text and has_rich_text(question)
    if loses_marks:
        lost.append(MARKS)
    if loses_marks or list(map(holds.tidy, texts)) != texts:
        question = map_contents(question, partial(_tidied, holds))
    for what, fit in limits.items():
        fitted = fit(question)
        if fitted is None:
            return None, [what]
        if fitted is not question:
            question = fitted
            lost.append(what)
    return question, lost


def _limits(holds: Holds, lang: str) -> dict[str, Fit]:
    """The target's own, and one for each thing that it does not name."""
    limits = dict(holds.limits)
    if holds.true_false:
        what, is_true_false = holds.true_false
        limits[what] = partial(_with_evident_kind, is_true_false, lang)
    limits |= without(*(each.part for each in FIELDS if each.part not in holds.parts))
    pictures = [each for each in PICTURE_FIELDS.values() if each.part in holds.parts]
    if no_alt := [each.name for each in pictures if each.captions[0] not in holds.parts]:
        limits[ALT] = partial(_without_caption, "alt", no_alt)
    if no_credit := [each.name for each in pictures if each.captions[1] not in holds.parts]:
        limits[CREDIT] = partial(_without_caption, "credit", no_credit)
    return limits


def _tidied(holds: Holds, text: Content) -> Content:
    return text if holds.rich_text and isinstance(text, RichText) else holds.tidy(str(text))


def _with_evident_kind(
    is_true_false: Callable[[Question, str], bool], lang: str, question: Question
) -> Question:
    if not question.choices:
        return question
    kind = Kind.TRUE_FALSE if is_true_false(question, lang) else Kind.CHOICE
    return question if kind is question.kind else replace(question, kind=kind)


def _without_caption(caption: str, fields: list[str], question: Question) -> Question:
    for name in fields:
        if (picture := getattr(question, name)) and getattr(picture, caption):
            question = replace(question, **{name: replace(picture, **{caption: ""})})
    return question
