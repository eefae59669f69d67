"""What a board game must supply: `Rules`, and any of the three capabilities below it."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from quizeditor.games.activity import Json

State = TypeVar("State")
Item = TypeVar("Item")
# The next state, and the events that led to it, for the pages to animate.
Step = tuple[State, list[Json]]


@dataclass(frozen=True, slots=True)
class World:
    """What lies outside the rules, at the moment of one step."""

    die: Callable[[int], int]  # given the number of faces, returns 1 to that number
    is_time_up: bool = False
    has_quiz: bool = False


def put(items: tuple[Item, ...], at: int, item: Item) -> tuple[Item, ...]:
    return (*items[:at], item, *items[at + 1 :])


class Rules(Protocol[State]):
    """Pure functions over an immutable state, so that undo only has to keep an older one."""

    seats: int
    fewest: int  # with fewer players, the game neither starts nor goes on
    # What the leader may set before the start. Each option's first value is its default.
    options: Mapping[str, Sequence[str]] = {}
    levels: Sequence[str] = ()  # of the computer player, in rules `WithComputer`

    def start(self, seats: Sequence[int], options: Mapping[str, str], world: World) -> State: ...

    def waiting_for(self, state: State) -> Sequence[int]:
        """The seats that are to move or to answer. There may be several; none once it is over."""

    def play(self, state: State, seat: int, move: Json, world: World) -> Step[State]:
        """For a seat that is waited for. `move` is as the page sent it. Raises Refused."""

    def score(self, state: State, seat: int) -> int:
        """The highest wins."""

    def view(self, state: State, world: World) -> Json:
        """For the game's board script. Every player sees it."""

    def skip(self, state: State, seat: int, world: World) -> State:
        """Passes over a seat that is waited for. Only a game for one can do without this."""
        return state

    def remove(self, state: State, seat: int, world: World) -> State:
        """Takes a seat out of the game. Only a game for one can do without this."""
        return state

    def ending(self, state: State) -> str | None:
        return None if self.waiting_for(state) else "won"


class WithQuestions(Rules[State]):
    @abstractmethod
    def asked(self, state: State) -> int | None:
        """The seat that is due a question, whether by the rules or by its own choice."""

    @abstractmethod
    def judge(self, state: State, is_correct: bool, world: World) -> Step[State]: ...


class WithClock(Rules[State]):
    """The rules heed `World.is_time_up`, and their `ending` may be "time"."""

    @abstractmethod
    def extend(self, state: State) -> State:
        """Goes on with a game that ended by "time"."""


class WithComputer(Rules[State]):
    @abstractmethod
    def think(self, state: State, seat: int, level: str, seed: int) -> Json:
        """The computer's move. It runs in another process, so rules and state must pickle."""
