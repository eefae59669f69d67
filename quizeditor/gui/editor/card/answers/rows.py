"""Pure edits of a list of tiles. A row is as many tiles as belong `together`: two in a match."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from quizeditor.model import Choice, Picture
from quizeditor.model.choice import NEW_CHOICE
from quizeditor.model.content import Content, is_blank, split, stripped

_ARROWS = (" → ", " -> ")
_DASHES = (" – ", " — ", " - ", " = ")


def filled(options: Sequence[Choice], together: int) -> list[int]:
    """The positions of the tiles whose row holds anything."""
    rows = (range(at, at + together) for at in range(0, len(options), together))
    return [at for row in rows if not all(options[at].is_empty for at in row) for at in row]


def moved(options: Sequence[Choice], source: int, target: int, together: int) -> list[Choice]:
    """With the row of `source` in the place of the row of `target`."""
    result = list(options)
    source, target = source - source % together, target - target % together
    row = result[source : source + together]
    del result[source : source + together]
    result[target:target] = row
    return result


def with_pictures(
    options: Sequence[Choice], position: int, pictures: Sequence[Picture], together: int
) -> list[Choice]:
    """The first goes to `position`, and the others to the tiles after it that have none."""
    result = list(options)
    for number, picture in enumerate(pictures):
        if number:
            position = _next_free(result, position, together, lambda at: not result[at].image)
        # The description stays: a new picture is most often a better one of the same thing.
        old = result[position].image or picture
        result[position] = replace(result[position], image=replace(old, src=picture.src))
    return result


def with_lines(
    options: Sequence[Choice], position: int, lines: Sequence[Sequence[Content]], together: int
) -> tuple[list[Choice], int]:
    """Fills the tiles without text from `position` on. Also gives the last one that it filled."""
    result = list(options)
    pairs = _as_pairs(lines) if together == 2 else None
    rows = pairs or [[cell] for line in lines for cell in line if not is_blank(cell)]
    width = len(rows[0])

    def is_free(at: int) -> bool:
        return all(is_blank(each.text) for each in result[at : at + width])

    position -= position % width + together
    for row in rows:
        position = _next_free(result, position, together, is_free)
        for at, text in enumerate(row, position):
            result[at] = replace(result[at], text=text)
    return result, position + width - 1


def _next_free(
    options: list[Choice], after: int, together: int, is_free: Callable[[int], bool]
) -> int:
    """On the same side of a row. Adds a row if there is none."""
    free = next(filter(is_free, range(after + together, len(options), together)), None)
    if free is None:
        free = len(options) + after % together
        options += [NEW_CHOICE] * together
    return free


def _as_pairs(lines: Sequence[Sequence[Content]]) -> list[list[Content]] | None:
    if (widest := max(map(len, lines))) > 1:
        return [[*cells, ""][:2] for cells in lines] if widest == 2 else None
    # Beside a number, a dash or an equals sign may be part of a sum.
    has_sums = any(re.search(r"(?:\d|\b\w) [–—=-] (?:[\d(]|\w\b)", cells[0]) for cells in lines)
    for sign in _ARROWS if has_sums else _ARROWS + _DASHES:
        pairs = [list(map(stripped, split(cells[0], sign))) for cells in lines]
        if all(len(pair) == 2 for pair in pairs):
            return pairs
    return None
