"""Formulas as a teacher types them on one line: in the easy spelling, in TeX, or in both."""

import re
from typing import NamedTuple

from quizeditor.markup.tex.checking import tree_of
from quizeditor.markup.tex.easy.chemistry import chemistry_tex
from quizeditor.markup.tex.easy.doubts import Doubt
from quizeditor.markup.tex.easy.maths import maths_tex
from quizeditor.markup.tex.easy.spelling import looks, spelt
from quizeditor.markup.tex.faults import LONGEST, Fault
from quizeditor.markup.tex.nodes import Row
from quizeditor.markup.tex.parsing import end_of_command

_EXACT = re.compile(r"\$\$(.+)\$\$|\$(.+)\$|\\\((.+)\\\)|\\\[(.+)\\\]", re.S)


class Understood(NamedTuple):
    tex: str
    doubts: frozenset[Doubt] = frozenset()


class Spelling(NamedTuple):
    typed: str
    is_chemistry: bool = False


def tex_of(typed: str, *, is_chemistry: bool = False) -> str:
    """It may be faulty, and has a `PLACE` for what is missing. TeX within $ $ stays as it is."""
    return understood(typed, is_chemistry=is_chemistry).tex


def understood(typed: str, *, is_chemistry: bool = False) -> Understood:
    """The TeX, and the reasons to look at it twice."""
    typed = typed.strip()
    if exact := _EXACT.fullmatch(typed):
        return Understood(exact[exact.lastindex or 0].strip())
    if len(typed) > LONGEST or (is_chemistry and r"\ce" in typed):
        return Understood(typed)
    doubts: set[Doubt] = set()
    try:
        tex = (chemistry_tex if is_chemistry else maths_tex)(typed, doubts)
    except RecursionError:  # Far deeper than a formula may be.
        return Understood("{" * LONGEST)
    return Understood(tex, frozenset(doubts))


def spelling_of(tex: str) -> Spelling:
    """The easiest thing to type that gives the same formula again."""
    tex = re.sub(r"\s+", " ", tex.strip())
    tree = tree_of(tex)
    if isinstance(tree, Fault):
        return Spelling(tex, tex.startswith(r"\ce{"))
    is_chemistry = tex.startswith(r"\ce{") and end_of_command(tex, 0) == len(tex)
    easy = tex[len(r"\ce{") : -1] if is_chemistry else spelt(tree)
    spellings = (Spelling(each, is_chemistry) for each in (easy, tex))
    return next((each for each in spellings if _gives(each, tree)), Spelling(f"${tex}$"))


def _gives(spelling: Spelling, tree: Row) -> bool:
    again = tree_of(tex_of(spelling.typed, is_chemistry=spelling.is_chemistry))
    return not isinstance(again, Fault) and looks(again) == looks(tree)
