"""The limits that formats commonly have, as ways to fit a question to them."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial

from quizeditor.i18n import N_
from quizeditor.model import Part, Question, is_blank
from quizeditor.model.content import Content
from quizeditor.model.fields import Field
from quizeditor.model.question import FIELDS, MEDIA_FIELDS

# Gives the same object if it is held, a new one if something is lost, or None to leave it out.
Fit = Callable[[Question], Question | None]

TOO_LONG = N_("Questions that would become too long for a server; they are left out")
EMPTY_OPTIONS = N_("Empty answers and choices")


def only(is_held: Callable[[Question], object]) -> Fit:
    return lambda question: question if is_held(question) else None


def is_finished_choice(question: Question) -> bool:
    filled = [choice for choice in question.choices if not choice.is_empty]
    return len(filled) > 1 and any(each.correct for each in filled) and not is_blank(question.text)


def without(*parts: Part) -> dict[str, Fit]:
    """Empties these fields."""
    fields = {each.part: each for each in FIELDS}
    return {fields[part].label: partial(_without_field, fields[part]) for part in parts}


def _without_field(field: Field, question: Question) -> Question:
    is_empty = getattr(question, field.name) == field.empty
    return question if is_empty else replace(question, **{field.name: field.empty})


def without_caption(caption: str, media: Collection[Part], question: Question) -> Question:
    """Empties the "alt" or the "credit" of these pictures, or of the sound."""
    emptied = {caption: ""}
    for part in media:
        if part is Part.OPTION_IMAGE:
            if any(getattr(picture, caption) for _item, picture in question.body.pictures()):
                body = question.body.map_pictures(lambda picture: replace(picture, **emptied))
                question = question.with_body(body)
            continue
        name = MEDIA_FIELDS[part].name
        if (medium := getattr(question, name)) and getattr(medium, caption):
            question = replace(question, **{name: replace(medium, **emptied)})
    return question


def without_blank_options(question: Question) -> Question:
    """A picture alone is not blank. A gap stays in its text, and a spot needs no name."""
    body = question.body
    if not any(map(is_blank, body.texts())):
        return question
    from quizeditor.model.kinds.gaps import Gaps
    from quizeditor.model.kinds.match import Match
    from quizeditor.model.kinds.order import Order

    if isinstance(body, Order):
        body = Order(tuple(item for item in body.items if not item.is_empty))
    elif isinstance(body, Match):
        pairs = tuple(p for p in body.pairs if not (p.left.is_empty or p.right.is_empty))
        body = Match(pairs, _filled(body.extras))
    elif isinstance(body, Gaps):
        body = Gaps(tuple(map(_filled, body.gaps)), _filled(body.extras))
    else:
        choices = tuple(each for each in question.choices if not each.is_empty)
        body = replace(question, answers=_filled(question.answers), choices=choices).body
    return question if body == question.body else question.with_body(body)


def _filled(texts: tuple[Content, ...]) -> tuple[Content, ...]:
    return tuple(text for text in texts if not is_blank(text))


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
