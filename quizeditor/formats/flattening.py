"""Reduces a quiz to what a target holds, and lists what is lost.

Whatever the target does not name it does not hold, so a new field or kind is a listed loss in
every format until that format is taught to write it. A question that could no longer be answered
is left out.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from quizeditor.findings.loss import ALT, CREDIT, Losses
from quizeditor.formats.fitting import Fit, without, without_caption
from quizeditor.i18n import N_
from quizeditor.index.schema import needs_format_2
from quizeditor.model import Kind, Part, Question, Quiz, edits
from quizeditor.model.blanks import without_blanks
from quizeditor.model.content import Content, RichText, is_blank, map_runs, stripped
from quizeditor.model.question import FIELDS, MEDIUM_OF, map_contents, texts_of
from quizeditor.model.quiz import DETAILS, media_uses
from quizeditor.progress import Progress, silent, tracked
from quizeditor.storage.files.stored import StoredFile
from quizeditor.storage.snapshot import Snapshot
from quizeditor.text.cleaning import clean

if TYPE_CHECKING:
    from quizeditor.formats.easel import Easel

_PICTURE_FILES = N_("Picture files: the sheet holds only their names")
_WITH_SOUND = N_("Questions with a sound; they are left out")
_WITH_OPTION_PICTURES = N_("Questions with pictures as choices or items; they are left out")
_WITH_SPOT = N_("Questions that ask for a place in a picture; they are left out")
MADE_OPEN = {
    Kind.NUMBER: N_("Questions that ask for a number; they become open questions"),
    Kind.ORDER: N_("Questions with items to put in order; they become open questions"),
    Kind.MATCH: N_("Questions with pairs to match; they become open questions"),
    Kind.GAPS: N_("Questions with gaps to fill; they become open questions"),
    Kind.SPOT: N_("Questions that ask for a place in a picture; they become open questions"),
}
_MADE_CHOICE = N_("Questions with an order, pairs or a word bank; they become choice questions")
# Each caption's attribute, and the words for its loss.
_CAPTIONS = {
    **dict.fromkeys((Part.IMAGE_ALT, Part.ANSWER_IMAGE_ALT, Part.OPTION_IMAGE_ALT), ("alt", ALT)),
    **dict.fromkeys(
        (Part.IMAGE_CREDIT, Part.ANSWER_IMAGE_CREDIT, Part.OPTION_IMAGE_CREDIT), ("credit", CREDIT)
    ),
    Part.SOUND_ALT: ("alt", N_("Descriptions of sounds")),
    Part.SOUND_CREDIT: ("credit", N_("Sources of sounds")),
}
CAPTIONED_PICTURES = frozenset(
    {Part.IMAGE, Part.IMAGE_ALT, Part.IMAGE_CREDIT}
    | {Part.ANSWER_IMAGE, Part.ANSWER_IMAGE_ALT, Part.ANSWER_IMAGE_CREDIT}
)


class Holds(NamedTuple):
    """What a target can hold. A question's losses are listed in the order of its `limits`."""

    kinds: Collection[Kind]
    # The quiz's details, a question's fields, its options' pictures, and each caption by itself.
    parts: Collection[Part] = ()
    limits: Mapping[str, Fit] = {}  # each by the words for what it takes away
    rich_text: bool = False  # marks and formulas. The places of gaps go with their kind.
    picture_files: bool = False  # and those of sounds, as well as their names
    # Spacing and characters that cannot be written. Nobody would miss them, so they are no loss.
    tidy: Callable[[str], str] = lambda text: (text if text.isprintable() else clean(text)).strip()
    # Where the choices decide whether a question is true/false: the words for losing its own
    # kind, and the test, which is also given the quiz's language.
    true_false: tuple[str, Callable[[Question, str], bool]] | None = None
    kind_losses: Mapping[Kind, str] = {}  # where a kind's title does not say enough
    choices_offered: int = 0  # how many, where it would show an open question's answer to the class


class Flattened(NamedTuple):
    quiz: Quiz
    numbers: list[int]  # that its questions had, before some were left out
    files: Mapping[str, StoredFile]
    losses: Losses  # A writer adds those that its syntax causes.


