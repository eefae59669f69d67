"""Opens a table on a QuizEditor server, and uploads a package to it."""

import json
import ssl
import tempfile
from collections.abc import Iterator, Mapping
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
from quizeditor.games.catalogue import DEFAULT_GAME
from quizeditor.i18n import N_, _
from quizeditor.index.schema import lowest_version
from quizeditor.jobs.exporting import export
from quizeditor.jobs.flattening import Flat, to_format_1
from quizeditor.jobs.upload_size import too_large, with_sizes
from quizeditor.limits import MB
from quizeditor.progress import Progress, silent
from quizeditor.storage.snapshot import Snapshot

_CHUNK = 2**18
_LONGEST_REPLY = 2**24
# To answer at all, and to check a large package.
_SHORT_WAIT, _LONG_WAIT = 10, 180
SIMPLIFIED = N_("This server is older and cannot show everything, so it got a simplified quiz.")
_NOT_OURS = N_("There is no QuizEditor server at {url}. Check the address.")
_FAILED = N_("The server could not check the quiz. Try again, or tell whoever runs {url}.")
_BUSY_STATUSES = (
    HTTPStatus.TOO_MANY_REQUESTS,
    HTTPStatus.SERVICE_UNAVAILABLE,
    HTTPStatus.INSUFFICIENT_STORAGE,
)


@dataclass(frozen=True)
class Table:
    server: str
    name: str
    key: str
    leader_url: str
    flat: Flat | None = None  # what was sent, if the server could not take the whole quiz

    def status(self) -> Mapping[str, Any]:
        """Raises QuizError once the table, or its server, is gone."""
        return _call(self.server, "GET", self._path, self.key)

    def close(self) -> None:
        with suppress(QuizError):
            _call(self.server, "DELETE", self._path, self.key)

    def upload(self, package: Path, progress: Progress) -> None:
        # Asked first: a server that refuses in mid-upload hangs up, and its reason is lost.
        limit = _limit_of(self.server)
        if limit is not None and package.stat().st_size > limit * MB:
            raise QuizError(too_large(package, limit))
        _call(self.server, "PUT", f"{self._path}/quiz", self.key, package, progress)

    @property
    def _path(self) -> str:
        return f"/api/tables/{quote(self.name, safe='')}"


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
    server: str,
    snapshot: Snapshot,
    game: str = DEFAULT_GAME,
    progress: Progress = silent,
    *,
    address: str = "",
) -> Table:
    """Raises QuizError or OSError, and then leaves no table behind.

    `address` is the one of this computer's by which phones are to join.
    """
    flat = None
    if (version := lowest_version(snapshot.quiz)) > 1 and version not in _formats_of(server):
        flat = to_format_1(snapshot, progress)
        flat.refuse_empty()
        snapshot = flat.snapshot
    with tempfile.TemporaryDirectory(prefix="quizeditor-") as folder:
        package = Path(folder, "quiz.zip")
        export(snapshot, package, as_zip=True, progress=progress)
        wish = json.dumps({"game": game} | ({"address": address} if address else {})).encode()
        reply = _call(server, "POST", "/api/tables", body=wish)
        name, key, link = (reply.get(each) for each in ("table", "key", "leader_url"))
        # The link is handed to a browser, so it may lead to a page and to nothing else.
        if not (name and key and str(link).startswith(("http://", "https://"))):
            raise QuizError(_(_NOT_OURS).format(url=server))
        link = urlsplit(str(link))._replace(query=f"lang={i18n.language()}").geturl()
        table = Table(server, str(name), str(key), link, flat)
        try:
            table.upload(package, progress)
        except BaseException:
            table.close()
            raise
    return table


def _formats_of(server: str) -> list[object]:
    """The versions that it takes. A server that does not say takes only the first."""
    try:
        formats = _call(server, "GET", "/api/server").get("formats")
    except QuizError as error:
        # A server that is busy or away may well take more, so that is no reason to flatten.
        if getattr(error.__cause__, "code", None) != HTTPStatus.NOT_FOUND:
            raise
        formats = None
    return formats if isinstance(formats, list) else [1]


