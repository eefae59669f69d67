"""quizeditor repair"""

import sys
from argparse import Namespace
from collections.abc import Sequence

from quizeditor.checks.changes import Change
from quizeditor.cli.reporting import print_verdict
from quizeditor.cli.targets import is_zip_name, refuse_replacing_input
from quizeditor.cli.terminal import (
    Pen,
    Status,
    complain,
    existing,
    output,
    print_json,
    progress_bar,
)
from quizeditor.findings.finding import finding_json
from quizeditor.i18n import _
from quizeditor.jobs.exporting import backup_note
from quizeditor.jobs.repairing import write_repaired
from quizeditor.jobs.validating import validate_package


def run(arguments: Namespace) -> Status:
    source = existing(arguments.path)
    target = output(arguments.output, force=arguments.force)
    changes: list[Change] = []
    backup = None
    with progress_bar() as progress:
        verdict = validate_package(source, progress)
        if is_written := verdict.opened is not None:
            refuse_replacing_input(source, verdict.opened, target)
            changes, backup = write_repaired(
                verdict, target, as_zip=is_zip_name(target), progress=progress
            )
            # What remains is read from the copy itself, as a server will read it.
            verdict = validate_package(target, progress)
    if backup:
        complain(backup_note(backup))
    report, pen = verdict.report, Pen(sys.stdout)
    if arguments.json:
        print_json(
            {
                "path": arguments.output if is_written else None,
                "changes": [{"code": each.code, "message": str(each)} for each in changes],
                "ok": report.ok,
                "questions": report.questions,
                "findings": list(map(finding_json, report.findings)),
            }
        )
    elif is_written:
        _print_changes(pen, changes)
        print_verdict(pen, arguments.output, verdict)
    else:
        print_verdict(pen, arguments.path, verdict)
        sys.stdout.flush()
        complain("\n" + _("Nothing was written."))
    return Status.DONE if report.ok else Status.FAULTY


def _print_changes(pen: Pen, changes: Sequence[Change]) -> None:
    pen.line((_("Changes") if changes else _("Nothing was changed."), "bold"))
    for change in changes:
        pen.line("  - ", str(change), " ", (f"[{change.code}]", "dim"))
    pen.line()
