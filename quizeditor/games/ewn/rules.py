"""The rules of Ingo Althöfer's "EinStein würfelt nicht!", and our rule for questions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from quizeditor.games.activity import Json, Refused
from quizeditor.games.boardgame.activity import board_game
from quizeditor.games.boardgame.rules import Step, WithComputer, WithQuestions, World, put
from quizeditor.games.ewn import board, opponent
from quizeditor.games.ewn.board import GONE, STONES, Side

SEATS = (0, 1)
QUESTIONS = 3  # for each player


@dataclass(frozen=True, slots=True)
class State:
    sides: tuple[Side, ...]
    turn: int  # once it is over, the winner
    stage: Literal["arrange", "throw", "question", "move", "over"] = "throw"
    arranging: tuple[int, ...] = ()
    die: int | None = None  # of this turn; with none, any stone may move
    has_asked: bool = False  # in this turn
    questions: tuple[int, ...] = (QUESTIONS, QUESTIONS)


class Ewn(WithQuestions[State], WithComputer[State]):
    seats = fewest = len(SEATS)
    options: Mapping[str, Sequence[str]] = {"setup": ("random", "own")}
    levels = opponent.LEVELS

    def start(self, seats: Sequence[int], options: Mapping[str, str], world: World) -> State:
        first = seats[world.die(len(seats)) - 1]
        state = State((_shuffled(world), _shuffled(world)), first)
        is_own = options["setup"] == "own"
        return replace(state, stage="arrange", arranging=SEATS) if is_own else state

    def waiting_for(self, state: State) -> Sequence[int]:
        return () if state.stage == "over" else state.arranging or (state.turn,)

    def play(self, state: State, seat: int, move: Json, world: World) -> Step[State]:
        match state.stage, move.get("do"):
            case "arrange", "swap":
                return _swap(state, seat, _index(move, "stone"), _index(move, "with"))
            case "arrange", "ready":
                return _ready(state, seat), [{"event": "ready", "seat": seat}]
            case "throw", "throw":
                die = world.die(STONES)
                thrown = {"event": "throw", "seat": seat, "die": die}
                return replace(state, stage="move", die=die), [thrown]
            case "throw", "ask" if not world.has_quiz:
                raise Refused("no-quiz")
            case "throw", "ask" if _can_ask(state, world):
                left = put(state.questions, seat, state.questions[seat] - 1)
                return replace(state, stage="question", has_asked=True, questions=left), []
            case "move", "move":
                to = _shown(seat, _index(move, "to", range(board.GOAL + 1)))
                return _move(state, _index(move, "stone"), to)
        raise Refused("illegal-move")

    def asked(self, state: State) -> int | None:
        return state.turn if state.stage == "question" else None

    def judge(self, state: State, is_correct: bool, world: World) -> Step[State]:
        return replace(state, stage="move" if is_correct else "throw"), []

    def skip(self, state: State, seat: int, world: World) -> State:
        return _ready(state, seat) if state.arranging else _pass_turn(state)

    def remove(self, state: State, seat: int, world: World) -> State:
        sides = _by_seat(seat, board.NO_STONES, state.sides[1 - seat])
        return replace(state, sides=sides, turn=1 - seat, stage="over", arranging=())

    def score(self, state: State, seat: int) -> int:
        return int(state.stage == "over" and state.turn == seat)

    def view(self, state: State, world: World) -> Json:
        turn = state.turn
        return {
            "turn": turn,
            "stage": state.stage,
            "die": state.die,
            "stones": [
                [None if square == GONE else _shown(seat, square) for square in side]
                for seat, side in enumerate(state.sides)
            ],
            "questions": list(state.questions) if world.has_quiz else None,
            "can_ask": _can_ask(state, world),
            "moves": [
                {"stone": stone + 1, "to": _shown(turn, to)}
                for stone in _movable(state)
                for to in board.steps(state.sides[turn][stone])
            ],
        }

    def think(self, state: State, seat: int, level: str, seed: int) -> Json:
        if state.stage != "move":
            return {"do": "ready" if state.arranging else "throw"}
        own, other = state.sides[seat], state.sides[1 - seat]
        stone, to = opponent.choose(own, other, _movable(state), level, Random(seed))
        return {"do": "move", "stone": stone + 1, "to": _shown(seat, to)}


GAME = board_game(Ewn())


def _shuffled(world: World) -> Side:
    free = list(board.HOME)
    return (*(free.pop(world.die(count) - 1) for count in range(STONES, 1, -1)), free[0])


def _swap(state: State, seat: int, one: int, another: int) -> Step[State]:
    if one == another:
        raise Refused("illegal-move")
    own = state.sides[seat]
    own = put(put(own, one, own[another]), another, own[one])
    swapped = {"event": "swap", "seat": seat, "stone": one + 1, "with": another + 1}
    return replace(state, sides=_by_seat(seat, own, state.sides[1 - seat])), [swapped]


def _ready(state: State, seat: int) -> State:
    arranging = tuple(each for each in state.arranging if each != seat)
    return replace(state, arranging=arranging, stage="arrange" if arranging else "throw")


def _can_ask(state: State, world: World) -> bool:
    is_open = state.stage == "throw" and not state.has_asked
    return world.has_quiz and is_open and state.questions[state.turn] > 0


def _movable(state: State) -> tuple[int, ...]:
    if state.stage != "move":
        return ()
    stones = board.remaining(state.sides[state.turn])
    return stones if state.die is None else board.called(stones, state.die - 1)


def _move(state: State, stone: int, to: int) -> Step[State]:
    turn, before = state.turn, state.sides
    start = before[turn][stone]
    if stone not in _movable(state) or to not in board.steps(start):
        raise Refused("illegal-move")
    own, other = board.moved(before[turn], before[1 - turn], stone, to)
    state = replace(state, sides=_by_seat(turn, own, other))
    way = {"from": _shown(turn, start), "to": _shown(turn, to)}
    events = [{"event": "move", "seat": turn, "stone": stone + 1, **way}]
    events += [
        {"event": "capture", "seat": seat, "stone": victim + 1}
        for seat in SEATS
        for victim in board.remaining(before[seat])
        if state.sides[seat][victim] == GONE
    ]
    if not board.has_won(own, other):
        return _pass_turn(state), events
    won = {"event": "win", "seat": turn, "by": "corner" if to == board.GOAL else "capture"}
    return replace(state, stage="over"), [*events, won]


def _pass_turn(state: State) -> State:
    turn = 1 - state.turn
    is_last = len(board.remaining(state.sides[turn])) == 1
    state = replace(state, turn=turn, die=None, has_asked=False)
    return replace(state, stage="move" if is_last else "throw")


def _by_seat(seat: int, own: Side, other: Side) -> tuple[Side, Side]:
    return (other, own) if seat else (own, other)


def _shown(seat: int, square: int) -> int:
    """From a side's own count to the pages', which is that of seat 0; and back again."""
    return board.opposite(square) if seat else square


def _index(move: Json, name: str, allowed: range = range(1, STONES + 1)) -> int:
    """From a number in a move, by default a stone's, to its place in `allowed`."""
    number = move.get(name)
    if type(number) is not int or number not in allowed:
        raise Refused("illegal-move")
    return allowed.index(number)
