"""A table's life, as its pages see it."""

import csv
import io

from tests.server.serving import EINSTEIN, LESSON, QUIZ, SECRETS, THROW, in_loop, serving
from tests.support.packages import choice_question, index, png, question


@in_loop
async def test_players_take_free_seats_under_names_of_their_own(tmp_path):
    async with serving(tmp_path) as server:
        table = await server.open()
        leader, visitor = await server.leader(table), await server.page("m1")
        await server.player(table, 1, " Čebele\u202e\n", pupils=["First", " "])
        assert (await visitor.look())["seats"][1]["name"] == "Čebele"
        assert visitor.state["seats"][1]["pupils"] == []
        assert (await leader.look())["seats"][1]["pupils"] == ["First"]
        assert await leader.attempt("start") == "too-few-players"
        for fields, code in [
            ({"seat": 1, "name": "Owls"}, "seat-taken"),
            ({"seat": 4, "name": "Owls"}, "no-such-seat"),
            ({"seat": True, "name": "Owls"}, "bad-message"),
            ({"seat": 0, "name": "C\u030cEBELE"}, "name-taken"),
            ({"seat": 0, "name": "\u200b"}, "name-needed"),
            ({"seat": 0, "name": "x" * 31}, "name-too-long"),
            ({"seat": 0, "name": "Owls", "pupils": ["x"] * 41}, "too-many-pupils"),
        ]:
            assert await visitor.attempt("join", **fields) == code
        await leader.do("add", seat=0, name="On the screen")
        _status, facts = await server.call("GET", "", table)
        assert (facts["players"], facts["remote_players"]) == (2, 1)
        await leader.do("start")
        assert await visitor.attempt("join", seat=3, name="Late") == "not-now"
        assert visitor.state["board"] is None
        assert (await leader.do("play", seat=0, move=THROW))["waiting_for"] == [1]


@in_loop
async def test_the_server_throws_and_judges_each_move(tmp_path):
    async with serving(tmp_path) as server:
        _table, _leader, bees, owls = await server.game()
        assert await owls.attempt("play", seat=0, move=THROW) == "not-your-turn"
        state = await bees.do("play", move={"do": "throw", "die": 6})
        assert (state["board"]["die"], state["waiting_for"]) == (1, [2])
        await server.throw(owls, 6)
        assert await owls.attempt("play", move={"do": "move", "plane": 4}) == "illegal-move"
        await owls.do("play", move={"do": "move", "plane": 3})
        assert (await bees.look())["board"]["planes"][2] == [-1, -1, -1, 0]


@in_loop
async def test_nothing_of_the_answer_comes_before_its_time(tmp_path):
    async with serving(tmp_path) as server:
        _table, leader, bees, owls = await server.game(QUIZ)
        visitor = await server.page()
        url = (await server.throw(bees, EINSTEIN))["question"]["picture"]["url"]
        assert await server.call("GET", f"/{url}") == (200, png("red"))

        async def secrets_heard_by(page):
            await page.settle()
            return [each for each in SECRETS if each in "".join(page.heard)]

        assert await secrets_heard_by(leader) == []
        answer = (await leader.on_question("show_answer"))["question"]["answer"]
        assert answer["texts"] == ["SECRET-ANSWER"]
        reloaded = await server.page(token=bees.welcome["token"])
        for page in (bees, owls, visitor, reloaded):
            assert await secrets_heard_by(page) == []
            assert answer["picture"]["url"] not in "".join(page.heard)

        await leader.on_question("verdict", correct=True)
        assert await secrets_heard_by(owls) == list(SECRETS[:4])
        assert await server.call("GET", f"/{answer['picture']['url']}") == (200, png("blue"))
        assert await owls.attempt("continue", question=1) == "not-your-turn"
        await bees.on_question("continue")
        assert (await server.call("GET", f"/{url}"))[0] == 404

        await bees.do("play", move={"do": "move", "plane": 0})
        assert (await server.throw(bees, EINSTEIN))["question"]["picture"]["url"] != url


