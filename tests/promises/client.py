"""Another program's client of the game server. It checks all that it hears against the record."""

import asyncio
import http.client
import json
import subprocess
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

import aiohttp

from tests.promises import released
from tests.promises.shapes import check
from tests.support.packages import zip_bytes
from tests.support.processes import COMMAND, TIMEOUT, environment


@contextmanager
def serving(home, call="serve --host 127.0.0.1 --port 0 --max-upload 1"):
    """Gives the server's process, and the URL that it prints first."""
    with subprocess.Popen(
        [*COMMAND, *call.split()],
        stdout=subprocess.PIPE,
        text=True,
        env=environment(QUIZEDITOR_HOME=str(home)),
    ) as process:
        try:
            yield process, process.stdout.readline().strip().rstrip("/")
        finally:
            process.terminate()


class Refused(Exception):
    """An HTTP refusal. Its text is the code."""

    def __init__(self, answer):
        super().__init__(answer["error"])
        self.answer = answer


class Client:
    def __init__(self, url):
        self.url, self._runner, self._pages = url, asyncio.Runner(), []
        self._session = self.wait(self._new_session())

    async def _new_session(self):
        return aiohttp.ClientSession(self.url)

    def wait(self, awaitable):
        return self._runner.run(asyncio.wait_for(awaitable, TIMEOUT))

    def close(self):
        for page in self._pages:
            page.close()
        self.wait(self._session.close())
        self._runner.close()

    def connection(self):
        return closing(http.client.HTTPConnection(urlsplit(self.url).netloc, timeout=TIMEOUT))

    def fetch(self, method, path, body=None, headers=()):
        """The response and its body. Raises Refused."""
        with self.connection() as connection:
            connection.request(method, path, body, dict(headers))
            return answer_on(connection)

    def call(self, route, table=None, body=None, *, query="", headers=(), token="TOKEN"):
        """A route as the record writes it, for that table and with its key if it has one."""
        method, path = route.split()
        headers = dict(headers)
        if table:
            path = path.replace("M1", table["table"]).replace("TOKEN", token)
            headers |= {"Authorization": f"Bearer {table['key']}"} if "key" in table else {}
        response, data = self.fetch(method, path + query, body, headers)
        status, shape = released.ROUTES[route]
        assert response.status == status, route
        is_json = isinstance(shape, dict)
        media_type = "application/json" if is_json else shape
        assert response.getheader("Content-Type", "").startswith(media_type), route
        return check(json.loads(data), shape) if is_json else data

    def open(self, **wish):
        return self.call("POST /api/tables", body=json.dumps(wish) if wish else None)

    def upload(self, table, files, **options):
        return self.call("PUT /api/tables/M1/quiz", table, zip_bytes(files), **options)

    def socket(self, name):
        self._pages.append(Page(self, self.wait(self._session.ws_connect(socket_path(name)))))
        return self._pages[-1]

    def connect(self, name, **hello):
        page = self.socket(name)
        page.send({"type": "hello", **hello})
        while not (page.state or page.reason):
            assert page.hear()
        return page

    def lead(self, table):
        return self.connect(table["table"], key=table["key"])

    def join(self, table, seat, name, **more):
        page = self.connect(table["table"])
        page.do("join", seat=seat, name=name, **more)
        return page


def socket_path(name):
    return f"/api/tables/{name}/socket"


def answer_on(connection):
    response = connection.getresponse()
    data = response.read()
    if response.status < 400:
        return response, data
    answer = check(json.loads(data), {"error": str})
    assert response.status == released.STATUSES[answer["error"]], answer
    raise Refused(check(answer, released.REFUSALS.get(answer["error"], {})))


class Page:
    """One WebSocket. `last` has the latest message of each type."""

    def __init__(self, client, socket):
        self._wait, self._socket = client.wait, socket
        self.last, self.events = {}, []

    state = property(lambda self: self.last.get("state"))
    welcome = property(lambda self: self.last["welcome"])
    reason = property(lambda self: self.last.get("closed", {}).get("reason"))

    def close(self):
        self._wait(self._socket.close())

    def send(self, message):
        self._wait(self._socket.send_json(message))

    def hear(self):
        """The next message's type, or None at the end."""
        raw = self._wait(self._socket.receive())
        if raw.type is not aiohttp.WSMsgType.TEXT:
            return None
        message = raw.json()
        type_ = message["type"]
        self.last[type_] = check(message, released.MESSAGES.get(type_, {}))
        if type_ == "welcome":
            check(message, released.WELCOMES[message["role"]])
        if type_ == "state":
            check(message["board"], (released.BOARDS[message["game"]], None))
            shapes = released.TABLE_EVENTS | released.GAME_EVENTS[message["game"]]
            self.events += [
                check(each, shapes.get(each["event"], {})) for each in message["events"]
            ]
        return type_

    def look(self):
        """Hears all that was sent so far, and returns the state."""
        self.send({"type": "ping"})
        while self.hear() not in ("pong", None):
            pass
        return self.state

    def refusal(self, type_, **fields):
        """Sends a message, and returns the code with which it is refused, or None."""
        self.send({"type": type_, **fields})
        self.look()
        error = self.last.pop("error", None)
        return error and check(error, {"about": type_})["code"]

    def do(self, type_, **fields):
        code = self.refusal(type_, **fields)
        assert code is None, f"{type_} {fields} was refused: {code}"
        return self.state

    def on_question(self, type_, **fields):
        return self.do(type_, question=self.look()["question"]["id"], **fields)["question"]

    def farewell(self):
        """Hears all to the end, and returns the reason for it."""
        while self.hear():
            pass
        return self.reason
