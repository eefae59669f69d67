"""quizeditor pack"""

import sys
from argparse import Namespace
from dataclasses import replace

from quizeditor.checks.checker import in_order
from quizeditor.cli.reporting import passes, print_findings, print_nothing_written
from quizeditor.cli.targets import output, refuse_replacing_input
from quizeditor.cli.terminal import Pen, Refusal, Status, complain, existing, progress_bar
from quizeditor.findings.loss import sentences
from quizeditor.i18n import _, count_pictures, count_questions, count_sounds, format_size
from quizeditor.jobs.exporting import write_package
from quizeditor.jobs.flattening import Flat, to_format_1, unchanged
from quizeditor.jobs.validating import Verdict, validate_package
from quizeditor.model.quiz import picture_names
from quizeditor.progress import Progress
from quizeditor.storage.snapshot import Snapshot


def run(arguments: Namespace) -> Status:
    source = existing(arguments.path)
    target = output(arguments.output, force=arguments.force)
    if target.is_dir():
        raise Refusal(_("“{path}” is a folder. Name the zip to write.").format(path=target))
    with progress_bar() as progress:
        verdict = validate_package(source, progress)
        flat = _as_packed(verdict, arguments.format_version, progress)
    if flat and (arguments.format_version == 1 or flat.snapshot.dialect):
        findings = in_order([*verdict.report.findings, *flat.warnings()])
        verdict = replace(verdict, report=replace(verdict.report, findings=tuple(findings)))
    if flat is None or not passes(verdict.report, strict=arguments.strict):
        print_nothing_written(arguments.path, verdict, strict=arguments.strict)
        return Status.FAULTY

    snapshot = flat.snapshot
    refuse_replacing_input(source, verdict.opened, target)
    with progress_bar() as progress:
        write_package(snapshot, target, as_zip=True, progress=progress)
    for note in sentences(flat.losses):
        complain(note)
    facts = [count_questions(len(flat.numbers)), *_counts_of_files(snapshot)]
    facts.append(format_size(target.stat().st_size))
    pen, word = Pen(sys.stdout), (_("ready to upload"), "green")
    pen.line((arguments.output, "bold"), ": ", word, f" ({', '.join(facts)})")
    print_findings(pen, verdict)
    return Status.DONE


def _as_packed(verdict: Verdict, version: int | None, progress: Progress) -> Flat | None:
    """None if the package has errors."""
    if verdict.opened is None or not verdict.report.ok:
        return None
    snapshot = verdict.opened.snapshot
    flat = to_format_1(snapshot, progress) if version == 1 else unchanged(snapshot)
    flat.refuse_empty()
    return flat


def _counts_of_files(snapshot: Snapshot) -> list[str]:
    sounds = {each.sound.src for each in snapshot.quiz.questions if each.sound}
    pictures = count_pictures(len(picture_names(snapshot.quiz)))
    if not sounds:
        return [pictures]
    return [pictures, count_sounds(len(sounds))]
