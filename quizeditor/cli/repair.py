"""quizeditor repair"""

import sys
from argparse import Namespace

from quizeditor.checks.changes import Change
from quizeditor.cli.reporting import print_nothing_written, print_verdict, report_json
from quizeditor.cli.targets import is_zip_name, output, refuse_replacing_input
from quizeditor.cli.terminal import Pen, Status, complain, existing, print_json, progress_bar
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
    if arguments.json:
        path = arguments.output if is_written else None
        listed = [{"code": each.code, "message": str(each)} for each in changes]
        print_json({"path": path, "changes": listed, **report_json(verdict.report)})
    elif is_written:
        pen = Pen(sys.stdout)
        pen.line((_("Changes") if changes else _("Nothing was changed."), "bold"))
        for change in changes:
            pen.line("  - ", str(change), " ", (f"[{change.code}]", "dim"))
        pen.line()
        print_verdict(pen, arguments.output, verdict)
    else:
        print_nothing_written(arguments.path, verdict)
    return Status.DONE if verdict.report.ok else Status.FAULTY
