"""The secret addresses under which a table serves what its open questions show and play."""

import secrets
from collections.abc import Container

from quizeditor.games.activity import Attachment
from quizeditor.model import Picture
from quizeditor.model.content import Formula


class Attachments:
    """An address is made only when a page may have it, and anew for each question."""

    def __init__(self, table: str) -> None:
        self._table = table
        self._addresses: dict[int, dict[tuple[str, str], str]] = {}  # by question, then by source
        self._sources: dict[str, str] = {}  # by address

    def url_of(self, question: int, attachment: Attachment) -> str:
        if isinstance(attachment, Formula):
            route, source = "formulas", attachment.tex
        else:
            route = "pictures" if isinstance(attachment, Picture) else "sounds"
            source = attachment.src
        addresses = self._addresses.setdefault(question, {})
        if (route, source) not in addresses:
            address = addresses[route, source] = f"{route}/{secrets.token_urlsafe(18)}"
            self._sources[address] = source
        return f"api/tables/{self._table}/{addresses[route, source]}"

    def source(self, route: str, token: str) -> str | None:
        """A picture's or a sound's `src`, or a formula's TeX."""
        return self._sources.get(f"{route}/{token}")

    def keep_only(self, questions: Container[int]) -> None:
        for question in [each for each in self._addresses if each not in questions]:
            for address in self._addresses.pop(question).values():
                del self._sources[address]
