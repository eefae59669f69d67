"""The released refusals that a server gives only after a minute, or to thousands of pages."""

import asyncio

from tests.server.serving import in_loop, serving


@in_loop
async def test_a_stalled_upload(tmp_path):
    async def stalling():
        yield b"PK"
        await asyncio.Event().wait()

    async with serving(tmp_path, stall_seconds=0.01) as server:
        answer = await server.call("PUT", "/quiz", await server.open(), data=stalling())
        assert answer == (408, {"error": "upload-stalled"})


@in_loop
async def test_one_connection_too_many(tmp_path):
    async with serving(tmp_path, sockets=0) as server:
        answer = await server.call("GET", "/socket", await server.open())
        assert answer == (503, {"error": "too-many-connections"})
