"""Each message to and from a table, and each code and reason. The client checks their shapes."""

import csv
import io
from types import SimpleNamespace

import pytest

from tests.promises.client import Refused
from tests.promises.shapes import check, values
from tests.support.packages import FIXTURES, index, png

THROW = {"do": "throw"}
QUIZ = {
    "index.xml": index(
        """<question topic="Gore"><text>Katera gora je to?</text>
          <image src="a.png" alt="Gora" credit="Risba Triglava"/>
          <choice>Krn</choice><choice correct="true">Triglav</choice>
          <answer-image src="b.png" alt="Stolp" credit="5. b"/><explanation>Ima stolp.</explanation>
        </question>""",
        "<question><text>Najdaljša reka?</text><answer>Sava</answer></question>",
        """<question kind="true-false"><text>Krn je reka.</text>
          <choice>Drži</choice><choice correct="true">Ne drži</choice></question>""",
    ),
    "a.png": png("red"),
    "b.png": png("blue"),
}


@pytest.fixture
def table(client):
    return client.open()


@pytest.fixture
def leader(client, table):
    return client.lead(table)


@pytest.fixture
def lesson(client, table, leader):
    """A game that begins with a question. The die decides which of the two teams is asked."""
    pages = {seat: client.join(table, seat, f"Team {seat}", pupils=["A", "B"]) for seat in (0, 2)}
    leader.do("settings", minutes=35, tap=True, options={"mode": "lesson"})
    (seat,) = leader.do("start")["waiting_for"]
    return SimpleNamespace(seat=seat, asked=pages[seat], other=pages[2 - seat])


def draw(leader, kind):
    drawn = (leader.on_question("another") for _question in range(8))
    return next(each for each in drawn if each["kind"] == kind)


def fetch(client, table, route, url):
    return client.call(route, table, token=url.rpartition("/")[2])


def test_the_three_hellos(client, table, leader):
    name = table["table"]
    invitation = {"phones_can_join": False, "addresses": None}
    invitation["join_url"] = f"{client.url}/player?table={name}"
    check(leader.welcome, {"role": "leader", "max_upload_mb": 1, **invitation})
    for fields in ({"address": "192.0.2.7"}, {"address": ""}, {}):
        leader.do("invite", **fields)
        check(leader.last.pop("invitation"), invitation)

    page = client.connect(name)
    assert page.welcome["role"] == "visitor"
    page.do("join", seat=2, name="Čebele")
    again = client.connect(name, token=page.welcome["token"])
    check(again.welcome, {"role": "player", "seat": 2, "token": page.welcome["token"]})


def test_the_lobby(client, table, leader):
    empty = dict.fromkeys(("paused", "quiz", "clock", "board", "question", "ending", "ranking"))
    state = check(
        leader.state, {"table": table["table"], "game": "ludo", "phase": "lobby", **empty}
    )
    assert values(state, "seats", "waiting_for", "events") == ([None] * 4, [], [])
    check(state["settings"], {"minutes": None, "tap": False, "options": {"mode": "original"}})
    offers = check(state["offers"], {"fewest": 2, "timed": True})
    assert {"original", "lesson"} <= set(offers["options"]["mode"])
    assert {"ludo", "ewn"} <= set(offers["games"])
    assert leader.do("add", seat=0, name="Sove", pupils=["C"])["version"] == state["version"] + 1

    player = client.join(table, 2, "Čebele", pupils=["A"])
    player.do("pupils", pupils=["B", "C"])
    seats = leader.do("pupils", seat=0, pupils=["D"])["seats"]
    keys = ("name", "kind", "connected", "pupils", "next_pupil")
    assert [each and values(each, *keys) for each in seats] == [
        ("Sove", "local", True, ["D"], "D"),
        None,
        ("Čebele", "remote", True, ["B", "C"], "B"),
        None,
    ]
    player.close()
    while leader.state["seats"][2]["connected"]:
        assert leader.hear()


def test_changing_the_game_reseats_a_team(client, table, leader):
    player = client.join(table, 3, "Čebele")
    state = leader.do("game", game="ewn")
    player.look()
    assert (state["game"], len(state["seats"]), player.welcome["seat"]) == ("ewn", 2, 0)
    assert {"random", "own"} <= set(state["offers"]["options"]["setup"])
    assert {"easy", "medium", "hard"} <= set(state["offers"]["levels"])
    assert leader.do("add", seat=1, name="PC", computer="easy")["seats"][1]["kind"] == "computer"


