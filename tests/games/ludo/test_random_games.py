"""Seeded random games hold the invariants at every step, and end."""

import os
import random
from collections import Counter
from contextlib import suppress

from quizeditor.games.activity import Refused
from quizeditor.games.boardgame.lobby import Team
from quizeditor.games.boardgame.rules import World
from quizeditor.games.ludo.rules import Ludo
from quizeditor.model import Choice, Question
from tests.games.boardgame.matches import ludo_match

ludo = Ludo()
MOST_STEPS = 20_000


def set_up(seed):
    chance = random.Random(seed)
    seats = sorted(chance.sample(range(4), chance.randint(2, 4)))
    options = {"mode": chance.choice(["original", "lesson"])}
    return chance, seats, options, lambda faces: int(chance.random() * faces) + 1


def check_move(before, after, plane, events):
    mover, step = before.turn, after.planes[before.turn][plane]
    assert 0 <= step <= 56
    assert step != 18
    assert before.planes[mover][plane] != 56
    expected = [list(fleet) for fleet in before.planes]
    expected[mover][plane] = step
    for capture in events[1:]:
        assert capture["seat"] != mover
        assert 1 <= expected[capture["seat"]][capture["plane"]] <= 50
        expected[capture["seat"]][capture["plane"]] = -1
    assert list(map(list, after.planes)) == expected
    if 1 <= step <= 50:
        for colour, fleet in enumerate(expected):
            same_square = (step + 13 * (mover - colour)) % 52
            assert colour == mover or not (1 <= same_square <= 50 and same_square in fleet)


def played(seed, steps_in_time):
    chance, seats, options, die = set_up(seed)
    worlds = World(die), World(die, is_time_up=True)
    state = ludo.start(seats, options, worlds[0])
    for count in range(MOST_STEPS):
        world = worlds[count >= steps_in_time]
        assert state.turn in seats
        if state.stage == "question":
            state, _events = ludo.judge(state, chance.random() < 0.7, world)
        elif state.stage == "throw":
            state, _events = ludo.play(state, state.turn, {"do": "throw"}, world)
        elif state.stage == "move":
            fleet, lowest = state.planes[state.turn], -1 if state.die == 6 else 0
            plane = chance.choice([n for n, step in enumerate(fleet) if lowest <= step < 56])
            after, events = ludo.play(state, state.turn, {"do": "move", "plane": plane}, world)
            check_move(state, after, plane, events)
            state = after
        else:
            break
    return state


def test_games_played_to_the_last_plane():
    for seed in range(5000 if os.environ.get("QUIZEDITOR_FUZZ") == "long" else 200):
        state = played(seed, MOST_STEPS)
        assert ludo.ending(state) == "won", seed
        assert [ludo.score(state, n) - 10 * state.right[n] for n in range(4)].count(224) == 1


def test_games_played_until_the_time_is_up():
    for seed in range(2000):
        state = played(seed, seed % 200)
        assert (ludo.ending(state), state.turn) == ("time", state.first), seed


def meddle(match, chance):
    """One thing that a player or the leader might try, whether or not it fits."""
    seat = chance.choice(match.waiting_for * 4 + list(match.seats))
    id_ = match.asked.id if match.asked else 0
    verbs = [
        (20, match.play, seat, {"do": "throw"}),
        (30, match.play, seat, {"do": "move", "plane": chance.randrange(4)}),
        (10, match.judge, id_, chance.random() < 0.7),
        (5, match.choose, id_, chance.randrange(3)),
        (20, match.go_on, id_),
        *[(2, match.undo), (2, match.skip, seat), (1, match.another, id_)],
        *[(1, match.own, id_, "?"), (1, match.show_answer, id_), (1, match.change_quiz)],
        *[(0.2, match.remove, seat), (0.1, match.add_time), (0.05, match.end)],
    ]
    _weight, verb, *arguments = chance.choices(verbs, [each[0] for each in verbs])[0]
    before = (match.state, match.asked, match.ending, len(match.events))
    try:
        verb(*arguments)
    except Refused:
        assert (match.state, match.asked, match.ending, len(match.events)) == before


def test_timed_games_with_a_meddling_leader():
    endings = Counter()
    for seed in range(500):
        chance, numbers, options, die = set_up(seed)
        questions = [Question("?", choices=(Choice("a"), Choice("b", True)))] * 3
        seats, now = {n: Team(str(n), n) for n in numbers}, [0]
        match, room = ludo_match(
            seats.values(), options, questions, die, lambda now=now: now[0], minutes=10
        )
        match.clock.run(True)
        while not match.ending and now[0] < MOST_STEPS:
            assert len(match.waiting_for) == 1
            assert match.waiting_for[0] in match.seats
            assert match.asked or match.state.stage != "question"
            now[0] += 5
            meddle(match, chance)
            if match.ending == "time" and chance.random() < 0.3:
                with suppress(Refused):
                    chance.choice([match.add_time, match.undo])()
        endings[match.ending] += 1
        recorded = Counter((int(each.team), each.is_correct) for each in room.records)
        for row in match.ranking():
            seat = row["seat"]
            assert row["right"] == match.state.right[seat] == recorded[seat, True]
            assert row["wrong"] == match.state.wrong[seat] == recorded[seat, False]
            assert seats[seat].rotation == row["right"] + row["wrong"]
    assert set(endings) == {"time", "alone", "leader"}
