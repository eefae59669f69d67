"""Accepts connections, and goes on accepting after one of them fails.

asyncio's own server does not on Windows: there it closes the listening socket for good when a
client gives up while it waits to be accepted (https://github.com/python/cpython/issues/93821).
The selector loop is no way out, since on Windows it has no subprocesses and only 512 sockets.
"""

import asyncio
import errno
import logging
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

_BACKLOG = 1024
_SHORTAGES = (errno.EMFILE, errno.ENFILE, errno.ENOBUFS, errno.ENOMEM)
# The short pause keeps a failure that repeats from taking the loop away from the games.
_SHORT_PAUSE_SECONDS, _LONG_PAUSE_SECONDS = 0.01, 1

_log = logging.getLogger(__name__)

ProtocolFactory = Callable[[], asyncio.Protocol]


@asynccontextmanager
async def accepting(listener: socket.socket, factory: ProtocolFactory) -> AsyncIterator[None]:
    """Gives each new connection a protocol. Afterwards the listener is closed, and they stay."""
    listener.setblocking(False)
    listener.listen(_BACKLOG)
    acceptor = asyncio.create_task(_accept_forever(listener, factory))
    try:
        yield
    finally:
        acceptor.cancel()
        with listener, suppress(asyncio.CancelledError):
            await acceptor


async def _accept_forever(listener: socket.socket, factory: ProtocolFactory) -> None:
    loop = asyncio.get_running_loop()
    attaching: set[asyncio.Task[None]] = set()  # The loop holds its tasks only weakly.
    while True:
        try:
            connection, _peer = await loop.sock_accept(listener)
        except OSError as error:
            if is_shortage := error.errno in _SHORTAGES:
                _log.error("No more connections can be accepted just now: %s", error)
            await asyncio.sleep(_LONG_PAUSE_SECONDS if is_shortage else _SHORT_PAUSE_SECONDS)
        else:
            task = loop.create_task(_attach(connection, factory))
            attaching.add(task)
            task.add_done_callback(attaching.discard)


async def _attach(connection: socket.socket, factory: ProtocolFactory) -> None:
    try:
        await asyncio.get_running_loop().connect_accepted_socket(factory, connection)
    except OSError:  # The client has gone already.
        connection.close()
