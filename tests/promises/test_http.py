"""Each route and each refusal, from a server that was started on the command line.

The client checks every status and the shape of every answer. The refusals that take a full disk,
minutes of waiting or thousands of connections are provoked in tests/server, with lower limits.
"""

import random
import re
from contextlib import closing, contextmanager

import pytest

import quizeditor
from tests.promises.client import Client, Refused, answer_on, serving
from tests.promises.shapes import check, values
from tests.support.packages import as_bytes, illustrated, index, png, question, zip_bytes
from tests.support.processes import posix_only

UPLOAD = "PUT /api/tables/M1/quiz"
MB = 2**20


@contextmanager
def refused(code):
    with pytest.raises(Refused, match=f"^{code}$") as raised:
        yield raised


def send_form(client, table, files):
    parts = [
        f'--cut\r\nContent-Disposition: form-data; name="file"; filename="{name}"\r\n\r\n'.encode()
        + as_bytes(content)
        + b"\r\n"
        for name, content in files.items()
    ]
    headers = {"Content-Type": "multipart/form-data; boundary=cut"}
    return client.call(UPLOAD, table, b"".join(parts) + b"--cut--\r\n", headers=headers)


@pytest.mark.parametrize("path", ["/", "/leader", "/player"])
def test_the_pages_and_their_files(client, path):
    response, page = client.fetch("GET", path)
    assert response.getheader("Content-Type").startswith("text/html")
    assert "unsafe-inline" not in response.getheader("Content-Security-Policy")
    script = re.search(rb'src="/?static/(.*?)"', page)[1].decode()
    assert client.fetch("GET", f"/static/{script}")[0].status == 200


def test_the_server_says_what_it_is(client):
    about = client.call("GET /api/server")
    check(about, {"program": "quizeditor", "version": quizeditor.__version__, "max_upload_mb": 1})
    assert {"ludo", "ewn"} <= set(about["games"])
    assert {1, 2} <= set(about["formats"])


def test_a_table_from_opening_to_closing(client):
    table = client.open()
    name, key = values(table, "table", "key")
    assert table["leader_url"] == f"{client.url}/leader#table={name}&key={key}"
    leader = client.lead(table)
    leader.do("add", seat=0, name="Sove")
    client.join(table, 1, "Čebele")
    described = {"table": name, "game": "ludo", "players": 2, "remote_players": 1}
    described["join_url"] = f"{client.url}/player?table={name}"
    check(client.call("GET /api/tables/M1", table), described)

    client.call("DELETE /api/tables/M1", table)
    assert leader.farewell() == "closed"
    with refused("no-such-table"):
        client.call("GET /api/tables/M1", table)


def test_a_table_for_another_game(client):
    table = client.open(game="ewn", address="192.0.2.7")
    assert client.call("GET /api/tables/M1", table)["game"] == "ewn"


def test_the_qr_code_needs_no_key_and_takes_a_language(client):
    route, keyless = "GET /api/tables/M1/qr.svg", {"table": client.open()["table"]}
    plain, slovenian = (client.call(route, keyless, query=each) for each in ("", "?lang=sl"))
    assert b"<svg" in plain
    assert plain != slovenian


@pytest.mark.parametrize(
    "route",
    ["GET /api/tables/M1", UPLOAD, "DELETE /api/tables/M1", "GET /api/tables/M1/results.csv"],
)
def test_a_route_that_needs_the_key(client, route):
    table = client.open()
    with refused("key-needed"):
        client.call(route, {"table": table["table"]})
    with refused("wrong-key"):
        client.call(route, {**table, "key": "another"})


def test_wrong_requests(client):
    with refused("bad-request"):
        client.call("POST /api/tables", body="{")
    with refused("no-such-game"):
        client.open(game="no such game")
    with refused("wrong-origin"):
        client.call("GET /api/server", headers={"Origin": "http://other.example"})
    with refused("wrong-host"):
        client.call("GET /api/server", headers={"Host": "other.example"})
    with refused("no-such-picture"):
        client.call("GET /api/tables/M1/pictures/TOKEN", client.open())


