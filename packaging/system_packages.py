"""Finds what the system lacks; on Debian and Ubuntu installs it, or prints the command to."""

import ctypes
import importlib.util
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from messages import say

# Debian's name for a package, and how to tell that it is there. Looking for the thing itself
# works on every Linux, whatever its package is called.
Needs = Mapping[str, Callable[[], object]]

# What QtCore, QtGui, QtDBus and the xcb plugin link to. Where a package has been renamed to
# *t64 (Ubuntu 24.04, Debian 13), the new one provides the old name and apt picks it.
QT_LIBRARIES = {
    "libdbus-1-3": "libdbus-1.so.3",
    "libegl1": "libEGL.so.1",
    "libfontconfig1": "libfontconfig.so.1",
    "libfreetype6": "libfreetype.so.6",
    "libgl1": "libGL.so.1",
    "libglib2.0-0": "libglib-2.0.so.0",
    "libx11-6": "libX11.so.6",
    "libx11-xcb1": "libX11-xcb.so.1",
    "libxcb-cursor0": "libxcb-cursor.so.0",
    "libxcb-icccm4": "libxcb-icccm.so.4",
    "libxcb-image0": "libxcb-image.so.0",
    "libxcb-keysyms1": "libxcb-keysyms.so.1",
    "libxcb-randr0": "libxcb-randr.so.0",
    "libxcb-render-util0": "libxcb-render-util.so.0",
    "libxcb-render0": "libxcb-render.so.0",
    "libxcb-shape0": "libxcb-shape.so.0",
    "libxcb-shm0": "libxcb-shm.so.0",
    "libxcb-sync1": "libxcb-sync.so.1",
    "libxcb-util1": "libxcb-util.so.1",
    "libxcb-xfixes0": "libxcb-xfixes.so.0",
    "libxcb-xkb1": "libxcb-xkb.so.1",
    "libxkbcommon-x11-0": "libxkbcommon-x11.so.0",
    "libxkbcommon0": "libxkbcommon.so.0",
}
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "microsoft-edge")
VENV_PACKAGE = f"python{sys.version_info.major}.{sys.version_info.minor}-venv"


def _has_library(name: str) -> bool:
    try:
        ctypes.CDLL(name)
    except OSError:
        return False
    return True


def _has_font(pattern: str) -> bool:
    folders = (Path("/usr/share/fonts"), Path("/usr/local/share/fonts"))
    return any(any(folder.rglob(pattern)) for folder in folders)


def _has_browser() -> bool:
    return any(map(shutil.which, BROWSERS))


def has_ensurepip() -> bool:
    importlib.invalidate_caches()  # It may have been installed a moment ago.
    return importlib.util.find_spec("ensurepip") is not None


FOR_A_NEW_ENVIRONMENT: Needs = {VENV_PACKAGE: has_ensurepip}
FOR_THE_WINDOW: Needs = {
    **{package: partial(_has_library, name) for package, name in QT_LIBRARIES.items()},
    "fonts-dejavu-core": partial(_has_font, "*.[ot]t[fc]"),
}
FOR_THE_TESTS: Needs = {
    **FOR_THE_WINDOW,
    "7zip": lambda: shutil.which("7zz") or shutil.which("7z"),
    "chromium": _has_browser,
    "fonts-dejavu-core": partial(_has_font, "DejaVuSans.ttf"),
    "git": partial(shutil.which, "git"),
    "iproute2": partial(shutil.which, "ip"),
    "libxml2-utils": partial(shutil.which, "xmllint"),
    "xauth": partial(shutil.which, "xauth"),
    "xvfb": partial(shutil.which, "Xvfb"),
}


def provide(needs: Needs) -> None:
    """Never stops the start: the command-line verbs work without Qt's libraries."""
    if sys.platform != "linux" or not (missing := _missing(needs)):
        return
    if not shutil.which("apt-get"):
        say(f"Some system packages are missing. Debian's names for them: {', '.join(missing)}.")
        return
    is_root = os.geteuid() == 0
    if is_root:
        say(f"Installing system packages: {' '.join(missing)}")
        _apt("update")
        _apt("install", "--no-install-recommends", *missing)
        if not (missing := _missing(needs)):
            return
    apt = "apt-get" if is_root else "sudo apt-get"
    problem = "could not be installed" if is_root else "are missing"
    say(f"Some system packages that QuizEditor needs {problem}. To install them, run:")
    say(f"    {apt} update && {apt} install --no-install-recommends {' '.join(missing)}")


def _missing(needs: Needs) -> list[str]:
    return [package for package, is_present in needs.items() if not is_present()]


def _apt(*arguments: str) -> None:
    # A machine that has just started may still be running its own apt.
    subprocess.call(
        ["apt-get", "-qq", "-o", "DPkg::Lock::Timeout=120", *arguments],
        stdin=subprocess.DEVNULL,
        stdout=sys.stderr,
        env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"},
    )