def test_what_the_lobby_refuses(client, table, leader):
    visitor = client.connect(table["table"])
    assert leader.refusal("start") == "too-few-players"
    for seat in range(3):
        leader.do("add", seat=seat, name=f"Team {seat}")
    for code, page, type_, fields in [
        ("bad-message", visitor, "no such type", {}),
        ("bad-message", leader, "settings", {"minutes": 241}),
        ("not-allowed", visitor, "start", {}),
        ("not-now", leader, "end", {}),
        ("seat-taken", visitor, "join", {"seat": 0, "name": "Sove"}),
        ("no-such-seat", visitor, "join", {"seat": 4, "name": "Sove"}),
        ("name-needed", visitor, "join", {"seat": 3, "name": " "}),
        ("name-too-long", visitor, "join", {"seat": 3, "name": "x" * 31}),
        ("name-taken", visitor, "join", {"seat": 3, "name": "Team 0"}),
        ("too-many-pupils", leader, "pupils", {"seat": 0, "pupils": ["A"] * 41}),
        ("no-such-game", leader, "game", {"game": "no such game"}),
        ("too-many-teams", leader, "game", {"game": "ewn"}),
    ]:
        assert page.refusal(type_, **fields) == code
    visitor.do("join", seat=3, name="x" * 30, pupils=["A"] * 40)
    leader.do("settings", minutes=240)
    assert leader.do("settings", minutes=None)["settings"]["minutes"] is None
    visitor.send("no object")
    visitor.look()
    check(visitor.last["error"], {"code": "bad-message", "about": None})


def test_what_a_game_refuses(leader, lesson):
    question = leader.state["question"]["id"]
    assert leader.refusal("another", question=question) == "no-quiz"
    assert leader.refusal("own", question=question, text="x" * 1001) == "text-too-long"
    assert leader.refusal("verdict", question=question + 1, correct=True) == "not-now"
    leader.on_question("verdict", correct=True)
    leader.on_question("continue")
    assert lesson.other.refusal("play", move=THROW) == "not-your-turn"
    assert lesson.asked.refusal("play", move={"do": "move", "plane": 0}) == "illegal-move"
    leader.do("pause")
    assert lesson.asked.refusal("play", move=THROW) == "paused"
    leader.do("resume")
    lesson.asked.do("play", move=THROW)


def test_a_question_from_asking_to_the_results(client, table, leader, lesson):
    client.upload(table, QUIZ)
    check(draw(leader, "open"), {"text": "Najdaljša reka?", "picture": None, "can_tap": False})
    assert draw(leader, "true-false")["choices"] == ["Drži", "Ne drži"]
    leader.do("settings", shuffle=False)
    draw(leader, "choice")
    question = lesson.asked.look()["question"]
    check(question, {"seat": lesson.seat, "pupil": "A", "own": False, "topic": "Gore"})
    check(question, {"can_tap": True, "chosen": None, "verdict": None, "answer": None})
    assert values(question, "text", "choices") == ("Katera gora je to?", ["Krn", "Triglav"])
    url = check(question["picture"], {"alt": "Gora", "credit": ""})["url"]
    assert url.startswith(f"api/tables/{table['table']}/pictures/")
    response, picture = client.fetch("GET", f"/{url}")
    assert (response.getheader("Content-Type"), picture) == ("image/png", QUIZ["a.png"])
    check(client.connect(table["table"]).state, {"board": None, "question": None})

    judged = lesson.asked.on_question("choose", choice=1)
    check(judged, {"chosen": 1, "verdict": True, "picture": {"credit": "Risba Triglava"}})
    answer = check(judged["answer"], {"picture": {"alt": "Stolp", "credit": "5. b"}})
    assert values(answer, "texts", "choices", "explanation") == (["Triglav"], [1], "Ima stolp.")
    assert client.fetch("GET", f"/{answer['picture']['url']}")[1] == QUIZ["b.png"]
    assert lesson.asked.on_question("continue") is None
    with pytest.raises(Refused, match="no-such-picture"):
        client.fetch("GET", f"/{url}")

    route = "GET /api/tables/M1/results.csv"
    english, slovenian = (client.call(route, table, query=f"?lang={each}") for each in ("en", "sl"))
    _headings, row = csv.reader(io.StringIO(english.decode("utf-8-sig")))
    who = ["1", f"Team {lesson.seat}", "A"]
    assert row[:9] == [*who, "1", "Gore", "Katera gora je to?", "Triglav", "Triglav", "1"]
    assert english != slovenian


def test_shuffled_choices_are_tapped_by_their_place_as_sent(client, table, leader, lesson):
    client.upload(table, QUIZ)
    assert leader.look()["settings"]["shuffle"] is True
    place = draw(leader, "choice")["choices"].index("Triglav")
    judged = check(lesson.asked.on_question("choose", choice=place), {"verdict": True})
    assert (judged["chosen"], judged["answer"]["choices"]) == (place, [place])


