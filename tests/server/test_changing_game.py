"""The leader picks another game at a table that is already open."""

from quizeditor.games.catalogue import GAMES
from tests.server.serving import QUIZ, in_loop, serving


@in_loop
async def test_the_quiz_and_the_teams_stay_and_a_colour_that_is_gone_is_exchanged(tmp_path):
    async with serving(tmp_path) as server:
        table = await server.open()
        await server.upload(table, QUIZ)
        leader, bees = await server.leader(table), await server.player(table, 3, "Bees")
        await leader.do("add", seat=0, name="Owls")
        await leader.do("settings", tap=True, options={"mode": "lesson"})
        assert await bees.attempt("game", game="ewn") == "not-allowed"
        assert await leader.attempt("game", game="chess") == "no-such-game"
        state = await leader.do("game", game="ewn")
        assert (state["game"], state["offers"]["games"]) == ("ewn", list(GAMES))
        assert [seat["name"] for seat in state["seats"]] == ["Owls", "Bees"]
        kept = {"minutes": None, "tap": True, "shuffle": True}
        assert state["settings"] == {**kept, "options": {"setup": "random"}}
        await bees.settle()
        returned = await server.page(token=bees.welcome["token"])
        assert bees.welcome["seat"] == returned.welcome["seat"] == 1
        server.throws.append(2)
        await leader.do("start")
        state = await bees.do("play", move={"do": "ask"})
        assert state["question"]["text"] == "Which mountain?"
        assert await leader.attempt("game", game="ludo") == "not-now"


@in_loop
async def test_no_team_is_sent_away_but_a_computer_that_cannot_play_the_game(tmp_path):
    async with serving(tmp_path) as server:
        leader = await server.leader(await server.open(game="ewn"))
        await leader.do("add", seat=0, name="Owls")
        await leader.do("add", seat=1, name="Hard", computer="hard")
        state = await leader.do("game", game="ludo")
        assert [seat and seat["name"] for seat in state["seats"]] == ["Owls", None, None, None]
        await leader.do("add", seat=1, name="Bees")
        state = await leader.do("add", seat=2, name="Frogs")
        assert await leader.attempt("game", game="ewn") == "too-many-teams"
        assert await leader.look() == state
