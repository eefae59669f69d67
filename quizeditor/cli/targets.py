"""What the commands that write a package ask of their output."""

import os
from collections.abc import Iterable
from pathlib import Path

from quizeditor.cli.terminal import Refusal
from quizeditor.i18n import _
from quizeditor.jobs.exporting import paths_of, replaces_any
from quizeditor.storage.opening import Opened


def output(given: str, *, force: bool) -> Path:
    if os.path.lexists(given) and not force:
        raise Refusal(_("“{path}” already exists. Add --force to replace it.").format(path=given))
    return Path(given).resolve()


def is_zip_name(target: Path) -> bool:
    return target.suffix.lower() == ".zip"


def refuse_replacing_input(source: Path, opened: Opened | None, target: Path) -> None:
    if opened:
        refuse_replacing(paths_of(source, opened), target)


def refuse_replacing(inputs: Iterable[Path], target: Path) -> None:
    if replaces_any(inputs, target):
        raise Refusal(_("The output would replace the input. Give it another name."))
