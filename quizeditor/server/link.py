"""One page's connection, as its table sees it."""

import asyncio
import json
from collections import deque

from quizeditor.games.activity import Json, Viewer

encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Link:
    """Sending only queues, so a slow page delays no other. It misses older states instead."""

    def __init__(self, most_unsent: int) -> None:
        self.viewer: Viewer = "visitor"
        self.is_closed = False
        self._most_unsent = most_unsent
        self._unsent: deque[tuple[str, bool]] = deque()
        self._has_news = asyncio.Event()

    def send(self, message: Json) -> None:
        self._queue(encode(message), is_state=False)

    def send_state(self, text: str) -> None:
        self._queue(text, is_state=True)

    def close(self, reason: str | None) -> None:
        """With no reason, the page will connect again."""
        if reason and not self.is_closed:
            self._unsent.append((encode({"type": "closed", "reason": reason}), False))
        self.is_closed = True
        self._has_news.set()

    async def next_text(self) -> str | None:
        """None once all is sent and the link is closed."""
        while not self._unsent and not self.is_closed:
            self._has_news.clear()
            await self._has_news.wait()
        return self._unsent.popleft()[0] if self._unsent else None

    def _queue(self, text: str, *, is_state: bool) -> None:
        if self.is_closed:
            return
        if len(self._unsent) >= self._most_unsent:
            states = [each for each in self._unsent if each[1]]
            if len(states) > (0 if is_state else 1):
                self._unsent.remove(states[0])
            elif not is_state:
                return  # Answers to a page that talks, and does not listen.
        self._unsent.append((text, is_state))
        self._has_news.set()
