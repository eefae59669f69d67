"""The leader's help with phones that cannot join. The addresses are shown, and never visited."""

import pytest
from playwright.sync_api import expect

from quizeditor.server.app import qr_svg
from tests.browser.classroom import control, cut_off, press
from tests.server.serving import NETWORKS


def own_server(networks):
    options = {"is_public": False, "networks": networks}
    return pytest.mark.parametrize("school", [options], indirect=True)


def code_after(leader, act):
    with leader.expect_response("**/qr.svg*") as fetched:
        act()
    return fetched.value.body()


@own_server(NETWORKS)
def test_the_leader_picks_another_network_in_the_lobby_or_during_the_game(room):
    port, leader = room.school.server.port, room.leader()
    expect(leader.locator(".invitation a")).to_have_text(f"http://192.0.2.7:{port}")
    assert "10.1.2.3" not in leader.locator("body").inner_text()
    press(leader, "trouble")
    expect(leader.get_by_role("dialog")).to_contain_text("not an administrator")
    expect(leader.get_by_label("Ethernet")).to_be_checked()
    expect(leader.get_by_label("192.168.1.20, not connected")).to_be_visible()
    code = code_after(leader, leader.get_by_label("Wi-Fi").click)
    assert code == qr_svg(f"http://10.1.2.3:{port}/player?table=M1&lang=en")
    leader.reload()
    expect(leader.locator(".invitation a")).to_have_text(f"http://10.1.2.3:{port}")

    press(leader, "add-0", "add-1", "start")
    expect(control(leader, "throw")).to_be_visible()
    press(leader, "menu", "invite", "trouble", "address-192.0.2.7")
    leader.keyboard.press("Escape")
    expect(leader.locator("dialog .invitation a")).to_have_text(f"http://192.0.2.7:{port}")


@own_server([])
def test_a_network_that_is_joined_later_is_found(room):
    leader = room.leader()
    expect(leader.locator(".invitation")).to_contain_text("on no network")
    room.school.networks.append(NETWORKS[1])
    press(leader, "trouble")
    expect(leader.get_by_label("Wi-Fi")).to_be_checked()
    expect(leader.locator(".invitation a")).to_contain_text("10.1.2.3")


@own_server(NETWORKS)
@pytest.mark.parametrize("locale", ["en", "sl", "it", "de"])
def test_the_help_fits_a_small_projector(room, locale):
    leader = room.leader((1366, 625), locale=locale)
    assert cut_off(leader) == []
    press(leader, "trouble")
    assert cut_off(leader) == []


def test_a_schools_server_offers_no_networks(room):
    leader = room.leader()
    expect(leader.locator(".invitation img")).to_be_visible()
    expect(control(leader, "trouble")).to_have_count(0)
