"""Both games, played by their moves on the wire until every released event has come."""

import random

from tests.promises.released import GAME_EVENTS
from tests.promises.shapes import check, values
from tests.support.packages import index

# The die is the server's own. Far fewer turns than these bring each event, all but certainly.
MOST_TURNS = 20_000
# A page may send only so many messages at once.
TURNS_FOR_A_PAGE = 20


def open_game(client, game, seats):
    table = client.open(game=game)
    leader = client.lead(table)
    for seat in range(seats):
        leader.do("add", seat=seat, name=f"Team {seat}")
    return table, leader


def play_until(client, table, leader, wanted: set):
    """Plays at random, game after game, until the states have shown all that is `wanted`."""
    chance = random.Random(1)
    for turn in range(MOST_TURNS):
        if turn % TURNS_FOR_A_PAGE == 0:
            leader.close()
            leader = client.lead(table)
        leader.events.clear()
        state = take_turn(leader, chance)
        wanted -= shown_by(state, leader.events)
        if not wanted:
            break
    assert not wanted


def take_turn(leader, chance):
    state = leader.state
    if state["phase"] != "playing":
        return leader.do("again" if state["phase"] == "finished" else "start")
    if question := state["question"]:
        if question["verdict"] is None:
            return leader.do("verdict", question=question["id"], correct=True)
        return leader.do("continue", question=question["id"])
    board = state["board"]
    move = {"do": board["stage"], **chance.choice(board["moves"] or [{}])}
    if state["game"] == "ludo":
        move.pop("to", None)
    return leader.do("play", seat=board["turn"], move=move)


def shown_by(state, events):
    board = state["board"] or {}
    steps = [step for event in events for step in event.get("path", [event])]
    return {
        ("ending", state["ending"]),
        *((key, board.get(key)) for key in ("stage", "die")),
        *(("event", each["event"]) for each in events),
        *(("by", each.get("by")) for each in steps),
    }


def each(key, *wanted):
    return {(key, value) for value in wanted}


def test_ludo(client):
    table, leader = open_game(client, "ludo", 3)
    board = check(leader.do("start")["board"], {"stage": "throw", "die": None, "last_round": False})
    assert board["planes"] == [[-1] * 4] * 3 + [None]
    assert values(board, "right", "wrong", "scores", "moves") == ([0] * 4, [0] * 4, [0] * 4, [])
    wanted = each("event", *GAME_EVENTS["ludo"]) | each("by", "launch", "step", "jump", "flight")
    wanted |= each("stage", "throw", "move", "question", "over") | each("ending", "won")
    play_until(client, table, leader, wanted | each("die", 1, 2, 3, 4, 5, 6, "einstein"))


def test_ewn(client):
    table, leader = open_game(client, "ewn", 2)
    wanted = each("event", *GAME_EVENTS["ewn"].keys() - {"swap", "ready"})
    wanted |= each("stage", "throw", "move", "over") | each("by", "corner", "capture")
    play_until(client, table, leader, wanted | each("ending", "won") | each("die", *range(1, 7)))


def test_arranging_and_asking_in_ewn(client):
    table, leader = open_game(client, "ewn", 2)
    leader.do("settings", options={"setup": "own"})
    state = leader.do("start")
    assert state["waiting_for"] == [0, 1]
    red, blue = check(state["board"], {"stage": "arrange", "questions": None})["stones"]
    assert (sorted(red), sorted(blue)) == ([0, 1, 2, 5, 6, 10], [14, 18, 19, 22, 23, 24])
    state = leader.do("play", seat=0, move={"do": "swap", "stone": 1, "with": 5})
    assert state["board"]["stones"][0] == [red[4], *red[1:4], red[0], red[5]]
    check(leader.events[-1], {"event": "swap", "seat": 0, "stone": 1, "with": 5})
    for seat in (0, 1):
        leader.do("play", seat=seat, move={"do": "ready"})
        check(leader.events[-1], {"event": "ready", "seat": seat})

    client.upload(table, {"index.xml": index()})
    turn = check(leader.look()["board"], {"stage": "throw", "can_ask": True})["turn"]
    board = leader.do("play", seat=turn, move={"do": "ask"})["board"]
    assert (board["stage"], board["questions"][turn], board["questions"][1 - turn]) == (
        "question",
        2,
        3,
    )
