"""Changes the kind of a question, and carries over all that the new kind has room for."""

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from random import Random
from typing import assert_never

from quizeditor.model.blanks import without_blanks
from quizeditor.model.choice import NEW_CHOICE, Choice
from quizeditor.model.content import (
    Blank,
    Content,
    Piece,
    Run,
    is_blank,
    joined,
    pieces_of,
)
from quizeditor.model.item import Item, Option
from quizeditor.model.kinds import AnyBody, Kind, class_of
from quizeditor.model.kinds.choices import USUAL_CHOICES, Choices
from quizeditor.model.kinds.gaps import Gaps
from quizeditor.model.kinds.match import Match, Pair
from quizeditor.model.kinds.number import Number
from quizeditor.model.kinds.open_answer import OpenAnswer
from quizeditor.model.kinds.order import Order
from quizeditor.model.kinds.spots import Spot, Spots
from quizeditor.model.kinds.true_false import TrueFalse
from quizeditor.model.question import Question, Shelf
from quizeditor.model.typed_numbers import number_in

_LINE_TO_FILL = r"_{3,}"


def with_kind(question: Question, kind: Kind, lang: str) -> Question:
    """What the new kind has no room for is shelved, and returns with the old kind."""
    if kind is question.kind:
        return question
    shelf = _with_current(question)
    source, old = shelf.bodies[shelf.source], shelf.bodies.get(kind)
    if old is not None and (kind in shelf.up_to_date or not _offers_something(source, old)):
        body = old
    else:
        body = _carried(source, old or class_of(kind)(), lang, question.text)
    text, gapped = question.text, shelf.gapped
    if isinstance(body, Gaps):
        if not (gapped and body is old and _same(gapped[0], text)):
            gapped = text, _with_places(text, body.gaps)
        text = gapped[1]
    elif question.kind is Kind.GAPS:
        if not (gapped and _same(gapped[1], text)):
            gapped = without_blanks(text), text
        text = gapped[0]
    shelf = Shelf({**shelf.bodies, kind: body}, shelf.source, shelf.up_to_date | {kind}, gapped)
    return replace(question.with_body(body), text=text, _shelf=shelf)


def with_gaps(
    question: Question, text: Content, gaps: tuple[tuple[Content, ...], ...], lang: str
) -> Question:
    """A question of another kind becomes one with gaps."""
    question = with_kind(question, Kind.GAPS, lang)
    return replace(question.with_body(Gaps(gaps, question.body.extras)), text=text)


def with_other_body(question: Question, body: AnyBody) -> Question:
    """As `with_kind`, for a body that was made from the present one in some other way."""
    kind = Kind(body.name)
    if kind is question.kind:
        return question.with_body(body)
    shelf = _with_current(question)
    bodies, up_to_date = {**shelf.bodies, kind: body}, shelf.up_to_date | {kind}
    shelf = shelf._replace(bodies=bodies, up_to_date=up_to_date)
    return replace(question.with_body(body), _shelf=shelf)


def loses_something(old: Question, new: Question) -> bool:
    """Whether a text or a picture of the old body is only on the shelf now."""
    kept = [*new.body.texts(), *new.right_answers]
    if new.kind is Kind.NUMBER and new.right_answers:
        kept += old.right_answers[:1]  # It is only written in another way.
    texts = () if old.kind is Kind.TRUE_FALSE else old.body.texts()
    is_text_lost = any(text not in "\n".join(kept) for text in texts)
    return is_text_lost or len(new.body.pictures()) < len(old.body.pictures())


def _with_current(question: Question) -> Shelf:
    shelf, kind, body = question._shelf, question.kind, question.body
    if shelf is None:
        return Shelf({kind: body}, kind, frozenset([kind]))
    if shelf.bodies.get(kind) is body:
        return shelf
    bodies = {**shelf.bodies, kind: body}
    if isinstance(body, TrueFalse) and not _names_a_truth(bodies[shelf.source], body):
        return shelf._replace(bodies=bodies)  # Its tick says nothing about those answers.
    return Shelf(bodies, kind, frozenset([kind]), shelf.gapped)


def _names_a_truth(body: AnyBody, truths: TrueFalse) -> bool:
    words = {_folded(each) for each in truths.texts()}
    return any(_folded(each) in words for each in body.right_answers)


def _folded(text: str) -> str:
    return text.strip().casefold()


def _ticked(choices: Sequence[Choice], right: Sequence[Content]) -> tuple[Choice, ...]:
    words = set(map(_folded, right))
    return tuple(replace(each, correct=_folded(each.text) in words) for each in choices)


def _same(first: Content, second: Content) -> bool:
    return pieces_of(first) == pieces_of(second)


def _offers_something(source: AnyBody, old: AnyBody) -> bool:
    """Whether `source` has anything to bring `old` up to date with."""
    if isinstance(old, TrueFalse):
        return _names_a_truth(source, old)
    if isinstance(old, Spots) and old.spots:
        return False
    return bool(source.right_answers or _options(source))


def _options(body: AnyBody) -> list[Option]:
    """What it lists, as the rows of any other list."""
    options: Sequence[Option]
    match body:
        case Choices():
            options = body.choices
        case Order():
            options = body.items
        case Match():
            options = [pair.left for pair in body.pairs]
        case Gaps():
            options = [Item(gap[0]) for gap in body.gaps if gap]
        case OpenAnswer() | Spots():
            options = list(map(Item, body.right_answers))
        case TrueFalse() | Number():
            options = ()
        case _:
            assert_never(body)
    return [each for each in options if not each.is_empty]


