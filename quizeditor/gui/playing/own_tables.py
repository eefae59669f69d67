"""The tables on the editor's own game servers. They last until the window closes."""

from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from quizeditor.errors import QuizError
from quizeditor.gui.widgets.messages import ask
from quizeditor.i18n import _

if TYPE_CHECKING:
    from quizeditor.jobs.hosting import OwnServers
    from quizeditor.jobs.uploading import Table


def count_at(table: "Table", key: str) -> int | None:
    """None if the table is closed."""
    with suppress(QuizError):
        return int(table.status().get(key, 0))
    return None


class OwnTables:
    def __init__(self) -> None:
        self._servers: OwnServers | None = None
        self.tables: list[Table] = []

    def url_for(self, host: str) -> str:
        """Of the server that listens on `host`. Raises QuizError or OSError."""
        from quizeditor.jobs.hosting import OwnServers

        self._servers = self._servers or OwnServers()
        return self._servers.url_for(host)

    def may_end(self, window: QWidget) -> bool:
        if not any(count_at(table, "players") for table in self.tables):
            return True
        text, more = _("A class is at a table."), _("Closing QuizEditor ends its game.")
        return ask(window, text, more, risky=_("End the game")) is not None

    def stop(self) -> None:
        if self._servers:
            self._servers.stop()
