"""The sounds and formulas that pages fetch beside the state."""

import asyncio
import json

from quizeditor import limits
from quizeditor.markup.tex.drawing import outline
from tests.server.serving import EVERY_KIND, LESSON, in_loop, serving
from tests.support.packages import index, question
from tests.support.processes import python

PLAY_A_QUESTION = """
import asyncio, multiprocessing, pathlib, sys
from tests.server.serving import EVERY_KIND, LESSON, QUIZ, serving

async def play():
    async with serving(pathlib.Path(sys.argv[1])) as server:
        table, leader, _bees, _owls = await server.game(QUIZ, options=LESSON)
        print(len(multiprocessing.active_children()))
        await server.upload(table, EVERY_KIND)
        url = (await leader.look())["question"]["task"]["content"]["pieces"][3]["formula"]
        print((await server.call("GET", f"/{url}"))[0])
    print([name for name in ("ziamath", "math_core", "miniaudio") if name in sys.modules])

asyncio.run(play())
"""


def formulas_in(content):
    return [piece["formula"] for piece in content["pieces"] if "formula" in piece]


@in_loop
async def test_only_the_leader_gets_a_sound_also_by_ranges_and_while_it_is_asked(tmp_path):
    async with serving(tmp_path) as server:
        _table, leader, bees, _owls = await server.game(EVERY_KIND, options=LESSON)
        for _question in range(2):
            sound = (await leader.on_question("another"))["question"]["sound"]
        assert (await bees.look())["question"]["sound"] == {"url": None, "alt": "", "credit": ""}
        assert sound["alt"] == ""
        path, whole = f"/{sound['url']}", EVERY_KIND["ton.wav"]
        assert await server.call("GET", path) == (200, whole)
        async with server.http.get(path, headers={"Range": "bytes=0-1"}) as response:
            assert (response.status, response.content_type) == (206, "audio/wav")
            assert response.headers["Content-Range"] == f"bytes 0-1/{len(whole)}"
            assert await response.read() == whole[:2]
        assert (await server.call("GET", path.replace("sounds", "pictures")))[0] == 404

        await leader.on_question("verdict", correct=True)
        assert (await bees.look())["question"]["sound"]["alt"] == "Enakomeren pisk"
        await leader.on_question("continue")
        assert await server.call("GET", path) == (404, {"error": "no-such-sound"})


@in_loop
async def test_a_class_gets_the_editors_drawing_of_a_formula_while_it_is_asked(tmp_path):
    async with serving(tmp_path) as server:
        _table, leader, bees, _owls = await server.game(EVERY_KIND, options=LESSON)
        (url,) = formulas_in((await bees.look())["question"]["task"]["content"])
        answers = await asyncio.gather(*(server.call("GET", f"/{url}") for _phone in range(30)))
        drawn = outline(r"\frac{3}{4}")
        drawing = {name: getattr(drawn, name) for name in ("path", "width", "ascent", "descent")}
        assert answers == [(200, drawing)] * 30
        await leader.on_question("another")
        assert await server.call("GET", f"/{url}") == (404, {"error": "no-such-formula"})


def test_format_1_starts_no_worker_and_the_server_itself_loads_no_library_to_draw(tmp_path):
    assert python(PLAY_A_QUESTION, tmp_path).stdout.split() == ["0", "200", "[]"]


@in_loop
async def test_a_question_that_is_all_formulas_makes_a_bounded_message(tmp_path):
    def quiz(count):
        text = "".join(f"<b><i><math>{n}</math></i></b>" for n in range(count))
        return {"index.xml": index(question(text), version=2)}

    async with serving(tmp_path) as server:
        table, _leader, bees, _owls = await server.game(quiz(800), options=LESSON)
        state = await bees.look()
        assert len(formulas_in(state["question"]["task"]["content"])) == 800
        assert len(json.dumps(state)) < 4 * limits.QUESTION_BYTES
        assert await server.upload(table, quiz(1100)) == (413, {"error": "question-too-long"})
