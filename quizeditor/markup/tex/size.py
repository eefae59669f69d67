"""Estimates how large a formula will be drawn, without the font."""

from quizeditor.markup.tex.nodes import (
    EM,
    Arrow,
    Delimiter,
    Fraction,
    Limits,
    Node,
    Role,
    Row,
    Scripts,
    Space,
    Switch,
    Symbol,
    Table,
    Words,
    children_of,
)

# In ems. A formula is never broken across lines, so a larger one would shrink past reading.
WIDEST, TALLEST = 100, 40
_LETTER = 0.55
_SPACED = (Role.BINARY, Role.RELATION)


def is_too_large(node: Node) -> bool:
    width, height = _extent(node)
    return width > WIDEST or height > TALLEST


def _extent(node: Node) -> tuple[float, float]:
    if isinstance(node, Symbol):
        return len(node.text) * _LETTER + (0.7 if node.role in _SPACED else 0), 1
    if isinstance(node, Space):
        return abs(node.width) / EM, 1
    if isinstance(node, Words):
        return len(node.text) * _LETTER, 1
    if isinstance(node, Row):
        width, height = 0.0, 1.0
        for each in node.items:
            wide, tall = _extent(each)
            width += wide
            height = tall if tall > height else height
        return width, height
    if isinstance(node, (Switch, Delimiter)):
        return _LETTER, 1
    if isinstance(node, Table):
        rows = [[_extent(cell) for cell in row] for row in node.rows]
        columns: dict[int, float] = {}
        for row in rows:
            for column, (width, _height) in enumerate(row):
                columns[column] = max(columns.get(column, 0), width + 1)
        return sum(columns.values()), sum(max(each[1] for each in row) + 0.4 for row in rows)
    widths, heights = zip(*(list(map(_extent, children_of(node))) or [(0, 1)]), strict=True)
    if isinstance(node, Scripts) and node.limits is Limits.BESIDE:
        return widths[0] + 0.7 * max(widths[1:], default=0), heights[0] + 0.6 * sum(heights[1:])
    if isinstance(node, (Fraction, Scripts)):
        return max(widths) + 0.3, sum(heights) + 0.2
    return sum(widths) + (2 if isinstance(node, Arrow) else 0.6), sum(heights) + 0.3
