"""The computer's play in "EinStein würfelt nicht!": expectimax, and small endgames solved."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache
from random import Random

from quizeditor.games.boardgame.rules import put
from quizeditor.games.ewn import board
from quizeditor.games.ewn.board import GONE, SIZE, STONES, Side

LEVELS = ("easy", "medium", "hard")
_PLIES = 3
# The search is bounded by work and not by time, so a slow computer plays as well as a fast one.
_MOST_PLACINGS = 5000
_STEEPNESS = 2.5  # how surely a lead in the race wins
# From each square to the goal, in moves.
_DISTANCE = {GONE: GONE} | {at: SIZE - 1 - min(divmod(at, SIZE)) for at in range(SIZE * SIZE)}


def choose(
    own: Side, other: Side, stones: Sequence[int], level: str, chance: Random
) -> tuple[int, int]:
    """One of `stones`, and the square that it is to go to."""
    moves = [(stone, to) for stone in stones for to in board.steps(own[stone])]
    chance.shuffle(moves)
    winning = [move for move in moves if board.has_won(*board.moved(own, other, *move))]
    if winning or level == "easy" or len(moves) == 1:
        return (winning or moves)[0]
    if level == "medium":
        return min(moves, key=lambda move: _DISTANCE[move[1]])
    plies = math.inf if is_small(own, other) else _PLIES
    search = _Search()
    return max(moves, key=lambda move: search.after(own, other, move[0], move[1], plies))


def is_small(own: Side, other: Side) -> bool:
    """Whether few enough positions can still arise to search them all."""
    places = (divmod(square, SIZE) for square in own + other if square != GONE)
    # Each stone may stand on any square ahead of it but the goal, or be gone.
    return math.prod((SIZE - row) * (SIZE - column) for row, column in places) <= _MOST_PLACINGS


class _Search:
    """Each value is the chance that `own` wins."""

    def __init__(self) -> None:
        self._known: dict[tuple[Side, Side, float], float] = {}

    def after(self, own: Side, other: Side, stone: int, to: int, plies: float) -> float:
        own, other = board.moved(own, other, stone, to)
        if board.has_won(own, other):
            return 1.0
        if plies == 1:
            return 1 - _estimate(other, own)
        return 1 - self._before_throw(other, own, plies - 1)

    def _before_throw(self, own: Side, other: Side, plies: float) -> float:
        key = own, other, plies
        if key not in self._known:
            best = {
                stone: max(self.after(own, other, stone, to, plies) for to in board.steps(square))
                for stone, square in enumerate(own)
                if square != GONE
            }
            self._known[key] = _mean_over_faces(best)
        return self._known[key]


def _mean_over_faces(values: dict[int, float]) -> float:
    """Given each remaining stone's value. Where a face leaves a choice, the higher is taken."""
    total = 0.0
    for one, another, share in _choices(tuple(values)):
        total += share * (values[one] if values[one] > values[another] else values[another])
    return total


@cache
def _choices(stones: tuple[int, ...]) -> list[tuple[int, int, float]]:
    """The two stones that a throw may offer, or one stone twice, and how likely that is."""
    counts = Counter(board.called(stones, face) for face in range(STONES))
    return [(each[0], each[-1], count / STONES) for each, count in counts.items()]


def _estimate(own: Side, other: Side) -> float:
    """As if it were a race with no captures. `own` is to throw, which is worth half a turn."""
    ours, theirs = _turns_needed(_distances(own)), _turns_needed(_distances(other))
    lead = (theirs - ours + 0.5) / math.sqrt(ours + theirs)
    return 1 / (1 + math.exp(-_STEEPNESS * lead))


def _distances(side: Side) -> tuple[int, ...]:
    return tuple(map(_DISTANCE.__getitem__, side))


@cache  # There are only 5⁶ arguments.
def _turns_needed(distances: tuple[int, ...]) -> float:
    """On average, until one of these stones reaches the goal of an empty board."""
    savings = {
        stone: -_turns_needed(put(distances, stone, distance - 1)) if distance > 1 else 0.0
        for stone, distance in enumerate(distances)
        if distance != GONE
    }
    return 1 - _mean_over_faces(savings)
