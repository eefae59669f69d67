"""The texts of a question: plain strings, or runs with marks, formulas and gaps between them."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Flag, auto
from itertools import groupby
from typing import NamedTuple, Self, TypeAlias

_VISIBLE = re.compile(r"[^\s\x00-\x1f\xad\u200b-\u200d\u2060\ud800-\udfff\ufeff\ufffe\uffff]")
_RAISED = dict(zip("0123456789+-−=()ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱ", strict=True))
_LOWERED = dict(zip("0123456789+-−=()nx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙₓ", strict=True))
_TERM = r"(?:\(.*\)|[^\s/()+−=-]+)"
_FRACTION = rf"[-−]?{_TERM}/{_TERM}"
_LONGEST_FRACTION = 200
_DIVIDING = r"(?:[\d)] ?[:/÷]|\w[/÷]|\w :) ?\Z"

# The signs of a `shift`. In "^_", a text is lowered within one that is raised.
RAISED, LOWERED = "^", "_"
GAP = "_____"


class Mark(Flag):
    NONE = 0
    BOLD = auto()
    ITALIC = auto()
    UNDERLINED = auto()
    CODE = auto()


class Run(NamedTuple):
    """A stretch of text that has the same marks throughout."""

    text: str
    marks: Mark = Mark.NONE
    shift: str = ""

    @property
    def reading(self) -> str:
        return self.text


class Formula(NamedTuple):
    """`markup.tex.formula` makes one from its TeX."""

    tex: str
    reading: str  # as plain text that means the same, such as "(a+b)/2"
    marks: Mark = Mark.NONE
    shift: str = ""


class Blank(NamedTuple):
    """The place of a gap. Its answers are in the body, so a text never gives them away."""

    marks: Mark = Mark.NONE
    shift: str = ""

    @property
    def reading(self) -> str:
        return GAP


Piece: TypeAlias = Run | Formula | Blank


class Stretch(NamedTuple):
    reading: str
    pieces: tuple[Piece, ...]


class RichText(str):
    """Text with marks, formulas or gaps. As a `str` it is its plain reading, and compares as that.

    So search, checks and programs that know only strings need no care. Any `str` method gives
    plain text: to keep the marks, use the functions of this module. Make one with `joined`.
    """

    pieces: tuple[Piece, ...]

    def __new__(cls, pieces: Iterable[Piece]) -> Self:
        pieces = tuple(pieces)
        text = super().__new__(cls, _reading(pieces, 0))
        text.pieces = pieces
        return text

    def __reduce__(self) -> tuple[object, ...]:
        return RichText, (self.pieces,)


# Most texts have no marks, and as bare strings they take no extra time or memory.
Content: TypeAlias = str | RichText


def pieces_of(content: Content) -> tuple[Piece, ...]:
    if isinstance(content, RichText):
        return content.pieces
    return (Run(content),) if content else ()


def formulas_in(content: Content) -> list[Formula]:
    return [each for each in getattr(content, "pieces", ()) if isinstance(each, Formula)]


def joined(parts: Iterable[Content | Piece], between: str = "") -> Content:
    """One text of them all. Runs that look alike become one, and unmarked it is a bare `str`."""
    pieces: list[Piece] = []
    for at, part in enumerate(parts):
        pieces += pieces_of(between) if at else ()
        pieces += pieces_of(part) if isinstance(part, str) else (part,)
    merged = list(_merged(each for each in pieces if not isinstance(each, Run) or each.text))
    if all(isinstance(each, Run) and not (each.marks or each.shift) for each in merged):
        return "".join(each.reading for each in merged)
    return RichText(merged)


def _merged(pieces: Iterable[Piece]) -> Iterator[Piece]:
    for look, group in groupby(pieces, lambda p: isinstance(p, Run) and (p.marks, p.shift)):
        alike = list(group)
        yield from [Run("".join(each.reading for each in alike), *look)] if look else alike


def map_runs(content: Content, change: Callable[[str], str]) -> Content:
    """Changes the text of each run, and keeps the marks, formulas and gaps."""
    if not isinstance(content, RichText):
        return change(content)
    return joined(
        each._replace(text=change(each.text)) if isinstance(each, Run) else each
        for each in content.pieces
    )


def stripped(content: Content, spaces: str | None = None) -> Content:
    """As `str.strip`. Underlined spaces stay, since they show as a line."""
    if not isinstance(content, RichText):
        return content.strip(spaces)
    pieces = list(content.pieces)
    for end, strip in ((0, str.lstrip), (-1, str.rstrip)):
        while pieces and isinstance(run := pieces[end], Run) and Mark.UNDERLINED not in run.marks:
            if text := strip(run.text, spaces):
                pieces[end] = run._replace(text=text)
                break
            del pieces[end]
    return content if tuple(pieces) == content.pieces else joined(pieces)


def split(content: Content, separator: str) -> list[Content]:
    """As `str.split`, at each `separator` that stands within a run."""
    parts: list[list[Piece]] = [[]]
    for piece in pieces_of(content):
        if isinstance(piece, Run):
            first, *rest = (piece._replace(text=text) for text in piece.text.split(separator))
            parts[-1].append(first)
            parts += ([each] for each in rest)
        else:
            parts[-1].append(piece)
    return [joined(pieces) for pieces in parts]


def is_blank(text: str) -> bool:
    """Whether a reader would see nothing."""
    return not (text[:1].isalnum() or _VISIBLE.search(text))


def shifted(text: str, *, is_raised: bool) -> str:
    """In Unicode's own raised or lowered characters where it has them, else as ^(…) or _(…)."""
    table, sign = (_RAISED, RAISED) if is_raised else (_LOWERED, LOWERED)
    text = text.strip()
    if all(character in table for character in text):
        return "".join(table[character] for character in text)
    if is_raised and text in ("st", "nd", "rd", "th", "°", "®", "™"):
        return text
    return f"{sign}{text}" if len(text) == 1 else f"{sign}({text})"


