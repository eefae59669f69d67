"""Has formulas drawn by the workers when pages ask for them, and keeps the latest drawings."""

import asyncio
from collections import OrderedDict
from functools import partial

from quizeditor.limits import MB
from quizeditor.server.link import encode
from quizeditor.server.workers import Workers

_KEPT_BYTES = 8 * MB


class Formulas:
    """One for all tables. The server's own process never loads the library that draws."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._kept: OrderedDict[str, bytes] = OrderedDict()  # by TeX, the last used at the end
        self._size = 0
        self._awaited: dict[str, asyncio.Future[bytes | None]] = {}

    def warm_up(self) -> None:
        """Starting a worker and loading the library takes a second, which no class should wait."""
        self._workers.start(partial(_drawn, "x"), lambda _drawing: None)

    async def drawing(self, tex: str) -> bytes | None:
        """As JSON, or None if it cannot be drawn. A whole class waits for one job."""
        if tex in self._kept:
            self._kept.move_to_end(tex)
            return self._kept[tex]
        if tex not in self._awaited:
            self._awaited[tex] = asyncio.get_running_loop().create_future()
            self._workers.start(partial(_drawn, tex), partial(self._keep, tex))
        return await asyncio.shield(self._awaited[tex])

    def close(self) -> None:
        """Ends the requests that wait, since the workers will not answer."""
        while self._awaited:
            self._awaited.popitem()[1].set_result(None)

    def _keep(self, tex: str, result: object) -> None:
        drawing = result if isinstance(result, bytes) else None
        self._awaited.pop(tex).set_result(drawing)
        if drawing:
            self._kept[tex] = drawing
            self._size += len(tex) + len(drawing)
        while self._size > _KEPT_BYTES:
            self._size -= sum(map(len, self._kept.popitem(last=False)))


def _drawn(tex: str) -> bytes | None:
    from quizeditor.markup.tex.drawing import outline

    if (drawn := outline(tex)) is None:
        return None
    size = {"width": drawn.width, "ascent": drawn.ascent, "descent": drawn.descent}
    return encode({"path": drawn.path, **size}).encode()
