"""Lets computer players think in other processes, so that no table waits for them."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress

from quizeditor.games.boardgame.match import Match
from quizeditor.server.table import Table

# Time for the pages to show one move before the next comes.
_LEAST_SECONDS = 0.4

_log = logging.getLogger(__name__)


class Computers:
    def __init__(self, changed: Callable[[Table], None]) -> None:
        self._changed = changed
        self._pool: ProcessPoolExecutor | None = None
        self._thinking: dict[Table, asyncio.Task[None]] = {}

    def prompt(self, table: Table) -> None:
        """Starts to think, if a computer player is to move at this table."""
        if self._pool is None and any(seat.level for seat in table.seats.values()):
            # A worker takes a while to start, and the first move should not wait for that.
            with suppress(OSError):  # It is tried again for that move, and reported then.
                self._started().submit(os.getpid)
        seat = _seat_to_move(table)
        if table.match and seat is not None and table not in self._thinking:
            self._thinking[table] = asyncio.create_task(self._move(table, table.match, seat))

    async def close(self) -> None:
        tasks = list(self._thinking.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        if self._pool:
            await asyncio.to_thread(self._pool.shutdown, cancel_futures=True)

    def _started(self) -> ProcessPoolExecutor:
        if self._pool is None:
            workers = min(4, max(1, (os.cpu_count() or 2) - 1))
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(workers, context, _follow_the_server)
        return self._pool

    async def _move(self, table: Table, match: Match, seat: int) -> None:
        pool, state = None, match.state
        task = (state, seat, match.seats[seat].level, table.die(2**32))
        try:
            pool = self._started()
            thought = asyncio.wrap_future(pool.submit(match.game.think, *task))
            move, _rest = await asyncio.gather(thought, asyncio.sleep(_LEAST_SECONDS))
            # Meanwhile the leader may have paused, undone or ended.
            if table.match is match and match.state is state and _seat_to_move(table) == seat:
                match.play(seat, move)
        except Exception as error:
            _log.exception("The computer player of %s failed.", table.name)
            if isinstance(error, BrokenProcessPool) and self._pool is pool:
                self._pool = None
            table.is_paused = True  # The leader sees it, and may try again or skip.
        finally:
            del self._thinking[table]
        self._changed(table)


def _seat_to_move(table: Table) -> int | None:
    match = table.match
    if match is None or match.asked or table.paused or table.is_closed:
        return None
    return next((seat for seat in match.waiting_for if match.seats[seat].level), None)


def _follow_the_server() -> None:
    """A worker ignores Ctrl+C, and never outlives the server, even one that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def wait() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(0)

    threading.Thread(target=wait, daemon=True).start()
