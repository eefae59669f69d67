"""The computer player, against a brute force that shares no code with it."""

from functools import cache
from random import Random

import pytest

from quizeditor.games.boardgame.rules import World
from quizeditor.games.ewn import opponent
from tests.benchmarks.opponent import at_random, wilson, wins
from tests.games.ewn.test_rules import GAME, position

ROUNDING = 1e-12


def successors(pieces, seat, face):
    """A piece is (seat, stone, row, column). Yields each move, and the pieces after it."""
    own = {stone: (row, column) for owner, stone, row, column in pieces if owner == seat}
    upward = next((stone for stone in range(face, 7) if stone in own), None)
    downward = next((stone for stone in range(face, 0, -1) if stone in own), None)
    sign = -1 if seat else 1
    for stone in {upward, downward} - {None}:
        for down, across in ((0, 1), (1, 0), (1, 1)):
            to = own[stone][0] + sign * down, own[stone][1] + sign * across
            if min(to) >= 0 and max(to) <= 4:
                rest = {each for each in pieces if each[2:] not in (to, own[stone])}
                yield (stone, 5 * to[0] + to[1]), frozenset({*rest, (seat, stone, *to)})


@cache
def chance_after_moving(pieces, seat):
    corner = (0, 0) if seat else (4, 4)
    own = [each[2:] for each in pieces if each[0] == seat]
    if corner in own or len(own) == len(pieces):
        return 1.0
    replies = (successors(pieces, 1 - seat, face) for face in range(1, 7))
    best = (max(chance_after_moving(after, 1 - seat) for _move, after in each) for each in replies)
    return 1 - sum(best) / 6


def endgames(count):
    """Those in which some moves are worse than others, with each move's value."""
    chance = Random(8)
    while count:
        squares = chance.sample(range(1, 24), 5)
        sizes = chance.choice([(1, 1), (1, 2), (2, 1), (2, 2), (3, 1), (1, 3), (3, 2)])
        sides = [{n: squares.pop() for n in chance.sample(range(1, 7), size)} for size in sizes]
        seat, face = chance.randrange(2), chance.randint(1, 6)
        state = position(*sides, seat, stage="move", die=face)
        if sum(sizes) > 3 and not opponent.is_small(*state.sides):
            continue
        pieces = [(who, n, *divmod(at, 5)) for who in (0, 1) for n, at in sides[who].items()]
        options = successors(pieces, seat, face)
        values = {move: chance_after_moving(after, seat) for move, after in options}
        if max(values.values()) - min(values.values()) > ROUNDING:
            count -= 1
            yield state, values


def blunders(level):
    found = []
    for state, values in endgames(120):
        move = GAME.think(state, state.turn, level, 0)
        if values[move["stone"], move["to"]] < max(values.values()) - ROUNDING:
            found.append(state)
    return found


def test_the_strongest_plays_small_endgames_perfectly_and_the_others_do_not():
    assert blunders("hard") == []
    assert 0 < len(blunders("medium")) < len(blunders("easy"))


def test_each_level_is_stronger_than_the_one_before():
    won = [sum(wins(level, at_random, number, []) for number in range(60)) for level in GAME.levels]
    assert won[0] < won[1] < won[2]
    assert won[2] >= 50


@pytest.mark.parametrize("level", GAME.levels)
def test_it_plays_whole_games_by_the_rules_and_takes_no_question(level):
    chance = Random(1)
    world = World(lambda faces: chance.randint(1, faces), has_quiz=True)
    for _game in range(5):
        state = GAME.start([0, 1], {"setup": "own"}, world)
        while seats := GAME.waiting_for(state):
            move = GAME.think(state, seats[0], level, chance.getrandbits(32))
            state, _events = GAME.play(state, seats[0], move, world)
        assert GAME.ending(state) == "won"
        assert GAME.view(state, world)["questions"] == [3, 3]


def test_the_benchmarks_interval_is_wilsons():
    assert wilson(81, 100) == pytest.approx([72.22, 87.49], abs=0.01)
