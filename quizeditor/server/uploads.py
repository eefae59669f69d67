"""Takes in an upload: streams it to disk, has it checked, and counts the disk that it uses."""

import asyncio
import json
import shutil
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from email.message import Message
from functools import partial
from pathlib import Path
from typing import BinaryIO

from aiohttp import BodyPartReader, web

from quizeditor.games.activity import Json, Refused
from quizeditor.server.checking import BODY, ORDER, SHELF, too_large
from quizeditor.server.limits import Limits
from quizeditor.server.shelf import ShelvedQuiz
from quizeditor.server.supervising import run_check
from quizeditor.text.cleaning import printable

_CHUNK = 256 * 1024
_PART_HEADER_BYTES = 1024
_LONGEST_NAME = 1000


class Store:
    """The uploads of one server, in a folder that only it uses."""

    def __init__(self, folder: Path, limits: Limits) -> None:
        self.folder, self.limits = folder, limits
        self.used = 0
        self._checks = asyncio.Semaphore(limits.checks_at_once)

    async def take_in(self, request: web.Request, language: str) -> tuple[Json, ShelvedQuiz | None]:
        """The answer for the leader, and the quiz if it is sound. Raises Refused."""
        limits = self.limits
        framing = limits.upload_files * _PART_HEADER_BYTES if _is_multipart(request) else 0
        if (request.content_length or 0) > limits.upload_bytes + framing:
            return too_large(request.content_length), None
        # A system may clear old temporary folders while a server runs for weeks.
        self.folder.mkdir(mode=0o700, exist_ok=True)
        folder, receiver = Path(tempfile.mkdtemp(dir=self.folder)), _Receiver(self)
        quiz = None
        try:
            with (folder / BODY).open("wb") as body:
                files = await receiver.receive(request, body)
            order = {"language": language, "files": files, "most_bytes": limits.upload_bytes}
            (folder / ORDER).write_text(json.dumps(order), encoding="ascii")
            async with self._checks:
                answer = await run_check(folder, limits)
            if summary := answer.pop("shelf", None):
                self.reserve(summary["size"] - receiver.size)
                quiz = ShelvedQuiz(folder / SHELF, summary)
        except _OverLimit:
            answer = too_large(request.content_length or receiver.arrived, receiver.parts, cut=True)
        finally:
            if quiz is None:
                await self._delete(folder, receiver.size)
        return answer, quiz

    def reserve(self, size: int) -> None:
        if self.used + size > self.limits.disk_bytes:
            raise Refused("disk-full")
        self.used += size

    async def discard(self, quiz: ShelvedQuiz) -> None:
        await self._delete(quiz.folder.parent, quiz.size)

    async def _delete(self, folder: Path, size: int) -> None:
        self.used -= size
        await asyncio.shield(asyncio.to_thread(shutil.rmtree, folder, ignore_errors=True))


class _OverLimit(Exception):
    """More has arrived than an upload may hold."""


class _Receiver:
    def __init__(self, store: Store) -> None:
        self._store, self._limits = store, store.limits
        self.size = 0  # what is reserved on the disk
        self.arrived = 0
        self.parts: list[tuple[str, int]] = []  # the name and size of each file so far

    async def receive(self, request: web.Request, body: BinaryIO) -> list[tuple[str, int]]:
        """The name and size of each file."""
        if not _is_multipart(request):
            await self._copy(partial(request.content.read, _CHUNK), body)
            return [("quiz.zip", self.size)]
        async with self._reading():
            reader = await request.multipart()
        for _part in range(self._limits.upload_files + 1):
            async with self._reading():
                part = await reader.next()
                name = _name_of(part) if isinstance(part, BodyPartReader) else ""
            if part is None:
                return self.parts
            if not isinstance(part, BodyPartReader) or len(name) > _LONGEST_NAME:
                raise Refused("bad-request")
            before = self.arrived
            try:
                await self._copy(partial(_next_chunk, part), body if name else None)
            finally:
                if name:
                    self.parts.append((name, self.arrived - before))
        raise Refused("too-many-files")

    async def _copy(self, read: Callable[[], Awaitable[bytes]], body: BinaryIO | None) -> None:
        while True:
            async with self._reading():
                chunk = await read()
            if not chunk:
                return
            self.arrived += len(chunk)
            if self.arrived > self._limits.upload_bytes:
                raise _OverLimit
            self._store.reserve(len(chunk))
            self.size += len(chunk)
            if body:
                await asyncio.to_thread(body.write, chunk)

    @asynccontextmanager
    async def _reading(self) -> AsyncIterator[None]:
        """For reading and parsing the request alone: what fails there is the sender's fault."""
        try:
            async with asyncio.timeout(self._limits.stall_seconds):
                yield
        except TimeoutError as error:
            raise Refused("upload-stalled") from error
        # aiohttp and `email` also meet bad input with RuntimeError, AssertionError and TypeError.
        except Exception as error:
            raise Refused("bad-request") from error


def _name_of(part: BodyPartReader) -> str:
    """Empty for a form's other fields. aiohttp's own reading fails on two semicolons in a name."""
    headers = Message()
    headers["Content-Disposition"] = printable(part.headers.get("Content-Disposition", ""))
    return headers.get_filename("")


async def _next_chunk(part: BodyPartReader) -> bytes:
    chunk = b""
    while not (chunk or part.at_eof()):
        chunk = await part.read_chunk(_CHUNK)
    return chunk


def _is_multipart(request: web.Request) -> bool:
    return request.content_type == "multipart/form-data"