def _limit_of(server: str) -> int | None:
    """In megabytes."""
    try:
        return _number_in(_call(server, "GET", "/api/server"), "max_upload_mb")
    except QuizError:
        return None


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
    key: str = "",
    body: bytes | Path | None = None,
    progress: Progress = silent,
) -> Mapping[str, Any]:
    """`body` is JSON, or a package to upload. Raises QuizError."""
    package = body if isinstance(body, Path) else None
    headers = {"Accept-Language": i18n.language()}
    if key:
        headers["Authorization"] = f"Bearer {key}"
    if body:
        headers["Content-Type"] = "application/zip" if package else "application/json"
    if package:
        headers["Content-Length"] = str(package.stat().st_size)
    data = _chunks_of(body, progress) if isinstance(body, Path) else body
    try:
        call = request.Request(server + path, data, headers, method=method)
        with _opener(server).open(call, timeout=_LONG_WAIT if package else _SHORT_WAIT) as reply:
            return _object_in(reply.read(_LONGEST_REPLY))
    except HTTPError as refusal:
        with refusal:
            raise QuizError(_why_refused(server, refusal, package)) from refusal
    except (OSError, HTTPException, ValueError) as error:
        cause = error.reason if isinstance(error, URLError) else error
        # As a proxy does, past its own limit.
        if package and isinstance(cause, ConnectionError | ssl.SSLEOFError):
            text = _("{url} broke off the upload. The quiz may be too large for that server.")
            raise QuizError(with_sizes(text.format(url=server), package)) from error
        raise QuizError(_why_unreached(server, cause)) from error


def _opener(server: str) -> request.OpenerDirector:
    address = urlsplit(server)
    # A school's proxy cannot reach this computer's own server.
    is_local = address.hostname in ("127.0.0.1", "::1", "localhost")
    handlers = [_NoRedirects(), request.ProxyHandler({} if is_local else None)]
    if address.scheme == "https":
        import truststore

        # The system's own store: Python on macOS has no root certificates.
        context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        handlers.append(request.HTTPSHandler(context=context))
    return request.build_opener(*handlers)


def _object_in(data: bytes) -> Mapping[str, Any]:
    try:
        value = json.loads(data)
    except (ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}


def _reply_in(refusal: HTTPError) -> Mapping[str, Any]:
    try:
        return _object_in(refusal.read(_LONGEST_REPLY))
    except (OSError, HTTPException):
        return {}


def _number_in(reply: Mapping[str, Any], key: str) -> int | None:
    value = reply.get(key)
    return value if isinstance(value, int) and 0 < value < 2**63 else None


def _why_too_large(package: Path, reply: Mapping[str, Any]) -> str:
    """`reply` is empty where a proxy refused it."""
    if reply.get("error") == "question-too-long":
        return _("A question is too long for this server. Shorten the longest ones.")
    if reply.get("error") == "check-too-heavy":
        reason = _("Checking this quiz takes more memory than the server allows.")
        return with_sizes(reason, package)
    unpacked = _number_in(reply, "size") if reply.get("unpacked") else None
    return too_large(package, _number_in(reply, "max_upload_mb"), unpacked)


def _why_refused(server: str, refusal: HTTPError, package: Path | None) -> str:
    if package and refusal.code == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
        return _why_too_large(package, _reply_in(refusal))
    if refusal.code in _BUSY_STATUSES:
        return _("The server is too busy just now. Try again in a minute.")
    if moved := refusal.headers.get("Location"):
        url = moved.partition("/api/tables")[0]
        return _("The server has moved to {url}. Use that address.").format(url=url)
    with suppress(LookupError, TypeError):
        findings = _reply_in(refusal)["findings"]
        errors = [f"{f['message']} {f['hint']}" for f in findings if f["severity"] == "error"]
        return "\n".join([_("The server refused the quiz."), *errors[:5]])
    # A server that has opened a table is one of ours.
    return f"{_(_FAILED if package else _NOT_OURS).format(url=server)} (HTTP {refusal.code})"


def _why_unreached(server: str, cause: object) -> str:
    if isinstance(cause, ssl.SSLCertVerificationError):
        text = _(
            "This computer does not trust the certificate of {url}, so the quiz was not sent. "
            "Check the address and this computer's date, or tell whoever runs the server."
        )
        reason = getattr(cause, "verify_message", "")
        return text.format(url=server) + (f" ({reason})" if reason else "")
    if isinstance(cause, ssl.SSLError):
        text = _("No secure connection to {url} could be made. Check the address and its port.")
    else:
        text = _("{url} does not answer. Check the address and the network.")
    return text.format(url=server)
