"""What all commands share: exit statuses, paths, colour, progress and JSON."""

import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from pathlib import Path
from typing import TextIO

from quizeditor.i18n import _
from quizeditor.progress import Progress, silent
from quizeditor.text.cleaning import printable

# A quiz's own text must not be able to steer the terminal.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_STYLES = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33, "blue": 36}
_BAR_WIDTH = 30
_QUIET_SECONDS = 0.4


class Status(IntEnum):
    DONE = 0
    FAULTY = 1
    WRONG_CALL = 2
    INTERRUPTED = 130


class Refusal(Exception):
    """The call cannot be carried out as it was given."""


def existing(given: str) -> Path:
    # PowerShell hands `'.\my quiz\'` over with a quote in place of the last backslash.
    for text in (given, given.removesuffix('"')):
        if text and os.path.lexists(text):
            return Path(text)
    raise Refusal(_("There is no such file or folder: {path}").format(path=given))


def harmless(text: str) -> str:
    return _CONTROL.sub("\ufffd", printable(text))


def complain(text: str) -> None:
    print(harmless(text), file=sys.stderr)


def print_json(value: object) -> None:
    import json

    sys.stdout.flush()
    text = json.dumps(value, ensure_ascii=False, indent=2)
    sys.stdout.buffer.write(printable(text).encode() + b"\n")


class Pen:
    """Writes lines, in colour where a terminal shows it."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        wanted = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        self._has_colour = wanted and stream.isatty() and _enable_colour(stream)

    def line(self, *parts: str | tuple[str, str]) -> None:
        """Each part is a text, or a text and its style."""
        print("".join(map(self._styled, parts)), file=self._stream)

    def _styled(self, part: str | tuple[str, str]) -> str:
        text, style = (part, "") if isinstance(part, str) else part
        text = harmless(text)
        return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if style and self._has_colour else text


def _enable_colour(stream: TextIO) -> bool:
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        console, mode = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno())), ctypes.c_ulong()
        kernel, escape_sequences = ctypes.windll.kernel32, 0x4
        return bool(
            kernel.GetConsoleMode(console, ctypes.byref(mode))
            and kernel.SetConsoleMode(console, mode.value | escape_sequences)
        )
    return True


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """Shows on a terminal only, and only once the work has proved to be long."""
    if not sys.stderr.isatty():
        yield silent
        return
    due, width = time.monotonic() + _QUIET_SECONDS, 0

    def draw(done: int, total: int) -> None:
        nonlocal due, width
        if (now := time.monotonic()) >= due:
            filled = _BAR_WIDTH * done // max(total, 1)
            bar = f"[{'#' * filled:{_BAR_WIDTH}}] {done}/{total}"
            due, width = now + 0.1, max(width, len(bar))
            print(f"\r{bar:{width}}", end="", file=sys.stderr, flush=True)

    try:
        yield draw
    finally:
        if width:
            print(f"\r{'':{width}}\r", end="", file=sys.stderr, flush=True)
