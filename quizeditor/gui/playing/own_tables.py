"""The tables on the editor's own game servers. They last until the window closes."""

from contextlib import suppress
from typing import TYPE_CHECKING

from quizeditor.errors import QuizError
from quizeditor.gui.shell.window import Window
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
    def __init__(self, window: Window) -> None:
        self._window = window
        self._servers: OwnServers | None = None
        self.tables: list[Table] = []
        window.closed.connect(self._stop)

    def url_for(self, host: str) -> str:
        """Of the server that listens on `host`. Raises QuizError or OSError."""
        from quizeditor.jobs.hosting import OwnServers

        self._servers = self._servers or OwnServers()
        return self._servers.url_for(host)

    def may_end(self) -> bool:
        if not any(count_at(table, "players") for table in self.tables):
            return True
        text, more = _("A class is at a table."), _("Closing QuizEditor ends its game.")
        return ask(self._window, text, more, risky=_("End the game")) is not None

    def _stop(self) -> None:
        if self._servers:
            self._servers.stop()
