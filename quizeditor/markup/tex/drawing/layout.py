"""Lays out a formula's tree as boxes, with TeX's spaces between them. Each node is visited once."""

from itertools import accumulate, zip_longest
from typing import assert_never

from quizeditor.markup.tex.drawing import font, shapes
from quizeditor.markup.tex.drawing.boxes import Box, bar, beside, composed, line, raised
from quizeditor.markup.tex.drawing.font import MEASURES
from quizeditor.markup.tex.drawing.setting import Setting
from quizeditor.markup.tex.nodes import (
    MEDIUM,
    NOTHING,
    THICK,
    THIN,
    TYPED_SPACE,
    UNSEEN,
    Accent,
    Arrow,
    Decorated,
    Delimiter,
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

_AS_DRAWN = str.maketrans({"-": "−", "–": "−", "*": "∗", "·": "⋅", "'": "′", "’": "′"})
_OPERANDS_END = (Role.ORDINARY, Role.CLOSING)
_OPERATORS = (Role.FUNCTION, Role.LARGE)
# The font has these at their raised place already.
_RAISED_SIGNS = {"∘": "°", "°": "°", "′": "′", "'": "′"}
_ALIGNMENT = {"l": 0, "c": 0.5, "r": 1}


def laid_out(node: Node, setting: Setting) -> Box:
    size = setting.size
    match node:
        case Symbol():
            return _symbol(node, setting)
        case Words():
            return font.run(node.text, node.face, size)
        case Space():
            return Box(node.width * size)
        case Row():
            return _row(node, setting)
        case Delimiter():
            return _delimiter(node, 0, size)
        case Switch():
            return Box()
        case Fraction():
            over, under = (laid_out(each, setting.in_fraction()) for each in node[:2])
            return shapes.fraction(over, under, setting, has_bar=node.has_bar)
        case Root():
            degree = _script(node.degree, setting.in_script())
            return shapes.root(laid_out(node.inside, setting), degree, setting)
        case Scripts():
            return _scripts(node, setting)
        case Accent():
            return shapes.accent(
                laid_out(node.base, setting), node.sign, size, is_wide=node.is_wide
            )
        case Arrow():
            lower, upper = _script(node.lower, setting), _script(node.upper, setting)
            return shapes.arrow(node.sign, lower, upper, size)
        case Decorated():
            return shapes.decorated(laid_out(node.inside, setting), node.effect, size)
        case Table():
            return _table(node, setting.switched_to(node.style))
        case _:
            assert_never(node)


def _symbol(node: Symbol, setting: Setting) -> Box:
    if node.role is Role.LARGE:
        return font.large(node.text, setting.size, is_display=setting.is_display)
    return font.run(node.text.translate(_AS_DRAWN), node.face, setting.size)


def _delimiter(node: Delimiter, reach: float, size: float) -> Box:
    """`reach` is how far its row goes from the axis, upwards or downwards."""
    if not node.text:
        return Box(60 * size)
    return font.tall(node.text, node.height * size or max(2 * reach * 0.92, 900 * size), size)


def _row(row: Row, setting: Setting) -> Box:
    boxes: list[Box] = []
    growing: dict[int, Delimiter] = {}
    size, before = setting.size, None
    for node, role in zip(row.items, _roles(row), strict=True):
        if isinstance(node, Switch):
            setting = setting.switched_to(node.style)
        elif role is None:
            boxes += [] if node in (TYPED_SPACE, UNSEEN) else [laid_out(node, setting)]
        else:
            if before and (space := _space(before, role, setting)):
                boxes.append(Box(space * setting.size))
            if isinstance(node, Delimiter) and not node.height:
                growing[len(boxes)] = node
            boxes.append(Box() if len(boxes) in growing else laid_out(node, setting))
            before = role
    if growing:
        axis = MEASURES.axisHeight * size
        reach = max(max(each.ascent - axis, each.descent + axis) for each in boxes)
        for at, delimiter in growing.items():
            boxes[at] = _delimiter(delimiter, reach, size)
    return beside(boxes)


def _roles(row: Row) -> list[Role | None]:
    """None for what is no atom. A sign without an operand on each side is ordinary: −3."""
    roles = [None if isinstance(each, Space | Switch) else role_of(each) for each in row.items]
    atoms = [at for at, role in enumerate(roles) if role]
    before = None
    for at, following in zip_longest(atoms, atoms[1:]):
        after = Role.CLOSING if following is None else roles[following]
        is_last = after in (Role.RELATION, Role.CLOSING, Role.PUNCTUATION)
        if roles[at] is Role.BINARY and (before not in _OPERANDS_END or is_last):
            roles[at] = Role.ORDINARY
        before = roles[at]
    return roles


def _space(left: Role, right: Role, setting: Setting) -> float:
    if left is Role.OPENING or right in (Role.CLOSING, Role.PUNCTUATION):
        return 0
    if Role.RELATION in (left, right):
        space = 0 if left is right else THICK
    elif Role.BINARY in (left, right):
        space = MEDIUM
    elif left is Role.PUNCTUATION:
        space = THICK  # wider than TeX's, so that a list is not taken for a decimal number
    else:
        is_call = left is Role.FUNCTION and right is Role.OPENING
        return THIN if (left in _OPERATORS or right in _OPERATORS) and not is_call else 0
    return space / 4 if setting.style is Style.SCRIPT else space


def _script(node: Node | None, setting: Setting) -> Box | None:
    return None if node is None else laid_out(node, setting.in_script())


def _scripts(node: Scripts, setting: Setting) -> Box:
    base, size = laid_out(node.base, setting), setting.size
    sign = unwrapped(node.upper or NOTHING)
    if isinstance(sign, Symbol) and sign.text in _RAISED_SIGNS and node.limits is Limits.BESIDE:
        base = beside([base, font.character(_RAISED_SIGNS[sign.text], Face.UPRIGHT, size)])
        node = node._replace(upper=None)
    lower, upper = _script(node.lower, setting), _script(node.upper, setting)
    if not (lower or upper):
        return base
    if node.limits is Limits.BESIDE or (
        node.limits is Limits.IN_DISPLAY and not setting.is_display
    ):
        return shapes.scripts(base, lower, upper, size, is_prefix=node.base == NOTHING)
    return shapes.limits(base, lower, upper, 110 * size)


def _table(table: Table, setting: Setting) -> Box:
    size, count = setting.size, max(map(len, table.rows))
    gaps = [table.gaps[column % len(table.gaps)] * size for column in range(count - 1)]
    rows = [
        [laid_out(_continued(cell, gaps, column), setting) for column, cell in enumerate(row)]
        for row in table.rows
    ]
    widths = [max(row[at].width for row in rows if at < len(row)) for at in range(count)]
    margin = (400 if table.column_lines or table.row_lines else 120) * size
    lefts = list(accumulate(map(sum, zip(widths, [*gaps, margin], strict=True)), initial=margin))
    padding = (170 if setting.is_display or table.row_lines else 110) * size
    inner, edges = [], [0.0]
    for row in rows:
        y = edges[-1] - padding - max(750 * size, *(cell.ascent for cell in row))
        for column, cell in enumerate(row):
            share = _ALIGNMENT[table.align[column % len(table.align)]]
            inner.append((lefts[column] + (widths[column] - cell.width) * share, y, cell))
        edges.append(y - padding - max(220 * size, *(cell.descent for cell in row)))
    width, rule = lefts[-1], shapes.RULE * size * 0.8
    inner += [(0, 0, bar(width, edges[at], rule)) for at in sorted(table.row_lines)]
    borders = [
        rule / 2,
        *(x - gap / 2 for x, gap in zip(lefts[1:], gaps, strict=False)),
        width - rule / 2,
    ]
    for x in sorted({borders[min(at, count)] for at in table.column_lines}):
        inner.append((0, 0, line((x, edges[-1]), (x, 0), rule)))
    box = composed(width, *inner)._replace(ascent=-padding, descent=-edges[-1] - padding)
    if table.row_lines or table.column_lines:
        box = box._replace(ascent=0, descent=-edges[-1])
    return raised(box, MEASURES.axisHeight * size - edges[-1] / 2)


def _continued(cell: Row, gaps: list[float], column: int) -> Row:
    """Where a cell goes on from its neighbour, a sign at that end keeps its space."""
    before = (NOTHING,) if column and not gaps[column - 1] else ()
    after = (NOTHING,) if column < len(gaps) and not gaps[column] else ()
    return Row((*before, *cell.items, *after))
