"""Finds what keeps a formula from being drawn. It parses, and loads no font."""

from functools import lru_cache

from quizeditor.markup.tex.faults import Cause, Fault, TexError
from quizeditor.markup.tex.nodes import (
    Arrow,
    Decorated,
    Delimiter,
    Effect,
    Fraction,
    Node,
    Root,
    Row,
    Symbol,
    Words,
    children_of,
)
from quizeditor.markup.tex.one_line import one_line
from quizeditor.markup.tex.parsing import parse
from quizeditor.markup.tex.size import is_too_large
from quizeditor.markup.tex.spelling import meant_by


def fault_in(tex: str) -> Fault | None:
    """None exactly if the formula can be drawn."""
    fault = reading_or_fault(tex)
    if not isinstance(fault, Fault):
        return None
    if fault.cause is Cause.UNKNOWN and (meant := meant_by(fault.text)):
        return fault._replace(cause=Cause.MISSPELT, mend=meant)
    return fault


# A formula is parsed for its reading as its quiz is read, and the checks then ask again.
@lru_cache(maxsize=4096)
def reading_or_fault(tex: str) -> str | Fault:
    tree = tree_of(tex)
    return tree if isinstance(tree, Fault) else one_line(tree)


def tree_of(tex: str) -> Row | Fault:
    try:
        tree = parse(tex)
    except TexError as error:
        return error.fault
    if not _is_seen(tree):
        return Fault(Cause.EMPTY)
    return Fault(Cause.TOO_LARGE) if is_too_large(tree) else tree


def _is_seen(node: Node) -> bool:
    if isinstance(node, Symbol | Words | Delimiter):
        return bool(node.text.strip())
    if isinstance(node, Decorated):
        if node.effect in (Effect.HIDDEN, Effect.HEIGHT_ONLY):
            return False
        if node.effect in (Effect.BOXED, Effect.UNDERLINED):
            return True
    if isinstance(node, Root | Arrow) or (isinstance(node, Fraction) and node.has_bar):
        return True
    return any(map(_is_seen, children_of(node)))
