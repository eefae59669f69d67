"""quizeditor validate"""

import glob
import os
import sys
from argparse import Namespace

from quizeditor.cli.reporting import passes, print_verdict
from quizeditor.cli.terminal import (
    Pen,
    Refusal,
    Status,
    complain,
    existing,
    print_json,
    progress_bar,
)
from quizeditor.findings.finding import finding_json
from quizeditor.jobs.validating import validate_package


def run(arguments: Namespace) -> Status:
    status, packages, pen = Status.DONE, [], Pen(sys.stdout)
    for given in _expanded(arguments.path):
        try:
            path = existing(given)
        except Refusal as refusal:
            complain(str(refusal))
            status = Status.WRONG_CALL
            continue
        with progress_bar() as progress:
            verdict = validate_package(path, progress)
        report = verdict.report
        is_ok = passes(report, strict=arguments.strict)
        status = max(status, Status.DONE if is_ok else Status.FAULTY)
        findings = list(map(finding_json, report.findings)) if arguments.json else []
        packages.append(
            {"path": given, "ok": is_ok, "questions": report.questions, "findings": findings}
        )
        if not arguments.json:
            if len(packages) > 1:
                pen.line()
            print_verdict(pen, given, verdict, strict=arguments.strict)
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
