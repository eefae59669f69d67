"""The released refusals that a server gives only after a minute, or to thousands of pages."""

import asyncio

from tests.server.serving import in_loop, serving


@in_loop
async def test_a_stalled_upload_and_one_connection_too_many(tmp_path):
    async def stalling():
        yield b"PK"
        await asyncio.Event().wait()

    async with serving(tmp_path, stall_seconds=0.01, sockets=1) as server:
        table = await server.open()
        stalled = await server.call("PUT", "/quiz", table, data=stalling())
        assert stalled == (408, {"error": "upload-stalled"})
        await server.leader(table)
        crowded = await server.call("GET", "/socket", table)
        assert crowded == (503, {"error": "too-many-connections"})
