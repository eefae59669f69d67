"""Runs the server until it is told to stop, and leaves nothing behind."""

import asyncio
import errno
import gc
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from aiohttp import web

from quizeditor.errors import QuizError, cause_of
from quizeditor.i18n import _
from quizeditor.server.accepting import accepting
from quizeditor.server.addresses import Site, is_everywhere, is_public_url, url_of
from quizeditor.server.app import make_app
from quizeditor.server.hall import Hall
from quizeditor.server.limits import Limits
from quizeditor.server.scratch import own_folder

_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


def serve(
    host: str,
    port: int,
    *,
    announce: Callable[[str], None],
    max_upload_mb: int = 200,
    public_url: str = "",
    behind_proxy: bool = False,
    until_stdin_closes: bool = False,
) -> None:
    """Blocks. Port 0 takes a free one. Raises QuizError if it cannot listen."""
    if public_url and not is_public_url(public_url):
        text = _("“{url}” is not a web address such as https://quiz.example.org.")
        raise QuizError(text.format(url=public_url))
    limits = Limits(upload_mb=max_upload_mb)
    if until_stdin_closes:
        limits = replace(limits, leaderless_seconds=None)
    site = Site(host, public_url.rstrip("/"), behind_proxy)
    _allow_open_files(4 * limits.sockets)
    with _listen(host, port) as listener, own_folder() as folder:
        url = url_of("127.0.0.1" if is_everywhere(host) else host, listener.getsockname()[1])
        app = make_app(Hall(folder, limits), site)
        asyncio.run(_run(app, listener, lambda: announce(url), until_stdin_closes))


async def _run(
    app: web.Application,
    listener: socket.socket,
    announce: Callable[[], None],
    until_stdin_closes: bool,
) -> None:
    loop, stopped = asyncio.get_running_loop(), asyncio.Event()

    def stop() -> None:
        with suppress(RuntimeError):  # The loop has ended already.
            loop.call_soon_threadsafe(stopped.set)

    # No access log: it would hold pupils' addresses, and nobody needs it.
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=2, keepalive_timeout=75)
    with _on_signals(stop):
        await runner.setup()
        try:
            assert runner.server
            async with accepting(listener, runner.server):
                if until_stdin_closes:
                    _watch_stdin(stop)
                # Or each full collection would walk all modules, with every table waiting.
                gc.freeze()
                announce()
                await stopped.wait()
        finally:
            await runner.cleanup()


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise QuizError(_("The port must be a number from 0 to 65535."))
    try:
        found = socket.getaddrinfo(host or "0.0.0.0", port, type=socket.SOCK_STREAM)
        family, *_rest, address = min(found, key=lambda each: each[0] != socket.AF_INET)
        is_dual = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server(address, family=family, dualstack_ipv6=is_dual)
    except (OSError, UnicodeError) as error:
        raise QuizError(_why_not(error).format(host=host, port=port)) from error


def _why_not(error: OSError | UnicodeError) -> str:
    if isinstance(error, socket.gaierror | UnicodeError) or error.errno == errno.EADDRNOTAVAIL:
        return _("“{host}” is not an address of this computer.")
    if error.errno == errno.EADDRINUSE:
        return _("Port {port} is in use by another program. Close that, or choose another port.")
    if error.errno in (errno.EACCES, getattr(errno, "WSAEACCES", None)):
        return _("This computer does not allow the use of port {port}. Choose another port.")
    cause = cause_of(error).replace("{", "{{").replace("}", "}}")
    return _("The server cannot listen on port {port}.") + f" {cause}"


@contextmanager
def _on_signals(stop: Callable[[], None]) -> Iterator[None]:
    """Not the loop's own handlers, which Windows lacks. Under nohup, SIGHUP stays ignored."""
    before = {}
    if threading.current_thread() is threading.main_thread():
        for name in _SIGNALS:
            number = getattr(signal, name, None)
            if number and (name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN):
                before[number] = signal.signal(number, lambda *_arguments: stop())
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _watch_stdin(stop: Callable[[], None]) -> None:
    # On Windows, a new process hangs if it inherits a pipe that is being read.
    pipe = os.dup(0)
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), 0)

    def wait() -> None:
        with suppress(OSError):
            while os.read(pipe, 1024):
                pass
        stop()

    threading.Thread(target=wait, daemon=True).start()


def _allow_open_files(count: int) -> None:
    """The usual 1,024 would not hold one school's phones."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count if hard == resource.RLIM_INFINITY else min(count, hard)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
