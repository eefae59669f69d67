"""Finds right choices that are marked only by how their cells look."""

from collections import defaultdict

from quizeditor.formats.sheets.common.grid import Sheet


def singled_out(sheet: Sheet, rows: list[int], choices: list[int]) -> dict[int, set[int]]:
    """Columns, by row. A look in few rows, or always in one column, is only decoration."""
    marked = {}
    for row in sheet.looks.keys() & rows:
        groups: dict[str, set[int]] = defaultdict(set)
        for column in sheet.rows.get(row, {}).keys() & choices:
            groups[sheet.looks[row].get(column, "")].add(column)
        if len(groups) == 2:
            rare, usual = sorted(groups, key=lambda look: (len(groups[look]), not look))
            if rare and (not usual or len(groups[rare]) < len(groups[usual])):
                marked[row] = groups[rare]
    is_varied = len(set(map(frozenset, marked.values()))) > 1
    return marked if is_varied and 2 * len(marked) > len(rows) else {}
