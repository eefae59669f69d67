"""Which tile of the card stands where, before the answer is shown and after."""

import math
from collections.abc import Sequence
from enum import Enum, auto
from itertools import zip_longest
from typing import NamedTuple, assert_never

from PySide6.QtCore import QSizeF

from quizeditor.model.content import RichText
from quizeditor.model.item import Item, Option
from quizeditor.model.kinds.arranging import letter
from quizeditor.render.look import Entry, Look, Task

# More could not be read.
MOST_TILES = 104
_FEW_ROWS, _MOST_ROWS = 6, 13
_MOST_IN_A_BAND, _MOST_PICTURE_COLUMNS = 6, 8
_SHORT = 22


class Tone(Enum):
    PLAIN = auto()
    COLOURED = auto()  # by its position, for as long as it can be picked
    RIGHT = auto()
    FADED = auto()


class Tile(NamedTuple):
    item: Option
    tone: Tone
    position: int | None = None  # among the options, which gives its letter and its colour
    number: int | None = None  # its place in the right order, or among the left sides
    is_ticked: bool = False

    @property
    def letter(self) -> str:
        return "" if self.position is None else letter(self.position)


Row = Sequence[Tile | None]


class Grid(NamedTuple):
    columns: int
    rows: Sequence[Row]
    # The row and column of two tiles that belong together, and so are painted as one.
    links: Sequence[tuple[tuple[int, int], tuple[int, int]]] = ()
    is_narrow: bool = False
    # Each tile is as wide as its word, and a row that is full goes on below.
    is_chips: bool = False


def grid_of(look: Look, room: QSizeF, *, shows_answer: bool) -> Grid:
    """`room` is about what pictures can have."""
    options = look.options[:MOST_TILES]
    tiles = [Tile(each.item, Tone.COLOURED, at) for at, each in enumerate(options)]
    has_pictures = any(tile.item.image for tile in tiles)
    match look.task:
        case Task.MATCH:
            return _pairs(look, tiles, room, shows_answer)
        case Task.ORDER:
            if shows_answer:
                places = enumerate(filter(None, _solution(look)), 1)
                tiles = [tile._replace(number=number) for number, tile in places]
            if not has_pictures:
                return _column(tiles)
            columns = len(tiles) if len(tiles) <= 4 and room.width() > 2 * room.height() else 0
        case Task.TICK:
            tiles = [_choice(each, at, shows_answer) for at, each in enumerate(options)]
            columns = 0 if has_pictures and len(tiles) > 4 else 2
        case Task.FILL | Task.WRITE | Task.POINT:
            return Grid(1, [tiles] if tiles and not shows_answer else [], is_chips=True)
        case _:
            assert_never(look.task)
    columns = max(columns or _picture_columns(len(tiles), room), math.ceil(len(tiles) / _MOST_ROWS))
    return Grid(columns, _rows(tiles, columns))


def _choice(entry: Entry, position: int, shows_answer: bool) -> Tile:
    """A flattened quiz has choices such as "A) 3/4". One letter will do."""
    item, own = entry.item, f"{letter(position)}) "
    if item.text.startswith(own) and not isinstance(item.text, RichText):
        item = Item(item.text.removeprefix(own), item.image)
    if not shows_answer:
        return Tile(item, Tone.COLOURED, position)
    tone = Tone.RIGHT if entry.is_right else Tone.FADED
    return Tile(item, tone, position, is_ticked=entry.is_right)


def _solution(look: Look) -> list[Tile | None]:
    positions = {each.label: at for at, each in enumerate(look.options)}
    solution = look.solution[:MOST_TILES]
    return [each and Tile(each.item, Tone.RIGHT, positions[each.label]) for each in solution]


def _are_short(tiles: Row) -> bool:
    return all(len(tile.item.text) <= _SHORT for tile in tiles if tile)


def _column(tiles: Row) -> Grid:
    """Many go down one column, and then down the next."""
    is_short = _are_short(tiles)
    columns = 2 if is_short and len(tiles) > _FEW_ROWS else 1
    columns = max(columns, math.ceil(len(tiles) / _MOST_ROWS))
    height = math.ceil(len(tiles) / columns)
    rows = [tiles[row::height] for row in range(height)]
    return Grid(columns, rows, is_narrow=is_short and columns == 1)


def _pairs(look: Look, options: Row, room: QSizeF, shows_answer: bool) -> Grid:
    """Texts stand in two columns. Pictures need height, so there the two sides are rows."""
    numbered = enumerate(look.targets[:MOST_TILES], 1)
    targets = [Tile(each.item, Tone.PLAIN, number=number) for number, each in numbered]
    if shows_answer:
        options = _solution(look)
    linked = [at for at, tile in enumerate(options) if tile and shows_answer]
    if not any(tile and tile.item.image for tile in (*targets, *options)):
        return _two_sides(targets, options, linked)
    columns = max(len(targets), len(options))
    if columns > _MOST_IN_A_BAND:
        columns = _picture_columns(columns, QSizeF(2 * room.width(), room.height()))
    if not shows_answer:
        return Grid(columns, [*_rows(targets, columns), *_rows(options, columns)])
    bands = zip(_rows(targets, columns), _rows(options, columns), strict=True)
    places = (divmod(at, columns) for at in linked)
    links = [((2 * band, column), (2 * band + 1, column)) for band, column in places]
    return Grid(columns, [row for band in bands for row in band], links)


def _two_sides(left: Row, right: Row, linked: Sequence[int]) -> Grid:
    """Many short ones go in four columns: two for each side, or two pairs to a row once solved."""
    sides = list(zip_longest(left, right))
    if len(sides) <= _MOST_ROWS or not _are_short([*left, *right]):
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
