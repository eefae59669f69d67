"""What each role is told. Whatever a player must not know is left out here, and only here."""

from dataclasses import asdict

from quizeditor.games.boardgame.asking import Asked
from quizeditor.games.boardgame.match import Match
from quizeditor.games.interface import Json
from quizeditor.model import Picture
from quizeditor.server.link import Link, encode
from quizeditor.server.table import Table


def publish(table: Table) -> None:
    """Tells every page of a change."""
    table.note_change()
    events: list[Json] = []
    if table.match:
        events, table.match.events = table.match.events, []
    asked = table.match.asked if table.match else None
    is_peeking = bool(asked and asked.is_shown)
    texts: dict[str, str] = {}
    for link in table.links:
        # Unless the answer is shown, the leader is told the same, and it is encoded only once.
        role = "player" if link.role == "leader" and not is_peeking else link.role
        if role not in texts:
            texts[role] = encode(_state(table, role, events))
        link.send_state(texts[role])


def show(table: Table, link: Link) -> None:
    """Tells one page how things stand, where nothing has changed for the others."""
    link.send_state(encode(_state(table, link.role, [])))


def _state(table: Table, role: str, events: list[Json]) -> Json:
    game, quiz, match = table.game, table.quiz, table.match
    clock = match.clock if match else None
    is_seated = role != "visitor"
    state = {
        "type": "state",
        "version": table.version,
        "table": table.name,
        "game": table.game_name,
        "phase": table.phase,
        "paused": table.paused,
        "seats": [_seat(table, number, is_seated) for number in range(game.seats)],
        "settings": asdict(table.settings),
        "offers": {
            "games": list(table.games),
            "options": dict(game.options),
            "levels": game.levels,
            "fewest": game.fewest,
            "timed": game.is_timed,
        },
        "quiz": quiz and {"title": quiz.title, "questions": len(quiz), "lang": quiz.lang},
        "clock": clock and {"left": round(clock.left, 1), "running": clock.is_running},
        "waiting_for": match.waiting_for if match else [],
        "board": None,
        "events": [],
        "question": None,
        "can_undo": bool(match and match.can_undo),
        "can_add_time": bool(match and match.can_add_time),
        "ending": match and match.ending,
        "ranking": None,
    }
    if match and is_seated:
        state["board"] = game.view(match.state, match.world)
        state["events"] = events
        state["question"] = match.asked and _question(table, match, match.asked, role)
        state["ranking"] = match.ranking() if match.ending else None
    return state


def _seat(table: Table, number: int, with_pupils: bool) -> Json | None:
    seat = table.seats.get(number)
    if seat is None:
        return None
    return {
        "name": seat.name,
        "kind": seat.kind,
        "connected": seat.kind != "remote" or any(link.seat == number for link in table.links),
        "pupils": seat.pupils if with_pupils else [],
        "next_pupil": seat.next_pupil if with_pupils else None,
    }


def _question(table: Table, match: Match, asked: Asked, role: str) -> Json:
    question, is_judged = asked.question, asked.verdict is not None
    is_revealed = is_judged or (role == "leader" and asked.is_shown)

    def picture(each: Picture | None) -> Json | None:
        if each is None:
            return None
        # A credit often names what the picture shows.
        credit = each.credit if is_revealed else ""
        return {"url": table.picture_url(asked.id, each), "alt": each.alt, "credit": credit}

    answer = None
    if is_revealed:
        answer = {
            "texts": question.right_answers,
            "choices": [at for at, choice in enumerate(question.choices) if choice.correct],
            "explanation": question.explanation,
            "picture": picture(question.answer_image),
        }
    return {
        "id": asked.id,
        "seat": asked.seat,
        "pupil": asked.pupil if is_judged else match.seats[asked.seat].next_pupil,
        "own": asked.deck is None,
        "kind": question.kind,
        "topic": question.topic,
        "text": question.text,
        "choices": [choice.text for choice in question.choices],
        "picture": picture(question.image),
        "can_tap": table.settings.tap and match.can_tap(),
        "chosen": asked.chosen,
        "verdict": asked.verdict,
        "answer": answer,
    }
