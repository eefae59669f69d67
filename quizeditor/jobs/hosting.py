"""Runs the game server beside the editor, as a process of its own that ends with the editor."""

import subprocess
import tempfile
from urllib.parse import urlsplit

from quizeditor import i18n
from quizeditor.errors import QuizError
from quizeditor.i18n import _
from quizeditor.locations import own_command

THIS_COMPUTER, WHOLE_NETWORK = "127.0.0.1", "0.0.0.0"
_PATIENCE_SECONDS = 5


class OwnServers:
    """One for each address, started when it is first needed."""

    def __init__(self) -> None:
        self._running: dict[str, tuple[subprocess.Popen[str], str]] = {}

    def url_for(self, host: str) -> str:
        """By which this computer reaches it. Raises QuizError or OSError."""
        if host in self._running and self._running[host][0].poll() is not None:
            _end(self._running.pop(host)[0])
        if host not in self._running:
            self._running[host] = _start(host)
        return self._running[host][1]

    def stop(self) -> None:
        while self._running:
            _end(self._running.popitem()[1][0])


def _start(host: str) -> tuple[subprocess.Popen[str], str]:
    flags = ["--host", host, "--port", "0", "--until-stdin-closes", "--lang", i18n.language()]
    # A file, since a pipe that nobody reads would stall the server once it is full.
    with tempfile.TemporaryFile() as complaints:
        process = subprocess.Popen(
            [*own_command(), "serve", *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=complaints,
            encoding="utf-8",
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        url = process.stdout.readline().strip() if process.stdout else ""
        if url.startswith("http://"):
            return process, f"http://{THIS_COMPUTER}:{urlsplit(url).port}"
        _end(process)
        complaints.seek(0)
        cause = complaints.read(2000).decode(errors="replace").strip()
    raise QuizError(f"{_('The game server did not start.')} {cause}")


def _end(process: subprocess.Popen[str]) -> None:
    """Closing its input lets it delete its files first."""
    try:
        process.communicate(timeout=_PATIENCE_SECONDS)
    except subprocess.TimeoutExpired:
        process.kill()
        process.communicate()
