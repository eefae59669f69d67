"""Who sits at a board game, and what the leader has set for it."""

import re
from dataclasses import dataclass
from typing import Any

from quizeditor.games.activity import Json, Player, Refused, field
from quizeditor.games.boardgame.rules import Rules
from quizeditor.model import is_blank
from quizeditor.text.cleaning import clean, comparable, in_form, one_line

_NAME_LENGTH = 30
_MOST_PUPILS = 40
_MOST_MINUTES = 240
# These would turn the text around a name backwards.
_DIRECTION_MARKS = re.compile("[\u202a-\u202e\u2066-\u2069]")


@dataclass(eq=False)
class Team(Player):
    """One player, or a team whose pupils answer in rotation."""

    seat: int = 0
    kind: str = "local"  # or "remote", or "computer"
    pupils: tuple[str, ...] = ()
    level: str = ""  # of a computer player
    rotation: int = 0  # it goes on from game to game, so that every pupil gets a turn

    @property
    def next_pupil(self) -> str | None:
        return self.pupils[self.rotation % len(self.pupils)] if self.pupils else None

    def list_pupils(self, pupils: tuple[str, ...]) -> None:
        """Whoever was next stays next, if still on the list."""
        self.rotation = pupils.index(self.next_pupil) if self.next_pupil in pupils else 0
        self.pupils = pupils


class Lobby:
    def __init__(self, rules: Rules[Any]) -> None:
        self.rules, self.options = rules, dict[str, str]()
        self.seats: dict[int, Team] = {}
        self.minutes: int | None = None
        self.tap = False
        self.shuffle = True
        self.change_rules(rules)

    def change_rules(self, rules: Rules[Any]) -> None:
        """The teams stay. One whose colour is gone gets a free one."""
        levels = ("", *rules.levels)
        staying = {n: team for n, team in sorted(self.seats.items()) if team.level in levels}
        if len(staying) > rules.seats:
            raise Refused("too-many-teams")
        free = (n for n in range(rules.seats) if n not in staying)
        for team in staying.values():
            team.seat = team.seat if team.seat < rules.seats else next(free)
        self.seats = {team.seat: team for team in staying.values()}
        defaults = {name: values[0] for name, values in rules.options.items()}
        self.rules, self.options = rules, defaults | (self.options if rules is self.rules else {})

    def team(self, own: Team | None, message: Json) -> Team:
        """The one that a message is about. A player acts for their own, whatever it says."""
        if team := own or self.seats.get(field(message, "seat", int)):
            return team
        raise Refused("no-such-seat")

    def configure(self, message: Json, *, is_playing: bool) -> None:
        minutes = message.get("minutes", self.minutes)
        if minutes is not None and not (type(minutes) is int and 1 <= minutes <= _MOST_MINUTES):
            raise Refused("bad-message")
        options = self.options | field(message, "options", dict, {})
        if any(value not in self.rules.options.get(name, ()) for name, value in options.items()):
            raise Refused("bad-message")
        if is_playing and (minutes, options) != (self.minutes, self.options):
            raise Refused("not-now")
        tap = field(message, "tap", bool, self.tap)
        shuffle = field(message, "shuffle", bool, self.shuffle)
        self.minutes, self.options, self.tap, self.shuffle = minutes, options, tap, shuffle

    def sit(self, message: Json, kind: str, *, is_playing: bool) -> Team:
        level = field(message, "computer", str, "") if kind == "local" else ""
        if level and level not in self.rules.levels:
            raise Refused("bad-message")
        seat, name = field(message, "seat", int), _name(field(message, "name", str))
        if not name:
            raise Refused("name-needed")
        pupils = pupils_in(message)
        if is_playing:
            raise Refused("not-now")
        if not 0 <= seat < self.rules.seats:
            raise Refused("no-such-seat")
        if seat in self.seats:
            raise Refused("seat-taken")
        taken = {comparable(other.name).casefold() for other in self.seats.values()}
        if comparable(name).casefold() in taken:
            raise Refused("name-taken")
        self.seats[seat] = Team(name, seat, "computer" if level else kind, pupils, level)
        return self.seats[seat]


def pupils_in(message: Json) -> tuple[str, ...]:
    given = field(message, "pupils", list, [])
    if not all(isinstance(each, str) for each in given):
        raise Refused("bad-message")
    pupils = tuple(filter(None, map(_name, given)))
    if len(pupils) > _MOST_PUPILS:
        raise Refused("too-many-pupils")
    return pupils


def _name(given: str) -> str:
    name = one_line(in_form("NFC", _DIRECTION_MARKS.sub("", clean(given))))
    if len(name) > _NAME_LENGTH:
        raise Refused("name-too-long")
    return "" if is_blank(name) else name
