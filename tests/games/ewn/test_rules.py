"""The rules of "EinStein würfelt nicht!". Squares count 0 to 24 in rows, from seat 0's corner."""

from collections import Counter
from random import Random

import pytest

from quizeditor.games.activity import Refused
from quizeditor.games.boardgame.rules import World
from quizeditor.games.ewn.rules import Ewn, State

GAME = Ewn()


def world(*faces, has_quiz=False):
    faces = list(faces)
    return World(lambda _count: faces.pop(0), has_quiz=has_quiz)


def position(red, blue, turn=0, **more):
    """Each side maps its stones to their squares."""
    first = tuple(red.get(stone, -1) for stone in range(1, 7))
    second = tuple(24 - blue[stone] if stone in blue else -1 for stone in range(1, 7))
    return State((first, second), turn, **more)


def view(state, has_quiz=False):
    return GAME.view(state, world(has_quiz=has_quiz))


def stones(state, seat):
    return {n: at for n, at in enumerate(view(state)["stones"][seat], 1) if at is not None}


def offers(state):
    return {(move["stone"], move["to"]) for move in view(state)["moves"]}


def throw(state, face):
    return GAME.play(state, state.turn, {"do": "throw"}, world(face))[0]


def move(state, stone, to):
    return GAME.play(state, state.turn, {"do": "move", "stone": stone, "to": to}, world())


def ask(state, has_quiz=True):
    return GAME.play(state, state.turn, {"do": "ask"}, world(has_quiz=has_quiz))[0]


def started(setup, seed=0):
    chance = Random(seed)
    return GAME.start([0, 1], {"setup": setup}, World(lambda faces: chance.randint(1, faces)))


def test_the_corners_are_filled_at_random_and_either_side_may_begin():
    states = [started("random", seed) for seed in range(1200)]
    for seat, corner in enumerate(({0, 1, 2, 5, 6, 10}, {24, 23, 22, 19, 18, 14})):
        assert all(set(stones(state, seat).values()) == corner for state in states)
        places = Counter(place for state in states for place in stones(state, seat).items())
        assert len(places) == 36
        assert all(150 < count < 250 for count in places.values())
    assert 540 < sum(state.turn for state in states) < 660


def test_both_players_arrange_their_own_stones_before_the_first_throw():
    state = first = started("own")
    assert GAME.waiting_for(state) == (0, 1)
    state, _events = GAME.play(state, 1, {"do": "swap", "stone": 2, "with": 5}, world())
    before = stones(first, 1)
    assert stones(state, 1) == before | {2: before[5], 5: before[2]}
    assert stones(state, 0) == stones(first, 0)
    state, _events = GAME.play(state, 1, {"do": "ready"}, world())
    assert GAME.waiting_for(state) == (0,)
    with pytest.raises(Refused):
        GAME.play(state, 0, {"do": "throw"}, world(1))
    state = GAME.skip(state, 0, world())
    assert (GAME.waiting_for(state), state.stage) == ((first.turn,), "throw")


@pytest.mark.parametrize(
    ("seat", "square", "targets"),
    [
        (0, 12, {13, 17, 18}),
        (0, 9, {14}),
        (0, 21, {22}),
        (1, 12, {11, 7, 6}),
        (1, 15, {10}),
        (1, 3, {2}),
    ],
)
def test_a_stone_goes_toward_the_far_corner_and_stays_on_the_board(seat, square, targets):
    sides = [{1: 0, 2: 1}, {1: 24, 2: 23}]
    sides[seat][3] = square
    assert offers(throw(position(*sides, seat), 3)) == {(3, to) for to in targets}


@pytest.mark.parametrize(
    ("left", "face", "called"),
    [
        ((1, 2, 3), 2, {2}),
        ((1, 2, 5, 6), 3, {2, 5}),
        ((1, 2, 5, 6), 4, {2, 5}),
        ((3, 4), 1, {3}),
        ((3, 4), 6, {4}),
    ],
)
def test_for_a_stone_that_is_gone_the_next_higher_or_lower_moves(left, face, called):
    state = position({stone: stone for stone in left}, {1: 24, 2: 23})
    assert {stone for stone, _to in offers(throw(state, face))} == called


