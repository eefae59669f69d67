"""Runs the check of an upload as a child process, within its time and its memory."""

import asyncio
import json
import logging
import re
import subprocess
from pathlib import Path

from quizeditor.games.activity import Json, Refused
from quizeditor.limits import MB
from quizeditor.locations import PACKAGE, own_command
from quizeditor.server.limits import Limits

_WATCH_SECONDS = 0.02
_PEAK = re.compile(rb"^VmHWM:\s*(\d+) kB", re.MULTILINE)

_log = logging.getLogger(__name__)


async def run_check(folder: Path, limits: Limits) -> Json:
    """The answer of `checking.check_upload`. Raises Refused."""
    process = await asyncio.create_subprocess_exec(
        *(*own_command(), "--check-upload", str(folder)),
        cwd=PACKAGE.parent,  # so that it is this very copy of the program
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    ending = asyncio.create_task(process.communicate())
    try:
        async with asyncio.timeout(limits.check_seconds):
            # Watched, and not capped by setrlimit: a decoder that is refused memory reports a
            # sound picture as damaged.
            while not ending.done():
                if _peak_memory(process.pid) > limits.check_mb * MB:
                    _log.error("The check of an upload took more than %d MB.", limits.check_mb)
                    raise Refused("check-too-heavy")
                await asyncio.wait([ending], timeout=_WATCH_SECONDS)
    except TimeoutError:
        _log.error("The check of an upload took more than %g s.", limits.check_seconds)
        raise Refused("check-failed") from None
    finally:
        if process.returncode is None:
            process.kill()
        output, complaint = await ending
    if process.returncode:
        cause = complaint.decode(errors="replace") or f"status {process.returncode}"
        _log.error("The check of an upload failed: %s", cause)
        raise Refused("check-failed")
    answer: Json = json.loads(output)
    return answer


def _peak_memory(pid: int) -> int:
    """In bytes. 0 once the process has ended, and on a system without Linux's /proc."""
    try:
        peak = _PEAK.search(Path(f"/proc/{pid}/status").read_bytes())
    except OSError:
        return 0
    return int(peak[1]) * 1024 if peak else 0
