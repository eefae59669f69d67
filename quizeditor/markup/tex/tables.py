"""Parses what has rows and columns: matrices, systems of equations, and plain line breaks."""

import re
from typing import NamedTuple

from quizeditor.markup.tex.cursor import Cursor
from quizeditor.markup.tex.faults import Cause, TexError
from quizeditor.markup.tex.nodes import EM, Face, Node, Row, Space, Style, Table, fenced

_BREAKS = ("\\\\", "\\cr", "\\newline")
_BREAK_HEIGHT = re.compile(r"\*?(?:\[\s*-?[0-9.]+\s*[a-z]{2}\s*\])?")
_POSITION = re.compile(r"\s*\[[tcb]\]")
_STARRED_ALIGN = re.compile(r"\s*\[([lcr])\]")
_COLUMNS = re.compile(r"\s*\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}")
_REPEATED = re.compile(r"\*\s*\{(\d{1,2})\}\s*(?:\{([^{}]*)\}|([lcr]))")
_IGNORED = re.compile(r"@\{(?:\\[,;:! ]|\\q?quad|\s)*\}|(?<=p)\{[^{}]*\}|\s")


class Environment(NamedTuple):
    align: str  # "" if its first argument says
    gaps: tuple[int, ...] = (EM,)
    style: Style = Style.TEXT
    brackets: tuple[str, str] | None = None


_ALIGNED = Environment("rl", (0, 2 * EM), Style.DISPLAY)
_GATHERED = Environment("c", style=Style.DISPLAY)
ENVIRONMENTS = {
    **dict.fromkeys(("align", "aligned", "alignat", "alignedat", "flalign", "split"), _ALIGNED),
    **dict.fromkeys(("gather", "gathered", "multline", "equation", "displaymath"), _GATHERED),
    "eqnarray": Environment("rcl", (0, 0, 2 * EM), Style.DISPLAY),
    "array": Environment(""),
    "subarray": Environment("", style=Style.SCRIPT),
    "matrix": Environment("c"),
    "smallmatrix": Environment("c", (EM // 2,), Style.SCRIPT),
    "pmatrix": Environment("c", brackets=("(", ")")),
    "bmatrix": Environment("c", brackets=("[", "]")),
    "Bmatrix": Environment("c", brackets=("{", "}")),
    "vmatrix": Environment("c", brackets=("|", "|")),
    "Vmatrix": Environment("c", brackets=("‖", "‖")),
    "cases": Environment("l", brackets=("{", "")),
    "dcases": Environment("l", style=Style.DISPLAY, brackets=("{", "")),
    "rcases": Environment("l", brackets=("", "}")),
}


def environment(cursor: Cursor, face: Face) -> Node:
    """Reads on from \\begin."""
    start = cursor.command[1]
    name = cursor.name()
    opening, closing = f"\\begin{{{name}}}", f"\\end{{{name}}}"
    if not (kind := ENVIRONMENTS.get(name.removesuffix("*"))):
        raise TexError(Cause.UNKNOWN, start, opening)
    cursor.match(_POSITION)
    lines: frozenset[int] = frozenset()
    if not kind.align:
        align, lines = _columns(cursor)
        kind = kind._replace(align=align)
    elif name.startswith(("alignat", "alignedat")):
        cursor.name()
        kind = kind._replace(gaps=(0,))
    elif name.endswith("matrix*") and (given := cursor.match(_STARRED_ALIGN)):
        kind = kind._replace(align=given[1])
    table = _table(cursor, face, kind)._replace(column_lines=lines)
    if not cursor.accept("\\end") or cursor.name() != name:
        raise TexError(Cause.UNCLOSED, start, opening, closing)
    return _bracketed(table, kind)


def braced_table(cursor: Cursor, face: Face, name: str) -> Node:
    """Plain TeX's way to write that environment: \\pmatrix{1 & 2}."""
    if not cursor.accept("{"):
        raise cursor.incomplete()
    start = cursor.at - 1
    table = _table(cursor, face, ENVIRONMENTS[name])
    cursor.close("}", "{", start)
    return _bracketed(table, ENVIRONMENTS[name])


def lines(cursor: Cursor, face: Face) -> Row:
    """One row, or several if there are line breaks: then & aligns them, as in an environment."""
    first = cursor.row(face)
    token, start = cursor.peek(), cursor.at
    if token != "&" and token not in _BREAKS:
        return first
    table = _table(cursor, face, _ALIGNED._replace(style=Style.TEXT), first)
    if all(len(row) == 1 for row in table.rows):
        return table.rows[0][0] if len(table.rows) == 1 else Row((table._replace(align="l"),))
    if len(table.rows) == 1:
        raise TexError(Cause.AMPERSAND, cursor.tex.index("&", start), "&", "\\&")
    return Row((table,))


def _bracketed(table: Table, kind: Environment) -> Node:
    if kind.brackets:
        return fenced(kind.brackets[0], table, kind.brackets[1])
    return table.rows[0][0] if kind is _GATHERED and list(map(len, table.rows)) == [1] else table


def _columns(cursor: Cursor) -> tuple[str, frozenset[int]]:
    """Their alignments, and the lines between them."""
    if not (found := cursor.match(_COLUMNS)):
        raise cursor.incomplete()
    letters = _REPEATED.sub(lambda each: int(each[1]) * (each[2] or each[3] or ""), found[1])
    align, places = "", set()
    for letter in _IGNORED.sub("", letters):
        if letter in "|:":
            places.add(len(align))
        elif letter in "lcrp":
            align += letter.replace("p", "l")
        else:
            raise cursor.incomplete()
    return align or "c", frozenset(places)


def _table(cursor: Cursor, face: Face, kind: Environment, first: Row | None = None) -> Table:
    rows: list[tuple[Row, ...]] = []
    row_lines = set()
    while True:
        while first is None and cursor.accept("\\hline", "\\hdashline"):
            row_lines.add(len(rows))
        cells = [cursor.row(face) if first is None else first]
        first = None
        while cursor.accept("&"):
            cells.append(cursor.row(face))
        rows.append(tuple(cells))
        if not cursor.accept(*_BREAKS):
            break
        cursor.match(_BREAK_HEIGHT)
    while len(rows) > 1 and all(
        isinstance(each, Space) for cell in rows[-1] for each in cell.items
    ):
        rows.pop()
    row_lines = {min(each, len(rows)) for each in row_lines}
    return Table(tuple(rows), kind.align, kind.gaps, kind.style, row_lines=frozenset(row_lines))