def test_an_upload_as_a_form_and_a_refused_one_that_leaves_it(client):
    table = client.open()
    files = {"quiz/index.xml": illustrated("a.png", title="Gore", lang="sl"), "quiz/a.png": png()}
    answer = send_form(client, table, files)
    assert (answer["questions"], answer["findings"][0]["code"]) == (1, "wrapper-folder")

    unanswered = index(*(question(f"Question {number}?", "") for number in range(203)))
    with refused("quiz-faulty") as raised:
        send_form(client, table, {"quiz.zip": zip_bytes({"index.xml": unanswered})})
    answer = raised.value.answer
    assert (answer["questions"], len(answer["findings"]), answer["more_findings"]) == (203, 200, 3)
    check(answer["findings"][0], {"code": "answer-missing", "severity": "error", "question": 1})
    check(client.lead(table).state["quiz"], {"title": "Gore", "questions": 1, "lang": "sl"})


def test_findings_are_in_the_language_of_the_query_or_else_of_the_header(client):
    table, files = client.open(), {"index.xml": index(), "spare.png": png()}
    by_query = client.upload(table, files, query="?lang=sl", headers={"Accept-Language": "de"})
    by_header = client.upload(table, files, headers={"Accept-Language": "sl"})
    assert by_query["findings"] == by_header["findings"]
    assert "datotek" in by_query["findings"][0]["message"].lower()


def test_a_question_that_is_too_long(client):
    with refused("question-too-long"):
        client.upload(client.open(), {"index.xml": index(question("Why? " * 7000))})


def begin_upload(connection, table, length):
    headers = {"Authorization": f"Bearer {table['key']}", "Content-Length": str(length)}
    connection.request("PUT", f"/api/tables/{table['table']}/quiz", headers=headers)


def test_an_upload_that_is_too_large(client):
    table = client.open()
    with client.connection() as connection, refused("too-large") as unread:
        begin_upload(connection, table, 5 * MB)
        answer_on(connection)
    check(unread.value.answer, {"max_upload_mb": 1, "size": 5 * MB})

    with refused("too-large") as cut:
        send_form(client, table, {"index.xml": index(), "a.png": random.Random(1).randbytes(MB)})
    assert cut.value.answer["cut"] is True
    assert [each["name"] for each in cut.value.answer["largest_files"]] == ["a.png", "index.xml"]

    heavy = png() + bytes(MB)
    with refused("too-large") as unpacked:
        client.upload(table, {"index.xml": illustrated("a.png"), "a.png": heavy})
    assert unpacked.value.answer["unpacked"] is True
    check(unpacked.value.answer["largest_files"][0], {"name": "a.png", "size": len(heavy)})


def test_one_upload_at_a_time(client):
    table = client.open()
    with client.connection() as connection:
        begin_upload(connection, table, 100)
        client.call("GET /api/server")  # By its answer, the server has seen the upload begin.
        with refused("upload-running"):
            client.call(UPLOAD, table, b"")


@pytest.fixture
def own_server(tmp_path):
    with (
        serving(tmp_path, "serve --port 0 --behind-proxy --public-url https://kviz.example") as (
            process,
            url,
        ),
        closing(Client(url)) as client,
    ):
        yield process, client


def test_a_servers_defaults_and_too_many_tables(own_server):
    _process, client = own_server
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+", client.url)
    assert client.call("GET /api/server")["max_upload_mb"] == 200
    tables = []
    with refused("too-many-tables"):
        tables.extend(client.open() for _table in range(10_000))
    assert tables[0]["leader_url"].startswith("https://kviz.example/leader#table=M1&key=")
    with refused("too-fast"):
        for _table in range(10_000):
            client.call("DELETE /api/tables/M1", tables.pop())
            tables.append(client.open())


@posix_only
def test_a_server_that_is_stopped_says_so(own_server):
    process, client = own_server
    leader = client.lead(client.open())
    process.terminate()
    assert leader.farewell() == "shutdown"
    assert process.wait() == 0
