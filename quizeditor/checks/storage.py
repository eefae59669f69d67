"""The errors in how a quiz was stored, which the same quiz no longer has once it is written anew.

They are errors all the same: what was read may not be what its author meant.
"""

from collections.abc import Collection, Iterable
from dataclasses import replace

from quizeditor.findings import Finding, Severity
from quizeditor.index import INDEX
from quizeditor.storage.snapshot import Snapshot

_OF_THE_INDEX = ("schema-invalid", "xml-malformed", "xml-encoding")


def is_guess(finding: Finding) -> bool:
    """Whether the index was read past this fault by guessing."""
    return finding.code in _OF_THE_INDEX and not finding.fixable


def can_be_accepted(finding: Finding) -> bool:
    """Whether it has no repair, but ends if the teacher takes the quiz as it was read."""
    return (
        is_guess(finding)
        or finding.code == "path-unsafe"
        or (finding.code, finding._case)
        in (("name-collision", "twice"), ("package-unreadable", "unused"))
    )


def storage_errors(snapshot: Snapshot, findings: Iterable[Finding]) -> list[Finding]:
    flaws = {_unnumbered(flaw.finding) for flaw in snapshot.flaws}
    unused = snapshot.files.keys() - snapshot.used_files().keys()
    return [
        each
        for each in findings
        if each.severity is Severity.ERROR
        and ((flaws and _unnumbered(each) in flaws) or each.file in unused)
    ]


def without(snapshot: Snapshot, errors: Collection[Finding]) -> Snapshot:
    """The quiz as it was read, rid of these storage errors. An unused file goes with its error."""
    ended = set(map(_unnumbered, errors))
    spare = {each.file for each in errors} - snapshot.used_files().keys()
    return replace(
        snapshot,
        flaws=tuple(flaw for flaw in snapshot.flaws if _unnumbered(flaw.finding) not in ended),
        files={name: each for name, each in snapshot.files.items() if name not in spare},
        index_name=INDEX if any(e.code == "index-name" for e in errors) else snapshot.index_name,
    )


def _unnumbered(finding: Finding) -> Finding:
    """A flaw follows its question, whose number may have changed."""
    return replace(finding, question=None)
