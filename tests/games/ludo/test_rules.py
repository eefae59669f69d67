"""Each rule of "Einstein, do not get angry!"."""

from dataclasses import replace

import pytest

from quizeditor.games.activity import Refused
from quizeditor.games.boardgame.rules import World
from quizeditor.games.ludo.board import square
from quizeditor.games.ludo.rules import EINSTEIN, Ludo, State

ludo = Ludo()
H = -1
THROW = {"do": "throw"}


def showing(face=1, is_time_up=False):
    return World(lambda faces: face, is_time_up)


def position(*fleets, **fields):
    """Colour 0 is to throw. Planes that are not given stand in the hangar; None is no player."""
    fleets = (*fleets, (), (), (), ())[:4]
    planes = tuple(() if each is None else (*each, H, H, H, H)[:4] for each in fleets)
    return State(planes, **{"first": 0, "turn": 0, **fields})


def thrown(state, face, is_time_up=False):
    return ludo.play(state, state.turn, THROW, showing(face, is_time_up))[0]


def move(state, plane=0):
    return ludo.play(state, state.turn, {"do": "move", "plane": plane}, showing())


def moved(state, face, plane=0):
    return move(thrown(state, face), plane)[0]


def test_the_track_has_52_squares_and_each_colour_enters_13_further_on():
    assert [square(colour, 1) for colour in range(4)] == [0, 13, 26, 39]
    assert [square(3, step) for step in (13, 14, 50)] == [51, 0, 36]
    assert {square(1, step) for step in (H, 0, 51, 55, 56)} == {None}


@pytest.mark.parametrize(("face", "first"), [(1, 0), (2, 2), (3, 3)])
def test_a_random_player_begins_with_all_in_the_hangar(face, first):
    state = ludo.start([0, 2, 3], {"mode": "original"}, showing(face))
    assert (state.turn, state.stage) == (first, "throw")
    assert state.planes == ((H,) * 4, (), (H,) * 4, (H,) * 4)


@pytest.mark.parametrize(("is_lesson", "faces"), [(False, 7), (True, 6)])
def test_the_die_has_an_einstein_except_in_a_lesson(is_lesson, faces):
    asked = []
    world = World(lambda count: asked.append(count) or 1)
    ludo.play(position(is_lesson=is_lesson), 0, THROW, world)
    assert asked == [faces]


@pytest.mark.parametrize("face", range(1, 6))
def test_with_none_to_move_the_turn_passes_to_the_next_player(face):
    state, events = ludo.play(position([56], None), 0, THROW, showing(face))
    assert (state.turn, state.stage, events[-1]["event"]) == (2, "throw", "pass")


def test_only_a_six_leaves_the_hangar_and_it_throws_again():
    with pytest.raises(Refused):
        moved(position([3]), 5, plane=1)
    state = moved(position([3]), 6, plane=1)
    assert (state.planes[0], state.turn, state.stage) == ((3, 0, H, H), 0, "throw")
    state = moved(state, 6)
    assert (state.planes[0][0], state.turn) == (9, 0)
    assert moved(state, 2).turn == 1


@pytest.mark.parametrize(
    ("start", "face", "end"),
    [
        pytest.param(0, 1, 1, id="from the runway"),
        pytest.param(1, 4, 5, id="passing one's colour"),
        pytest.param(0, 2, 6, id="one jump"),
        pytest.param(43, 3, 50, id="the last jump"),
        pytest.param(47, 3, 50, id="no jump from 50"),
        pytest.param(51, 3, 54, id="no jump in the home column"),
        pytest.param(15, 3, 30, id="flight, and no jump after it"),
        pytest.param(11, 3, 30, id="jump, then flight"),
        pytest.param(7, 3, 14, id="no second jump"),
        pytest.param(27, 3, 34, id="a jump from 30 when the die leads there"),
        pytest.param(54, 5, 53, id="bounce"),
        pytest.param(55, 6, 51, id="the longest bounce"),
        pytest.param(50, 6, 56, id="exactly home"),
    ],
)
def test_where_a_move_ends(start, face, end):
    state = thrown(position([start]), face)
    assert ludo.view(state, showing())["moves"][0] == {"plane": 0, "to": end}
    assert move(state)[0].planes[0][0] == end


