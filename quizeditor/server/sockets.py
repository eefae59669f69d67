"""The life of one WebSocket: hello, messages, and its end."""

import asyncio
import json
from contextlib import suppress

from aiohttp import WSMessage, WSMsgType, web

from quizeditor.games.activity import Json, Refused, field
from quizeditor.server import limits
from quizeditor.server.addresses import Site
from quizeditor.server.hall import Hall
from quizeditor.server.limits import Allowance
from quizeditor.server.link import Link
from quizeditor.server.table import Table, is_same_secret

_CLOSING_SECONDS = 2


class Connection:
    def __init__(self, hall: Hall, site: Site, request: web.Request) -> None:
        self._hall, self._site, self._request = hall, site, request
        self._link = Link(hall.limits.unsent_messages)
        self._socket = web.WebSocketResponse(
            timeout=_CLOSING_SECONDS,
            heartbeat=hall.limits.heartbeat_seconds,
            max_msg_size=limits.MESSAGE_BYTES,
            compress=False,  # Its buffers would take more memory than all else together.
            autoping=False,  # Pings count against the rate, too.
        )

    async def run(self) -> web.WebSocketResponse:
        sockets, most = self._hall.sockets, self._hall.limits
        address = self._site.client(self._request)
        if sockets.total() >= most.sockets or sockets[address] >= most.sockets_per_address:
            raise Refused("too-many-connections")
        if not self._socket.can_prepare(self._request):
            raise Refused("bad-request")
        sockets[address] += 1
        try:
            await self._socket.prepare(self._request)
            await self._converse()
        finally:
            sockets[address] -= 1
            if not sockets[address]:
                del sockets[address]
        return self._socket

    async def _converse(self) -> None:
        writer = asyncio.create_task(self._write())
        try:
            await self._read()
        finally:
            self._link.close(None)
            transport = self._request.transport
            try:
                await asyncio.wait([writer], timeout=2 * _CLOSING_SECONDS)
            finally:
                writer.cancel()
                # Closing waits until all is sent, and a dead phone never takes it.
                if transport and transport.get_write_buffer_size():
                    transport.abort()

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while (text := await self._link.next_text()) is not None:
                await self._socket.send_str(text)
            await self._socket.close()

    async def _read(self) -> None:
        try:
            async with asyncio.timeout(self._hall.limits.hello_seconds):
                first = await self._socket.receive()
            if first.type is not WSMsgType.TEXT:
                return
            table = self._greet(_parsed(first))
        except TimeoutError:
            return
        except Refused as refusal:
            self._link.close(refusal.code)
            return
        try:
            with suppress(ConnectionError):
                await self._listen(table)
        finally:
            table.disconnect(self._link)

    def _greet(self, hello: Json) -> Table:
        link, most = self._link, self._hall.limits
        if hello.get("type") != "hello":
            raise Refused("bad-message")
        table = self._hall.find(self._request.match_info["table"])
        if "key" in hello:
            if not is_same_secret(field(hello, "key", str), table.key):
                raise Refused("wrong-key")
            link.viewer = "leader"
            facts = self._site.invitation(self._request, table) | {"max_upload_mb": most.upload_mb}
            link.send({"type": "welcome", "role": "leader", "seat": None, **facts})
        elif "token" in hello:
            player = table.player_of(field(hello, "token", str))
            if player is None:
                raise Refused("wrong-token")
            table.welcome(link, player)
        else:
            link.send({"type": "welcome", "role": "visitor", "seat": None})
        is_visitor = link.viewer == "visitor"
        table.connect(link, most.visitors_per_table if is_visitor else most.pages_per_seat)
        return table

    def _invite(self, table: Table, message: Json) -> None:
        address = field(message, "address", str, table.join_address)
        if self._site.is_from_this_computer(self._request):
            table.join_address = address
        self._link.send({"type": "invitation", **self._site.invitation(self._request, table)})

    async def _listen(self, table: Table) -> None:
        link, most, now = self._link, self._hall.limits, self._hall.now
        allowance = Allowance(most.messages_per_second, most.message_burst, now)
        patience = Allowance(1, most.message_burst, now)
        async for message in self._socket:
            if link.is_closed or message.type is WSMsgType.ERROR:
                return
            if not allowance.take():
                if not patience.take():
                    link.close("too-fast")
                    return
                link.send({"type": "error", "code": "too-fast", "about": None})
            elif message.type is WSMsgType.PING:
                await self._socket.pong(message.data)
            elif message.type is not WSMsgType.PONG:
                self._handle(table, message)
            # Messages that came together would be read without a pause for anybody else.
            await asyncio.sleep(0)

    def _handle(self, table: Table, raw: WSMessage) -> None:
        about = None
        try:
            message = _parsed(raw)
            about = field(message, "type", str)[:30]
            if about == "ping":
                self._link.send({"type": "pong"})
            elif about not in ("invite", "game"):
                table.handle(self._link, message)
            elif self._link.viewer != "leader":
                raise Refused("not-allowed")
            elif about == "game":
                table.change_game(field(message, "game", str))
            else:
                self._invite(table, message)
        except Refused as refusal:
            self._link.send({"type": "error", "code": refusal.code, "about": about})


def _parsed(raw: WSMessage) -> Json:
    try:
        message = json.loads(raw.data) if raw.type is WSMsgType.TEXT else None
    except (ValueError, RecursionError) as error:
        raise Refused("bad-message") from error
    if not isinstance(message, dict):
        raise Refused("bad-message")
    return message
