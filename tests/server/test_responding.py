"""Every kind of question is answered by a page, and graded by the server."""

import csv
import io

from tests.server.serving import EVERY_KIND, LESSON, in_loop, serving
from tests.support.packages import choice_question, index, question

SOUND, NUMBER = 2, 3  # their places in EVERY_KIND
MALFORMED = (True, 99, -1, 0.5, {}, [], [[]], [True, True], [0, 0, 0, 0], [2, 7], "x" * 1001)


def reading(content):
    return "".join(piece["text"] for piece in content["pieces"])


def places(asked, *texts):
    shown = [reading(each["content"]) for each in asked["task"]["options"]]
    return [None if text is None else shown.index(text) for text in texts]


async def skip_to(leader, number):
    for _question in range(number):
        await leader.on_question("another")
    return (await leader.look())["question"]


async def results(server, table):
    _status, sheet = await server.call("GET", "/results.csv?lang=en", table)
    return [row[6:] for row in csv.reader(io.StringIO(sheet.decode("utf-8-sig")))][1:]


@in_loop
async def test_wrong_responses_are_shown_part_by_part_and_recorded_in_words(tmp_path):
    async with serving(tmp_path) as server:
        table, leader, *teams = await server.game(EVERY_KIND, options=LESSON, tap=True)
        for turn, (respond, parts) in enumerate(
            [
                (lambda asked: 0, [False]),
                (lambda asked: asked["choices"].index("Moder lik s štirimi oglišči"), [False]),
                (lambda asked: "c\ud800is", [False]),
                (lambda asked: "-1/2", [False]),
                (lambda a: places(a, "Merkur", "Zemlja", "Venera", "Mars"), [1, 0, 0, 1]),
                (lambda asked: places(asked, "H2O", None), [True, False]),
                (lambda asked: ["donavo", "Črno morje"], [True, False]),
                (lambda asked: [0.5, 0.25], [False]),
            ]
        ):
            team, other = teams[turn % 2], teams[1 - turn % 2]
            response = respond((await team.look())["question"])
            await team.on_question("respond", response=response)
            judged = (await other.look())["question"]
            assert (judged["verdict"], judged["answer"]["solution"]["parts"]) == (False, parts)
            assert judged["response"] == ("cis" if turn == SOUND else response)
            assert judged["chosen"] == (response if judged["choices"] else None)
            await leader.on_question("continue")
        assert await results(server, table) == [
            ['="4/3"', '="0,75"', "0"],
            ["Moder lik brez oglišč", "Moder lik s štirimi oglišči", "0"],
            ["a¹", "cis", "0"],
            ["31,4 ± 0,1 cm", '="-1/2"', "0"],
            ["Merkur → Venera → Zemlja → Mars", "Merkur → Zemlja → Venera → Mars", "0"],
            ["voda → H₂O; kuhinjska sol → NaCl", "voda → H₂O", "0"],
            ["Donavo; Jadransko morje (Jadran)", "donavo; Črno morje", "0"],
            ["trikotnik", '="50%, 25%"', "0"],
        ]


@in_loop
async def test_a_malformed_response_changes_nothing(tmp_path):
    async with serving(tmp_path) as server:
        _table, leader, bees, _owls = await server.game(EVERY_KIND, options=LESSON, tap=True)
        for id_ in range(1, 9):
            before = await bees.look()
            for response in (*MALFORMED, [float("nan"), 0], ["a", "b", "c"]):
                code = await bees.attempt("respond", question=id_, response=response)
                assert code == "illegal-move", (id_, response)
            assert await bees.attempt("respond", question=id_) == "bad-message"
            assert await bees.look() is before
            await leader.on_question("another")


@in_loop
async def test_who_may_respond_and_when(tmp_path):
    async with serving(tmp_path) as server:
        _table, leader, bees, owls = await server.game(EVERY_KIND, options=LESSON)
        asked = await skip_to(leader, NUMBER)
        sent = {"question": asked["id"], "response": "31,4"}
        assert not asked["can_respond"]
        assert await bees.attempt("respond", **sent) == "not-allowed"
        asked = (await leader.do("settings", tap=True))["question"]
        assert (asked["kind"], asked["can_tap"], asked["can_respond"]) == ("open", False, True)
        assert await bees.attempt("choose", question=asked["id"], choice=0) == "not-now"
        assert await owls.attempt("respond", **sent) == "not-your-turn"
        assert await (await server.page()).attempt("respond", **sent) == "not-allowed"
        await leader.do("pause")
        assert await bees.attempt("respond", **sent) == "paused"
        await leader.do("resume")
        assert not (await leader.on_question("show_answer"))["question"]["can_respond"]
        assert await bees.attempt("respond", **sent) == "not-now"
        assert not (await leader.on_question("own", text="Why?"))["question"]["can_respond"]


@in_loop
async def test_a_near_miss_is_put_to_the_leader_who_can_also_overrule(tmp_path):
    quiz = {"index.xml": index(question("Največji organ?", "koža"))}
    async with serving(tmp_path) as server:
        table, leader, bees, _owls = await server.game(quiz, options=LESSON, tap=True)
        asked = (await bees.on_question("respond", response="koza"))["question"]
        assert (asked["is_unsure"], asked["verdict"], asked["answer"]) == (True, None, None)
        assert await bees.attempt("respond", question=1, response="koža") == "not-now"
        shown = (await leader.look())["question"]
        assert (shown["response"], shown["answer"]["texts"]) == ("koza", ["koža"])
        assert shown["answer"]["solution"]["parts"] == [None]
        assert await results(server, table) == []

        await leader.on_question("verdict", correct=False)
        await leader.do("undo")
        await leader.on_question("verdict", correct=True)
        assert (await bees.look())["question"]["answer"]["solution"]["parts"] == [True]
        assert await results(server, table) == [["koža", "koza", "1"]]


@in_loop
async def test_choices_are_shuffled_at_each_draw_until_the_leader_says_no(tmp_path):
    written = ["Sava", "Soča", "Drava", "Mura", "Nič od naštetega"]
    quiz = {"index.xml": index(choice_question("Katera?", ["*Sava", *written[1:]]))}
    async with serving(tmp_path) as server:
        _table, leader, bees, _owls = await server.game(quiz, options=LESSON, tap=True)

        async def orders():
            # Each draw takes one throw. Shuffling with the die would take more.
            server.throws.extend([1] * 21)
            drawn = [await leader.on_question("another") for _draw in range(20)]
            assert list(server.throws) == [1]
            server.throws.clear()
            return {tuple(state["question"]["choices"]) for state in drawn}

        found = await orders()
        assert len(found) > 1
        assert {each[-1] for each in found} == {written[-1]}
        assert await leader.attempt("settings", tap=False, shuffle="no") == "bad-message"
        assert (await leader.do("settings", shuffle=False))["settings"]["tap"]
        assert await orders() == {tuple(written)}

        await leader.do("settings", shuffle=True)
        shown = (await leader.on_question("another"))["question"]["choices"]
        judged = (await bees.on_question("choose", choice=shown.index("Sava")))["question"]
        assert (judged["verdict"], judged["answer"]["choices"]) == (True, [judged["chosen"]])
        assert (await leader.do("undo"))["question"]["choices"] == shown
