"""Opens a table on a QuizEditor server, and uploads a package to it."""

import json
import ssl
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib import request
from urllib.error import HTTPError, URLError
from urllib.parse import quote, urlsplit

from quizeditor import i18n
from quizeditor.errors import QuizError
from quizeditor.i18n import N_, _
from quizeditor.jobs.exporting import export
from quizeditor.package.snapshot import Snapshot
from quizeditor.progress import Progress, silent

_CHUNK = 2**18
_LONGEST_REPLY = 2**24
# To answer at all, and to check a large package.
_SHORT_WAIT, _LONG_WAIT = 10, 180
_NOT_OURS = N_("There is no QuizEditor server at {url}. Check the address.")
_FAILED = N_("The server could not check the quiz. Try again, or tell whoever runs {url}.")
_BUSY = N_("The server is too busy just now. Try again in a minute.")
_REFUSALS = {
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: N_("The quiz is too large for this server."),
    HTTPStatus.TOO_MANY_REQUESTS: _BUSY,
    HTTPStatus.SERVICE_UNAVAILABLE: _BUSY,
    HTTPStatus.INSUFFICIENT_STORAGE: _BUSY,
}


@dataclass(frozen=True)
class Table:
    server: str
    name: str
    key: str
    leader_url: str

    def status(self) -> Mapping[str, Any]:
        """Raises QuizError once the table, or its server, is gone."""
        return self._call("GET")

    def close(self) -> None:
        with suppress(QuizError):
            self._call("DELETE")

    def upload(self, package: Path, progress: Progress) -> None:
        headers = {"Content-Type": "application/zip", "Content-Length": str(package.stat().st_size)}
        self._call("PUT", "/quiz", _chunks_of(package, progress), headers)

    def _call(
        self,
        method: str,
        rest: str = "",
        body: Iterable[bytes] | None = None,
        headers: Mapping[str, str] = {},
    ) -> Mapping[str, Any]:
        path, key = f"/api/tables/{quote(self.name, safe='')}{rest}", f"Bearer {self.key}"
        return _call(self.server, method, path, body, {"Authorization": key, **headers})


def server_address(typed: str) -> str:
    """From what a teacher types or pastes, such as the leader's page. Raises QuizError."""
    text = typed.strip()
    with suppress(ValueError):
        parts = urlsplit(text if "://" in text else f"http://{text}")
        is_web = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        if is_web and text.isprintable() and " " not in text:
            path = parts.path.rstrip("/").removesuffix("/leader").removesuffix("/player")
            return f"{parts.scheme}://{parts.netloc}{quote(path, safe='/%')}"
    raise QuizError(_("“{text}” is not a web address.").format(text=text))


def open_table(
    server: str, snapshot: Snapshot, game: str = "ludo", progress: Progress = silent
) -> Table:
    """Raises QuizError or OSError, and then leaves no table behind."""
    with tempfile.TemporaryDirectory(prefix="quizeditor-") as folder:
        package = Path(folder, "quiz.zip")
        export(snapshot, package, as_zip=True, progress=progress)
        wish = json.dumps({"game": game}).encode()
        reply = _call(server, "POST", "/api/tables", wish, {"Content-Type": "application/json"})
        name, key, link = (reply.get(each) for each in ("table", "key", "leader_url"))
        # The link is handed to a browser, so it may lead to a page and to nothing else.
        if not (name and key and str(link).startswith(("http://", "https://"))):
            raise QuizError(_(_NOT_OURS).format(url=server))
        link = urlsplit(str(link))._replace(query=f"lang={i18n.language()}").geturl()
        table = Table(server, str(name), str(key), link)
        try:
            table.upload(package, progress)
        except BaseException:
            table.close()
            raise
    return table


def _chunks_of(path: Path, progress: Progress) -> Iterator[bytes]:
    total = path.stat().st_size // _CHUNK + 1
    with path.open("rb") as file:
        while chunk := file.read(_CHUNK):
            progress(file.tell() // _CHUNK, total)
            yield chunk


class _NoRedirects(request.HTTPRedirectHandler):
    """The key and the quiz go only where the teacher said."""

    def redirect_request(self, *_details: object) -> None:
        return None


def _call(
    server: str,
    method: str,
    path: str,
    body: bytes | Iterable[bytes] | None,
    headers: dict[str, str],
) -> Mapping[str, Any]:
    # A school's proxy cannot reach this computer's own server.
    is_local = urlsplit(server).hostname in ("127.0.0.1", "::1", "localhost")
    opener = request.build_opener(_NoRedirects, request.ProxyHandler({} if is_local else None))
    headers = {"Accept-Language": i18n.language(), **headers}
    try:
        call = request.Request(server + path, body, headers, method=method)
        with opener.open(call, timeout=_LONG_WAIT if method == "PUT" else _SHORT_WAIT) as reply:
            return _object_in(reply.read(_LONGEST_REPLY))
    except HTTPError as refusal:
        with refusal:
            raise QuizError(_why_refused(server, refusal, is_sending=method == "PUT")) from refusal
    except (OSError, HTTPException, ValueError) as error:
        raise QuizError(_why_unreached(server, error, is_sending=method == "PUT")) from error


def _object_in(data: bytes) -> Mapping[str, Any]:
    try:
        value = json.loads(data)
    except (ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}


def _why_refused(server: str, refusal: HTTPError, *, is_sending: bool) -> str:
    if words := _REFUSALS.get(refusal.code):  # type: ignore[call-overload]
        return _(words)
    if moved := refusal.headers.get("Location"):
        url = moved.partition("/api/tables")[0]
        return _("The server has moved to {url}. Use that address.").format(url=url)
    with suppress(OSError, HTTPException, LookupError, TypeError):
        findings = _object_in(refusal.read(_LONGEST_REPLY))["findings"]
        errors = [f"{f['message']} {f['hint']}" for f in findings if f["severity"] == "error"]
        return "\n".join([_("The server refused the quiz."), *errors[:5]])
    # A server that has opened a table is one of ours.
    return f"{_(_FAILED if is_sending else _NOT_OURS).format(url=server)} (HTTP {refusal.code})"


def _why_unreached(server: str, error: Exception, *, is_sending: bool) -> str:
    cause = error.reason if isinstance(error, URLError) else error
    if isinstance(cause, ssl.SSLError):
        text = _("The connection to {url} is not secure: its certificate cannot be trusted.")
    elif is_sending and isinstance(cause, ConnectionError):
        text = _("{url} broke off the upload. The quiz may be too large for that server.")
    else:
        text = _("{url} does not answer. Check the address and the network.")
    return text.format(url=server)
