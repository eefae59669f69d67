"""The texts of a question: plain strings, or runs with marks and formulas between them."""

import re
from collections.abc import Callable, Iterable
from enum import Flag, auto
from typing import NamedTuple, Self, TypeAlias

_VISIBLE = re.compile(r"[^\s\x00-\x1f\xad\u200b-\u200d\u2060\ud800-\udfff\ufeff\ufffe\uffff]")
_RAISED = dict(zip("0123456789+-−=()ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱ", strict=True))
_LOWERED = dict(zip("0123456789+-−=()nx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙₓ", strict=True))


class Mark(Flag):
    NONE = 0
    BOLD = auto()
    ITALIC = auto()
    UNDERLINED = auto()
    RAISED = auto()
    LOWERED = auto()
    CODE = auto()


class Run(NamedTuple):
    """A stretch of text that has the same marks throughout."""

    text: str
    marks: Mark = Mark.NONE

    @property
    def reading(self) -> str:
        is_shifted = self.marks & (Mark.RAISED | Mark.LOWERED)
        return shifted(self.text, is_raised=Mark.RAISED in self.marks) if is_shifted else self.text


class Formula(NamedTuple):
    tex: str
    reading: str  # as plain text that means the same, such as "(a+b)/2"


class RichText(str):
    """Text with marks or formulas. As a `str` it is its plain reading, and compares as that.

    So search, checks and programs that know only strings need no care. Any `str` method gives
    plain text: to edit it and keep the marks, use `map_runs`.
    """

    pieces: tuple[Run | Formula, ...]

    def __new__(cls, pieces: Iterable[Run | Formula]) -> Self:
        pieces = tuple(pieces)
        text = super().__new__(cls, "".join(piece.reading for piece in pieces))
        text.pieces = pieces
        return text

    def __reduce__(self) -> tuple[object, ...]:
        return RichText, (self.pieces,)


# Most texts have no marks, and as bare strings they take no extra time or memory.
Content: TypeAlias = str | RichText


def map_runs(content: Content, change: Callable[[str], str]) -> Content:
    """Changes the text of each run, and keeps the marks and formulas."""
    if not isinstance(content, RichText):
        return change(content)
    return RichText(
        Run(change(each.text), each.marks) if isinstance(each, Run) else each
        for each in content.pieces
    )


def is_blank(text: str) -> bool:
    """Whether a reader would see nothing."""
    return not (text[:1].isalnum() or _VISIBLE.search(text))


def shifted(text: str, *, is_raised: bool) -> str:
    """In Unicode's own raised or lowered characters where it has them, else as ^(…) or _(…)."""
    table, sign = (_RAISED, "^") if is_raised else (_LOWERED, "_")
    text = text.strip()
    if all(character in table for character in text):
        return "".join(table[character] for character in text)
    if is_raised and text in ("st", "nd", "rd", "th", "°", "®", "™"):
        return text
    return f"{sign}{text}" if len(text) == 1 else f"{sign}({text})"
