"""Lists this computer's networks, beginning with the one that pupils' phones most likely share."""

import re
import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Interface

_VIRTUAL = re.compile(
    r"virtual|vmware|vpn|wireguard|wintun|tailscale|zerotier|bluetooth|anyconnect"
    r"|^(?:docker|br-|bridge|virbr|veth|vbox|vmnet|lx[cd]|podman|u?tun|tap|wg|zt)",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"wi-?fi|wireless|wlan|802\.11|^wl", re.IGNORECASE)
_WINDOWS_HOTSPOT = IPv4Address("192.168.137.1")
# Reserved for documentation, so only the default route leads there.
_FAR_AWAY = IPv4Address("203.0.113.1")


@dataclass(frozen=True)
class Network:
    address: str  # this computer's, IPv4
    name: str  # as the system's settings call it
    connected: bool


def find_networks() -> list[Network]:
    """The system also lists adapters that are down, with the address that they last had.

    So the routing table decides which are connected. Those that are not come last.
    """
    import ifaddr

    try:
        adapters = ifaddr.get_adapters()
    except OSError:
        return []
    default = route_source(_FAR_AWAY)
    doubts: dict[Network, tuple[bool, ...]] = {}
    for adapter in adapters:
        for each in (each for each in adapter.ips if isinstance(each.ip, str)):
            own = IPv4Interface((each.ip, each.network_prefix))
            if own.ip.is_loopback or own.ip.is_unspecified:
                continue
            is_connected = own.ip == default or _has_route_to_neighbours(own)
            is_wireless = bool(_WIRELESS.search(adapter.nice_name))
            doubts[Network(str(own.ip), each.nice_name, is_connected)] = (
                not is_connected,
                own.ip.is_link_local,  # No router has answered.
                not (own.ip == _WINDOWS_HOTSPOT and is_wireless),
                bool(_VIRTUAL.search(adapter.nice_name)),  # A VPN may hold the default route.
                own.ip != default,
                not is_wireless,
                not own.ip.is_private,
            )
    return sorted(doubts, key=doubts.__getitem__)


def route_source(destination: IPv4Address) -> IPv4Address | None:
    """The address from which the system would send there, or None if it has no route."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect((str(destination), 9))  # For UDP this only picks a route, and is silent.
            return IPv4Address(probe.getsockname()[0])
    except OSError:
        return None


def _has_route_to_neighbours(own: IPv4Interface) -> bool:
    # A cable and Wi-Fi may share a subnet, and then the route names only one of them.
    neighbour = next((host for host in own.network.hosts() if host != own.ip), own.ip)
    source = route_source(neighbour)
    return source is not None and source in own.network
