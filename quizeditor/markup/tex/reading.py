"""Decides whether the plain reading of a formula can stand in for its drawing."""

import re

from quizeditor.markup.tex.checking import tree_of
from quizeditor.markup.tex.faults import Fault
from quizeditor.markup.tex.nodes import (
    Accent,
    Arrow,
    Decorated,
    Effect,
    Face,
    Fraction,
    Limits,
    Node,
    Root,
    Scripts,
    Symbol,
    Table,
    children_of,
    unwrapped,
)
from quizeditor.markup.tex.one_line import one_line
from quizeditor.model.content import Formula

_MEANINGFUL_FACES = (Face.BOLD, Face.BOLD_ITALIC, Face.SCRIPT, Face.FRAKTUR)


def needs_drawing(formula: Formula) -> bool:
    """Whether plain text cannot show it well. x², H₂O and √2 it can; a stacked fraction not."""
    tree = tree_of(formula.tex)
    return not isinstance(tree, Fault) and _is_beyond_text(tree)


def _is_beyond_text(node: Node) -> bool:
    match node:
        case Fraction() | Table() | Accent():
            return True
        case Symbol():
            return node.face in _MEANINGFUL_FACES and node.text.isalpha()
        case Decorated():
            is_gap = node.effect in (Effect.BOXED, Effect.UNDERLINED) and not one_line(node.inside)
            return not is_gap and node.effect not in (Effect.HIDDEN, Effect.HEIGHT_ONLY)
        case Arrow():
            return bool(children_of(node))
        case Root():
            is_simple = isinstance(unwrapped(node.inside), Symbol)
            return not (is_simple and one_line(node)[0] in "√∛∜")
        case Scripts():
            scripts = children_of(node)[1:]
            if len(scripts) == 2 or (scripts and node.limits is not Limits.BESIDE):
                return True
            if re.search(r"[\^_]", one_line(node)):
                return True
    return any(map(_is_beyond_text, children_of(node)))
