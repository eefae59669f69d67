"""Plays for the computer players of a table, one move at a time."""

import logging
from functools import partial

from quizeditor.games.activity import Change, Job, Json, Room
from quizeditor.games.boardgame.match import Match
from quizeditor.games.boardgame.rules import WithComputer

# A worker process takes a while to start, and the first move should not wait for that.
WARM_UP = Job(int, lambda _result: Change(viewers=()))
# Time for the pages to show one move before the next comes.
_LEAST_SECONDS = 0.4


class Computer:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._turn: tuple[Match, object, int] | None = None  # the match, its state, the seat
        self._move: Json | None = None
        self.deadline: float | None = None  # when to play, once the move is found

    def think(self, match: Match) -> Job | None:
        seat = None if self._turn else _seat_to_move(match)
        if seat is None or not isinstance(match.rules, WithComputer):
            return None
        self._turn, due = (match, match.state, seat), self._room.now() + _LEAST_SECONDS
        task = (match.state, seat, match.seats[seat].level, self._room.die(2**32))
        return Job(partial(match.rules.think, *task), partial(self._found, due))

    def play_if_due(self) -> None:
        if self._turn is None or self.deadline is None or self.deadline > self._room.now():
            return
        (match, state, seat), self._turn, self.deadline = self._turn, None, None
        if self._move is None:
            match.is_paused = True  # The leader sees it, and may try again or skip.
        # Meanwhile the leader may have paused, undone or ended.
        elif match.state is state and _seat_to_move(match) == seat:
            try:
                match.play(seat, self._move)
            except Exception:  # No page sent this move, so none would hear of its failure.
                logging.getLogger(__name__).exception("The computer player's move failed.")
                match.is_paused = True

    def _found(self, due: float, move: Json | None) -> Change:
        self.deadline, self._move = due, move
        return Change(viewers=())


def _seat_to_move(match: Match) -> int | None:
    seats = () if match.asked or match.paused else match.waiting_for
    return next((seat for seat in seats if match.seats[seat].level), None)
