"""Prints findings, for people and as JSON."""

import itertools
from collections.abc import Sequence

from quizeditor.cli.terminal import Pen
from quizeditor.findings import Finding, Report, Severity
from quizeditor.findings.summary import count_of, heading_of, tally
from quizeditor.i18n import _, count_questions, ngettext
from quizeditor.jobs.validating import Verdict

_COLOURS = {Severity.ERROR: "red", Severity.WARNING: "yellow", Severity.NOTICE: "blue"}
_MOST_OF_ONE_NOTICE = 3
_EXCERPT = 100


def passes(report: Report, *, strict: bool) -> bool:
    has_warnings = any(finding.severity is Severity.WARNING for finding in report.findings)
    return report.ok and not (strict and has_warnings)


def print_verdict(pen: Pen, label: str, verdict: Verdict, *, strict: bool = False) -> None:
    report = verdict.report
    word = (
        (_("ready to upload"), "green")
        if passes(report, strict=strict)
        else (_("not ready"), "red")
    )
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
        shown, left_out = _shortened(list(group))
        for finding in shown:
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


def _shortened(findings: Sequence[Finding]) -> tuple[list[Finding], int]:
    """Thirty pictures with no description must not push the errors off the screen."""
    seen: dict[str, int] = {}
    shown = []
    for finding in findings:
        seen[finding.code] = seen.get(finding.code, 0) + 1
        if finding.severity is not Severity.NOTICE or seen[finding.code] <= _MOST_OF_ONE_NOTICE:
            shown.append(finding)
    return shown, len(findings) - len(shown)


def _print_excerpt(pen: Pen, line: str, finding: Finding) -> None:
    column = (finding.column or 1) - 1
    start = max(len(line) - len(line.lstrip()), column - _EXCERPT // 2)
    excerpt = line[start : start + _EXCERPT].replace("\t", " ")
    margin = f"{finding.line:>7} | "
    pen.line((margin, "dim"), excerpt, "…" if len(line) > start + _EXCERPT else "")
    if finding.column:
        pen.line(" " * (len(margin) + max(0, column - start)), ("^", _COLOURS[finding.severity]))
