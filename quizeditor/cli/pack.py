"""quizeditor pack"""

import sys
from argparse import Namespace

from quizeditor.cli.reporting import passes, print_findings, print_nothing_written
from quizeditor.cli.targets import output, refuse_replacing_input
from quizeditor.cli.terminal import Pen, Refusal, Status, existing, progress_bar
from quizeditor.i18n import _, count_pictures, count_questions, format_size
from quizeditor.jobs.exporting import write_package
from quizeditor.jobs.validating import validate_package


def run(arguments: Namespace) -> Status:
    source = existing(arguments.path)
    target = output(arguments.output, force=arguments.force)
    if target.is_dir():
        raise Refusal(_("“{path}” is a folder. Name the zip to write.").format(path=target))
    with progress_bar() as progress:
        verdict = validate_package(source, progress)
    if verdict.opened is None or not passes(verdict.report, strict=arguments.strict):
        print_nothing_written(arguments.path, verdict, strict=arguments.strict)
        return Status.FAULTY

    snapshot = verdict.opened.snapshot
    refuse_replacing_input(source, verdict.opened, target)
    with progress_bar() as progress:
        write_package(snapshot, target, as_zip=True, progress=progress)
    questions, pictures = verdict.report.questions, len(snapshot.used_files())
    facts = count_questions(questions), count_pictures(pictures), format_size(target.stat().st_size)
    pen, word = Pen(sys.stdout), (_("ready to upload"), "green")
    pen.line((arguments.output, "bold"), ": ", word, f" ({', '.join(facts)})")
    print_findings(pen, verdict)
    return Status.DONE
