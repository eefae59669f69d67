"""CPython's own proactor loop, on any system: only Windows' completion port is a stand-in."""

import asyncio
import errno
import select
import socket
from asyncio.proactor_events import BaseProactorEventLoop

# A client that sends this first is one that gave up while it waited to be accepted.
GIVING_UP = b"!"


class CompletionPort:
    """Does each operation when its socket is ready, and reports the outcome in a future."""

    def __init__(self):
        self._reads, self._writes = {}, {}

    def set_loop(self, loop):
        self._loop = loop

    def _begin(self, pending, sock, operation):
        future = self._loop.create_future()
        pending[sock] = future, operation
        return future

    def accept(self, listener):
        def finish():
            connection, peer = listener.accept()
            connection.setblocking(True)
            if connection.recv(1, socket.MSG_PEEK) == GIVING_UP:
                connection.close()
                raise OSError(errno.EINVAL, "The specified network name is no longer available")
            connection.setblocking(False)
            return connection, peer

        return self._begin(self._reads, listener, finish)

    def recv(self, sock, size):
        return self._begin(self._reads, sock, lambda: sock.recv(size))

    def recv_into(self, sock, buffer):
        return self._begin(self._reads, sock, lambda: sock.recv_into(buffer))

    def send(self, sock, data):
        return self._begin(self._writes, sock, lambda: sock.sendall(data))

    def sendfile(self, *_details):
        raise OSError("Two slow phones have both of this computer's TransmitFile calls.")

    def select(self, timeout):
        both = self._reads, self._writes
        for pending in both:
            for sock, (future, _operation) in list(pending.items()):
                if future.done() or sock.fileno() < 0:
                    del pending[sock]
        for pending, ready in zip(both, select.select(*both, [], timeout), strict=False):
            for future, operation in map(pending.pop, ready):
                try:
                    future.set_result(operation())
                except OSError as error:
                    future.set_exception(error)
        return []

    def _stop_serving(self, _listener):
        pass

    def close(self):
        pass


class ProactorLoop(BaseProactorEventLoop):
    def __init__(self):
        super().__init__(CompletionPort())
        self.call_soon(self._loop_self_reading)


def use_for_asyncio_run():
    def run(main):
        with asyncio.Runner(loop_factory=ProactorLoop) as runner:
            return runner.run(main)

    asyncio.run = run