def stretches_of(content: Content) -> list[Stretch]:
    """The plain reading in parts: each run, formula and gap, and all that is raised together."""
    return _stretches(pieces_of(content), 0)


def _reading(pieces: Sequence[Piece], depth: int) -> str:
    return "".join(stretch.reading for stretch in _stretches(pieces, depth))


def _stretches(pieces: Sequence[Piece], depth: int) -> list[Stretch]:
    """Of pieces whose shifts have their first `depth` signs in common."""
    bare: list[tuple[str, Stretch]] = []
    for sign, group in groupby(pieces, lambda piece: piece.shift[depth : depth + 1]):
        alike = tuple(group)
        if sign:
            bare.append((sign, Stretch(_reading(alike, depth + 1), alike)))
        else:
            bare += (("", Stretch(each.reading, (each,))) for each in alike)
    read: list[Stretch] = []
    for at, (sign, (text, own)) in enumerate(bare, 1):
        next_sign, after = (bare[at][0], bare[at][1].reading[:1]) if at < len(bare) else ("", "")
        is_touched = after.isalnum() or after == "("
        if sign:
            text = _shifted_beside(text, sign, is_touched=is_touched and not next_sign)
        elif _is_fraction(own[0]):
            before = read[-1].reading[-4:] if read else ""
            if is_touched or next_sign or re.search(_DIVIDING, before):
                text = f"({text})"
            elif before[-1:].isalnum():
                text = f" {text}"  # Two and a half is not 21/2.
        read.append(Stretch(text, own))
    return read


def _is_fraction(piece: Piece) -> bool:
    """Whether it is drawn stacked, and so needs brackets on one line that it does not show."""
    if not isinstance(piece, Formula) or "/" in piece.tex:
        return False
    return len(piece.reading) <= _LONGEST_FRACTION and bool(re.fullmatch(_FRACTION, piece.reading))


def _shifted_beside(text: str, sign: str, *, is_touched: bool) -> str:
    """Keeps the spaces at its ends, and shows where it ends if a letter follows."""
    core = text.strip()
    lead, _core, trail = text.partition(core) if core else (text, "", "")
    read = shifted(core, is_raised=sign == RAISED)
    if is_touched and not trail and read == sign + core:
        read = f"{sign}({core})"
    return lead + read + trail
