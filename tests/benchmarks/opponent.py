"""Plays the computer of "EinStein würfelt nicht!" against simple players, by the real rules."""

import math
import time
from random import Random

from quizeditor.games.boardgame.rules import World
from quizeditor.games.ewn.rules import Ewn
from tests.benchmarks.results import Result, percentile

GAMES = 2000
GAME = Ewn()


def at_random(moves, seat, chance):
    return chance.choice(moves)


def greedy(distance):
    """Makes the move that ends nearest the corner, and draws lots among equals."""

    def choose(moves, seat, chance):
        def rank(move):
            rows, columns = divmod(move["to"] if seat else 24 - move["to"], 5)
            return distance(rows, columns), chance.random()

        return min(moves, key=rank)

    return choose


# "Nearest" can be read in two ways, and the target holds for both.
RIVALS = (
    ("random", at_random, 90),
    ("greedy", greedy(max), 70),
    ("greedy and straight", greedy(lambda rows, columns: (max(rows, columns), rows + columns)), 70),
)


def wins(level, rival, number, seconds):
    """The computer changes sides with each game, and begins every other pair of games."""
    chance, seat = Random(number), number % 2
    world = World(lambda faces: chance.randint(1, faces))
    first = seat if number % 4 < 2 else 1 - seat
    state = GAME.start([first], {"setup": "random"}, world)
    while not GAME.ending(state):
        if state.stage == "throw":
            move = {"do": "throw"}
        elif state.turn == seat:
            began = time.perf_counter()
            move = GAME.think(state, seat, level, chance.getrandbits(32))
            seconds.append(time.perf_counter() - began)
        else:
            move = {"do": "move", **rival(GAME.view(state, world)["moves"], state.turn, chance)}
        state, _events = GAME.play(state, state.turn, move, world)
    return GAME.score(state, seat)


def wilson(won, games, z=1.96):
    """The 95% confidence interval, in per cent."""
    half = z * math.sqrt(won * (games - won) / games + z * z / 4)
    return [100 * (won + z * z / 2 + sign * half) / (games + z * z) for sign in (-1, 1)]


def run():
    seconds = {level: [] for level in GAME.levels}
    # The strongest first, so that its slowest move includes filling the caches.
    for level in reversed(GAME.levels):
        for name, rival, target in RIVALS:
            won = sum(wins(level, rival, number, seconds[level]) for number in range(GAMES))
            low, high = wilson(won, GAMES)
            yield Result(
                f"{level} wins against {name}, of {GAMES:,} games",
                100 * won / GAMES,
                "%",
                least=target if level == "hard" else None,
                note=f"95% CI {low:.1f} to {high:.1f}",
            )
    times = seconds["hard"]
    note = f"median {1000 * percentile(times, 0.5):.1f} ms, of {len(times):,} moves"
    yield Result("hard thinks, at the longest", max(times), "s", 1, note=note)
