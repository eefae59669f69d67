"""The address in the QR code, and who may see and pick another."""

import pytest

from quizeditor.server.addresses import Site
from quizeditor.server.app import qr_svg
from tests.server.serving import NETWORKS, in_loop, serving


def own_site(networks=NETWORKS, **more):
    """The server is told that it listens everywhere, but does so only on loopback."""
    return Site("0.0.0.0", find_networks=lambda: networks, **more)


async def invite(page, **fields):
    await page.socket.send_json({"type": "invite", **fields})
    return await page.hear()


async def assert_invited_to(server, table, base):
    url = base.format(port=server.port) + "/player?table=M1"
    assert (await server.call("GET", "", table))[1]["join_url"] == url
    assert await server.call("GET", "/qr.svg?lang=it", table) == (200, qr_svg(f"{url}&lang=it"))
    welcome = (await server.leader(table)).welcome
    assert welcome["join_url"] == url
    return welcome


@pytest.mark.parametrize(
    ("site", "base", "phones_can_join"),
    [
        (Site(), "http://127.0.0.1:{port}", False),
        (own_site(), "http://192.0.2.7:{port}", True),
        (own_site([]), "http://127.0.0.1:{port}", False),
        (own_site(NETWORKS[2:]), "http://127.0.0.1:{port}", False),
        (Site(public_url="https://school.invalid/quiz"), "https://school.invalid/quiz", True),
    ],
)
@in_loop
async def test_the_join_address_is_one_for_phones(tmp_path, site, base, phones_can_join):
    async with serving(tmp_path, site) as server:
        welcome = await assert_invited_to(server, await server.open(), base)
        assert welcome["phones_can_join"] == phones_can_join


@in_loop
async def test_a_picked_address_counts_while_the_computer_has_it(tmp_path):
    networks = list(NETWORKS)
    async with serving(tmp_path, own_site(networks)) as server:
        table = await server.open()
        leader = await server.leader(table)
        answer = await invite(leader, address="10.1.2.3")
        assert answer["join_url"].startswith("http://10.1.2.3:")
        assert answer["addresses"][1] == {"address": "10.1.2.3", "name": "Wi-Fi", "connected": True}
        assert await invite(leader) == answer
        await assert_invited_to(server, table, "http://10.1.2.3:{port}")
        del networks[1]
        await assert_invited_to(server, table, "http://192.0.2.7:{port}")


@in_loop
async def test_what_is_not_our_address_never_gets_into_the_code(tmp_path):
    async with serving(tmp_path, own_site()) as server:
        table = await server.open(address="elsewhere.invalid")
        await assert_invited_to(server, table, "http://192.0.2.7:{port}")
        assert await (await server.leader(table)).attempt("invite", address=7) == "bad-message"
        refusal = await server.call("POST", "/api/tables", json={"address": 7})
        assert refusal == (400, {"error": "bad-request"})


@in_loop
async def test_pupils_neither_see_nor_pick_addresses(tmp_path):
    async with serving(tmp_path, own_site()) as server:
        table = await server.open()
        for page in (await server.page(), await server.player(table, 0, "Bees")):
            assert await page.attempt("invite", address="10.1.2.3") == "not-allowed"
            assert "10.1.2.3" not in "".join(page.heard)
        await assert_invited_to(server, table, "http://192.0.2.7:{port}")


@pytest.mark.parametrize("is_proxied", [True, False])
@in_loop
async def test_nor_does_a_leader_at_another_computer(tmp_path, monkeypatch, is_proxied):
    if not is_proxied:
        monkeypatch.setattr("aiohttp.web.BaseRequest.remote", "192.0.2.99")
    async with serving(tmp_path, own_site(behind_proxy=is_proxied)) as server:
        leader = await server.leader(await server.open(address="10.1.2.3"))
        assert (await invite(leader, address="10.1.2.3"))["addresses"] is None
        assert "10.1.2.3" not in "".join(leader.heard)
