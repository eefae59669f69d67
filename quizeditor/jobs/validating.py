"""Validates a package."""

from dataclasses import dataclass
from pathlib import Path

from quizeditor.checks.checker import check, in_order
from quizeditor.errors import QuizError
from quizeditor.findings import Report
from quizeditor.progress import Progress, silent
from quizeditor.storage.opening import Opened, open_package


@dataclass(frozen=True)
class Verdict:
    report: Report
    opened: Opened | None  # None where nothing could be read


def validate_package(path: Path, progress: Progress = silent) -> Verdict:
    """Any input ends in findings."""
    try:
        opened = open_package(path)
    except QuizError as error:
        return Verdict(Report(0, tuple(in_order(list(error.findings)))), None)
    return Verdict(check(opened.snapshot, progress), opened)
