"""A board game needs nothing but its rules."""

import os
import shutil

from quizeditor.games.boardgame.activity import board_game
from quizeditor.games.boardgame.rules import Rules
from tests.server.race import Race
from tests.server.serving import QUIZ, in_loop, serving, until


async def against_the_computer(server, level):
    server.start_clock()
    table = await server.open(game="race")
    leader, pupil = await server.leader(table), await server.player(table, 0, "Bees")
    assert await leader.attempt("add", seat=1, name="PC", computer="genius") == "bad-message"
    await leader.do("add", seat=1, name="PC", computer=level)
    await leader.do("settings", options={"goal": "4"}, minutes=5)
    state = await leader.do("start")
    assert (state["waiting_for"], state["clock"]) == ([0, 1], None)
    await pupil.attempt("play", move={"do": "ready"})
    return table, leader, pupil


@in_loop
async def test_set_up_options_a_question_by_choice_and_a_computer_player(tmp_path):
    async with serving(tmp_path, games={"race": board_game(Race())}) as server:
        table, leader, pupil = await against_the_computer(server, "steady")
        state = await pupil.wait_for(lambda state: state["board"]["thinker"])
        assert state["board"]["thinker"] != os.getpid()
        assert await pupil.attempt("play", move={"do": "ask"}) == "no-quiz"
        await pupil.do("play", move={"do": "walk"})
        await server.upload(table, QUIZ)
        await pupil.wait_for(lambda state: state["board"]["steps"] == [1, 1])
        await pupil.do("play", move={"do": "ask"})
        assert (await leader.on_question("verdict", correct=True))["phase"] == "playing"
        state = await pupil.on_question("continue")
        assert (state["ending"], [row["score"] for row in state["ranking"]]) == ("won", [4, 1])


@in_loop
async def test_a_computer_player_that_fails_pauses_its_table(tmp_path):
    async with serving(tmp_path, games={"race": board_game(Race())}) as server:
        _table, leader, _pupil = await against_the_computer(server, "broken")
        assert (await leader.wait_for(lambda state: state["paused"]))["waiting_for"] == [1]


@in_loop
async def test_so_does_one_whose_move_is_illegal(tmp_path):
    async with serving(tmp_path, games={"race": board_game(Race())}) as server:
        _table, leader, pupil = await against_the_computer(server, "cheating")
        await pupil.wait_for(lambda state: state["board"]["thinker"])
        await pupil.do("play", move={"do": "walk"})
        assert (await leader.wait_for(lambda state: state["paused"]))["board"]["steps"] == [1, 0]


@in_loop
async def test_so_does_one_whose_question_has_left_the_disk(tmp_path):
    async with serving(tmp_path, games={"race": board_game(Race())}) as server:
        table, leader, pupil = await against_the_computer(server, "curious")
        await server.upload(table, QUIZ)
        shutil.rmtree(server.folder)
        await pupil.wait_for(lambda state: state["board"]["thinker"])
        await pupil.do("play", move={"do": "walk"})
        assert (await leader.wait_for(lambda state: state["paused"]))["paused"] == "leader"


class RaceWithOneBadView(Race):
    has_failed = False

    def view(self, state, world):
        if not self.has_failed:
            self.has_failed = True
            raise ValueError("no view")
        return super().view(state, world)


@in_loop
async def test_a_computer_player_goes_on_after_a_view_has_failed(tmp_path):
    async with serving(tmp_path, games={"race": board_game(RaceWithOneBadView())}) as server:
        server.start_clock()
        table = await server.open(game="race")
        leader = await server.leader(table)
        await leader.do("add", seat=0, name="Bees")
        await leader.do("add", seat=1, name="PC", computer="steady")
        await leader.socket.send_json({"type": "start"})
        await leader.farewell()
        leader = await server.leader(table)
        assert (await leader.wait_for(lambda state: state["board"]["thinker"]))["paused"] is None


@in_loop
async def test_a_computer_player_waits_for_its_pause_and_drops_a_move_that_is_too_late(tmp_path):
    async with serving(tmp_path) as server:
        leader = await server.leader(await server.open(game="ewn"))
        await leader.do("add", seat=0, name="PC", computer="easy")
        await leader.do("add", seat=1, name="Owls")
        await leader.do("start")

        async def stage_after(seconds):
            await until(server.hall.find("M1").activity.deadline)
            await server.wait(seconds)
            return (await leader.look())["board"]["stage"]

        assert await stage_after(0.25) == "throw"
        assert await stage_after(0.25) == "move"
        stones = (await leader.do("pause"))["board"]["stones"]
        assert await stage_after(1) == "move"
        assert leader.state["board"]["stones"] == stones
        await leader.do("resume")
        assert await stage_after(1) == "throw"
        assert leader.state["waiting_for"] == [1]


class Countdown(Rules):
    """For one player, with no questions, no clock and no computer."""

    seats = fewest = 1

    def start(self, seats, options, world):
        return 2

    def waiting_for(self, state):
        return [0] if state else []

    def play(self, state, seat, move, world):
        return state - 1, []

    def score(self, state, seat):
        return 2 - state

    def view(self, state, world):
        return {"left": state}


@in_loop
async def test_five_methods_make_a_game(tmp_path):
    async with serving(tmp_path, games={"countdown": board_game(Countdown())}) as server:
        table = await server.open(game="countdown")
        leader, pupil = await server.leader(table), await server.player(table, 0, "Bees")
        assert await leader.attempt("add", seat=0, name="PC", computer="easy") == "bad-message"
        await leader.do("settings", minutes=5)
        state = await leader.do("start")
        assert (state["clock"], state["offers"]["timed"]) == (None, False)
        assert await leader.attempt("add_time") == "not-now"
        assert (await leader.do("skip", seat=0))["board"] == {"left": 2}
        assert (await pupil.do("play", move={}))["board"] == {"left": 1}
        state = await pupil.do("play", move={})
        assert (state["ending"], state["ranking"][0]["score"]) == ("won", 2)
