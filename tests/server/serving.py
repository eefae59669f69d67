"""A real server on loopback, with a scripted die and clock, and pages that talk to it."""

import asyncio
import functools
import inspect
import time
from collections import deque
from contextlib import asynccontextmanager

import aiohttp
from aiohttp import web

from quizeditor.jobs.networks import Network
from quizeditor.server.addresses import Site
from quizeditor.server.app import make_app
from quizeditor.server.hall import Hall
from quizeditor.server.limits import Limits
from tests.support.packages import FIXTURES, index, png, zip_bytes
from tests.support.processes import TIMEOUT

THROW = {"do": "throw"}
EINSTEIN = 7
SECRETS = (
    "SECRET-ANSWER",
    "SECRET-EXPLANATION",
    "SECRET-ALT",
    "SECRET-CREDIT",
    "triglav",
    "summit",
)
QUIZ = {
    "index.xml": index(
        '<question><text>Which mountain?</text><image src="triglav.png" alt="A peak"'
        ' credit="SECRET-CREDIT"/><answer>SECRET-ANSWER</answer>'
        '<answer-image src="summit.png" alt="SECRET-ALT"/>'
        "<explanation>SECRET-EXPLANATION</explanation></question>"
    ),
    "triglav.png": png("red"),
    "summit.png": png("blue"),
}
EVERY_KIND = {path.name: path.read_bytes() for path in (FIXTURES / "format-2").iterdir()}
LESSON = {"mode": "lesson"}
# Only ever shown: nothing is sent to them.
NETWORKS = [
    Network("192.0.2.7", "Ethernet", connected=True),
    Network("10.1.2.3", "Wi-Fi", connected=True),
    Network("192.168.1.20", "Home", connected=False),
]


def in_loop(test):
    @functools.wraps(test)
    def run(*arguments, **options):
        asyncio.run(asyncio.wait_for(test(*arguments, **options), TIMEOUT))

    assert inspect.iscoroutinefunction(test)
    return run


async def until(condition):
    while not condition():
        await asyncio.sleep(0.005)


class Page:
    def __init__(self, socket):
        self.socket, self.heard = socket, []
        self.state = self.welcome = self.closed = None

    async def hear(self):
        message = await self.socket.receive()
        if message.type is not aiohttp.WSMsgType.TEXT:
            return None
        self.heard.append(message.data)
        message = message.json()
        if message["type"] in ("state", "welcome", "closed"):
            setattr(self, message["type"], message)
        return message

    async def settle(self):
        """Reads all that the server has sent so far. Returns the code of a refusal among it."""
        await self.socket.send_json({"type": "ping"})
        code = None
        while (message := await self.hear()) and message["type"] != "pong":
            code = message.get("code", code)
        return code

    async def attempt(self, type_, **fields):
        await self.socket.send_json({"type": type_, **fields})
        return await self.settle()

    async def do(self, type_, **fields):
        assert await self.attempt(type_, **fields) is None
        return self.state

    async def on_question(self, type_, **fields):
        return await self.do(type_, question=(await self.look())["question"]["id"], **fields)

    async def look(self):
        await self.settle()
        return self.state

    async def wait_for(self, condition):
        while not condition(self.state):
            assert await self.hear()
        return self.state

    async def farewell(self):
        while await self.hear():
            pass
        return self.closed and self.closed["reason"]


class Server:
    """Its die shows `throws`, and then ones. So seat 0 begins, and questions come in order."""

    def __init__(self, folder, games, limits):
        self.throws, self.time, self.folder = deque(), 0.0, folder
        self._started = None
        self.hall = Hall(folder, Limits(**limits), games=games, die=self._die, now=self._now)

    def _die(self, faces):
        return self.throws.popleft() if self.throws else 1

    def _now(self):
        return self.time + (time.monotonic() - self._started if self._started else 0)

    def start_clock(self):
        """From here on time also passes by itself, so deadlines come without `wait`."""
        self._started = time.monotonic()

    async def wait(self, seconds):
        self.time += seconds
        for table in self.hall.tables.values():
            table.check_deadline()
        await self.hall.sweep()

    def files(self):
        return list(self.folder.rglob("*"))

    async def call(self, method, path, table=None, headers=(), **options):
        headers = dict(headers)
        if table:
            path = f"/api/tables/{table['table']}{path}"
            headers.setdefault("Authorization", f"Bearer {table['key']}")
        async with self.http.request(method, path, headers=headers, **options) as response:
            is_json = response.content_type == "application/json"
            return response.status, await (response.json() if is_json else response.read())

    async def open(self, **wish):
        status, table = await self.call("POST", "/api/tables", json=wish or None)
        assert status == 201
        return table

    async def upload(self, table, files, query=""):
        headers = {"Content-Type": "application/zip"}
        return await self.call("PUT", f"/quiz{query}", table, headers, data=zip_bytes(files))

    async def page(self, name="M1", **hello):
        page = Page(await self.http.ws_connect(f"/api/tables/{name}/socket"))
        await page.socket.send_json({"type": "hello", **hello})
        while not (page.state or page.closed):
            assert await page.hear()
        return page

    async def leader(self, table):
        return await self.page(table["table"], key=table["key"])

    async def player(self, table, seat, name, **fields):
        page = await self.page(table["table"])
        await page.do("join", seat=seat, name=name, **fields)
        return page

    async def game(self, quiz=None, **settings):
        """A started game of Bees, who begin, against Owls."""
        table = await self.open()
        if quiz:
            status, answer = await self.upload(table, quiz)
            assert status == 200, answer
        leader = await self.leader(table)
        bees = await self.player(table, 0, "Bees", pupils=["First", "Second"])
        owls = await self.player(table, 2, "Owls")
        await leader.do("settings", **settings)
        await leader.do("start")
        return table, leader, bees, owls

    async def throw(self, page, face):
        self.throws.append(face)
        return await page.do("play", move=THROW)


@asynccontextmanager
async def serving(tmp_path, site=None, games=None, **limits):
    # The clock stands still, so nothing would refill the allowance.
    server = Server(tmp_path / "tables", games, {"message_burst": 10_000, **limits})
    runner = web.AppRunner(make_app(server.hall, site or Site()), shutdown_timeout=1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    server.port = runner.addresses[0][1]
    server.url = f"http://127.0.0.1:{server.port}"
    try:
        connector = aiohttp.TCPConnector(limit=0)
        async with aiohttp.ClientSession(server.url, connector=connector) as server.http:
            yield server
    finally:
        await runner.cleanup()
