"""The game's colours, as `server/static/css/base.css` has them."""

from typing import NamedTuple

INK = "#1b2350"
MUTED = "#555e85"
NIGHT = "#1d2760"
PAPER = "#fffdf7"
WASH = "#eef1fb"
LINE = "#c5cbe4"
GOLD = "#ffc928"
RIGHT = "#14803c"
WRONG = "#c9252d"


class Tile(NamedTuple):
    piece: str  # the badge that holds its letter
    on: str  # the letter
    pale: str  # its ground
    soft: str  # its edge


TILES = {
    "red": Tile("#d9202e", "#ffffff", "#ffeaea", "#ffc4c4"),
    "blue": Tile("#1463d6", "#ffffff", "#e6f1ff", "#b3d4ff"),
    "yellow": Tile("#ffc400", "#3b2a00", "#fff7d6", "#ffe992"),
    "green": Tile("#10843e", "#ffffff", "#e3f9e9", "#b2ecc2"),
}


def tile_at(position: int) -> Tile:
    """Red, blue, yellow and green in turn, from 0."""
    return list(TILES.values())[position % len(TILES)]
