"""Installs the pinned libraries quietly, and finds in pip's output why it failed."""

import re
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import declared
from messages import SetupError, say

_SECONDS_A_DOT = 2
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
}
_NOT_FOUND = r"No matching distribution|requires a different Python|ResolutionImpossible"


class _NoWheelError(Exception):
    """A library has no wheel that suits this computer. The text is pip's output."""


@dataclass(frozen=True)
class _Pip:
    python: Path
    root: Path
    variables: Mapping[str, str]

    def install_wheels(self, requirements: list[str], *flags: str) -> None:
        """Never a source archive, since a teacher has no compiler."""
        if requirements:
            self.install("--only-binary=:all:", *flags, *requirements)

    def install(self, *arguments: str) -> None:
        # --no-user overrides a pip.ini.
        flags = ["--disable-pip-version-check", "--no-input", "--no-user", "--progress-bar=off"]
        with subprocess.Popen(
            [self.python, "-P", "-m", "pip", "install", *flags, *arguments],
            cwd=self.root,
            env={**self.variables, "PYTHONIOENCODING": "utf-8"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        ) as pip:
            output = _wait_with_dots(pip)
        if not pip.returncode:
            return
        # These come first: without a network, pip also says that it found no matching package.
        causes = [cause for pattern, cause in _CAUSES.items() if re.search(pattern, output)]
        if not causes and re.search(_NOT_FOUND, output):
            raise _NoWheelError(output)
        raise _failure(output, causes[0] if causes else "pip failed, and the lines above say why.")


def install(python: Path, root: Path, extras: Sequence[str], variables: Mapping[str, str]) -> None:
    """Installs the project in place, so that a change of its code needs no new installation."""
    pip, wanted = _Pip(python, root, variables), declared.read(root, extras)
    optional = [each for each in wanted.optional if each not in wanted.dictionaries]
    wanted, left_out = replace(wanted, optional=optional), []
    say("Downloading and installing its libraries...", end="")
    try:
        pip.install_wheels(wanted.required + wanted.optional, "--constraint", str(declared.PINS))
    except _NoWheelError:
        say("\nSome tested versions are not made for this computer. Looking for others...", end="")
        left_out = _install_unpinned(pip, wanted)
    # An isolated build would fetch the newest backend in place of the pinned one.
    pip.install("--no-deps", "--no-build-isolation", "--editable", ".")
    say("")
    if left_out:
        say(f"Not made for this computer: {', '.join(left_out)}. QuizEditor can do without.")


def install_alone(
    python: Path, root: Path, requirements: list[str], variables: Mapping[str, str]
) -> None:
    """The pinned versions, or SetupError."""
    pip = _Pip(python, root, variables)
    try:
        pip.install_wheels(requirements, "--constraint", str(declared.PINS))
    except _NoWheelError as error:
        raise SetupError(str(error)) from error


def _install_unpinned(pip: _Pip, wanted: declared.Declared) -> list[str]:
    """For an older system or a newer Python. Returns the optional libraries that it left out."""
    try:
        pip.install_wheels(wanted.required)
    except _NoWheelError as error:
        raise _failure(str(error), _why_unsuited(wanted.pythons)) from error
    left_out = []
    for requirement in wanted.optional:
        try:
            pip.install_wheels([requirement])
        except _NoWheelError:
            left_out.append(declared.name_of(requirement))
    return left_out


def _why_unsuited(supported: list[str]) -> str:
    oldest, newest = supported[0], supported[-1]
    if sys.version_info[:2] > tuple(map(int, newest.split("."))):
        command = f"py -{newest}" if sys.platform == "win32" else f"python{newest}"
        return (
            "this Python is too new for a library that it needs. "
            f"Install Python {newest} beside it, and start with: {command} packaging/run.py"
        )
    return (
        "a library that it needs was not found for this system and this version of Python. "
        f"The lines above name it. QuizEditor needs a 64-bit Python from {oldest} to {newest}, "
        "on Windows 10, macOS 12 or a later one, or on a recent Linux."
    )


def _failure(output: str, cause: str) -> SetupError:
    return SetupError(f"\n{output}\nQuizEditor could not be installed: {cause}")


def _wait_with_dots(pip: subprocess.Popen[str]) -> str:
    """By the clock, since pip says nothing for the minutes that Qt may take to download."""
    while True:
        try:
            return pip.communicate(timeout=_SECONDS_A_DOT)[0]
        except subprocess.TimeoutExpired:
            say(".", end="")
