"""The virtual environment that run.py and check.py share: made once, mended when it must be."""

import errno
import hashlib
import json
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

import dictionaries
import system_packages
from declared import PINS
from installing import install
from locking import locked
from messages import SetupError, say

ROOT = Path(__file__).resolve().parent.parent
# Not .venv: that may be a developer's own, and this one is emptied without asking.
VENV = ROOT / ".venv-app"
_BASES = {"base": str(VENV), "platbase": str(VENV)}
SCRIPTS = Path(sysconfig.get_path("scripts", "venv", _BASES))
PYTHON = SCRIPTS / ("python.exe" if sys.platform == "win32" else "python")
_SITE = Path(sysconfig.get_path("purelib", "venv", _BASES))
_RECEIPT = VENV / "receipt.json"
_LOCK = VENV / "setup.lock"
_NO_DICTIONARIES = VENV / "dictionaries-failed.txt"


@dataclass(frozen=True)
class Receipt:
    """Written last, so that a half-made environment has none."""

    root: str
    python: str
    pyproject: str
    extras: list[str]
    contents: list[str]
    pins: str = ""

    def covers(self, extras: Sequence[str]) -> bool:
        return (self.pyproject, self.pins) == _digests() and set(extras) <= set(self.extras)


def prepare(needs: system_packages.Needs, extras: Sequence[str] = ()) -> None:
    """When all is in place, this writes nothing and uses no network."""
    receipt = _sound_receipt()
    system_packages.provide(
        needs if receipt else {**system_packages.FOR_A_NEW_ENVIRONMENT, **needs}
    )
    if receipt and receipt.covers(extras):
        if dictionaries.is_retry_due(_NO_DICTIONARIES):
            with suppress(OSError), locked(_LOCK):
                _provide_dictionaries()
        return
    try:
        VENV.mkdir(exist_ok=True)
        with locked(_LOCK):
            _set_up(extras)
    except OSError as error:
        if not isinstance(error, PermissionError) and error.errno != errno.EROFS:
            raise
        raise SetupError(
            f"QuizEditor cannot set itself up, because {error.filename or VENV} is read-only or "
            f"in use. Close QuizEditor if it is open, or copy {ROOT} to a folder of your own "
            "and start it there."
        ) from error


def variables() -> dict[str, str]:
    """This process's variables, less those that would let another Python's packages in."""
    foreign = ("PYTHONHOME", "PYTHONPATH")
    return {name: value for name, value in os.environ.items() if name not in foreign}


def _set_up(extras: Sequence[str]) -> None:
    receipt = _sound_receipt()  # Again: whoever held the lock may have done the work.
    if receipt and receipt.covers(extras):
        return
    if receipt:
        # The old receipt stays, so that a failed download does not spoil what worked.
        say(f"Updating QuizEditor's libraries in {VENV}")
    else:
        _create()
    pyproject, pins = _digests()
    install(PYTHON, ROOT, extras, variables())
    _link_relatively()
    # Without the dictionaries, the environment still counts as whole.
    contents = sorted(
        path.name
        for path in _SITE.iterdir()
        if not path.name.startswith(("__pycache__", dictionaries.MODULE))
    )
    receipt = Receipt(str(ROOT), _base_python(), pyproject, list(extras), contents, pins)
    _RECEIPT.write_text(json.dumps(asdict(receipt), indent=2), encoding="ascii")
    _provide_dictionaries()
    say("QuizEditor is ready.")


def _provide_dictionaries() -> None:
    with suppress(OSError):
        dictionaries.provide(PYTHON, ROOT, _SITE, _NO_DICTIONARIES, variables())


def _sound_receipt() -> Receipt | None:
    """The receipt, if the environment was made here by this Python, is whole, and starts."""
    try:
        receipt = Receipt(**json.loads(_RECEIPT.read_bytes()))
        is_sound = (
            (receipt.root, receipt.python) == (str(ROOT), _base_python())
            and all((_SITE / name).exists() for name in receipt.contents)
            and _python("-I", "-c", "").returncode == 0
        )
    except (OSError, TypeError, ValueError):
        return None
    return receipt if is_sound else None


def _create() -> None:
    if not system_packages.has_ensurepip():
        raise SetupError(
            "QuizEditor cannot set itself up, because this Python cannot make virtual "
            f"environments. On Debian and Ubuntu, install {system_packages.VENV_PACKAGE}."
        )
    say(f"Setting QuizEditor up in {VENV}. This needs the internet, and may take a few minutes.")
    _RECEIPT.unlink(missing_ok=True)
    for path in set(VENV.iterdir()) - {_LOCK}:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()
    try:
        venv.create(VENV, symlinks=sys.platform != "win32")
    except ValueError as error:
        raise SetupError(f"QuizEditor cannot set itself up in this folder: {error}") from error
    # Not venv's own with_pip, which hides the reason for a failure.
    if (done := _python("-I", "-m", "ensurepip", "--default-pip")).returncode:
        say(done.stderr.decode(errors="replace"))
        raise SetupError("QuizEditor could not install pip, and the lines above say why.")


def _link_relatively() -> None:
    """The path to the code is written in UTF-8, but Python 3.11 reads it in the system's code
    page. With a č in it, Python on Windows would miss the code or not start at all.
    """
    for link in _SITE.glob("*quizeditor*.pth"):
        link.write_text(os.path.relpath(ROOT, _SITE) + "\n", encoding="ascii")


def _python(*arguments: str) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(
        [PYTHON, *arguments], stdin=subprocess.DEVNULL, capture_output=True, env=variables()
    )


def _base_python() -> str:
    """The same from inside any virtual environment, and after a bug-fix update in place."""
    return f"{sys.implementation.cache_tag} {Path(sys.base_prefix).resolve()}"


def _digests() -> tuple[str, ...]:
    paths = (ROOT / "pyproject.toml", ROOT / PINS)
    return tuple(hashlib.sha256(path.read_bytes()).hexdigest() for path in paths)
