"""The game server on a thread, and a school's proxy before it. Both listen on loopback."""

import asyncio
import re
import threading
from contextlib import AsyncExitStack, contextmanager, suppress

from quizeditor.server.addresses import Site
from tests.server.serving import serving
from tests.support.processes import TIMEOUT

# The browser is told that this name means 127.0.0.1. Unlike that address, it is no secure context.
HOST = "school.test"
PATH = "/games"
_REQUEST_LINE = re.compile(rb"\A(GET|POST|PUT|DELETE) " + PATH.encode() + b"/")


class Proxy:
    """Serves the server under PATH. Its links can be cut, as when the Wi-Fi drops."""

    def __init__(self):
        self.upstream, self.is_up, self.links = None, True, {}

    async def relay(self, reader, writer):
        if not self.is_up:
            writer.close()
            return
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.upstream)
        self.links[asyncio.current_task()] = writer
        await asyncio.gather(self._pump(reader, far_writer), self._pump(far_reader, writer))
        del self.links[asyncio.current_task()]

    async def _pump(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(1 << 16):
                writer.write(_REQUEST_LINE.sub(rb"\1 /", data))
        writer.close()

    async def cut(self):
        self.is_up = False
        for writer in self.links.values():
            writer.transport.abort()
        await asyncio.gather(*self.links)


class School:
    """`url` is the front page's. The die shows `server.throws`, and then ones."""

    def __init__(self, loop):
        self._loop, self.proxy = loop, Proxy()

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(TIMEOUT)

    async def start(self, stack, folder, is_public, networks, limits):
        listener = await asyncio.start_server(self.proxy.relay, "127.0.0.1", 0)
        public = f"http://{HOST}:{listener.sockets[0].getsockname()[1]}{PATH}"
        site = Site(public_url=public, behind_proxy=True) if is_public else Site()
        if networks is not None:  # As the editor's own server, "With phones".
            self.networks = list(networks)
            site = Site("0.0.0.0", find_networks=lambda: self.networks)
        self.server = await stack.enter_async_context(serving(folder, site, **limits))
        stack.push_async_callback(self.proxy.cut)
        stack.callback(listener.close)
        self.proxy.upstream = self.server.port
        self.url = f"{public if is_public else self.server.url}/"


@contextmanager
def running(folder, *, is_public=True, networks=None, **limits):
    loop, stack = asyncio.new_event_loop(), AsyncExitStack()
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    school = School(loop)
    try:
        school.run(school.start(stack, folder, is_public, networks, limits))
        yield school
    finally:
        school.run(stack.aclose())
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
