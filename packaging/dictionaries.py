"""Downloads the spelling dictionaries, whose failure must never keep the editor from starting."""

import time
from collections.abc import Mapping
from pathlib import Path

import declared
from installing import install_alone
from messages import SetupError, say

MODULE = declared.DICTIONARIES.replace("-", "_")
# It has some ninety languages, in 326 MB.
KEPT = ("sl_SI", "en_GB", "it_IT", "de_DE")
_SECONDS_TO_RETRY = 24 * 60 * 60


def is_retry_due(failure: Path) -> bool:
    """Not at each start, which a school's filter could then hold up for minutes."""
    try:
        stamp = failure.stat()
    except OSError:
        return False
    return not stamp.st_size or abs(time.time() - stamp.st_mtime) > _SECONDS_TO_RETRY


def provide(
    python: Path, root: Path, site: Path, failure: Path, variables: Mapping[str, str]
) -> None:
    """`failure` gets pip's output. It is empty while the download is unfinished."""
    if not (wanted := declared.read(root).dictionaries):
        return
    failure.write_bytes(b"")
    say("Downloading the dictionaries...", end="")
    try:
        install_alone(python, root, wanted, variables)
    except SetupError as error:
        failure.write_text(str(error), encoding="utf-8")
        say(
            f"\nThe dictionaries could not be installed, and {failure} says why. "
            "QuizEditor starts without them, and tries again tomorrow."
        )
        return
    for path in site.glob(f"{MODULE}/*"):
        if path.suffix in (".dic", ".aff") and path.stem not in KEPT:
            path.unlink()
    failure.unlink()
    say("")
