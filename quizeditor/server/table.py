"""One table: its seats, its settings, its quiz and its game, and the pages that show them."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from quizeditor.games.boardgame.asking import Examiner
from quizeditor.games.boardgame.match import Match
from quizeditor.games.boardgame.teams import Seat
from quizeditor.games.clock import Clock
from quizeditor.games.deck import Deck
from quizeditor.games.interface import Game, Refused
from quizeditor.model import Picture
from quizeditor.server.link import Link
from quizeditor.server.shelf import ShelvedQuiz
from quizeditor.text.cleaning import comparable


def new_secret() -> str:
    return secrets.token_urlsafe(18)


def is_same_secret(given: str, secret: str) -> bool:
    return given.isascii() and secrets.compare_digest(given, secret)


@dataclass
class Settings:
    minutes: int | None = None
    tap: bool = False
    options: dict[str, str] = field(default_factory=dict)


class Table:
    def __init__(
        self,
        name: str,
        game_name: str,
        games: Mapping[str, Game[Any]],
        address: str,
        die: Callable[[int], int],
        now: Callable[[], float],
    ) -> None:
        self.name, self.game_name, self.games, self.address = name, game_name, games, address
        self.die, self.now = die, now
        self.key = new_secret()
        self.join_address = ""  # as the leader picked it, for phones
        self.settings = Settings(options=_default_options(self.game))
        self.seats: dict[int, Seat] = {}
        self.tokens: dict[int, str] = {}
        self.links: list[Link] = []
        self.examiner = Examiner(die)
        self.quiz: ShelvedQuiz | None = None
        self.match: Match | None = None
        self.version = 0
        self.is_paused = self.is_closed = False
        self.leaderless_since: float | None = now()
        self._games_started = 0
        self._picture_question = 0
        self._picture_tokens: dict[str, str] = {}

    @property
    def game(self) -> Game[Any]:
        return self.games[self.game_name]

    @property
    def phase(self) -> str:
        return "lobby" if self.match is None else "finished" if self.match.ending else "playing"

    @property
    def paused(self) -> str | None:
        if self.phase != "playing":
            return None
        if self.leaderless_since is not None:
            return "leader-away"
        return "leader" if self.is_paused else None

    def note_change(self) -> None:
        self.version += 1
        if any(link.role == "leader" for link in self.links):
            self.leaderless_since = None
        elif self.leaderless_since is None:
            self.leaderless_since = self.now()
        if self.match and self.match.clock:
            self.match.clock.run(self.phase == "playing" and not self.paused)

    def change_game(self, name: str) -> None:
        """The quiz, the results and the teams stay. A team whose colour is gone gets a free one."""
        if name not in self.games:
            raise Refused("no-such-game")
        if self.match:
            raise Refused("not-now")
        game = self.games[name]
        staying = {n: seat for n, seat in self.seats.items() if seat.level in ("", *game.levels)}
        if len(staying) > game.seats:
            raise Refused("too-many-teams")
        free = (n for n in range(game.seats) if n not in staying)
        places = {n: n if n < game.seats else next(free) for n in sorted(staying)}
        self.seats = {places[n]: seat for n, seat in staying.items()}
        self.tokens = {places[n]: token for n, token in self.tokens.items()}
        for link in self.links:
            if link.seat is not None and places[link.seat] != link.seat:
                self.welcome(link, places[link.seat])
        if name != self.game_name:
            self.game_name, self.settings.options = name, _default_options(game)

    def welcome(self, link: Link, seat: int) -> None:
        link.role, link.seat = "player", seat
        link.send({"type": "welcome", "role": "player", "seat": seat, "token": self.tokens[seat]})

    def sit(self, number: int, seat: Seat) -> None:
        if self.phase == "playing":
            raise Refused("not-now")
        if not 0 <= number < self.game.seats:
            raise Refused("no-such-seat")
        if number in self.seats:
            raise Refused("seat-taken")
        if _plain(seat.name) in {_plain(other.name) for other in self.seats.values()}:
            raise Refused("name-taken")
        if self.match:
            self.match.settle()
        self.seats[number] = seat
        if seat.kind == "remote":
            self.tokens[number] = new_secret()

    def free(self, number: int, reason: str) -> None:
        if number not in self.seats:
            raise Refused("no-such-seat")
        if self.match and self.match.ending:
            self.match.settle()  # The ranking stays as it was.
        elif self.match:
            self.match.remove(number)
        del self.seats[number]
        self.tokens.pop(number, None)
        for link in [link for link in self.links if link.seat == number]:
            self.dismiss(link, reason)

    def dismiss(self, link: Link, reason: str) -> None:
        self.links.remove(link)
        link.close(reason)

    def seat_of(self, token: str) -> int | None:
        return next((n for n, each in self.tokens.items() if is_same_secret(token, each)), None)

    def start(self) -> None:
        if self.match:
            raise Refused("not-now")
        minutes = self.settings.minutes if self.game.is_timed else None
        clock = Clock(minutes * 60, self.now) if minutes else None
        options, number = self.settings.options, self._games_started + 1
        self.match = Match(self.game, self.seats, options, self.examiner, self.die, clock, number)
        self._games_started, self.is_paused = number, False

    def use_quiz(self, quiz: ShelvedQuiz) -> None:
        self.quiz, self.examiner.deck = quiz, Deck(quiz)
        if self.match:
            self.match.change_quiz()

    def picture_url(self, question_id: int, picture: Picture) -> str:
        """Made only when a page may see the picture, and anew for each question."""
        if question_id != self._picture_question:
            self._picture_question, self._picture_tokens = question_id, {}
        if picture.src not in self._picture_tokens:
            self._picture_tokens[picture.src] = new_secret()
        return f"api/tables/{self.name}/pictures/{self._picture_tokens[picture.src]}"

    def picture_file(self, token: str) -> Path | None:
        asked = self.match.asked if self.match else None
        if self.quiz and asked and asked.id == self._picture_question:
            for src, each in self._picture_tokens.items():
                if is_same_secret(token, each):
                    return self.quiz.folder / src
        return None


def _default_options(game: Game[Any]) -> dict[str, str]:
    return {name: values[0] for name, values in game.options.items()}


def _plain(name: str) -> str:
    return comparable(name).casefold()
