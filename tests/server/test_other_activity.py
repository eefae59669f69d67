"""A table needs nothing of a game but the `Activity` interface."""

import asyncio

from quizeditor.games.ludo import rules as ludo
from tests.server.poll import Poll
from tests.server.serving import in_loop, serving
from tests.support.packages import index, png

GAMES = {"ludo": ludo.GAME, "poll": Poll}
QUIZ = {
    "index.xml": index(
        '<question><text>Which?</text><image src="a.png" alt="A peak"/>'
        '<choice correct="true">Triglav</choice><choice>Krn</choice></question>'
    ),
    "a.png": png("red"),
}


async def classroom(server, size):
    table = await server.open(game="poll")
    assert (await server.upload(table, QUIZ))[0] == 200
    leader, pupils = await server.leader(table), []
    for number in range(size):
        pupils.append(await server.page())
        await pupils[-1].do("join", name=f"Pupil {number}")
    return table, leader, pupils


@in_loop
async def test_all_answer_at_once_in_private_until_the_deadline(tmp_path):
    async with serving(tmp_path, games=GAMES) as server:
        table, leader, pupils = await classroom(server, 200)
        *answering, silent = pupils
        assert (await server.call("GET", "", table))[1]["players"] == 200
        await leader.do("start", seconds=30.0)
        await asyncio.gather(*(each.do("choose", choice=n % 2) for n, each in enumerate(answering)))
        assert (await leader.look())["answered"] == 199
        picture = f"/{pupils[0].state['picture']}"
        assert await server.call("GET", picture) == (200, png("red"))

        await server.wait(29)
        assert (await silent.look())["phase"] == "playing"
        await server.wait(1)
        assert await silent.attempt("choose", choice=0) == "not-now"
        assert (silent.state["phase"], silent.state["given"]) == ("finished", None)
        for number, pupil in enumerate(answering):
            own, other = ("Krn", "Triglav") if number % 2 else ("Triglav", "Krn")
            state = await pupil.look()
            assert (state["given"], state["verdict"]) == (own, own == "Triglav")
            assert other not in "".join(pupil.heard)
            # On connecting, joining, the start, the own answer and the end; none for the others'.
            assert sum('"type":"state"' in text for text in pupil.heard) == 5
        assert (await server.call("GET", picture))[0] == 404
        assert (await server.call("GET", "/results.csv", table))[1].count(b"Pupil ") == 199


@in_loop
async def test_viewers_who_see_the_same_share_one_view(tmp_path):
    async with serving(tmp_path, games=GAMES) as server:
        _table, leader, pupils = await classroom(server, 20)
        poll = server.hall.find("M1").activity
        before = poll.views_made
        await leader.do("start", seconds=30.0)
        assert poll.views_made - before == 2
        assert [(await each.look())["phase"] for each in pupils] == ["playing"] * 20


@in_loop
async def test_the_tables_own_timer_closes_it_and_a_pupil_comes_back(tmp_path):
    async with serving(tmp_path, games=GAMES) as server:
        _table, leader, (pupil,) = await classroom(server, 1)
        await leader.do("start", seconds=0.05)
        await pupil.do("choose", choice=0)
        await pupil.socket.close()
        again = await server.page(token=pupil.welcome["token"])
        assert (again.welcome["seat"], again.state["given"]) == (None, "Triglav")
        await asyncio.sleep(0.1)  # The timer fires while the clock stands still: too early.
        assert (await again.look())["phase"] == "playing"
        server.start_clock()
        assert (await again.wait_for(lambda state: state["phase"] == "finished"))["verdict"]


@in_loop
async def test_a_change_of_activity_keeps_the_quiz_and_the_players_that_the_new_one_takes(tmp_path):
    async with serving(tmp_path, games=GAMES) as server:
        table = await server.open()
        await server.upload(table, QUIZ)
        leader, bees = await server.leader(table), await server.player(table, 0, "Bees")
        await leader.do("game", game="poll")
        assert (await bees.look())["game"] == "poll"
        assert (await server.page(token=bees.welcome["token"])).state["game"] == "poll"
        state = await leader.do("game", game="ludo")
        assert await bees.farewell() == "removed"
        assert (await server.page(token=bees.welcome["token"])).closed["reason"] == "wrong-token"
        assert (state["seats"], state["quiz"]["questions"]) == ([None] * 4, 1)
        await leader.do("add", seat=0, name="Owls")
        await leader.do("add", seat=1, name="Frogs")
        await leader.do("settings", options={"mode": "lesson"})
        assert (await leader.do("start"))["question"]["text"] == "Which?"
