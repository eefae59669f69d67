"""Writes a quiz, or a draft, as a package in our format or in a sample's dialect."""

import tempfile
from pathlib import Path
from typing import NamedTuple

from quizeditor.checks.checker import Checker
from quizeditor.checks.repairs import REFERENCES, repair
from quizeditor.findings import Finding, Severity
from quizeditor.findings.loss import sentences
from quizeditor.jobs.dialects import OURS, Sample, as_written
from quizeditor.jobs.exporting import as_exported, backup_note, write_package
from quizeditor.progress import Progress, silent
from quizeditor.storage.files.stored import Store
from quizeditor.storage.snapshot import Snapshot


class Converted(NamedTuple):
    questions: int  # how many were written
    notes: list[str]  # what was changed or left out, in sentences
    warnings: list[Finding]


def convert(
    snapshot: Snapshot,
    target: Path,
    *,
    as_zip: bool,
    like: Sample = OURS,
    progress: Progress = silent,
) -> Converted:
    notes = [f.finding.message for f in snapshot.flaws if f.finding.severity is Severity.ERROR]
    if snapshot.dialect:
        from quizeditor.index.dialects.unread import left_behind

        notes.append(snapshot.dialect.describe())
        if unread := left_behind(snapshot.dialect):
            notes.append(unread)
    # A package is flat, so pictures from subfolders come beside the index.
    misplaced = [each for each in Checker().of_files(snapshot) if each.code in REFERENCES]
    with tempfile.TemporaryDirectory(prefix="quizeditor-") as folder:
        repaired = repair(snapshot, misplaced, Store(Path(folder)))
    flat = as_written(repaired.snapshot, like, progress)
    flat.refuse_empty()
    written = as_exported(flat.snapshot)
    written = written.with_files({k: v for k, v in written.files.items() if "../" not in k})
    notes += map(str, repaired.changes)
    notes += sentences(flat.losses)
    # A zip goes to a server, and a folder is worked on.
    backup = write_package(
        written, target, as_zip=as_zip, keeps_notes=not as_zip, progress=progress
    )
    if backup:
        notes.append(backup_note(backup))
    return Converted(len(flat.numbers), notes, flat.warnings() if like.version == 1 else [])
