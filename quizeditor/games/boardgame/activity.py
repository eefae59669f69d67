"""The activity that plays any board game: who may send which message, and what it does."""

from collections.abc import Collection, Container, Sequence
from functools import partial
from typing import Any

from quizeditor.games.activity import Activity, Change, Game, Json, Refused, Room, Viewer, field
from quizeditor.games.boardgame import views
from quizeditor.games.boardgame.asking import Deck, Examiner
from quizeditor.games.boardgame.computer import WARM_UP, Computer
from quizeditor.games.boardgame.lobby import Lobby, Team, pupils_in
from quizeditor.games.boardgame.match import Match
from quizeditor.games.boardgame.rules import Rules
from quizeditor.text.cleaning import clean

_OWN_QUESTION_LENGTH = 1000
_SENDERS = {
    "join": ("visitor",),
    "leave": ("player",),
    **dict.fromkeys(("pupils", "play", "choose", "respond", "continue"), ("player", "leader")),
    **dict.fromkeys(("add", "remove", "settings", "start", "end", "again"), ("leader",)),
    **dict.fromkeys(("show_answer", "verdict", "another", "own", "undo"), ("leader",)),
    **dict.fromkeys(("pause", "resume", "skip", "add_time"), ("leader",)),
}


def board_game(rules: Rules[Any]) -> Game:
    def open_game(room: Room, previous: Activity | None) -> Activity:
        game = previous if isinstance(previous, BoardGame) else BoardGame(rules, room)
        game.lobby.change_rules(rules)
        return game

    return open_game


class BoardGame(Activity):
    def __init__(self, rules: Rules[Any], room: Room) -> None:
        self.room, self.lobby = room, Lobby(rules)
        self.match: Match | None = None
        self._examiner, self._computer = Examiner(room), Computer(room)

    def phase(self) -> str:
        return "lobby" if self.match is None else "finished" if self.match.ending else "playing"

    def players(self) -> Collection[Team]:
        return self.lobby.seats.values()

    def view(self, viewer: Viewer, events: Sequence[Json]) -> Json:
        return views.state(self.room, self.lobby, self.match, self.audience(viewer), events)

    def audience(self, viewer: Viewer) -> str:
        """The viewer's role. Mostly, though, the leader sees just what a player does."""
        asked = self.match and self.match.asked
        if viewer == "leader" and asked and (asked.is_shown or asked.question.sound):
            return "leader"
        return "visitor" if viewer == "visitor" else "player"

    def open_questions(self) -> Container[int]:
        return (self.match.asked.id,) if self.match and self.match.asked else ()

    def deadline(self) -> float | None:
        clock = self.match.clock.deadline if self.match and self.match.clock else None
        return min(filter(None, (clock, self._computer.deadline)), default=None)

    def on_deadline(self) -> Change:
        self._computer.play_if_due()
        return self._after_step(Change())

    def on_connection(self, viewer: Viewer) -> Change:
        return self._after_step(Change())

    def on_quiz(self) -> Change:
        self._examiner.deck = Deck(self.room.questions)
        if self.match:
            self.match.change_quiz()
        return self._after_step(Change())

    def handle(self, viewer: Viewer, message: Json) -> Change:
        if message["type"] not in _SENDERS:
            raise Refused("bad-message")
        own = viewer if isinstance(viewer, Team) else None
        if ("player" if own else viewer) not in _SENDERS[message["type"]]:
            raise Refused("not-allowed")
        lobby, change, is_playing = self.lobby, Change(), self.phase() == "playing"
        match message["type"]:
            case "join" | "add":
                kind = "remote" if viewer == "visitor" else "local"
                team = lobby.sit(message, kind, is_playing=is_playing)
                if self.match:
                    self.match.settle()
                joined = team if kind == "remote" else None
                change = Change(joined=joined, job=WARM_UP if team.level else None)
            case "leave" | "remove":
                team = lobby.seats.pop(lobby.team(own, message).seat)
                if self.match:
                    self.match.remove(team.seat)
                change = Change(gone=team)
            case "pupils":
                lobby.team(own, message).list_pupils(pupils_in(message))
            case "settings":
                lobby.configure(message, is_playing=is_playing)
            case "start" if self.match is None:
                self.match = Match(lobby, self._examiner)
            case "again" if not is_playing and self.match:
                self.match = None
            case _:
                self._handle_in_match(own, message)
        return self._after_step(change)

    def _handle_in_match(self, own: Team | None, message: Json) -> None:
        """`own` is the sender's team, or None for the leader."""
        kind, question = message["type"], partial(field, message, "question", int)
        text = clean(field(message, "text", str, "")).strip() if kind == "own" else ""
        if len(text) > _OWN_QUESTION_LENGTH:
            raise Refused("text-too-long")
        if (current := self.match) is None:
            raise Refused("not-now")
        if kind in ("choose", "respond", "continue"):
            asked = current.question(question(), is_judged=kind == "continue")
            if own and own.seat != asked.seat:
                raise Refused("not-your-turn")
        if current.paused and (own or kind in ("play", "choose", "respond")):
            raise Refused("paused")
        match kind:
            case "play":
                current.play(self.lobby.team(own, message).seat, field(message, "move", dict))
            case "choose" | "respond" if not self.lobby.tap:
                raise Refused("not-allowed")
            case "choose":
                try:
                    current.choose(question(), message.get("choice"))
                except Refused:
                    field(message, "choice", int)  # What is not even a number is a "bad-message".
                    raise
            case "respond" if message.get("response") is None:
                raise Refused("bad-message")
            case "respond":
                current.respond(question(), message["response"])
            case "continue":
                current.go_on(question())
            case "show_answer":
                current.show_answer(question())
            case "verdict":
                current.judge(question(), field(message, "correct", bool))
            case "another":
                current.another(question())
            case "own":
                current.own(question(), text)
            case "undo":
                current.undo()
            case "pause" | "resume" if not current.ending:
                current.is_paused = kind == "pause"
            case "skip":
                current.skip(self.lobby.team(own, message).seat)
            case "add_time":
                current.add_time()
            case "end":
                current.end()
            case _:
                raise Refused("not-now")

    def _after_step(self, change: Change) -> Change:
        """Starts or stops the clock, collects the events, and lets a computer player think."""
        if (match := self.match) is None:
            return change
        if match.clock:
            match.clock.run(not (match.ending or match.paused))
        events, match.events = match.events, []
        return change._replace(events=events, job=self._computer.think(match) or change.job)
