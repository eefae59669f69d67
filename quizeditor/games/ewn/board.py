"""The board of "EinStein würfelt nicht!". Each side counts the squares from its own corner."""

from functools import cache

from quizeditor.games.boardgame.rules import put

SIZE, STONES = 5, 6
GONE, GOAL = -1, SIZE * SIZE - 1
HOME = (0, 1, 2, 5, 6, 10)

# The squares of one side's stones. Here the stones, and the die's faces, count from 0.
Side = tuple[int, ...]
NO_STONES: Side = (GONE,) * STONES


def opposite(square: int) -> int:
    """The same square, as the other side counts."""
    return GOAL - square


@cache
def steps(square: int) -> tuple[int, ...]:
    """Where a stone can go: diagonally, across and along."""
    row, column = divmod(square, SIZE)
    ahead = ((row + 1, column + 1), (row, column + 1), (row + 1, column))
    return tuple(down * SIZE + across for down, across in ahead if max(down, across) < SIZE)


def remaining(side: Side) -> tuple[int, ...]:
    return tuple(stone for stone, square in enumerate(side) if square != GONE)


@cache
def called(stones: tuple[int, ...], face: int) -> tuple[int, ...]:
    """Of the stones that remain: the thrown one, or else the next lower and the next higher."""
    if face in stones:
        return (face,)
    lower = [stone for stone in stones if stone < face]
    return (*lower[-1:], *stones[len(lower) : len(lower) + 1])


def moved(own: Side, other: Side, stone: int, to: int) -> tuple[Side, Side]:
    """Whatever stood on that square is gone."""
    if to in own:
        own = put(own, own.index(to), GONE)
    elif opposite(to) in other:
        other = put(other, other.index(opposite(to)), GONE)
    return put(own, stone, to), other


def has_won(own: Side, other: Side) -> bool:
    return GOAL in own or other == NO_STONES
