"""Where the server stands: the addresses that it gives out, and the requests that it believes."""

import ipaddress
import re
from collections.abc import Callable
from dataclasses import asdict, dataclass
from urllib.parse import urlsplit

from aiohttp import web

from quizeditor.games.activity import Json, Refused
from quizeditor.jobs.networks import Network, find_networks
from quizeditor.server.table import Table

_HOST = re.compile(r"(?:[\w.-]{1,253}|\[[0-9a-f:.]{2,45}\])(?::\d{1,5})?", re.ASCII)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost" or host.lower().endswith(".localhost")


def is_everywhere(host: str) -> bool:
    return host in ("", "0.0.0.0", "::")


def url_of(host: str, port: int | None) -> str:
    name = f"[{host}]" if ":" in host else host
    return f"http://{name}" if port in (None, 80) else f"http://{name}:{port}"


@dataclass(frozen=True)
class Site:
    host: str = "127.0.0.1"  # as it is listened on
    public_url: str = ""
    behind_proxy: bool = False
    find_networks: Callable[[], list[Network]] = find_networks

    def base(self, request: web.Request) -> str:
        return self.public_url or self._origin(request)

    def invitation(self, request: web.Request, table: Table) -> Json:
        """How phones reach a table. The leader's address counts while this computer has it."""
        base = self.base(request)
        parts = urlsplit(base)
        name = parts.hostname or ""
        # To a phone, 127.0.0.1 would mean itself.
        is_own = not self.public_url and (is_loopback(name) or is_everywhere(name))
        networks = self.find_networks() if is_own and is_everywhere(self.host) else None
        usable = [each.address for each in networks or () if each.address == table.join_address]
        usable += [each.address for each in networks or () if each.connected]
        base = url_of(usable[0], parts.port) if usable else base
        offered = networks if self.is_from_this_computer(request) else None
        return {
            "join_url": f"{base}/player?table={table.name}",
            "phones_can_join": not is_loopback(urlsplit(base).hostname or ""),
            "addresses": offered and [asdict(each) for each in offered],
        }

    def is_from_this_computer(self, request: web.Request) -> bool:
        """Anyone may lead a table, but only such a leader sees and picks our other addresses."""
        peer = (request.remote or "").removeprefix("::ffff:")
        return is_loopback(peer) and not self.behind_proxy

    def socket_origin(self, request: web.Request) -> str:
        return "ws" + self._origin(request).removeprefix("http")

    def client(self, request: web.Request) -> str:
        """Only the last forwarded address is the proxy's own word."""
        forwarded = ",".join(request.headers.getall("X-Forwarded-For", ()))
        address = forwarded.rpartition(",")[2].strip() if self.behind_proxy else ""
        address = address or request.remote or ""
        try:
            parsed = ipaddress.IPv6Address(address)
        except ValueError:
            return address
        # One connection to the internet has a whole /64 to choose from.
        return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))

    def check(self, request: web.Request) -> None:
        """Refuses what another site's page sends through a visitor's browser."""
        origin = self._origin(request)
        is_private = is_loopback(self.host) and not (self.public_url or self.behind_proxy)
        # A foreign name that leads here has been pointed at 127.0.0.1 on purpose.
        if is_private and not is_loopback(urlsplit(origin).hostname or ""):
            raise Refused("wrong-host")
        given = request.headers.get("Origin")
        if given and _normal(given) not in {_normal(origin), _normal(self.public_url or origin)}:
            raise Refused("wrong-origin")

    def _origin(self, request: web.Request) -> str:
        host = request.headers.get("Host", "").lower()
        if not _HOST.fullmatch(host) or _normal(f"http://{host}") is None:
            raise Refused("wrong-host")
        is_secure = self.behind_proxy and request.headers.get("X-Forwarded-Proto") == "https"
        return f"{'https' if is_secure else 'http'}://{host}"


def _normal(url: str) -> tuple[str, str | None, int] | None:
    try:
        parts = urlsplit(url)
        return parts.scheme, parts.hostname, parts.port or (443 if parts.scheme == "https" else 80)
    except ValueError:
        return None


def is_public_url(url: str) -> bool:
    parts = _normal(url)
    return bool(parts and parts[0] in ("http", "https") and parts[1] and not set("?# ") & set(url))
