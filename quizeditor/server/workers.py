"""Runs the slow work of activities in other processes, so that no table waits for it."""

import asyncio
import logging
import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from quizeditor.processes import process_pool

_COUNT = min(4, max(1, (os.cpu_count() or 2) - 1))

_log = logging.getLogger(__name__)


class Workers:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, work: Callable[[], object], done: Callable[[object], None]) -> None:
        """Later calls `done` with the result, or with None if the work failed."""
        task = asyncio.create_task(self._run(work, done))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.remove)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        if self._pool:
            await asyncio.to_thread(self._pool.shutdown, cancel_futures=True)

    async def _run(self, work: Callable[[], object], done: Callable[[object], None]) -> None:
        pool = result = None
        try:
            pool = self._pool or process_pool(_COUNT)
            self._pool = pool
            result = await asyncio.wrap_future(pool.submit(work))
        except Exception as error:
            _log.exception("The job of a game failed.")
            if isinstance(error, BrokenProcessPool) and self._pool is pool:
                self._pool = None
        done(result)
