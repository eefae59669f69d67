"""The rules of Saša Divjak's "Einstein, do not get angry!", and of our Lesson mode."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from quizeditor.games.activity import Json, Refused
from quizeditor.games.boardgame.activity import board_game
from quizeditor.games.boardgame.rules import Step, WithClock, WithQuestions, World, put
from quizeditor.games.ludo import board
from quizeditor.games.ludo.board import COLOURS, FINAL, HANGAR, PLANES, RUNWAY

EINSTEIN = 7  # the seventh face
ANSWER_POINTS = 10


@dataclass(frozen=True, slots=True)
class State:
    planes: tuple[tuple[int, ...], ...]  # each colour's steps; empty for a colour not in the game
    first: int  # a round begins with this colour
    turn: int
    stage: Literal["throw", "move", "question", "over"] = "throw"
    is_lesson: bool = False
    die: int | None = None
    right: tuple[int, ...] = (0,) * COLOURS
    wrong: tuple[int, ...] = (0,) * COLOURS


class Ludo(WithQuestions[State], WithClock[State]):
    seats = COLOURS
    fewest = 2
    options: Mapping[str, Sequence[str]] = {"mode": ("original", "lesson")}

    def start(self, seats: Sequence[int], options: Mapping[str, str], world: World) -> State:
        is_lesson = options["mode"] == "lesson"
        fleet = (RUNWAY if is_lesson else HANGAR, *[HANGAR] * (PLANES - 1))
        planes = tuple(fleet if colour in seats else () for colour in range(COLOURS))
        first = seats[world.die(len(seats)) - 1]
        return _open_turn(State(planes, first, first, is_lesson=is_lesson))

    def waiting_for(self, state: State) -> Sequence[int]:
        return () if state.stage == "over" else (state.turn,)

    def play(self, state: State, seat: int, move: Json, world: World) -> Step[State]:
        if move.get("do") == state.stage == "throw":
            return _throw(state, world)
        plane = move.get("plane")
        if move.get("do") == "move" and type(plane) is int and plane in _movable(state):
            return _move(state, plane, world)
        raise Refused("illegal-move")

    def asked(self, state: State) -> int | None:
        return state.turn if state.stage == "question" else None

    def judge(self, state: State, is_correct: bool, world: World) -> Step[State]:
        turn = state.turn
        if not is_correct:
            state = replace(state, wrong=put(state.wrong, turn, state.wrong[turn] + 1))
            return _pass_turn(state, world), []
        state = replace(state, right=put(state.right, turn, state.right[turn] + 1))
        if state.is_lesson:
            return replace(state, stage="throw"), []
        return replace(state, stage="move", die=6), []

    def skip(self, state: State, seat: int, world: World) -> State:
        return _pass_turn(state, world)

    def remove(self, state: State, seat: int, world: World) -> State:
        state = replace(state, planes=put(state.planes, seat, ()))
        return _pass_turn(state, world) if seat == state.turn else state

    def ending(self, state: State) -> str | None:
        if state.stage != "over":
            return None
        return "won" if any(map(_is_home, state.planes)) else "time"

    def extend(self, state: State) -> State:
        return _open_turn(state)

    def score(self, state: State, seat: int) -> int:
        steps = sum(max(step, RUNWAY) for step in state.planes[seat])
        return steps + ANSWER_POINTS * state.right[seat]

    def view(self, state: State, world: World) -> Json:
        fleet, throw = state.planes[state.turn], state.die or 0
        return {
            "turn": state.turn,
            "stage": state.stage,
            "die": _face(state.die),
            "last_round": world.is_time_up,
            "planes": [list(each) or None for each in state.planes],
            "right": list(state.right),
            "wrong": list(state.wrong),
            "scores": [self.score(state, colour) for colour in range(COLOURS)],
            "moves": [
                {"plane": plane, "to": board.path(fleet[plane], throw)[-1].step}
                for plane in _movable(state)
            ],
        }


GAME = board_game(Ludo())


def _throw(state: State, world: World) -> Step[State]:
    die = world.die(6 if state.is_lesson else EINSTEIN)
    events = [{"event": "throw", "seat": state.turn, "die": _face(die)}]
    if die == EINSTEIN:
        return replace(state, die=die, stage="question"), events
    state = replace(state, die=die, stage="move")
    if _movable(state):
        return state, events
    return _pass_turn(state, world), [*events, {"event": "pass", "seat": state.turn}]


def _movable(state: State) -> list[int]:
    if state.stage != "move" or state.die is None:
        return []
    fleet = state.planes[state.turn]
    return [plane for plane, step in enumerate(fleet) if board.can_move(step, state.die)]


def _move(state: State, plane: int, world: World) -> Step[State]:
    turn, planes = state.turn, [list(fleet) for fleet in state.planes]
    start = planes[turn][plane]
    path = board.path(start, state.die or 0)
    way = [place._asdict() for place in path]
    events = [{"event": "move", "seat": turn, "plane": plane, "from": start, "path": way}]
    planes[turn][plane] = path[-1].step
    for at in board.touchdowns(path):
        for colour, victim in _rivals_on(state, at):
            step, planes[colour][victim] = planes[colour][victim], HANGAR
            events.append(
                {"event": "capture", "seat": colour, "plane": victim, "from": step, "at": at}
            )
    state = replace(state, planes=tuple(map(tuple, planes)))
    if _is_home(state.planes[turn]):
        return replace(state, stage="over"), events
    return replace(state, stage="throw") if state.die == 6 else _pass_turn(state, world), events


def _rivals_on(state: State, own_step: int) -> list[tuple[int, int]]:
    """Each as its colour and its plane."""
    square = board.square(state.turn, own_step)
    return [
        (colour, plane)
        for colour, fleet in enumerate(state.planes)
        if colour != state.turn and square is not None
        for plane, step in enumerate(fleet)
        if board.square(colour, step) == square
    ]


def _pass_turn(state: State, world: World) -> State:
    turn, is_new_round = state.turn, False
    for _colour in range(COLOURS):
        turn = (turn + 1) % COLOURS
        is_new_round |= turn == state.first
        if state.planes[turn]:
            break
    state = replace(state, turn=turn)
    return replace(state, stage="over") if is_new_round and world.is_time_up else _open_turn(state)


def _open_turn(state: State) -> State:
    return replace(state, stage="question" if state.is_lesson else "throw")


def _is_home(fleet: tuple[int, ...]) -> bool:
    return fleet == (FINAL,) * PLANES


def _face(die: int | None) -> int | str | None:
    return "einstein" if die == EINSTEIN else die
