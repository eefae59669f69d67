"""A toy game that uses all of the interface that Ludo does not."""

import os
from dataclasses import dataclass, replace

from quizeditor.games.activity import Refused
from quizeditor.games.boardgame.rules import WithComputer, WithQuestions


@dataclass(frozen=True)
class State:
    goal: int
    unready: tuple[int, ...] = (0, 1)
    steps: tuple[int, ...] = (0, 0)
    turn: int = 0
    is_asking: bool = False
    thinker: int | None = None


class Race(WithQuestions, WithComputer):
    """Both get ready, in any order. Then each walks one step, or takes a question for three."""

    seats = fewest = 2
    levels = ("steady", "broken", "cheating", "curious")

    def __init__(self):
        self.options = {"goal": ("9", "4")}

    def start(self, seats, options, world):
        return State(int(options["goal"]))

    def waiting_for(self, state):
        return state.unready or (state.turn,)

    def play(self, state, seat, move, world):
        if state.unready:
            unready = tuple(each for each in state.unready if each != seat)
            return replace(state, unready=unready, thinker=move.get("by", state.thinker)), []
        if move["do"] == "fly":
            raise Refused("illegal-move")
        if move["do"] == "walk":
            return self._walk(state, 1), []
        if not world.has_quiz:
            raise Refused("no-quiz")
        return replace(state, is_asking=True), []

    def asked(self, state):
        return state.turn if state.is_asking else None

    def judge(self, state, is_correct, world):
        return self._walk(state, 3 * is_correct), []

    def ending(self, state):
        return "won" if max(state.steps) >= state.goal else None

    def score(self, state, seat):
        return state.steps[seat]

    def view(self, state, world):
        return {"steps": state.steps, "thinker": state.thinker}

    def think(self, state, seat, level, seed):
        if level == "broken":
            os._exit(1)
        return {"do": {"cheating": "fly", "curious": "ask"}.get(level, "walk"), "by": os.getpid()}

    def _walk(self, state, count):
        steps = tuple(each + count * (n == state.turn) for n, each in enumerate(state.steps))
        return replace(state, steps=steps, turn=1 - state.turn, is_asking=False)
