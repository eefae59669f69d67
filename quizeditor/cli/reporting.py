"""Prints findings, for people and as JSON."""

import itertools
import sys
from collections import Counter

from quizeditor.cli.terminal import Pen, complain
from quizeditor.findings import Finding, Report, Severity
from quizeditor.findings.finding import finding_json
from quizeditor.findings.summary import count_of, heading_of, tally
from quizeditor.i18n import _, count_questions, ngettext
from quizeditor.jobs.validating import Verdict

_COLOURS = {Severity.ERROR: "red", Severity.WARNING: "yellow", Severity.NOTICE: "blue"}
# Thirty pictures with no description must not push the errors off the screen.
_MOST_OF_ONE_NOTICE = 3
_EXCERPT = 100


def passes(report: Report, *, strict: bool) -> bool:
    has_warnings = any(finding.severity is Severity.WARNING for finding in report.findings)
    return report.ok and not (strict and has_warnings)


def report_json(report: Report, *, strict: bool = False) -> dict[str, object]:
    is_ok, findings = passes(report, strict=strict), list(map(finding_json, report.findings))
    return {"ok": is_ok, "questions": report.questions, "findings": findings}


def print_nothing_written(label: str, verdict: Verdict, *, strict: bool = False) -> None:
    print_verdict(Pen(sys.stdout), label, verdict, strict=strict)
    sys.stdout.flush()
    complain("\n" + _("Nothing was written."))


def print_verdict(pen: Pen, label: str, verdict: Verdict, *, strict: bool = False) -> None:
    report = verdict.report
    is_ready = passes(report, strict=strict)
    word = (_("ready to upload"), "green") if is_ready else (_("not ready"), "red")
    counts = [count_questions(report.questions)] if verdict.opened else []
    counts += [count_of(severity, count) for severity, count in tally(report.findings).items()]
    pen.line((label, "bold"), ": ", word, f" ({', '.join(counts)})")
    print_findings(pen, verdict)


def print_findings(pen: Pen, verdict: Verdict) -> None:
    findings, opened = verdict.report.findings, verdict.opened
    lines = opened.index.text.split("\n") if opened and findings else []
    index_name = opened.snapshot.index_name if opened else None
    for severity, group in itertools.groupby(findings, lambda finding: finding.severity):
        pen.line()
        pen.line("  ", (heading_of(severity), _COLOURS[severity]))
        seen, left_out = Counter[str](), 0
        for finding in group:
            seen[finding.code] += 1
            if severity is Severity.NOTICE and seen[finding.code] > _MOST_OF_ONE_NOTICE:
                left_out += 1
                continue
            place = ":".join(str(part) for part in (finding.file, finding.line) if part)
            pen.line("  - ", (finding.message, "bold"))
            pen.line("    ", finding.hint)
            pen.line("    ", (f"[{finding.code}] {place}".rstrip(), "dim"))
            is_in_index = finding.file == index_name and severity is not Severity.NOTICE
            if is_in_index and finding.line and finding.line <= len(lines):
                _print_excerpt(pen, lines[finding.line - 1], finding)
        if left_out:
            text = ngettext("{count} more like these", "{count} more like these", left_out)
            pen.line("  - ", (text.format(count=left_out), "dim"))


def _print_excerpt(pen: Pen, line: str, finding: Finding) -> None:
    column = (finding.column or 1) - 1
    start = max(len(line) - len(line.lstrip()), column - _EXCERPT // 2)
    excerpt = line[start : start + _EXCERPT].replace("\t", " ")
    margin = f"{finding.line:>7} | "
    pen.line((margin, "dim"), excerpt, "…" if len(line) > start + _EXCERPT else "")
    if finding.column:
        pen.line(" " * (len(margin) + max(0, column - start)), ("^", _COLOURS[finding.severity]))
