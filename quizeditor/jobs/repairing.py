"""Writes a mended copy of a package. The package itself is only read."""

import tempfile
from pathlib import Path

from quizeditor.checks import changes as words
from quizeditor.checks.changes import Change
from quizeditor.checks.repairs import repair_all
from quizeditor.findings import Finding
from quizeditor.jobs.exporting import write_exactly
from quizeditor.jobs.validating import Verdict
from quizeditor.progress import Progress, silent
from quizeditor.storage.files.stored import Store, StoredFile
from quizeditor.storage.patching import patched_index
from quizeditor.text.names import NamePool, base_name, split_suffix

# With tags guessed, questions may have been misread: only what needs no reading is mended.
_WITHOUT_READING = {"xml-malformed", "xml-encoding", "index-name", "wrapper-folder", "clutter"}


def write_repaired(
    verdict: Verdict, target: Path, *, as_zip: bool, progress: Progress = silent
) -> tuple[list[Change], Path | None]:
    """For a package that could be read. Returns all changes, and a replaced folder's backup."""
    opened = verdict.opened
    assert opened is not None
    is_certain = opened.index.half_mended is None
    with tempfile.TemporaryDirectory(prefix="quizeditor-") as folder:
        repaired = repair_all(
            opened.snapshot,
            Store(Path(folder)),
            progress,
            wanted=lambda finding: is_certain or finding.code in _WITHOUT_READING,
        )
        changes = repaired.changes
        files = _copyable(dict(repaired.snapshot.files), verdict.report.findings, changes)
        index = patched_index(opened, repaired.snapshot, repaired.new_sources)
        copy = repaired.snapshot.with_files(files)
        backup = write_exactly(copy, index, target, as_zip=as_zip, progress=progress)
    return changes, backup


def _copyable(
    files: dict[str, StoredFile], findings: tuple[Finding, ...], changes: list[Change]
) -> dict[str, StoredFile]:
    """Adds to `changes` what no copy can have as the original has it."""
    for finding in findings:
        if finding.code in ("path-unsafe", "package-unreadable") and finding.file:
            files.pop(finding.file, None)
            changes.append(Change(finding.code, words.LEFT_OUT, {"old": finding.file}))
        elif finding.code == "name-collision" and not finding.fixable:
            changes.append(Change(finding.code, words.KEPT_LATER, {"old": finding.file}))
    # What lay beside a wrapper folder has no place outside the copy.
    names = NamePool(["index.xml", *files])
    for name in [name for name in files if name.startswith("../")]:
        new = names.take(*split_suffix(base_name(name)))
        files[new] = files.pop(name)
        changes.append(Change("wrapper-folder", words.MOVED, {"old": name, "new": new}))
    return files
