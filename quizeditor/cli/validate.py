"""quizeditor validate"""

import glob
import os
import sys
from argparse import Namespace

from quizeditor.cli.reporting import passes, print_verdict, report_json
from quizeditor.cli.terminal import (
    Pen,
    Refusal,
    Status,
    complain,
    existing,
    print_json,
    progress_bar,
)
from quizeditor.jobs.validating import validate_package


def run(arguments: Namespace) -> Status:
    status, packages, pen, is_first = Status.DONE, [], Pen(sys.stdout), True
    for given in _expanded(arguments.path):
        try:
            path = existing(given)
        except Refusal as refusal:
            complain(str(refusal))
            status = Status.WRONG_CALL
            continue
        with progress_bar() as progress:
            verdict = validate_package(path, progress)
        if not passes(verdict.report, strict=arguments.strict):
            status = max(status, Status.FAULTY)
        if arguments.json:
            packages.append({"path": given, **report_json(verdict.report, strict=arguments.strict)})
            continue
        if not is_first:
            pen.line()
        print_verdict(pen, given, verdict, strict=arguments.strict)
        is_first = False
    if arguments.json:
        print_json({"packages": packages})
    return status


def _expanded(paths: list[str]) -> list[str]:
    """Windows' shells leave `*.zip` to the program."""
    return [
        match
        for path in paths
        for match in ([] if os.path.lexists(path) else sorted(glob.glob(path))) or [path]  # noqa: PTH207
    ]
