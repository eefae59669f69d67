"""Questions, undo and the ranking, around the rules."""

import random

import pytest

from quizeditor.games.activity import Refused
from quizeditor.games.boardgame.asking import Deck
from quizeditor.games.boardgame.lobby import Team
from quizeditor.games.boardgame.match import UNDO_MOVES
from quizeditor.games.clock import Clock
from quizeditor.model import Choice, Question
from tests.games.boardgame.matches import ludo_match

CHOICES = (Choice("a"), Choice("b", True), Choice("c", True))
QUESTIONS = [Question(f"{number}?", choices=CHOICES) for number in range(5)]


def ones(_faces):
    return 1


def started(mode="lesson", players=2, die=ones):
    teams = [Team(f"Team {n}", n, pupils=("A", "B", "C")) for n in range(players)]
    return ludo_match(teams, {"mode": mode}, QUESTIONS, die)


def answer(match, is_correct):
    match.judge(match.asked.id, is_correct)
    match.go_on(match.asked.id)


def test_no_question_repeats_until_all_were_asked_and_none_twice_running():
    deck, chance = Deck(QUESTIONS), random.Random(1)
    drawn = [deck.draw(lambda faces: chance.randint(1, faces)) for _draw in range(500)]
    rounds = [tuple(drawn[at : at + 5]) for at in range(0, 500, 5)]
    assert {tuple(sorted(each)) for each in rounds} == {(0, 1, 2, 3, 4)}
    assert len(set(rounds)) > 40
    assert all(drawn[at] != drawn[at + 1] for at in range(499))


def test_pupils_answer_in_rotation_and_a_changed_list_keeps_its_place():
    match, room = started()
    for _turn in range(8):
        answer(match, False)
    assert [each.pupil for each in room.records if each.team == "Team 0"] == list("ABCA")
    match.seats[0].list_pupils(("X", "Y", "B"))
    assert match.seats[0].next_pupil == "B"


@pytest.mark.parametrize(("choice", "verdict"), [(0, False), (1, True), (2, True)])
def test_any_correct_choice_counts(choice, verdict):
    match, _room = started()
    match.choose(match.asked.id, choice)
    assert match.asked.verdict is verdict


def test_a_choice_cannot_be_tapped_once_the_answer_is_out():
    match, _room = started()
    match.show_answer(match.asked.id)
    with pytest.raises(Refused):
        match.choose(match.asked.id, 1)


def test_undo_takes_back_the_verdict_its_record_and_the_moves_since():
    match, room = started()
    before = match.state
    answer(match, True)
    match.play(0, {"do": "throw"})
    match.play(0, {"do": "move", "plane": 0})
    match.undo()
    assert (match.state, match.asked.question, list(room.records)) == (before, QUESTIONS[0], [])
    assert (match.seats[0].next_pupil, match.can_undo, match.can_tap()) == ("A", False, False)
    for _turn in range(5):
        answer(match, False)
    assert sorted(each.number for each in room.records) == [1, 2, 3, 4, 5]


def test_undo_lapses_when_the_game_has_moved_on():
    faces = iter([1, 7])
    match, _room = started("original", die=lambda _faces: next(faces, 1))
    match.play(0, {"do": "throw"})
    answer(match, False)
    for _move in range(UNDO_MOVES + 1):
        assert match.can_undo
        match.play(match.waiting_for[0], {"do": "throw"})
    with pytest.raises(Refused):
        match.undo()


def test_skipping_after_a_wrong_answer_does_not_cost_the_next_player_a_turn():
    match, _room = started()
    match.judge(match.asked.id, False)
    match.skip(0)
    assert match.asked.seat == 1


def test_removing_the_asked_player_asks_the_next():
    match, _room = started(players=3)
    match.remove(0)
    assert (match.asked.seat, match.state.planes[0], match.ending) == (1, (), None)


def test_the_most_points_win_and_ties_are_shared():
    match, _room = started(players=4)
    for seat, is_correct in enumerate([False, True, False, True]):
        answer(match, is_correct)
        if is_correct:
            match.skip(seat)
    match.end()
    rows = [(row["place"], row["seat"], row["score"], row["wrong"]) for row in match.ranking()]
    assert rows == [(1, 1, 10, 0), (1, 3, 10, 0), (3, 0, 0, 1), (3, 2, 0, 1)]


def test_added_time_is_whole_however_long_the_last_round_took():
    now = [0]
    clock = Clock(60, lambda: now[0])
    clock.run(True)
    now[0] = 200
    clock.add(300)
    now[0] = 210
    assert clock.left == 290
