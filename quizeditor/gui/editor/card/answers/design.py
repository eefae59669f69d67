"""What tells one list of tiles from another: choices, items, pairs or accepted answers."""

from collections.abc import Callable
from dataclasses import dataclass

from quizeditor.gui.widgets.theme import TileColours, colours, mix

TICK = "✓"  # as a badge, it is drawn and not set in type


@dataclass(frozen=True)
class Design:
    """Each function is given a tile's position, from 0."""

    name: Callable[[int], str]
    hint: Callable[[int], str]
    badge: Callable[[int], str]
    colours: Callable[[int], TileColours]
    add_words: str = ""  # if empty, tiles cannot be added or moved, and an empty one counts
    usual: int = 1  # how many tiles there are at least
    columns: int = 1
    together: int = 1  # how many tiles are added, moved and removed as one
    has_ticks: bool = False
    takes_pictures: bool = False
    takes_lines: bool = True  # whether each pasted line gets a tile
    scale: float = 1.3  # of its text


def right_colours(_position: int) -> TileColours:
    now = colours()
    return TileColours(now.right, now.on_accent, mix(now.field, now.right, 0.08), now.right)


def plain_colours(_position: int) -> TileColours:
    now = colours()
    return TileColours(now.accent, now.on_accent, now.field, now.line)


def wrong_colours(_position: int) -> TileColours:
    now = colours()
    return TileColours(now.muted, now.panel, now.field, now.line)
