"""Parses the argument of \\ce, in the notation of mhchem: 2H2 + O2 -> 2H2O."""

import re

from quizeditor.markup.tex.cursor import Cursor
from quizeditor.markup.tex.nodes import (
    NOTHING,
    THIN,
    TYPED_SPACE,
    Arrow,
    Face,
    Fraction,
    Node,
    Role,
    Row,
    Scripts,
    Space,
    Symbol,
    Words,
    role_of,
)
from quizeditor.markup.tex.symbols import TO_BASELINE
from quizeditor.markup.tex.words import words

_ARROWS = {
    **dict.fromkeys(("<=>>", "<<=>", "<=>", "⇌"), "⇌"),
    **dict.fromkeys(("<-->", "⇄"), "⇄"),
    **dict.fromkeys(("<->", "↔"), "↔"),
    **dict.fromkeys(("-->", "->", "→", "⟶"), "→"),
    **dict.fromkeys(("<-", "←"), "←"),
}
_ARROW = re.compile("|".join(_ARROWS))
_END = r"(?=[\s}\]]|$)"
_SPACES = re.compile(r"\s+")
_ESCAPING = re.compile(rf"(?:([v^])|\(([v^])\)){_END}")
_AMOUNT = re.compile(r"([0-9]+)/([0-9]+)|[0-9]+(?:[.,][0-9]+)?")
_COUNT = re.compile(r"[0-9]+|[₀-₉]+")
_LETTERS = re.compile(r"[A-Za-z]+")
# A sign is a charge where no further substance follows it directly.
_CHARGE = re.compile(
    r"(?:\++|[-−]+)(?=[\s})\],;]|$|\((?:aq|s|l|g)\)|->|<[-=]|\+[A-Z0-9])|[⁰¹²³⁴-⁹⁺⁻]+"
)
_UPPER = re.compile(r"\^(?:\{([-+−.0-9A-Za-z ]*)\}|([0-9]*[-+−](?!>)|[0-9]+|[IVX]+|[a-z]))")
_LOWER = re.compile(r"_(?:\{([-+−.,()0-9A-Za-z ]*)\}|(-?[0-9]+|[a-z]))")
_BONDS = {"-": "-", "=": "=", "#": "≡"}
_DOTS = "*.·•"


def chemistry(cursor: Cursor, _face: Face) -> Row:
    if not cursor.accept("{"):
        raise cursor.incomplete()
    return _enclosed(cursor, "{", "}")


def _enclosed(cursor: Cursor, opening: str, closing: str) -> Row:
    start = cursor.at - 1
    items: list[Node] = []
    is_attached = False  # whether a substance stands directly before
    brackets = 0
    cursor.descend()
    while (token := cursor.peek()) not in ("", "}") and (token != closing or brackets):
        brackets += (token == "[") - (token == "]")
        is_attached = _add(cursor, items, is_attached=is_attached)
        if is_attached:
            items[-1] = _with_scripts(cursor, items[-1])
    cursor.ascend()
    cursor.close(closing, opening, start)
    return Row(tuple(items))


def _with_scripts(cursor: Cursor, node: Node) -> Node:
    if found := cursor.match(_COUNT) or cursor.match(_LOWER):
        node = Scripts(node, lower=_script(found))
    # A charge stands after the count, not above it.
    if found := cursor.match(_CHARGE) or cursor.match(_UPPER):
        node = Scripts(node, upper=_script(found))
        if found := cursor.match(_LOWER):
            node = node._replace(lower=_script(found))
    return node


def _script(found: re.Match[str]) -> Symbol:
    return Symbol(found[found.lastindex or 0].translate(TO_BASELINE))


def _add(cursor: Cursor, items: list[Node], *, is_attached: bool) -> bool:
    """Adds what comes next, and says whether that can take a count or a charge."""
    token, start = cursor.peek(), cursor.at
    if cursor.match(_SPACES):
        last = next((each for each in reversed(items) if each is not TYPED_SPACE), None)
        is_between_words = last and role_of(last) not in (Role.BINARY, Role.RELATION)
        is_operator_next = cursor.peek() in ("+", "-", "=", "<", "}", *_ARROWS)
        items.append(
            Space(THIN * 1.5) if is_between_words and not is_operator_next else TYPED_SPACE
        )
    elif arrow := cursor.match(_ARROW):
        items += (
            TYPED_SPACE,
            Arrow(_ARROWS[arrow[0]], _label(cursor), _label(cursor)),
            TYPED_SPACE,
        )
    elif not is_attached and (escaping := cursor.match(_ESCAPING)):
        items.append(Symbol("↓" if "v" in escaping[0] else "↑"))
    elif amount := cursor.match(_AMOUNT):
        number = Fraction(Symbol(amount[1]), Symbol(amount[2])) if amount[1] else Symbol(amount[0])
        items += (number, Space(THIN if cursor.peek().isalpha() else 0, ""))
    elif letters := cursor.match(_LETTERS):
        items.append(Words(letters[0]))
        return True
    elif token in ("^", "_"):
        items.append(_isotope(cursor))
    elif token in _BONDS and is_attached:
        cursor.accept(token)
        items.append(Symbol(_BONDS[token]))
    elif token in _DOTS and is_attached:
        cursor.accept(token)
        items.append(Symbol("·", Role.BINARY))
    elif token == "{":
        items.append(words(cursor, Face.UPRIGHT))
        return True
    elif cursor.accept("$"):
        items.append(cursor.row(Face.MATH, until="$"))
        cursor.close("$", "$", start)
        return True
    else:
        items.append(cursor.item(Face.UPRIGHT))
        return token in (")", "]") or token.isalpha()
    return False


def _label(cursor: Cursor) -> Row | None:
    if cursor.peek() != "[":
        return None
    cursor.accept("[")
    label = _enclosed(cursor, "[", "]")
    return label if label.items else None


def _isotope(cursor: Cursor) -> Scripts:
    """The numbers before an element, or a script that holds TeX."""
    scripts: dict[str, Node] = {}
    while (sign := cursor.peek()) in ("^", "_") and sign not in scripts:
        if found := cursor.match(_UPPER) or cursor.match(_LOWER):
            scripts[sign] = _script(found)
        else:
            cursor.command = (sign, cursor.at)
            cursor.accept(sign)
            scripts[sign] = cursor.argument(Face.UPRIGHT)
    return Scripts(NOTHING, scripts.get("_"), scripts.get("^"), is_upper_first=True)
