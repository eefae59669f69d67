"""Checks that the pinned libraries have wheels for each supported system and Python.

Usage: python3 packaging/pins.py [--renew]
"""

import argparse
import os
import re
import subprocess
import sys
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import declared
import environment
from declared import PINS
from messages import SetupError, reporting_failure, say

# By uv's names. The versions of glibc and macOS are the oldest that the pinned Qt is made for.
SYSTEMS = (
    "x86_64-pc-windows-msvc",
    "aarch64-pc-windows-msvc",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-manylinux_2_34",
    "aarch64-manylinux_2_39",
)
_MACOS = "14.0"
_ALL_LIBRARIES = ("pyproject.toml", "--all-extras")
_HEADER = "# Written by `python3 packaging/pins.py --renew`. See docs/installing.md.\n"


@dataclass(frozen=True)
class Resolver:
    """Asks uv, because pip would evaluate the markers for this computer, whatever the target."""

    python: Path
    root: Path
    variables: Mapping[str, str]

    def resolve(self, *arguments: str) -> str:
        flags = ("--only-binary=:all:", f"--python={self.python}", "--no-header", "--quiet")
        done = subprocess.run(
            [self.python, "-P", "-m", "uv", "pip", "compile", *flags, *arguments],
            cwd=self.root,
            env={**self.variables, "MACOSX_DEPLOYMENT_TARGET": _MACOS},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
        )
        if done.returncode:
            raise SetupError(done.stderr.strip())
        return done.stdout

    def resolve_afresh(self, *arguments: str) -> str:
        """For all systems and Pythons at once, from what the index says now."""
        oldest = declared.read(self.root).pythons[0]
        return self.resolve(*arguments, "--universal", f"--python-version={oldest}", "--refresh")

    def versions(self, *arguments: str) -> set[str]:
        """From uv's cache if that will do, rather than ask the index anew for each target."""
        try:
            return set(self.resolve(*arguments, "--no-annotate", "--offline").split())
        except SetupError:
            return set(self.resolve(*arguments, "--no-annotate").split())


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(description=f"Checks {PINS} against the package index.")
    parser.add_argument("--renew", action="store_true", help="first pin the newest versions")
    renews = parser.parse_args(arguments).renew
    environment.prepare({}, extras=["dev"])
    resolver = resolver_for(environment.PYTHON, environment.ROOT)
    if renews:
        renew(resolver)
    return check(resolver)


def resolver_for(python: Path, root: Path) -> Resolver:
    """With the index and certificates that pip is set to use: uv does not read pip's settings."""
    variables = environment.variables()
    command = [str(python), "-P", "-m", "pip", "config", "list"]
    settings = subprocess.run(command, env=variables, capture_output=True, text=True).stdout
    for option, variable in (("index-url", "UV_DEFAULT_INDEX"), ("cert", "SSL_CERT_FILE")):
        for section in (":env:", "install", "global"):
            if found := re.search(rf"^{section}\.{option}='(.+)'$", settings, re.MULTILINE):
                variables.setdefault(variable, found[1])
    return Resolver(python, root, variables)


def renew(resolver: Resolver) -> None:
    pins = resolver.resolve_afresh(*_ALL_LIBRARIES, "--annotation-style=line")
    (resolver.root / PINS).write_text(_HEADER + pins, encoding="ascii", newline="\n")
    say(f"Renewed {PINS}.")


def check(resolver: Resolver) -> int:
    resolver.resolve_afresh(str(PINS), "--no-deps")  # So that a stale cache cannot pass them.
    pythons = declared.read(resolver.root).pythons
    targets = [(system, python) for system in SYSTEMS for python in pythons]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        faults = list(pool.map(lambda target: _fault(resolver, *target), targets))
    for (system, python), fault in zip(targets, faults, strict=True):
        if fault:
            say(f"Python {python} on {system}: {fault}")
    sound = faults.count(None)
    say(f"The pins resolve to wheels for {sound} of {len(targets)} pairs of system and Python.")
    return 0 if sound == len(targets) else 1


def _fault(resolver: Resolver, system: str, python: str) -> str | None:
    target = (f"--python-platform={system}", f"--python-version={python}")
    try:
        pinned = resolver.versions(str(PINS), "--no-deps", *target)
        needed = resolver.versions(*_ALL_LIBRARIES, f"--constraint={PINS}", *target)
    except SetupError as error:
        return str(error)
    faults = [f"{each} is needed, but not pinned." for each in sorted(needed - pinned)]
    faults += [f"{each} is pinned, but not needed." for each in sorted(pinned - needed)]
    return " ".join(faults) or None


if __name__ == "__main__":
    sys.exit(reporting_failure(main))