@in_loop
async def test_tapped_choices_are_judged_and_listed_without_formulas(tmp_path):
    quiz = index(choice_question("=1+1", ("-2", "*1/2")), choice_question("Č?", ("*@a", "b")))
    async with serving(tmp_path) as server:
        table, leader, bees, owls = await server.game(
            {"index.xml": quiz}, options=LESSON, shuffle=False
        )
        assert await bees.attempt("choose", question=1, choice=1) == "not-allowed"
        assert (await leader.do("settings", tap=True))["question"]["can_tap"]
        assert await owls.attempt("choose", question=1, choice=1) == "not-your-turn"
        assert await bees.attempt("choose", question=1, choice=-1) == "illegal-move"
        asked = (await bees.on_question("choose", choice=0))["question"]
        assert (asked["verdict"], asked["chosen"], asked["pupil"]) == (False, 0, "First")
        assert await bees.attempt("choose", question=1, choice=1) == "not-now"
        await bees.on_question("continue")
        await owls.on_question("choose", choice=0)
        await leader.do("end")

        _status, sheet = await server.call("GET", "/results.csv?lang=sl", table)
        assert sheet.startswith(b"\xef\xbb\xbf")
        assert list(csv.reader(io.StringIO(sheet.decode("utf-8-sig")), delimiter=";"))[1:] == [
            ["1", "Bees", "First", "1", "", "'=1+1", '="1/2"', '="-2"', "0"],
            ["1", "Owls", "", "2", "", "Č?", "'@a", "'@a", "1"],
        ]


@in_loop
async def test_the_leader_changes_the_question_and_undoes_a_verdict(tmp_path):
    quiz = {"index.xml": index(question("One?"), question("Two?"))}
    async with serving(tmp_path) as server:
        _table, leader, bees, _owls = await server.game(quiz, options=LESSON)
        assert (await leader.on_question("another"))["question"]["text"] == "Two?"
        assert await leader.attempt("verdict", question=1, correct=True) == "not-now"
        assert await leader.attempt("own", question=2, text="x" * 1001) == "text-too-long"
        await leader.on_question("own", text="<b>Mine?</b>")
        assert (await bees.look())["question"]["text"] == "<b>Mine?</b>"
        await leader.on_question("verdict", correct=False)
        assert (await leader.on_question("continue"))["waiting_for"] == [2]
        await leader.do("undo")
        board = (await leader.on_question("verdict", correct=True))["board"]
        assert (board["scores"][0], board["wrong"][0], board["turn"]) == (10, 0, 0)


@in_loop
async def test_a_quiz_may_come_during_a_game(tmp_path):
    async with serving(tmp_path) as server:
        table, leader, bees, _owls = await server.game(options=LESSON)
        assert leader.state["question"]["own"]
        assert await leader.attempt("another", question=1) == "no-quiz"
        await server.upload(table, QUIZ)
        assert (await bees.look())["question"]["text"] == "Which mountain?"


@in_loop
async def test_pause_time_limit_five_more_minutes_and_play_again(tmp_path):
    async with serving(tmp_path) as server:
        _table, leader, bees, owls = await server.game(minutes=1)
        assert await leader.attempt("settings", minutes=2) == "not-now"
        await server.wait(20)
        await leader.do("pause")
        await server.wait(500)
        assert await bees.attempt("play", move=THROW) == "paused"
        assert (await leader.do("resume"))["clock"] == {"left": 40, "running": True}
        await server.wait(41)
        assert (await bees.look())["board"]["last_round"]
        assert (await server.throw(bees, 1))["phase"] == "playing"
        assert (await server.throw(owls, 1))["ending"] == "time"
        assert [row["place"] for row in owls.state["ranking"]] == [1, 1]
        state = await leader.do("add_time")
        assert (state["phase"], state["clock"]["left"]) == ("playing", 300)
        assert await leader.attempt("again") == "not-now"
        assert (await leader.do("end"))["ending"] == "leader"
        assert (await leader.do("again"))["phase"] == "lobby"
        assert (await leader.do("start"))["clock"]["left"] == 60


@in_loop
async def test_skipping_removing_and_leaving(tmp_path):
    async with serving(tmp_path) as server:
        _table, leader, bees, owls = await server.game()
        assert (await leader.do("skip", seat=0))["waiting_for"] == [2]
        assert await leader.attempt("skip", seat=0) == "not-now"
        assert (await leader.do("remove", seat=2))["ending"] == "alone"
        assert await owls.farewell() == "removed"
        assert (await server.page(token=owls.welcome["token"])).closed["reason"] == "wrong-token"
        await bees.socket.send_json({"type": "leave"})
        assert await bees.farewell() == "left"
        assert (await leader.look())["seats"] == [None] * 4
        assert [row["name"] for row in leader.state["ranking"]] == ["Bees"]