def _right_texts(body: AnyBody, lang: str) -> tuple[Content, ...]:
    return body.right_answers_in(lang) if isinstance(body, Number) else body.right_texts()


def _carried(source: AnyBody, old: AnyBody, lang: str, text: Content) -> AnyBody:
    """`old` is what the question held when it last was of the new kind."""
    right = _right_texts(source, lang)
    named = [each for each in right if not is_blank(each)]
    items = [Item(each.text, each.image) for each in _options(source)]
    match old:
        case OpenAnswer():
            return OpenAnswer(right)
        case Choices():
            return Choices(_as_choices(source, old.choices, right, text))
        case TrueFalse():
            # Of two that are both right, neither is ticked.
            truths = old.choices or TrueFalse.unticked(lang).choices
            return TrueFalse(_ticked(truths, named if len(set(map(_folded, named))) == 1 else ()))
        case Number():
            typed = number_in(named[0], lang) if named else None
            # "2.864" may be either, and a draft makes her look.
            if typed is None or typed.is_ambiguous:
                return Number()
            return Number(typed.value, max(typed.tolerance, typed.least_tolerance), typed.unit)
        case Order():
            return Order(tuple(items))
        case Match():
            return Match(tuple(_as_pairs(items, old.pairs)), old.extras)
        case Gaps():
            return _as_gaps(source, old, named, items, text)
        case Spots():
            # The name waits for its place, which is drawn next.
            zero = Decimal(0)
            return Spots(tuple(Spot(zero, zero, zero, zero, each) for each in named[:1]))
        case _:
            assert_never(old)


def _as_choices(
    source: AnyBody, old: Sequence[Choice], right: Sequence[Content], text: Content
) -> tuple[Choice, ...]:
    if isinstance(source, Order | Match):
        known = {each.likeness: each for each in old}
        new = (replace(NEW_CHOICE, text=each.text, image=each.image) for each in _options(source))
        return tuple(known.get(each.likeness, each) for each in new)
    if isinstance(source, TrueFalse):
        return _ticked(old, right) if old else source.choices if right else ()
    listed = {each.text for each in old}
    wrong = [replace(NEW_CHOICE, text=each) for each in source.extras if each not in listed]
    if old:
        return (*_with_right_answers(old, right), *wrong)
    if not right:
        return tuple(wrong)
    # Not always first: other games do not shuffle. Empty choices keep its place until she types.
    room = max(len(wrong), USUAL_CHOICES - len(right))
    place = Random(f"{text}\n{right[0]}").randint(0, room)
    before = [*wrong, *[NEW_CHOICE] * room][:place]
    return (*before, *(Choice(each, True) for each in right), *wrong[place:])


def _with_right_answers(choices: Sequence[Choice], right: Sequence[Content]) -> tuple[Choice, ...]:
    """The wrong choices keep their places, and `right` fills those of the correct ones."""
    wrong = {choice.text for choice in choices if not choice.correct}
    waiting = [text for text in right if text not in wrong or is_blank(text)]
    merged = []
    for choice in choices:
        if not choice.correct:
            is_right = choice.text in right and not is_blank(choice.text)
            merged.append(replace(choice, correct=is_right))
        elif waiting:
            text = waiting.pop(0)
            # Its picture may not fit the new words, so she must tick it herself.
            is_sure = choice.image is None or text == choice.text
            merged.append(replace(choice, text=text, correct=is_sure))
    return (*merged, *(Choice(text, True) for text in waiting))


def _as_pairs(lefts: Sequence[Item], old: Sequence[Pair]) -> list[Pair]:
    """A right side returns only to the very left side that it had: a guess could be wrong."""
    right_of = {pair.left.likeness: pair.right for pair in old}
    return [Pair(left, right_of.get(left.likeness, Item())) for left in lefts]


def _as_gaps(
    source: AnyBody, old: Gaps, right: Sequence[Content], items: Sequence[Item], text: Content
) -> Gaps:
    """Where the text has several lines to fill, all but the first gap wait for their answers."""
    if isinstance(source, Order | Match):
        return Gaps(tuple((each.text,) for each in items if not is_blank(each.text)), old.extras)
    if isinstance(source, TrueFalse):
        return old
    wrong = [each.text for each in source.choices if not (each.correct or is_blank(each.text))]
    others: list[tuple[Content, ...]] = [() for _line in re.findall(_LINE_TO_FILL, text)[1:]]
    return Gaps((tuple(right), *others) if right else old.gaps, tuple(wrong) or old.extras)


def _with_places(text: Content, gaps: Sequence[Sequence[Content]]) -> Content:
    """Each gap takes a line of underscores, or else its own word, or else goes at the end."""
    pieces: list[Piece] = list(pieces_of(text))
    start = 0
    for gap in gaps:
        word = str(gap[0]).strip() if gap else ""
        patterns = [_LINE_TO_FILL, *([rf"(?<!\w){re.escape(word)}(?!\w)"] if word else [])]
        found = (
            (at, piece, match)
            for pattern in patterns
            for at, piece in enumerate(pieces[start:], start)
            if isinstance(piece, Run) and (match := re.search(pattern, piece.text))
        )
        if place := next(found, None):
            at, run, match = place
            before, after = run.text[: match.start()], run.text[match.end() :]
            blank = Blank(run.marks, run.shift)
            pieces[at : at + 1] = run._replace(text=before), blank, run._replace(text=after)
            start = at + 2
        else:
            pieces += [Run(" " if pieces else ""), Blank()]
            start = len(pieces)
    return joined(pieces)
