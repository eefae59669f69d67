"""One finding, and the report on one package."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from quizeditor.findings.codes import CATALOGUE, Severity
from quizeditor.i18n import _
from quizeditor.model import Part

_LONGEST_DETAIL = 300


@dataclass(frozen=True, slots=True)
class Finding:
    """One cause and its place. `question` counts from 1; a place that does not apply is None."""

    code: str
    file: str | None = None
    line: int | None = None
    column: int | None = None
    question: int | None = None
    fixable: bool = False

    # Internal. The words are chosen when they are read, so they follow a change of language.
    _case: str = field(default="", repr=False)
    _details: Mapping[str, object] = field(default_factory=dict, repr=False, hash=False)
    _part: Part | None = field(default=None, repr=False)
    _item: int = field(default=0, repr=False)

    @property
    def severity(self) -> Severity:
        return CATALOGUE[self.code].severity

    @property
    def message(self) -> str:
        """What is wrong, in a sentence for a teacher."""
        return self._fill(CATALOGUE[self.code].cases[self._case].message)

    @property
    def hint(self) -> str:
        """What to do about it."""
        return self._fill(CATALOGUE[self.code].cases[self._case].hint)

    def _fill(self, template: str) -> str:
        place = {"file": self.file, "line": self.line, "column": self.column}
        values = {**place, "number": self.question, "item": self._item + 1, **self._details}
        return _(template).format_map({name: _shown(value) for name, value in values.items()})


class Flaw(NamedTuple):
    """A finding about how the quiz was stored. Writing the quiz afresh ends it."""

    finding: Finding
    question_id: int | None = None


def finding_json(finding: Finding) -> dict[str, object]:
    """As the command line and the server give it to other programs."""
    keys = ("code", "severity", "message", "hint", "file", "line", "column", "question", "fixable")
    return {key: getattr(finding, key) for key in keys}


def in_a_line(finding: Finding) -> str:
    """For a command whose report is a list of notes."""
    return f"{finding.message} {finding.hint} [{finding.code}]"


def _shown(value: object) -> str:
    text = str(value() if callable(value) else value)
    return text if len(text) <= _LONGEST_DETAIL else text[:_LONGEST_DETAIL] + "…"


def found(
    code: str,
    case: str = "",
    *,
    file: str | None = None,
    line: int | None = None,
    column: int | None = None,
    question: int | None = None,
    fixable: bool = False,
    part: Part | None = None,
    item: int = 0,
    **details: object,
) -> Finding:
    """A finding from the catalogue. `details` fill its words; a callable one is asked when read."""
    entry = CATALOGUE[code]
    if case not in entry.cases or (fixable and not entry.repairable):
        raise LookupError(f"the catalogue has no such finding: {code} {case}")
    return Finding(code, file, line, column, question, fixable, case, details, part, item)


@dataclass(frozen=True, slots=True)
class Report:
    """The verdict on one package. `questions` is how many could be read."""

    questions: int
    findings: tuple[Finding, ...]

    @property
    def ok(self) -> bool:
        """Whether the package has no errors. Warnings and notices do not count."""
        return not any(finding.severity is Severity.ERROR for finding in self.findings)