def test_a_plane_at_the_final_station_moves_no_more():
    with pytest.raises(Refused):
        moved(position([56, 1]), 1)


def test_every_touchdown_captures_whole_stacks_and_passing_does_not():
    # Colour 0's steps 13, 14, 18, 22 and 30, as the other colours count them.
    state = position([12], [1, 1, 5, 9], [39, 4], [43])
    state, events = move(thrown(state, 2))
    assert state.planes[1:] == ((H, H, H, 9), (39, H, H, H), (H, H, H, H))
    assert [(each["seat"], each["at"]) for each in events[1:]] == [
        *[(1, 14), (1, 14), (1, 18)],
        *[(2, 30), (3, 30)],
    ]


def test_runways_and_home_columns_are_safe():
    rivals = ([0, 51], [0, 52], [0, 55])
    for start in range(56):
        assert moved(position([start], *rivals), 1).planes[1:] == position([], *rivals).planes[1:]


def test_own_planes_stack_move_singly_and_block_no_one():
    state = moved(position([4, 5], [43]), 1)
    assert state.planes[0][:2] == (5, 5)
    state = moved(state, 2)
    assert (state.planes[0][:2], state.planes[1][0]) == ((5, 5), 45)
    assert moved(replace(state, turn=0), 3).planes[0][:2] == (8, 5)


def test_a_correct_answer_earns_ten_points_and_counts_as_a_six():
    state = thrown(position([1]), EINSTEIN)
    assert ludo.asked(state) == 0
    state, _events = ludo.judge(state, True, showing())
    assert ludo.score(state, 0) == 11
    assert move(state, 1)[0].planes[0][1] == 0
    state = move(state)[0]
    assert (state.planes[0][0], state.turn, state.stage) == (7, 0, "throw")


def test_a_wrong_answer_passes_the_turn():
    state, _events = ludo.judge(thrown(position([1]), EINSTEIN), False, showing())
    assert (state.turn, state.stage, state.wrong[0], ludo.score(state, 0)) == (1, "throw", 1, 1)


@pytest.mark.parametrize(
    "wish", [THROW, {}, {"do": "move"}, {"do": "move", "plane": False}, {"do": [], "plane": 0}]
)
def test_after_a_throw_only_a_move_will_do(wish):
    with pytest.raises(Refused):
        ludo.play(thrown(position([1]), 3), 0, wish, showing())


def test_four_planes_home_end_the_game_even_on_a_six():
    state = moved(position([50, 56, 56, 56]), 6)
    assert (ludo.ending(state), ludo.waiting_for(state)) == ("won", ())


def test_points_are_steps_and_answers():
    assert ludo.score(position([H, 0, 17, 56], right=(2, 0, 0, 0), wrong=(5, 0, 0, 0)), 0) == 93


@pytest.mark.parametrize(("fleets", "next_up"), [(([], [], []), 2), (([], [], None), 3)])
def test_when_time_is_up_the_round_is_finished_even_without_its_first_player(fleets, next_up):
    state, turns = position(*fleets, first=2, turn=3), []
    while not ludo.ending(state):
        turns.append(state.turn)
        state = thrown(state, 1, is_time_up=True)
    assert (turns, ludo.ending(state)) == ([3, 0, 1], "time")
    assert ludo.waiting_for(ludo.extend(state)) == (next_up,)


def test_a_lesson_starts_on_the_runway_and_each_turn_with_a_question():
    state = ludo.start([0, 1], {"mode": "lesson"}, showing())
    assert (state.planes[:2], ludo.asked(state)) == (((0, H, H, H),) * 2, 0)
    assert ludo.asked(ludo.judge(state, False, showing())[0]) == 1
    state, _events = ludo.judge(state, True, showing())
    assert (state.stage, ludo.score(state, 0)) == ("throw", 10)
    assert moved(state, 6).stage == "throw"
    assert ludo.asked(moved(state, 3)) == 1
