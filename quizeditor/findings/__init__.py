"""Findings: what is wrong with a package, as values."""

from quizeditor.findings.codes import CATALOGUE, Severity
from quizeditor.findings.finding import Finding, Flaw, Report, found

__all__ = ["CATALOGUE", "Finding", "Flaw", "Report", "Severity", "found"]
