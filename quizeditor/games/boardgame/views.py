"""What each role is told. Who may know what is decided here, and only here."""

from collections.abc import Sequence
from functools import partial

from quizeditor.games.activity import Json, Room
from quizeditor.games.boardgame.asking import Asked
from quizeditor.games.boardgame.lobby import Lobby, Team
from quizeditor.games.boardgame.match import Match
from quizeditor.games.boardgame.rules import WithClock
from quizeditor.games.questions.view import answer_view, question_view, response_view


def state(room: Room, lobby: Lobby, match: Match | None, role: str, events: Sequence[Json]) -> Json:
    rules, clock = lobby.rules, match.clock if match else None
    is_seated = role != "visitor"
    seen = match if is_seated else None
    return {
        "paused": match and match.paused,
        "seats": [_seat(room, lobby.seats.get(n), is_seated) for n in range(rules.seats)],
        "settings": {
            "minutes": lobby.minutes,
            "tap": lobby.tap,
            "shuffle": lobby.shuffle,
            "options": lobby.options,
        },
        "offers": {
            "games": room.games,
            "options": dict(rules.options),
            "levels": rules.levels,
            "fewest": rules.fewest,
            "timed": isinstance(rules, WithClock),
        },
        "quiz": room.quiz,
        "clock": clock and {"left": round(clock.left, 1), "running": clock.is_running},
        "waiting_for": match.waiting_for if match else [],
        "board": seen and rules.view(seen.state, seen.world),
        "events": events if seen else [],
        "question": seen and seen.asked and _question(room, lobby, seen, seen.asked, role),
        "can_undo": bool(match and match.can_undo),
        "can_add_time": bool(match and match.can_add_time),
        "ending": match and match.ending,
        "ranking": seen.ranking() if seen and seen.ending else None,
    }


def _seat(room: Room, team: Team | None, with_pupils: bool) -> Json | None:
    if team is None:
        return None
    return {
        "name": team.name,
        "kind": team.kind,
        "connected": team.kind != "remote" or team in room.connected,
        "pupils": team.pupils if with_pupils else [],
        "next_pupil": team.next_pupil if with_pupils else None,
    }


def _question(room: Room, lobby: Lobby, match: Match, asked: Asked, role: str) -> Json:
    question, is_judged = asked.question, asked.verdict is not None
    is_leader, url_of = role == "leader", partial(room.url_of, asked.id)
    is_revealed, answer = is_judged or (is_leader and asked.is_shown), None
    if is_revealed:
        answer = answer_view(question, url_of, room.lang, asked.response, asked.verdict)
    return {
        "id": asked.id,
        "seat": asked.seat,
        "pupil": asked.pupil if is_judged else match.seats[asked.seat].next_pupil,
        "own": asked.deck is None,
        **question_view(
            question, url_of, room.lang, is_revealed=is_revealed, plays_sound=is_leader
        ),
        "can_tap": lobby.tap and match.can_tap(),
        "can_respond": lobby.tap and match.can_respond(),
        **response_view(question, asked.response),
        "verdict": asked.verdict,
        "answer": answer,
    }