def flatten(
    snapshot: Snapshot, holds: Holds, easel: "Easel | None" = None, progress: Progress = silent
) -> Flattened:
    """An `easel` draws what the target cannot show. It is for those that hold no format 2."""
    quiz, losses = snapshot.quiz, Losses()
    easel = easel if Part.IMAGE in holds.parts else None
    details: dict[str, Any] = {}
    for each in DETAILS:
        value = getattr(quiz, each.name)
        if isinstance(value, str):
            value = "" if is_blank(value) else holds.tidy(value)
        details[each.name] = value if each.part in holds.parts else each.empty
        if details[each.name] != value:
            losses.note(each.label)
    limits, kept = _limits(holds, quiz.lang), {}
    for number, question in enumerate(tracked(quiz.questions, progress), 1):
        fitted, lost = _fitted(question, holds, limits, quiz.lang, easel)
        if fitted:
            kept[number] = fitted
        for what in lost:
            losses.note(what, number)
    quiz, numbers = replace(quiz, questions=tuple(kept.values()), **details), list(kept)
    if not holds.picture_files:
        for row, _part, _medium in media_uses(quiz):
            losses.note(_PICTURE_FILES, numbers[row])
    return Flattened(quiz, numbers, snapshot.files, losses)


def _fitted(
    asked: Question, holds: Holds, limits: Mapping[str, Fit], lang: str, easel: "Easel | None"
) -> tuple[Question | None, list[str]]:
    """What is kept, and the losses. A question that is left out has only the loss that says why."""
    if why := _why_unanswerable(asked, holds, is_drawn=bool(easel)):
        return None, [why]
    question, lost = asked, []
    if (kind := question.kind) not in holds.kinds:
        what = holds.kind_losses.get(kind, question.body.title)
        question = edits.flattened(question, holds.kinds, lang)
        if question.kind not in holds.kinds:
            return None, [what]
        lost.append(what if kind in holds.kind_losses else MADE_OPEN.get(kind, what))
    if not holds.rich_text and needs_format_2(asked):
        from quizeditor.formats.showing import still_shown

        shown, losses = still_shown(asked, question, holds.parts, lang, easel)
        if shown is None:
            return None, losses
        question, lost = shown, lost + losses
    if holds.choices_offered and kind not in holds.kinds:
        from quizeditor.formats.offering import offered_keys

        if keys := offered_keys(asked, holds.choices_offered):
            question, lost = question.with_body(keys), [_MADE_CHOICE, *lost[1:]]
    texts = [text for _part, _item, text in texts_of(question)]
    if RichText in map(type, texts) or list(map(holds.tidy, texts)) != texts:
        question = map_contents(question, partial(_tidied, holds, question))
    for what, fit in limits.items():
        fitted = fit(question)
        if fitted is None:
            return None, [what]
        if fitted is not question:
            question = fitted
            lost.append(what)
    return question, lost


def _why_unanswerable(question: Question, holds: Holds, *, is_drawn: bool) -> str:
    if question.sound and Part.SOUND not in holds.parts:
        return _WITH_SOUND
    if is_drawn:
        # Without an answer picture, the leader knows a place only by its name.
        is_nameless = question.kind is Kind.SPOT and any(map(is_blank, question.body.texts()))
        return _WITH_SPOT if is_nameless and Part.ANSWER_IMAGE not in holds.parts else ""
    is_kind_held = question.kind in holds.kinds
    if question.kind is Kind.SPOT and not (is_kind_held and Part.IMAGE in holds.parts):
        return _WITH_SPOT
    keeps_options = is_kind_held or (question.choices and Kind.CHOICE in holds.kinds)
    if question.body.pictures() and not (keeps_options and Part.OPTION_IMAGE in holds.parts):
        return _WITH_OPTION_PICTURES
    return ""


def _limits(holds: Holds, lang: str) -> dict[str, Fit]:
    """The target's own, and one for each thing that it does not name."""
    limits = dict(holds.limits)
    if holds.true_false:
        what, is_true_false = holds.true_false
        limits[what] = partial(_with_evident_kind, is_true_false, lang)
    limits |= without(*(each.part for each in FIELDS if each.part not in holds.parts))
    unheld: dict[tuple[str, str], list[Part]] = {}
    for part, caption in _CAPTIONS.items():
        if part not in holds.parts and MEDIUM_OF[part] in holds.parts:
            unheld.setdefault(caption, []).append(MEDIUM_OF[part])
    for (caption_name, what), media in unheld.items():
        limits[what] = partial(without_caption, caption_name, media)
    return limits


def _tidied(holds: Holds, question: Question, text: Content) -> Content:
    if isinstance(text, RichText) and not holds.rich_text:
        from quizeditor.formats.needed_marks import unmarked

        text = unmarked(text)
    text = text if question.kind is Kind.GAPS else without_blanks(text)
    return stripped(map_runs(text, clean)) if isinstance(text, RichText) else holds.tidy(text)


def _with_evident_kind(
    is_true_false: Callable[[Question, str], bool], lang: str, question: Question
) -> Question:
    if not question.choices:
        return question
    kind = Kind.TRUE_FALSE if is_true_false(question, lang) else Kind.CHOICE
    return question if kind is question.kind else replace(question, kind=kind)
