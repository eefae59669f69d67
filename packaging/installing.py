"""Runs pip quietly, and finds in its output why it failed."""

import re
import subprocess
from collections.abc import Mapping
from pathlib import Path

from messages import SetupError, say

_SECONDS_A_DOT = 2
# The first match wins: without a network, pip also says that it found no matching package.
_CAUSES = {
    r"No space left|Errno 28|WinError 112|Disk quota": (
        "the disk is full. Free about 1 GB, and start again."
    ),
    r"Long Path|WinError 206|File name too long": (
        "the path of its folder is too long. Move the folder higher up, and start again."
    ),
    r"Errno 13\]|WinError (5|32)\]|Read-only file system": (
        "a file could not be written. Close QuizEditor if it is open, check that you may change "
        "its folder, and start again."
    ),
    r"CERTIFICATE_VERIFY_FAILED": (
        "the download's certificate is not trusted, as happens behind a school's web filter or "
        "when the computer's date is wrong. Check the date, or try another network."
    ),
    r"connection broken|ConnectionError|ProxyError|TimeoutError|Connection timed out": (
        "its libraries could not be downloaded. Setting up needs the internet: check the "
        "connection, and start again."
    ),
    r"No matching distribution|requires a different Python": (
        "a library that it needs was not found for this system and this version of Python. "
        "The lines above name it."
    ),
}


def install(python: Path, root: Path, extras: list[str], variables: Mapping[str, str]) -> None:
    """Installs the project in place, so that a change of its code needs no new installation."""
    target = f".[{','.join(extras)}]" if extras else "."
    # --no-user overrides a pip.ini; --prefer-binary, since a teacher has no compiler.
    flags = ["--disable-pip-version-check", "--no-input", "--no-user", "--prefer-binary"]
    with subprocess.Popen(
        [python, "-P", "-m", "pip", "install", *flags, "--progress-bar=off", "-e", target],
        cwd=root,
        env={**variables, "PYTHONIOENCODING": "utf-8"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as pip:
        output = _wait_with_dots(pip)
    if pip.returncode:
        say(output)
        raise SetupError(f"QuizEditor could not be installed: {_cause(output)}")
    say("QuizEditor is ready.")


def _wait_with_dots(pip: subprocess.Popen[str]) -> str:
    """By the clock, since pip says nothing for the minutes that Qt may take to download."""
    say("Downloading and installing its libraries...", end="")
    try:
        while True:
            try:
                return pip.communicate(timeout=_SECONDS_A_DOT)[0]
            except subprocess.TimeoutExpired:
                say(".", end="")
    finally:
        say("")


def _cause(output: str) -> str:
    causes = (cause for pattern, cause in _CAUSES.items() if re.search(pattern, output))
    return next(causes, "pip failed, and the lines above say why.")
