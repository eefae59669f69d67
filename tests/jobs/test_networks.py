"""Which network goes into the QR code. No test asks this computer's own routing table."""

import shutil
import sys
from ipaddress import IPv4Address, IPv4Interface

import ifaddr
import pytest

from quizeditor.jobs import networks
from quizeditor.jobs.networks import Network, find_networks
from tests.support.processes import linux_only, run

HOTSPOT = ("Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1/24")
WIFI = ("Intel(R) Wi-Fi 6 AX201 160MHz", "192.168.1.20/24")
CABLE = ("Realtek PCIe GbE Family Controller", "10.1.2.3/16")
VIRTUAL = ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1/24")
VPN = ("WireGuard Tunnel", "10.8.0.2/32")
UNANSWERED = ("wlan1", "169.254.3.4/16")
LOOPBACK = ("lo", "127.0.0.1/8")


@pytest.fixture
def computer(monkeypatch):
    def adapter(name, address):
        own = IPv4Interface(address)
        ips = [(("fe80::1", 0, 1), 64), (str(own.ip), own.network.prefixlen)]
        return ifaddr.Adapter(name, name, [ifaddr.IP(*each, name) for each in ips])

    def find(up=(), down=(), default=None):
        def route_source(destination):
            direct = (each for each in up if destination in IPv4Interface(each[1]).network)
            way = next(direct, default)
            return way and IPv4Address(way[1].partition("/")[0])

        monkeypatch.setattr(networks, "route_source", route_source)
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter(*a) for a in (*down, *up)])
        return [(each.name, each.connected) for each in find_networks()]

    return find


def test_the_adapter_that_phones_reach_is_preferred(computer):
    best_first = [HOTSPOT, WIFI, CABLE, VIRTUAL, UNANSWERED]
    found = computer(up=[LOOPBACK, *reversed(best_first)])
    assert found == [(name, True) for name, _address in best_first]
    assert computer(up=[LOOPBACK]) == []


@pytest.mark.parametrize("default", [CABLE, None])
@pytest.mark.parametrize("stale", [WIFI, HOTSPOT])
def test_an_adapter_that_is_down_comes_last(computer, stale, default):
    assert computer([CABLE], [stale], default) == [(CABLE[0], True), (stale[0], False)]


def test_the_default_route_wins_where_home_and_school_number_their_networks_alike(computer):
    cable = (CABLE[0], "192.168.1.77/24")
    assert computer([cable], [WIFI], default=cable)[0] == (cable[0], True)


def test_the_default_route_does_not_win_if_it_is_a_vpn_or_beside_a_hotspot(computer):
    assert computer([VPN, WIFI], default=VPN)[0] == (WIFI[0], True)
    assert computer([CABLE, HOTSPOT], default=CABLE)[0] == (HOTSPOT[0], True)


def test_a_system_that_will_not_list_its_adapters_has_no_networks(monkeypatch):
    def refuse():
        raise PermissionError

    monkeypatch.setattr(ifaddr, "get_adapters", refuse)
    assert find_networks() == []


@linux_only
def test_a_real_routing_table_is_asked_and_nothing_is_sent():
    """In a network namespace of its own, whose one cable leads back to itself."""
    isolated = ("unshare", "--map-root-user", "--net")
    set_up = """ip link add eth0 type veth peer name end0
        ip link add wlan0 type veth peer name end1
        ip address add 192.168.1.20/24 dev wlan0
        ip address add 10.1.2.3/16 dev eth0
        ip link set eth0 up; ip link set end0 up
        ip route add default via 10.1.0.1
    """
    if not shutil.which("unshare") or run(*isolated, "sh", "-ec", set_up).returncode:
        pytest.skip("needs iproute2, and the right to make a network namespace")
    program = "from quizeditor.jobs.networks import find_networks; print(find_networks())"
    # Any packet would first have made the kernel look for a neighbour.
    script = f'{set_up} "$0" -c "$1"; ip -4 neighbour show nud all'
    result = run(*isolated, "sh", "-ec", script, sys.executable, program)
    expected = [Network("10.1.2.3", "eth0", True), Network("192.168.1.20", "wlan0", False)]
    assert (result.stdout, result.stderr) == (f"{expected}\n", "")