@pytest.mark.parametrize(("to", "victim"), [(7, (0, 2)), (12, (1, 4))])
def test_whatever_stands_there_is_removed(to, victim):
    before = throw(position({1: 6, 2: 7}, {4: 12, 5: 24, 6: 23}), 1)
    state, events = move(before, 1, to)
    assert victim[1] not in stones(state, victim[0])
    assert len(stones(state, 0)) + len(stones(state, 1)) == 4
    assert events == [
        {"event": "move", "seat": 0, "stone": 1, "from": 6, "to": to},
        {"event": "capture", "seat": victim[0], "stone": victim[1]},
    ]


def test_with_one_stone_there_is_no_throw_and_no_question():
    state, _events = move(throw(position({1: 6, 2: 7}, {4: 12, 5: 24}), 1), 1, 12)
    assert offers(state) == {(5, 18), (5, 19), (5, 23)}
    for attempt in (lambda: throw(state, 1), lambda: ask(state)):
        with pytest.raises(Refused):
            attempt()


@pytest.mark.parametrize(
    ("red", "blue", "seat", "to", "by"),
    [
        ({1: 18, 2: 0}, {1: 24, 2: 9}, 0, 24, "corner"),
        ({1: 18, 2: 2}, {1: 5, 2: 9}, 1, 0, "corner"),
        ({1: 6, 2: 0}, {3: 12}, 0, 12, "capture"),
        ({4: 6}, {1: 12, 2: 24}, 1, 6, "capture"),
    ],
)
def test_both_ways_to_win(red, blue, seat, to, by):
    before = throw(position(red, blue, seat), 1)
    assert (GAME.ending(before), GAME.score(before, seat)) == (None, 0)
    state, events = move(before, 1, to)
    assert events[-1] == {"event": "win", "seat": seat, "by": by}
    assert (GAME.ending(state), GAME.waiting_for(state)) == ("won", ())
    assert (GAME.score(state, seat), GAME.score(state, 1 - seat)) == (1, 0)


def test_a_right_answer_frees_every_stone_and_a_wrong_one_leaves_the_throw():
    state = ask(position({1: 0, 3: 2, 6: 10}, {1: 24, 2: 23}))
    assert GAME.asked(state) == 0
    right, wrong = (GAME.judge(state, verdict, world())[0] for verdict in (True, False))
    assert {stone for stone, _to in offers(right)} == {1, 3, 6}
    assert {stone for stone, _to in offers(throw(wrong, 3))} == {3}
    assert not view(wrong, has_quiz=True)["can_ask"]
    with pytest.raises(Refused):
        ask(wrong)


def test_each_player_has_three_questions_and_only_with_a_quiz():
    state = started("random")
    assert (view(state)["can_ask"], view(state)["questions"]) == (False, None)
    with pytest.raises(Refused, match="no-quiz"):
        ask(state, has_quiz=False)
    for _question in range(6):
        state = GAME.skip(ask(state), state.turn, world())
    assert view(state, has_quiz=True)["questions"] == [0, 0]
    with pytest.raises(Refused, match="illegal-move"):
        ask(state)


@pytest.mark.parametrize(
    "wish",
    [
        {},
        {"do": ["move"]},
        {"do": "throw"},
        {"do": "swap", "stone": 1, "with": 2},
        {"do": "move", "stone": 2, "to": 8},
        {"do": "move", "stone": 1, "to": 5},
        {"do": "move", "stone": True, "to": 12},
        {"do": "move", "stone": -5, "to": 12},
        {"do": "move", "stone": 7, "to": 12},
        {"do": "move", "stone": 1, "to": "12"},
    ],
)
def test_a_faulty_move_is_refused(wish):
    state = throw(position({1: 6, 2: 7}, {1: 24, 2: 23}), 1)
    with pytest.raises(Refused, match="illegal-move"):
        GAME.play(state, 0, wish, world())
