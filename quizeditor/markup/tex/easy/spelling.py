"""Writes a formula's tree in the easy spelling, and tells whether two trees look alike."""

import re

from quizeditor.markup.tex.easy.names import LETTERS
from quizeditor.markup.tex.nodes import (
    NOTHING,
    TYPED_SPACE,
    Accent,
    Decorated,
    Delimiter,
    Effect,
    Face,
    Fraction,
    Node,
    Role,
    Root,
    Row,
    Scripts,
    Space,
    Symbol,
    Table,
    Words,
)
from quizeditor.markup.tex.symbols import named

_SIGNS = {"·": "*", "≤": "<=", "≥": ">=", "±": "+-", "→": "->", "⇒": "=>", "…": "..."} | {
    symbol.text: name
    for name, tex in reversed(LETTERS.items())
    if (symbol := named(tex[1:], Face.MATH)) and tex != r"\infty"
}
_ACCENTS = {"\u20d7": "vec", "\u0302": "hat"}
_TIGHT_SIGN = re.compile(r"[^ <>+-](?:[*≠≈×∠]|[<>]=|\+-|->)\Z")
_ONE_OPERAND = re.compile(r"-?(?:[0-9]+(?:[.,][0-9]+)?|[^\W\d]|pi)")
_ONE_FACTOR = re.compile(r"(?:[0-9]+(?:[.,][0-9]+)?|[^\W\d]|pi)(?:[\^_]\w)?|[a-z]{3,}\([^()]*\)")


def spelt(node: Node) -> str:
    """A guess, which leaves out what has no easy spelling. Check it with `looks`."""
    match node:
        case Symbol():
            return _SIGNS.get(node.text, node.text)
        case Delimiter() | Space():
            return node.text
        case Words():
            return re.sub(r"\S(?:.*\S)?", r'"\g<0>"', node.text)
        case Row((Delimiter(text=opening), Table() as table, Delimiter())):
            rows = "; ".join(", ".join(map(spelt, row)) for row in table.rows)
            return f"{{{rows}}}" if opening == "{" else f"matrix({rows})"
        case Row((Delimiter(), Fraction(over, under, has_bar=False), Delimiter())):
            return f"binom({spelt(over)}; {spelt(under)})"
        case Row():
            return _row(node)
        case Fraction():
            return "/".join(_enclosed(each, _ONE_FACTOR) for each in (node.over, node.under))
        case Root(inside, degree) if degree is not None:
            degree_spelt, spelling = spelt(degree), spelt(inside)
            return (
                f"cbrt({spelling})" if degree_spelt == "3" else f"root({degree_spelt}; {spelling})"
            )
        case Root():
            return f"sqrt({spelt(node.inside)})"
        case Scripts():
            return _scripts(node)
        case Accent():
            return f"{_ACCENTS.get(node.sign, '')}({spelt(node.base)})"
        case Decorated(inside, Effect.OVERLINED):
            return f"bar({spelt(inside)})"
    return ""


def _row(row: Row) -> str:
    line, is_apart = "", False
    for item in row.items:
        if item is TYPED_SPACE and _TIGHT_SIGN.search(line):
            continue  # It only ended the name of the sign's command.
        text = spelt(item)
        is_name = bool(re.match("[a-zA-Z]{2}", text))
        is_fraction = isinstance(item, Fraction)
        starts, ends = re.match(r'[\w("]', text), re.search(r"[\w)]\Z", line)
        is_glued = (is_name and line[-1:].isalpha()) or is_fraction or is_apart
        is_call = text[:1] == "(" and not is_fraction and "/" not in line
        line += f" {text}" if starts and ends and is_glued and not is_call else text
        is_apart = is_fraction or isinstance(item, Scripts) or (is_name and text[-1].isalpha())
    return " ".join(line.split())


def _enclosed(node: Node, bare: re.Pattern[str]) -> str:
    return text if bare.fullmatch(text := spelt(node)) else f"({text})"


def _scripts(node: Scripts) -> str:
    scripts = (("_", node.lower), ("^", node.upper))[:: -1 if node.is_upper_first else 1]
    written = (sign + _enclosed(each, _ONE_OPERAND) for sign, each in scripts if each is not None)
    return spelt(node.base) + "".join(written).replace("^(∘)", "°")


def looks(node: Node | None) -> list[object]:
    """Equal for trees that differ only in typed spaces, needless braces or growing brackets."""
    match node:
        case None:
            return []
        case Row(items, Role.ORDINARY):
            return [look for each in items if each is not TYPED_SPACE for look in looks(each)]
        case Symbol(text, _role, face) if face not in (Face.MATH, Face.UPRIGHT) or text.isalpha():
            return [node]
        case Symbol(text) | Delimiter(text, height=0):
            return [text.replace("−", "-")]
        case Scripts(base, lower, upper, limits):
            return [*looks(base), ("scripts", base == NOTHING, looks(lower), looks(upper), limits)]
        case Table():
            return [([[looks(cell) for cell in row] for row in node.rows], *node[1:])]
        case Row():
            return [(node.role, looks(Row(node.items)))]
    return [(type(node), *(looks(each) if isinstance(each, Node) else each for each in node))]
