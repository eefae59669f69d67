"""Writes a formula's tree on one line, with the brackets that keep its value."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple, assert_never

from quizeditor.markup.tex.nodes import (
    NOTHING,
    OVERBRACE,
    UNDERBRACE,
    Accent,
    Arrow,
    Decorated,
    Delimiter,
    Effect,
    Face,
    Fraction,
    Limits,
    Node,
    Role,
    Root,
    Row,
    Scripts,
    Space,
    Style,
    Switch,
    Symbol,
    Table,
    Words,
    role_of,
    unwrapped,
)
from quizeditor.model.content import GAP, shifted

_ONE_TERM = re.compile(r"[-−]?√?(?:[0-9][0-9.,]*|[^\W\d⁰¹²³⁴-⁹₀-₉]|\([^()]*\)|[□∞?])[⁰¹²³⁴-⁹₀-₉]*")
_WHOLE_FRACTION = re.compile(r"[0-9]+/[0-9]+")
_MARKABLE = re.compile("[^ ][\u0300-\u036f\u20d0-\u20ff]*")
_OPERATORS = (Role.BINARY, Role.RELATION, Role.PUNCTUATION)
_DIVIDING = ("/", ":", "÷")
_ROOTS = {"": "√", "2": "√", "3": "∛", "4": "∜"}
_UNSHIFTED = {"∘": "°", "°": "°", "′": "′", "′′": "″", "'": "'"}
# Text fonts are likelier to have these.
_USUAL_FORMS = {"⋯": "…", "∗": "*", "ϕ": "φ", "ϵ": "ε"}
_COMBINING = {
    Effect.OVERLINED: "\u0305",
    Effect.UNDERLINED: "\u0332",
    Effect.STRUCK_UP: "\u0338",
    Effect.STRUCK_DOWN: "\u0338",
}


class _Shape(Enum):
    """How a part would run into its neighbours."""

    CLOSED = auto()
    UPRIGHT = auto()  # a word or a unit
    QUOTIENT = auto()
    MIXED = auto()  # 2 1/2
    ROOT = auto()
    POWER = auto()  # whose exponent follows a ^ or a _ without brackets


class _Part(NamedTuple):
    text: str
    role: Role = Role.ORDINARY
    shape: _Shape = _Shape.CLOSED
    is_spaced: bool = False  # from the part before it


_EDGE = _Part("", Role.PUNCTUATION)


def one_line(node: Node) -> str:
    if isinstance(node, Row) and len(node.items) == 1 and isinstance(node.items[0], Symbol):
        node = node.items[0]
    if isinstance(node, Symbol):
        return _symbol(node).text
    return _joined(_visible(_parts(node)))


def _joined(parts: Sequence[_Part]) -> str:
    line, before = "", _EDGE
    for part, after in zip(parts, [*parts[1:], _EDGE], strict=False):
        text = part.text if part.shape is _Shape.CLOSED else _guarded(before, part, after)
        line += f" {text}" if part.is_spaced or _runs_into(line, before, text, part) else text
        before = part
    return " ".join(line.split())


def _visible(parts: Iterator[_Part]) -> list[_Part]:
    """With spaces turned into `is_spaced`, and each mixed number as one part."""
    visible: list[_Part] = []
    is_spaced = False
    for part in parts:
        if not part.text.strip():
            is_spaced |= bool(part.text)
            continue
        is_spaced = is_spaced and not (visible and _is_tight_sign(visible[-1]))
        if part.shape is _Shape.QUOTIENT and visible and _is_mixed(visible[-1].text, part.text):
            whole = visible.pop()
            visible.append(whole._replace(text=f"{whole.text} {part.text}", shape=_Shape.MIXED))
        else:
            visible.append(_Part(part.text, part.role, part.shape, True) if is_spaced else part)
        is_spaced = False
    return visible


def _is_tight_sign(part: _Part) -> bool:
    """In 6\\times 6, the space only ends the command's name."""
    is_sign = part.role in (Role.BINARY, Role.RELATION) and len(part.text) == 1
    return is_sign and not part.is_spaced and not part.text.isascii()


def _is_mixed(whole: str, fraction: str) -> bool:
    return whole.isdecimal() and bool(_WHOLE_FRACTION.fullmatch(fraction))


