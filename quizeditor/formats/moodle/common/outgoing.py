"""A quiz's questions in the shape, and with the grades, that Moodle accepts."""

from collections.abc import Iterator
from typing import NamedTuple

from quizeditor.formats.flattening import Flattened
from quizeditor.formats.moodle.common.categories import path_of
from quizeditor.formats.moodle.common.holding import PLAIN_ANSWERS
from quizeditor.formats.needed_marks import has_marks
from quizeditor.i18n import N_
from quizeditor.model import Question
from quizeditor.model.content import Formula, Mark, pieces_of
from quizeditor.model.item import Item
from quizeditor.model.kinds.arranging import letter
from quizeditor.model.kinds.match import Match, Pair
from quizeditor.model.question import texts_of
from quizeditor.text.cleaning import comparable

_LETTERED = N_("Right sides that a drop-down list cannot show; they are chosen by their letters")
_SMALLEST_GRADE = 5


class Outgoing(NamedTuple):
    number: int
    question: Question
    category: str  # the path to change to; empty if it stays
    listed: tuple[Item, ...] = ()  # right sides to be lettered under its text

    @property
    def has_marks(self) -> bool:
        texts = [text for _part, _item, text in texts_of(self.question)]
        return any(map(has_marks, (*texts, *(item.text for item in self.listed))))


def outgoing(flat: Flattened) -> Iterator[Outgoing]:
    current = ""
    for number, question in zip(flat.numbers, flat.quiz.questions, strict=True):
        topic, body = question.topic, question.body
        category, current = path_of(topic) if topic != current else "", topic
        listed: tuple[Item, ...] = ()
        if isinstance(body, Match):
            # Moodle offers the right sides in drop-down lists, which show only plain text.
            rights = body.prompt().options
            if _need_more_than_words(rights):
                flat.losses.note(_LETTERED, number)
                listed = rights
                question = question.with_body(_by_letters(body, rights))
            elif any(has_marks(each.text) for each in rights):
                flat.losses.note(PLAIN_ANSWERS, number)
        yield Outgoing(number, question, category, listed)


def _need_more_than_words(items: tuple[Item, ...]) -> bool:
    from quizeditor.markup.tex.reading import needs_drawing  # It loads the parser.

    pieces = (piece for item in items for piece in pieces_of(item.text))
    return (
        any(item.image for item in items)
        or any(
            Mark.UNDERLINED in p.marks or (isinstance(p, Formula) and needs_drawing(p))
            for p in pieces
        )
        or len({comparable(item.text) for item in items}) < len(items)
    )


def _by_letters(match: Match, rights: tuple[Item, ...]) -> Match:
    letters = {each.likeness: letter(at) for at, each in enumerate(rights)}
    pairs = tuple(Pair(each.left, Item(letters[each.right.likeness])) for each in match.pairs)
    return Match(pairs, tuple(letters[Item(each).likeness] for each in match.extras))


def literal(answer: str) -> str:
    """A bare star would stand for any text."""
    return answer.replace("*", "\\*")


def is_single(question: Question) -> bool:
    """Whether one choice is picked. Otherwise all the right ones are to be ticked."""
    return not 1 < len(question.right_answers) <= 100 // _SMALLEST_GRADE


def grades_of(question: Question) -> list[str]:
    """Of its choices, in per cent."""
    if is_single(question):
        return ["100" if each.correct else "0" for each in question.choices]
    shares = iter(_shares(len(question.right_answers)))
    # Without a penalty, ticking every box would earn full marks.
    return [next(shares) if each.correct else "-100" for each in question.choices]


def _shares(count: int) -> list[str]:
    """Grades that add up to 100. Moodle's list has 1/2 to 1/10, and then only 1/20."""
    if count <= 10:
        return [f"{100 / count:.5f}".rstrip("0").rstrip(".")] * count
    return ["10"] * (20 - count) + ["5"] * (2 * count - 20)
