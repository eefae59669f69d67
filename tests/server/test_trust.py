"""Keys, origins, headers, addresses and limits."""

import aiohttp
import pytest

from quizeditor.server.addresses import Site
from quizeditor.server.app import STATIC
from tests.server.serving import in_loop, serving, until

LEADERS_OWN = "add settings start show_answer verdict another own undo pause resume skip remove"


@in_loop
async def test_only_the_key_controls_a_table(tmp_path):
    async with serving(tmp_path) as server:
        table, _leader, bees, _owls = await server.game()
        assert table["leader_url"] == f"{server.url}/leader#table=M1&key={table['key']}"
        other, visitor = await server.open(), await server.page()
        for method, path in [
            ("GET", ""),
            ("PUT", "/quiz"),
            ("GET", "/results.csv"),
            ("DELETE", ""),
        ]:
            assert (await server.call(method, f"/api/tables/M1{path}"))[0] == 401
            assert (await server.call(method, path, {**table, "table": "M9"}))[0] == 404
            for key in (other["key"], bees.welcome["token"], "č"):
                assert (await server.call(method, path, {**table, "key": key}))[0] == 403
        assert await (await server.page(key=other["key"])).farewell() == "wrong-key"
        assert await (await server.page("M9")).farewell() == "no-such-table"
        for command in (*LEADERS_OWN.split(), "add_time", "end", "again"):
            assert await bees.attempt(command, seat=2, question=1) == "not-allowed"
        for command in ("play", "pupils", "leave", "choose", "continue"):
            assert await visitor.attempt(command, seat=0) == "not-allowed"
        assert table["key"] not in "".join(bees.heard + visitor.heard)
        assert bees.welcome["token"] not in "".join(visitor.heard)


@in_loop
async def test_another_sites_page_is_refused(tmp_path):
    async with serving(tmp_path) as server:
        await server.open()
        path = "/api/tables/M1/socket"
        for origin in ("http://other.invalid", "null", "http://127.0.0.1:1", "http://["):
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await server.http.ws_connect(path, origin=origin)
            assert (await server.call("POST", "/api/tables", headers={"Origin": origin}))[0] == 403
        await (await server.http.ws_connect(path, origin=server.url)).close()
        for host in ("other.invalid", "localhost; script-src *", "localhost:99999"):
            answer = await server.call("POST", "/api/tables", headers={"Host": host})
            assert answer == (403, {"error": "wrong-host"})


@in_loop
async def test_pages_come_with_a_strict_policy_and_nothing_else_is_served(tmp_path):
    script = next(STATIC.rglob("*.js")).relative_to(STATIC).as_posix()
    kinds = dict.fromkeys(("/", "/leader", "/player?lang=sl"), "text/html")
    async with serving(tmp_path) as server:
        for path, kind in {**kinds, f"/static/{script}": "text/javascript"}.items():
            async with server.http.get(path) as response:
                assert (response.status, response.content_type) == (200, kind)
                policy = response.headers["Content-Security-Policy"]
                assert policy.startswith("default-src 'none'; script-src 'self';")
                assert "unsafe" not in policy
        for path in ("/static/..%2Fapp.py", "/static/", "/static/%00"):
            assert (await server.call("GET", path))[0] == 404


@in_loop
async def test_nonsense_is_refused_and_changes_nothing(tmp_path):
    async with serving(tmp_path) as server:
        for body in (b"{", b"[]", b'{"game": []}', b'{"game": "chess"}', b"[" * 9000, b"\xff"):
            assert (await server.call("POST", "/api/tables", data=body))[0] == 400
        _table, leader, bees, _owls = await server.game()
        assert (await server.call("GET", "/api/tables/M1/socket"))[0] == 400
        version = leader.state["version"]
        for text in ("", "7", "[" * 9000, '{"type": []}', '{"type": "fly"}', '{"type": "play"}'):
            await bees.socket.send_str(text)
            assert await bees.settle() == "bad-message"
        for value in ([], {"mode": []}, {"a": "b"}, "5", 0, 241, 1.5):
            for name in ("minutes", "options", "tap"):
                assert await leader.attempt("settings", **{name: value}) == "bad-message"
        assert (await leader.look())["version"] == version
        await bees.socket.send_str("x" * 20_000)
        await bees.farewell()
        assert bees.socket.close_code == aiohttp.WSCloseCode.MESSAGE_TOO_BIG


@in_loop
async def test_a_flood_is_refused_and_then_cut_off(tmp_path):
    async with serving(tmp_path, message_burst=10) as server:
        _table, leader, bees, _owls = await server.game()
        for _message in range(30):
            await bees.socket.send_json({"type": "ping"})
        assert await bees.farewell() == "too-fast"
        await leader.wait_for(lambda state: not state["seats"][0]["connected"])


@in_loop
async def test_tables_are_limited_for_each_address_as_the_proxy_tells_it(tmp_path):
    async with serving(tmp_path, Site(behind_proxy=True), tables=5, tables_per_address=2) as server:

        async def status(forwarded):
            headers = {"X-Forwarded-For": forwarded}
            return (await server.call("POST", "/api/tables", headers=headers))[0]

        assert [await status(f"claim {n}, 192.0.2.1") for n in range(3)] == [201, 201, 503]
        assert [await status(f"2001:db8::{n}") for n in range(3)] == [201, 201, 503]
        await server.hall.close(server.hall.find("M1"), "closed")
        assert await status("192.0.2.1") == 429
        await server.wait(1)
        assert [await status(f"192.0.2.{n}") for n in (1, 2, 3)] == [201, 201, 503]


@in_loop
async def test_connections_are_limited_but_idle_pages_lock_nobody_out(tmp_path):
    limits = {"sockets_per_address": 4, "visitors_per_table": 1, "pages_per_seat": 1}
    async with serving(tmp_path, **limits) as server:
        table = await server.open()
        old_visitor, old_leader = await server.page(), await server.leader(table)
        _kept = await server.page(), await server.leader(table)
        assert await old_visitor.farewell() == "crowded"
        assert await old_leader.farewell() == "replaced"
        await until(lambda: server.hall.sockets.total() == 2)
        _silent = [await server.http.ws_connect("/api/tables/M1/socket") for _each in range(2)]
        with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
            await server.page()