def _guarded(before: _Part, part: _Part, after: _Part) -> str:
    is_followed = _starts_operand(after) or after.text[:1] == "!"
    match part.shape:
        case _Shape.QUOTIENT | _Shape.MIXED:
            is_signed_factor = part.text[0] in "-−" and _ends_operand(before)
            is_argument = before.role is Role.FUNCTION or before.text.endswith(_DIVIDING)
            is_open = (is_followed and not _is_unit(after)) or is_signed_factor or is_argument
        case _Shape.ROOT:
            is_apart = _is_unit(after) or after.text[:1] == "√"
            is_open = is_followed and not is_apart and not part.text.endswith(")")
            is_open |= part.text[0] not in "√∛∜" and _ends_operand(before)
        case _Shape.POWER if is_followed and not after.is_spaced and after.text[0].isalnum():
            return f"{part.text[:-1]}({part.text[-1]})"
        case _:
            is_open = False
    return f"({part.text})" if is_open else part.text


def _is_unit(part: _Part) -> bool:
    return part.shape is _Shape.UPRIGHT and (part.is_spaced or part.text[0] == " ")


def _starts_operand(part: _Part) -> bool:
    if part.role in _OPERATORS or part.role is Role.CLOSING:
        return False
    return part.text.lstrip()[0] not in "./|%…"


def _ends_operand(part: _Part) -> bool:
    return part.role in (Role.ORDINARY, Role.CLOSING) and part.text[-1] not in "/| "


def _runs_into(line: str, before: _Part, text: str, part: _Part) -> bool:
    """Whether it needs a space that was not typed."""
    if not line:
        return False
    if part.shape is _Shape.QUOTIENT and text == part.text:
        return line[-1].isalnum()
    if before.role is Role.FUNCTION and before.text.isalpha():
        return text[0].isalpha() or text[0] in "√∛∜"
    return False


def _parts(node: Node) -> Iterator[_Part]:
    match node:
        case Symbol():
            yield _symbol(node)
        case Space():
            yield _Part(node.text)
        case Row():
            yield from _row(node)
        case Scripts():
            yield from _scripts(node)
        case Fraction(over, under, has_bar=True):
            text = f"{_term(one_line(over))}/{_term(one_line(under))}"
            yield _Part(text, shape=_Shape.QUOTIENT)
        case Fraction():
            yield _Part(f"[{one_line(node.over)}; {one_line(node.under)}]")
        case Words():
            yield _Part(node.text, shape=_Shape.UPRIGHT)
        case Delimiter():
            yield _Part(node.text, node.role)
        case Root():
            yield _root(node)
        case Accent() if node.sign in (OVERBRACE, UNDERBRACE):
            yield from _parts(node.base)
        case Accent():
            yield _Part(_marked(one_line(node.base), node.sign))
        case Decorated():
            yield _decorated(node)
        case Arrow():
            yield _Part(node.sign + _remarks(node.upper, node.lower), Role.RELATION)
        case Table():
            is_list = node.style is Style.DISPLAY or 0 in node.gaps
            yield _Part(_table(node) if is_list else f"[{_table(node)}]")
        case Switch():
            pass
        case _:
            assert_never(node)


@lru_cache(maxsize=1000)
def _symbol(node: Symbol) -> _Part:
    if node.face is Face.DOUBLE:
        from html.entities import html5

        return _Part(html5.get(f"{node.text}opf;", node.text))
    is_unit = node.face is Face.UPRIGHT and node.role is Role.ORDINARY and node.text.isalpha()
    text = _USUAL_FORMS.get(node.text, node.text)
    return _Part(text, node.role, _Shape.UPRIGHT if is_unit else _Shape.CLOSED)


def _row(row: Row) -> Iterator[_Part]:
    left, right = row.items[:1], row.items[-1:]
    if row.role is not Role.ORDINARY:
        text = one_line(Row(row.items))
        yield _Part(f" {text} " if row.role is Role.BINARY else text, row.role)
        return
    if len(row.items) > 2 and isinstance(left[0], Delimiter) and isinstance(right[0], Delimiter):
        opening, closing = left[0].text, right[0].text
        inside = unwrapped(Row(row.items[1:-1]))
        if isinstance(inside, Fraction) and not inside.has_bar and opening + closing == "()":
            yield _Part(f"C({one_line(inside.over)}, {one_line(inside.under)})")
            return
        if isinstance(inside, Table) and (opening or closing):
            # A system has one brace, but on one line its end must be seen too.
            yield _Part(f"{opening or '{'}{_table(inside)}{closing or '}'}")
            return
    for item in row.items:
        if isinstance(item, Symbol):
            yield _symbol(item)
        else:
            yield from _parts(item)


def _term(text: str) -> str:
    return text if _ONE_TERM.fullmatch(text) else f"({text})"


