"""All the tables of one server, from their opening to the deletion of their files."""

import asyncio
import itertools
import secrets
import time
from collections import Counter
from collections.abc import Callable, Mapping
from importlib import import_module
from pathlib import Path

from aiohttp import web

from quizeditor.games.activity import Game, Json, Refused
from quizeditor.games.catalogue import GAMES
from quizeditor.server.checking import refusing_a_full_disk
from quizeditor.server.formulas import Formulas
from quizeditor.server.limits import Allowance, Limits
from quizeditor.server.table import Table
from quizeditor.server.uploads import Store
from quizeditor.server.workers import Workers


def fair_die(faces: int) -> int:
    return secrets.randbelow(faces) + 1


class Hall:
    def __init__(
        self,
        folder: Path,
        limits: Limits,
        *,
        games: Mapping[str, Game] | None = None,
        die: Callable[[int], int] = fair_die,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        self.limits, self.now = limits, now
        self.games = games or {name: import_module(module).GAME for name, module in GAMES.items()}
        self.store = Store(folder, limits)
        self.tables: dict[str, Table] = {}
        self.sockets: Counter[str] = Counter()  # by address
        self._die = die
        self._workers = Workers()
        self.formulas = Formulas(self._workers)
        self._openings: dict[str, Allowance] = {}
        self._uploads: dict[Table, asyncio.Task[Json]] = {}

    def open(self, game: str, address: str) -> Table:
        limits = self.limits
        if game not in self.games:
            raise Refused("no-such-game")
        own = sum(table.address == address for table in self.tables.values())
        if len(self.tables) >= limits.tables or own >= limits.tables_per_address:
            raise Refused("too-many-tables")
        fresh = Allowance(limits.new_tables_per_second, limits.tables_per_address, self.now)
        if not self._openings.setdefault(address, fresh).take():
            raise Refused("too-fast")
        names = (f"M{number}" for number in itertools.count(1))
        name = next(name for name in names if name not in self.tables)
        table = Table(name, game, self.games, address, self._die, self.now, self._workers)
        self.tables[name] = table
        return table

    def find(self, name: str) -> Table:
        if table := self.tables.get(name.strip().upper()):
            return table
        raise Refused("no-such-table")

    async def upload(self, table: Table, request: web.Request, language: str) -> Json:
        if table in self._uploads:
            raise Refused("upload-running")
        task = self._uploads[table] = asyncio.create_task(self._upload(table, request, language))
        try:
            return await task
        except asyncio.CancelledError:
            if table.is_closed:
                raise Refused("no-such-table") from None
            raise
        finally:
            del self._uploads[table]

    async def _upload(self, table: Table, request: web.Request, language: str) -> Json:
        with refusing_a_full_disk():
            answer, quiz = await self.store.take_in(request, language)
        if quiz:
            old = table.quiz
            table.use_quiz(quiz)
            if quiz.has_formulas:
                self.formulas.warm_up()
            if old:
                await self.store.discard(old)
        return answer

    async def close(self, table: Table, reason: str) -> None:
        if table.is_closed:
            return
        del self.tables[table.name]
        table.close(reason)
        if upload := self._uploads.get(table):
            upload.cancel()
            await asyncio.wait([upload])
        if table.quiz:
            await self.store.discard(table.quiz)

    async def shut_down(self) -> None:
        await asyncio.gather(*(self.close(each, "shutdown") for each in list(self.tables.values())))
        await self._workers.close()
        self.formulas.close()

    async def sweep(self) -> None:
        """Forgets idle addresses, and closes the tables whose leader has stayed away."""
        self._openings = {key: each for key, each in self._openings.items() if not each.is_full}
        longest = self.limits.leaderless_seconds
        for table in list(self.tables.values()):
            since = table.leaderless_since
            if longest is not None and since is not None and self.now() - since >= longest:
                await self.close(table, "expired")
