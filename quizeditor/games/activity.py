"""The interface between a table of the server and the game that it hosts."""

import dataclasses
from collections import deque
from collections.abc import Callable, Collection, Container, Hashable, Sequence
from random import Random, SystemRandom
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from quizeditor.model import Question
from quizeditor.model.content import Formula
from quizeditor.model.media import Medium

Json = dict[str, Any]
Attachment = Medium | Formula  # what a page fetches by a URL of its own
Value = TypeVar("Value")
_MOST_RECORDS = 2000


class Refused(Exception):
    """A request that changes nothing. `code` is one of those in docs/protocol.md."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code


def field(message: Json, name: str, kind: type[Value], default: Value | None = None) -> Value:
    value = message.get(name, default)
    # Not isinstance: true must not pass for 1.
    if value is None or type(value) is not kind:
        raise Refused("bad-message")
    return value


@dataclasses.dataclass(eq=False)
class Player:
    name: str
    seat: int | None = None  # in a game that has seats


# Who is behind a page. One viewer may have several pages open.
Viewer = Player | Literal["leader", "visitor"]


class Record(NamedTuple):
    """One row of a table's results."""

    game: int
    team: str
    pupil: str | None
    number: int | None  # in the quiz
    topic: str
    text: str
    answer: str
    chosen: str
    is_correct: bool


@dataclasses.dataclass
class Room:
    """What a table lends to its activity. It outlasts a change of game."""

    die: Callable[[int], int]  # given the number of faces, returns 1 to that number
    now: Callable[[], float]  # in seconds; it never goes back
    games: Sequence[str]  # the names that the leader may change to
    connected: Container[Viewer]
    url_of: Callable[[int, Attachment], str]  # given one of `Activity.open_questions`
    # Apart from the die, so that shuffling never changes the course of a seeded game.
    shuffler: Random = dataclasses.field(default_factory=SystemRandom)
    records: deque[Record] = dataclasses.field(default_factory=lambda: deque(maxlen=_MOST_RECORDS))
    games_started: int = 0
    questions: Sequence[Question] = ()
    quiz: Json | None = None  # its summary, for the pages

    @property
    def lang(self) -> str:
        """The quiz's language."""
        return self.quiz["lang"] if self.quiz else ""


class Job(NamedTuple):
    work: Callable[[], object]  # It runs in another process, so it and its result must pickle.
    done: Callable[[Any], "Change"]  # gets the result, or None if the work failed


class Change(NamedTuple):
    """What the table is to do after a step of its activity."""

    viewers: Collection[Viewer] | None = None  # who is sent a new view; None for everyone
    events: Sequence[Json] = ()  # passed on to `Activity.view`
    joined: Player | None = None  # the sender of the message becomes this player
    gone: Player | None = None  # this player's pages are closed, and their token is void
    job: Job | None = None  # slow work to start


class Activity(Protocol):
    """A game from its lobby on, as a state machine. The table calls it one step at a time."""

    def phase(self) -> str:
        """One of "lobby", "playing" and "finished". The game can be changed in the lobby."""

    def players(self) -> Collection[Player]: ...

    def handle(self, viewer: Viewer, message: Json) -> Change:
        """`message` is as the page sent it. Raises Refused, and then nothing has changed."""

    def view(self, viewer: Viewer, events: Sequence[Json]) -> Json:
        """The fields of the `state` message. It leaves out what this viewer must not know."""

    def audience(self, viewer: Viewer) -> Hashable:
        """Viewers with an equal audience have the same view, which is made and encoded once."""
        return viewer

    def open_questions(self) -> Container[int]:
        """The ids of the questions whose attachments may be fetched."""
        return ()

    def deadline(self) -> float | None:
        """When, by `Room.now`, `on_deadline` is due. The table asks after each step."""
        return None

    def on_deadline(self) -> Change:
        """Must move the deadline on, or clear it."""
        return Change()

    def on_connection(self, viewer: Viewer) -> Change:
        """A page of the leader or of a player has connected or gone."""
        return Change()

    def on_quiz(self) -> Change:
        """The room has a new quiz. The old one's questions and pictures are gone."""
        return Change()


# Opens a game, given the activity that it replaces, whose players it may keep. Raises Refused.
Game = Callable[[Room, Activity | None], Activity]
