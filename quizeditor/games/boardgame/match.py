"""One game from start to ranking: any game's rules, joined to the questions and the clock."""

from collections import Counter
from dataclasses import dataclass, replace

from quizeditor.games.activity import Json, Refused
from quizeditor.games.boardgame.asking import Asked, Examiner
from quizeditor.games.boardgame.lobby import Lobby
from quizeditor.games.boardgame.rules import Step, WithClock, WithQuestions, World
from quizeditor.games.clock import Clock
from quizeditor.games.questions.responses import graded

EXTRA_SECONDS = 5 * 60
# A slip is noticed within a turn or two. Later, a click on Undo would only wipe out good play.
UNDO_MOVES = 8


@dataclass(slots=True)
class _Undo:
    state: object
    asked: Asked
    moves_since: int = 0


class Match:
    """Each verb either raises Refused and changes nothing, or adds to `events`."""

    def __init__(self, lobby: Lobby, examiner: Examiner) -> None:
        if len(lobby.seats) < lobby.rules.fewest:
            raise Refused("too-few-players")
        self.rules, self.seats = lobby.rules, dict(lobby.seats)
        self._lobby, self._examiner, self._room = lobby, examiner, examiner.room
        self._room.games_started += 1
        minutes = lobby.minutes if isinstance(self.rules, WithClock) else None
        self.clock = Clock(minutes * 60, self._room.now) if minutes else None
        self.is_paused = False  # by the leader
        self._undo: _Undo | None = None
        self._stopped: str | None = None
        self._tally: Counter[tuple[int, bool]] = Counter()
        self.asked: Asked | None = None
        self.events: list[Json] = [{"event": "start"}]
        self.state = self.rules.start(sorted(self.seats), lobby.options, self.world)
        self._ask_if_due()

    @property
    def world(self) -> World:
        is_time_up = self.clock is not None and self.clock.left <= 0
        return World(self._room.die, is_time_up, self._examiner.deck is not None)

    @property
    def ending(self) -> str | None:
        """The last answer is read before the ranking comes."""
        return self._stopped or (None if self.asked else self.rules.ending(self.state))

    @property
    def paused(self) -> str | None:
        if self.ending:
            return None
        if "leader" not in self._room.connected:
            return "leader-away"
        return "leader" if self.is_paused else None

    @property
    def waiting_for(self) -> list[int]:
        if self.ending:
            return []
        return [self.asked.seat] if self.asked else list(self.rules.waiting_for(self.state))

    @property
    def can_undo(self) -> bool:
        return self._undo is not None and self._undo.moves_since <= UNDO_MOVES

    @property
    def can_add_time(self) -> bool:
        is_final = self._stopped or self.rules.ending(self.state) not in (None, "time")
        return self.clock is not None and not is_final

    def play(self, seat: int, move: Json) -> None:
        if self.ending or self.asked:
            raise Refused("not-now")
        if seat not in self.waiting_for:
            raise Refused("not-your-turn")
        self._advance(self.rules.play(self.state, seat, move, self.world))

    def question(self, id_: int, *, is_judged: bool = False) -> Asked:
        asked = self.asked
        if asked is None or asked.id != id_ or (asked.verdict is not None) != is_judged:
            raise Refused("not-now")
        return asked

    def show_answer(self, id_: int) -> None:
        self.asked = replace(self.question(id_), is_shown=True)

    def another(self, id_: int) -> None:
        seat = self.question(id_).seat
        if self._examiner.deck is None:
            raise Refused("no-quiz")
        self._draw(seat)

    def own(self, id_: int, text: str) -> None:
        self.asked = self._examiner.own(self.question(id_).seat, text)

    def can_respond(self) -> bool:
        """Not once the answer is out: the leader's page is on the projector."""
        return bool(self.asked and self.asked.is_secret and self.asked.question.body.is_gradable)

    def can_tap(self) -> bool:
        return bool(self.asked and self.asked.question.choices and self.can_respond())

    def choose(self, id_: int, choice: object) -> None:
        if not self.can_tap():
            raise Refused("not-now")
        self.respond(id_, choice)

    def respond(self, id_: int, sent: object) -> None:
        """Judges it, unless it is a near miss: then the leader is shown the answer, and judges."""
        asked = self.question(id_)
        if not self.can_respond():
            raise Refused("not-now")
        response = graded(asked.question.body, sent)
        self.asked = replace(asked, response=response, is_shown=response.grade.is_unsure)
        if not response.grade.is_unsure:
            self.judge(id_, response.grade.is_right)

    def judge(self, id_: int, is_correct: bool) -> None:
        asked = self.question(id_)
        assert isinstance(self.rules, WithQuestions)
        team = self.seats[asked.seat]
        self._undo = _Undo(self.state, asked)
        self.asked = replace(asked, verdict=is_correct, pupil=team.next_pupil)
        self._examiner.record(self.asked, team.name)
        self._tally[asked.seat, is_correct] += 1
        team.rotation += 1
        self.state, events = self.rules.judge(self.state, is_correct, self.world)
        self.events += [{"event": "verdict", "seat": asked.seat, "correct": is_correct}, *events]

    def go_on(self, id_: int) -> None:
        self.question(id_, is_judged=True)
        self.asked = None
        self._ask_if_due()

    def undo(self) -> None:
        undo = self._undo
        if undo is None or not self.can_undo:
            raise Refused("not-now")
        self._drop_question()
        self._undo, self.state = None, undo.state
        self.asked = replace(undo.asked, id=next(self._examiner.ids), is_shown=True)
        record = self._room.records.pop()
        self._tally[undo.asked.seat, record.is_correct] -= 1
        self.seats[undo.asked.seat].rotation -= 1
        self.events.append({"event": "undo"})

    def skip(self, seat: int) -> None:
        if seat not in self.waiting_for:
            raise Refused("not-now")
        self._drop_question()
        # After a wrong answer, the turn has passed already.
        is_waited_for = seat in self.rules.waiting_for(self.state)
        state = self.rules.skip(self.state, seat, self.world) if is_waited_for else self.state
        self._advance((state, [{"event": "skip", "seat": seat}]))

    def remove(self, seat: int) -> None:
        if self.ending:
            self.settle()  # The ranking stays as it was.
            return
        del self.seats[seat]
        self._undo = None
        if self.asked and self.asked.seat == seat:
            self._drop_question()
        was_over = self.rules.ending(self.state)
        if not was_over:
            self.state = self.rules.remove(self.state, seat, self.world)
        if was_over or len(self.seats) < self.rules.fewest:
            self._stop(was_over or "alone")
        self._ask_if_due()

    def change_quiz(self) -> None:
        """The old quiz's pictures are gone, so none of its questions may stay or come back."""
        self._undo = None
        if self.asked and (self.asked.deck or not self.asked.question.text):
            self.asked = None
            self._ask_if_due()

    def add_time(self) -> None:
        if self.clock is None or not self.can_add_time:
            raise Refused("not-now")
        self.clock.add(EXTRA_SECONDS)
        if isinstance(self.rules, WithClock) and self.rules.ending(self.state):
            self.state = self.rules.extend(self.state)
            self._ask_if_due()

    def end(self) -> None:
        if self.ending:
            raise Refused("not-now")
        self._stop("leader")

    def ranking(self) -> list[Json]:
        scores = {seat: self.rules.score(self.state, seat) for seat in sorted(self.seats)}
        return [
            {
                "place": 1 + sum(other > scores[seat] for other in scores.values()),
                "seat": seat,
                "name": self.seats[seat].name,
                "score": scores[seat],
                "right": self._tally[seat, True],
                "wrong": self._tally[seat, False],
            }
            for seat in sorted(scores, key=lambda seat: -scores[seat])
        ]

    def settle(self) -> None:
        """Makes the ending final, since the players are changing."""
        self._stop(self.ending or "leader")

    def _stop(self, ending: str) -> None:
        self._drop_question()
        self._stopped, self._undo = ending, None

    def _advance(self, step: Step[object]) -> None:
        self.state, events = step
        self.events += events
        if self._undo:
            self._undo.moves_since += 1
        self._ask_if_due()

    def _ask_if_due(self) -> None:
        seat = self.rules.asked(self.state) if isinstance(self.rules, WithQuestions) else None
        if seat is not None and self.asked is None and not self._stopped:
            self._draw(seat)

    def _draw(self, seat: int) -> None:
        self.asked = self._examiner.draw(seat, shuffles_choices=self._lobby.shuffle)

    def _drop_question(self) -> None:
        """A question whose answer nobody has seen may come again."""
        if self.asked and self.asked.deck and self.asked.is_secret:
            self.asked.deck.put_back(self.asked.index)
        self.asked = None