def test_every_kind_of_format_2(client, table, leader, lesson):
    files = {path.name: path.read_bytes() for path in (FIXTURES / "format-2").iterdir()}
    client.upload(table, files)
    typed = {"open": "a¹", "number": "31,35", "gaps": ["Donavo", "Jadran"], "spot": [0.8, 0.5]}
    picked = {"order": ("Merkur", "Venera", "Zemlja", "Mars"), "match": ("H2O", "NaCl")}
    kinds = set()
    for _question in range(8):
        asked = check(leader.look()["question"], {"can_respond": True, "response": None})
        task = asked["task"]
        kinds.add((asked["kind"], task["kind"], asked["can_tap"]))
        if asked["sound"]:
            route = "GET /api/tables/M1/sounds/TOKEN"
            assert fetch(client, table, route, asked["sound"]["url"]) == files["ton.wav"]
        for url in (piece["formula"] for piece in task["content"]["pieces"] if "formula" in piece):
            assert fetch(client, table, "GET /api/tables/M1/formulas/TOKEN", url)["width"] > 0
        options = ["".join(p["text"] for p in o["content"]["pieces"]) for o in task["options"]]
        positions = [options.index(each) for each in picked.get(task["kind"], ())]
        if not asked["can_tap"]:
            response = positions or typed[task["kind"]]
            judged = lesson.asked.on_question("respond", response=response)
            check(judged, {"verdict": True, "chosen": None, "is_unsure": False})
            solution = check(judged["answer"]["solution"], {"parts": [True]})
            assert (judged["response"], solution["positions"]) == (response, positions)
            leader.do("undo")
        leader.on_question("another")
    assert kinds == {("choice", "choice", True), *(("open", k, False) for k in typed | picked)}
    for name in ("sound", "formula"):
        with pytest.raises(Refused, match=f"no-such-{name}"):
            client.call(f"GET /api/tables/M1/{name}s/TOKEN", table)


def test_the_leader_shows_judges_and_undoes(leader, lesson):
    check(leader.state["question"], {"own": True, "kind": "open", "text": ""})
    assert leader.on_question("own")["text"] == ""
    assert leader.on_question("own", text="x" * 1000)["text"] == "x" * 1000
    assert leader.on_question("show_answer")["answer"] is not None
    assert lesson.asked.look()["question"]["answer"] is None
    assert leader.on_question("verdict", correct=False)["verdict"] is False
    assert lesson.asked.look()["question"]["answer"] is not None
    assert (leader.state["can_undo"], leader.state["board"]["wrong"][lesson.seat]) == (True, 1)
    check(leader.do("undo"), {"can_undo": False, "question": {"verdict": None}})
    assert leader.do("skip", seat=lesson.seat)["waiting_for"] == [2 - lesson.seat]
    events = {each["event"]: each for each in leader.events}
    assert {"start", "verdict", "undo", "skip"} <= events.keys()
    check(
        events, {"verdict": {"seat": lesson.seat, "correct": False}, "skip": {"seat": lesson.seat}}
    )


def test_the_clock_and_the_end(client, table, leader, lesson):
    check(leader.state, {"phase": "playing", "can_add_time": True, "clock": {"running": True}})
    paused = check(leader.do("pause"), {"paused": "leader", "clock": {"running": False}})
    assert leader.do("add_time")["clock"]["left"] == pytest.approx(paused["clock"]["left"] + 300)
    assert leader.do("resume")["paused"] is None
    assert leader.do("settings", tap=False)["settings"]["tap"] is False
    leader.on_question("verdict", correct=True)

    state = check(leader.do("end"), {"phase": "finished", "ending": "leader"})
    keys = ("place", "seat", "name", "score", "right", "wrong")
    first, second = (values(each, *keys) for each in state["ranking"])
    assert (first, second[0]) == ((1, lesson.seat, f"Team {lesson.seat}", 10, 1, 0), 2)
    assert client.connect(table["table"]).state["ranking"] is None
    check(leader.do("again"), {"phase": "lobby", "settings": {"minutes": 35}})
    leader.do("start")
    leader.close()
    while lesson.asked.state["paused"] != "leader-away":
        assert lesson.asked.hear()


def test_a_team_is_removed_or_leaves(leader, lesson):
    state = leader.do("remove", seat=lesson.seat)
    assert (state["seats"][lesson.seat], state["ending"]) == (None, "alone")
    lesson.other.send({"type": "leave"})
    assert (lesson.asked.farewell(), lesson.other.farewell()) == ("removed", "left")


def test_a_wrong_hello(client, table):
    assert client.connect("M0").farewell() == "no-such-table"
    assert client.connect(table["table"], key="another").farewell() == "wrong-key"
    assert client.connect(table["table"], token="another").farewell() == "wrong-token"
    assert client.connect(table["table"], type="ping").farewell() == "bad-message"


def test_the_oldest_page_gives_way(client, table, leader):
    visitor = client.connect(table["table"])
    for _page in range(4):
        client.lead(table)
    for _page in range(60):
        client.connect(table["table"])
    assert (leader.farewell(), visitor.farewell()) == ("replaced", "crowded")


def test_a_page_that_talks_too_fast(leader):
    for _message in range(10_000):
        leader.send({"type": "ping"})
        if leader.hear() == "closed":
            break
    check(leader.last["error"], {"code": "too-fast", "about": None})
    assert leader.reason == "too-fast"