def _root(node: Root) -> _Part:
    degree, inside = one_line(node.degree or NOTHING), one_line(node.inside)
    if degree in _ROOTS or degree.isdecimal() or degree == "n":
        sign = _ROOTS.get(degree) or f"{shifted(degree, is_raised=True)}√"
        return _Part(sign + _term(inside), shape=_Shape.ROOT)
    return _Part(f"(({inside})^(1/{_term(degree)}))")


def _scripts(node: Scripts) -> Iterator[_Part]:
    base = _visible(_parts(node.base))
    if node.limits is Limits.LABELS:
        is_one = len(base) == 1 and base[0].shape not in (_Shape.QUOTIENT, _Shape.MIXED)
        text = _joined(base) if is_one else f"({_joined(base)})"
        yield _Part(text + _remarks(node.upper, node.lower), role_of(node.base))
        return
    last = base.pop() if base else _Part("")
    scripts = [("_", node.lower), ("^", node.upper)][:: -1 if node.is_upper_first else 1]
    written = [_script(each, sign, last) for sign, each in scripts if each is not None]
    if not (written := [each for each in written if each]):
        yield from (*base, last)
        return
    text = last.text
    is_raised_twice = node.upper is not None and _ends_raised(node.base)
    if last.shape in (_Shape.QUOTIENT, _Shape.MIXED, _Shape.ROOT) or is_raised_twice:
        text = f"({text})"
    elif last.shape is _Shape.POWER:
        text = f"{text[:-1]}({text[-1]})"
    if len(written) == 2 and written[0][0] == "^" and _is_bare(written[0]):
        written[0] = f"^({written[0][1]})"
    shape = _Shape.POWER if _is_bare(written[-1]) else _Shape.CLOSED
    if last.shape is _Shape.UPRIGHT and shape is _Shape.CLOSED:
        shape = _Shape.UPRIGHT
    yield from base
    yield last._replace(text=text + "".join(written), shape=shape)


def _is_bare(script: str) -> bool:
    return len(script) == 2 and script[0] in "^_"


def _ends_raised(node: Node) -> bool:
    while isinstance(node := unwrapped(node), Row) and node.items:
        node = node.items[-1]
    return isinstance(node, Scripts) and node.upper is not None


def _script(node: Node, sign: str, base: _Part) -> str:
    text = one_line(node)
    if sign == "^" and text in _UNSHIFTED:
        return _UNSHIFTED[text]
    script = shifted(text, is_raised=sign == "^")
    # 1st is an ordinal, but e to the power of st is not "est".
    is_ordinal = base.text.isdecimal() and isinstance(unwrapped(node), Words)
    return f"^({text})" if script in ("st", "nd", "rd", "th") and not is_ordinal else script


def _remarks(*nodes: Node | None) -> str:
    texts = [text for each in nodes if each is not None and (text := one_line(each))]
    return f"[{'; '.join(texts)}]" if texts else ""


def _marked(text: str, combining: str) -> str:
    """A mark gets none of its own, or nested accents would double the text each time."""
    return _MARKABLE.sub(rf"\g<0>{combining}", text)


def _decorated(node: Decorated) -> _Part:
    text = one_line(node.inside)
    if node.effect is Effect.BOXED:
        return _Part(f"[{text}]" if text else "□")
    if node.effect is Effect.UNDERLINED and not text:
        return _Part(GAP)
    if node.effect in _COMBINING:
        is_quotient = "/" in text and isinstance(unwrapped(node.inside), Fraction)
        marked = _marked(text, _COMBINING[node.effect])
        return _Part(f"({marked})" if is_quotient else marked)
    return _Part(" " if node.effect is Effect.HIDDEN else "")


def _table(table: Table) -> str:
    rows = (_cells(row, table.gaps).rstrip(",;") for row in table.rows)
    return "; ".join(filter(None, rows))


def _cells(cells: Sequence[Row], gaps: Sequence[int]) -> str:
    """Commas part the cells, except where they are the pieces of one equation."""
    line, before = "", _EDGE
    for column, cell in enumerate(cells):
        parts = _visible(_parts(cell))
        if not parts:
            continue
        is_lone_sign = len(parts) == 1 and parts[0].role is Role.BINARY
        is_continued = (
            gaps[(column - 1) % len(gaps)] == 0
            or before.role in _OPERATORS
            or parts[0].role is Role.RELATION
            or is_lone_sign
        )
        line += (" " if is_continued else ", ") + _joined(parts)
        before = parts[-1]
    return line.strip()
