"""Which tile of the card stands where, before the answer is shown and after."""

import math
from collections.abc import Sequence
from enum import Enum, auto
from itertools import zip_longest
from typing import NamedTuple, assert_never

from PySide6.QtCore import QSizeF

from quizeditor.model.item import Option
from quizeditor.render.look import Entry, Look, Task

# More could not be read, and would only slow down typing.
MOST_TILES = 104
_FEW_ROWS, _MOST_ROWS = 7, 13
_MOST_IN_A_BAND, _MOST_PICTURE_COLUMNS = 6, 8
_SHORT, _WORD = 40, 16


class Tone(Enum):
    PLAIN = auto()
    RIGHT = auto()
    FADED = auto()


class Tile(NamedTuple):
    label: str
    item: Option
    tone: Tone = Tone.PLAIN
    is_ticked: bool = False


Row = Sequence[Tile | None]


class Grid(NamedTuple):
    columns: int
    rows: Sequence[Row]
    # The row and column of two tiles that belong together.
    links: Sequence[tuple[tuple[int, int], tuple[int, int]]] = ()


def grid_of(look: Look, room: QSizeF, *, shows_answer: bool) -> Grid:
    """`room` is about what pictures can have."""
    tiles = [Tile(each.label, each.item) for each in look.options[:MOST_TILES]]
    longest = max((len(tile.item.text) for tile in tiles), default=0)
    match look.task:
        case Task.MATCH:
            return _pairs(look, tiles, room, shows_answer)
        case Task.ORDER:
            columns = math.ceil(len(tiles) / (_FEW_ROWS if longest <= _SHORT else _MOST_ROWS))
            if shows_answer:
                places = enumerate(filter(None, look.solution[:MOST_TILES]), 1)
                tiles = [
                    Tile(f"{at}.\xa0{each.label}", each.item, Tone.RIGHT) for at, each in places
                ]
        case Task.TICK | Task.FILL | Task.WRITE | Task.POINT:
            is_bank = look.task is not Task.TICK
            columns = 2 if longest <= _SHORT or len(tiles) > 6 else 1
            if is_bank and longest <= _WORD:
                columns = math.ceil(len(tiles) / max(1, math.ceil(len(tiles) / 4)))
            if shows_answer:
                tiles = [_judged(each, not is_bank) for each in look.options[:MOST_TILES]]
        case _:
            assert_never(look.task)
    if any(tile.item.image for tile in tiles):
        columns = _picture_columns(len(tiles), room)
    columns = max(1, columns, math.ceil(len(tiles) / _MOST_ROWS))
    return Grid(columns, _rows(tiles, columns))


def _judged(entry: Entry, has_tick: bool) -> Tile:
    tone = Tone.RIGHT if entry.is_right else Tone.FADED
    return Tile(entry.label, entry.item, tone, has_tick and entry.is_right)


def _pairs(look: Look, options: list[Tile], room: QSizeF, shows_answer: bool) -> Grid:
    """Texts stand in two columns. Pictures need height, so there the two sides are rows."""
    targets = [Tile(each.label, each.item) for each in look.targets[:MOST_TILES]]
    solved: list[Tile | None] = []
    if shows_answer:
        right = look.solution[:MOST_TILES]
        solved = [each and Tile(each.label, each.item, Tone.RIGHT) for each in right]
        used = {each.label for each in filter(None, right)}
        options = [tile._replace(tone=Tone.FADED) for tile in options if tile.label not in used]
    linked = [at for at, tile in enumerate(solved) if tile]
    if not any(tile.item.image for tile in (*targets, *options, *filter(None, solved))):
        return _two_sides(targets, [*solved, *options], linked)
    columns = max(len(look.targets), len(look.options))
    if columns > _MOST_IN_A_BAND:
        columns = _picture_columns(columns, QSizeF(2 * room.width(), room.height()))
    if not shows_answer:
        return Grid(columns, [*_rows(targets, columns), *_rows(options, columns)])
    # Those that belong to nothing follow the others, with no tile above them.
    bands = zip_longest(_rows(targets, columns), _rows([*solved, *options], columns), fillvalue=())
    places = (divmod(at, columns) for at in linked)
    links = [((2 * band, column), (2 * band + 1, column)) for band, column in places]
    return Grid(columns, [row for band in bands for row in band if row], links)


def _two_sides(left: Row, right: Row, linked: Sequence[int]) -> Grid:
    """Many short ones go in four columns: two for each side, or two pairs to a row once solved."""
    sides = list(zip_longest(left, right))
    longest = max((len(tile.item.text) for tile in (*left, *right) if tile), default=0)
    if len(sides) <= _FEW_ROWS or longest > _SHORT:
        return Grid(2, sides, [((at, 0), (at, 1)) for at in linked])
    half = math.ceil(len(sides) / 2)
    halves = zip_longest(sides[:half], sides[half:], fillvalue=(None, None))
    rows = [(a, b, c, d) if linked else (a, c, b, d) for (a, b), (c, d) in halves]
    places = (divmod(at, half) for at in linked)
    return Grid(4, rows, [((row, 2 * side), (row, 2 * side + 1)) for side, row in places])


def _picture_columns(count: int, room: QSizeF) -> int:
    """As many as make the pictures largest, with the rows about equally full."""

    def side(columns: int) -> float:
        return min(room.width() / columns, room.height() / math.ceil(count / columns))

    best = max(range(1, min(count, _MOST_PICTURE_COLUMNS) + 1), key=side)
    return math.ceil(count / math.ceil(count / best))


def _rows(tiles: Row, columns: int) -> list[Row]:
    return [tiles[start : start + columns] for start in range(0, len(tiles), columns)]
