"""What each message from a page does to its table, and who may send it."""

import re
from collections.abc import Callable
from typing import Literal, TypeVar

from quizeditor.games.boardgame.match import Match
from quizeditor.games.boardgame.teams import Seat
from quizeditor.games.interface import Json, Refused
from quizeditor.model import is_blank
from quizeditor.server import limits
from quizeditor.server.link import Link
from quizeditor.server.table import Settings, Table
from quizeditor.text.cleaning import clean, in_form, one_line

Value = TypeVar("Value")

# These would turn the text around a name backwards.
_DIRECTION_MARKS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def obey(table: Table, link: Link, message: Json) -> None:
    """Raises Refused, and then nothing has changed."""
    kind = field(message, "type", str)
    if kind not in _COMMANDS:
        raise Refused("bad-message")
    roles, command = _COMMANDS[kind]
    if link.role not in roles:
        raise Refused("not-allowed")
    command(_Request(table, link, message))


def field(message: Json, name: str, kind: type[Value], default: Value | None = None) -> Value:
    value = message.get(name, default)
    # Not isinstance: true must not pass for 1.
    if value is None or type(value) is not kind:
        raise Refused("bad-message")
    return value


class _Request:
    def __init__(self, table: Table, link: Link, message: Json) -> None:
        self.table, self.link, self.message = table, link, message

    @property
    def match(self) -> Match:
        if self.table.match is None:
            raise Refused("not-now")
        return self.table.match

    @property
    def question(self) -> int:
        return field(self.message, "question", int)

    @property
    def seat(self) -> int:
        """A player acts for their own seat, whatever the message says."""
        seat = field(self.message, "seat", int) if self.link.seat is None else self.link.seat
        if seat not in self.table.seats:
            raise Refused("no-such-seat")
        return seat

    def join(self) -> None:
        self.table.welcome(self.link, self._sit("remote"))

    def add(self) -> None:
        level = field(self.message, "computer", str, "")
        if level and level not in self.table.game.levels:
            raise Refused("bad-message")
        self._sit("computer" if level else "local", level)

    def pupils(self) -> None:
        self.table.seats[self.seat].list_pupils(self._pupils())

    def play(self) -> None:
        self._check_not_paused()
        self.match.play(self.seat, field(self.message, "move", dict))

    def choose(self) -> None:
        self._check_is_asked(is_judged=False)
        self._check_not_paused()
        if not self.table.settings.tap:
            raise Refused("not-allowed")
        self.match.choose(self.question, field(self.message, "choice", int))

    def go_on(self) -> None:
        self._check_is_asked(is_judged=True)
        if self.link.role != "leader":
            self._check_not_paused()
        self.match.go_on(self.question)

    def verdict(self) -> None:
        self.match.judge(self.question, field(self.message, "correct", bool))

    def own(self) -> None:
        text = clean(field(self.message, "text", str, "")).strip()
        if len(text) > limits.OWN_QUESTION_LENGTH:
            raise Refused("text-too-long")
        self.match.own(self.question, text)

    def game(self) -> None:
        self.table.change_game(field(self.message, "game", str))

    def settings(self) -> None:
        table, old = self.table, self.table.settings
        minutes = self.message.get("minutes", old.minutes)
        if minutes is not None and not (type(minutes) is int and 1 <= minutes <= limits.MINUTES):
            raise Refused("bad-message")
        options = old.options | field(self.message, "options", dict, {})
        if any(value not in table.game.options.get(name, ()) for name, value in options.items()):
            raise Refused("bad-message")
        if table.phase == "playing" and (minutes, options) != (old.minutes, old.options):
            raise Refused("not-now")
        table.settings = Settings(minutes, field(self.message, "tap", bool, old.tap), options)

    def pause(self, is_paused: bool) -> None:
        if self.match.ending:
            raise Refused("not-now")
        self.table.is_paused = is_paused

    def again(self) -> None:
        if not self.match.ending:
            raise Refused("not-now")
        self.table.match = None

    def _sit(self, kind: Literal["remote", "local", "computer"], level: str = "") -> int:
        number = field(self.message, "seat", int)
        name = _name(field(self.message, "name", str))
        if not name:
            raise Refused("name-needed")
        self.table.sit(number, Seat(name, kind, self._pupils(), level))
        return number

    def _pupils(self) -> tuple[str, ...]:
        given = field(self.message, "pupils", list, [])
        if not all(isinstance(each, str) for each in given):
            raise Refused("bad-message")
        pupils = tuple(filter(None, map(_name, given)))
        if len(pupils) > limits.PUPILS:
            raise Refused("too-many-pupils")
        return pupils

    def _check_not_paused(self) -> None:
        if self.table.paused:
            raise Refused("paused")

    def _check_is_asked(self, *, is_judged: bool) -> None:
        asked = self.match.question(self.question, is_judged=is_judged)
        if self.link.role != "leader" and self.link.seat != asked.seat:
            raise Refused("not-your-turn")


def _name(given: str) -> str:
    name = one_line(in_form("NFC", _DIRECTION_MARKS.sub("", clean(given))))
    if len(name) > limits.NAME_LENGTH:
        raise Refused("name-too-long")
    return "" if is_blank(name) else name


_LEADER, _SEATED = ("leader",), ("leader", "player")
_COMMANDS: dict[str, tuple[tuple[str, ...], Callable[[_Request], None]]] = {
    "join": (("visitor",), _Request.join),
    "leave": (("player",), lambda request: request.table.free(request.seat, "left")),
    "pupils": (_SEATED, _Request.pupils),
    "play": (_SEATED, _Request.play),
    "choose": (_SEATED, _Request.choose),
    "continue": (_SEATED, _Request.go_on),
    "add": (_LEADER, _Request.add),
    "game": (_LEADER, _Request.game),
    "settings": (_LEADER, _Request.settings),
    "start": (_LEADER, lambda request: request.table.start()),
    "show_answer": (_LEADER, lambda request: request.match.show_answer(request.question)),
    "verdict": (_LEADER, _Request.verdict),
    "another": (_LEADER, lambda request: request.match.another(request.question)),
    "own": (_LEADER, _Request.own),
    "undo": (_LEADER, lambda request: request.match.undo()),
    "pause": (_LEADER, lambda request: request.pause(True)),
    "resume": (_LEADER, lambda request: request.pause(False)),
    "skip": (_LEADER, lambda request: request.match.skip(request.seat)),
    "remove": (_LEADER, lambda request: request.table.free(request.seat, "removed")),
    "add_time": (_LEADER, lambda request: request.match.add_time()),
    "end": (_LEADER, lambda request: request.match.end()),
    "again": (_LEADER, _Request.again),
}
