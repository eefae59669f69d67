"""Exports a quiz as a package that is ready to upload."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from quizeditor.checks.checker import check
from quizeditor.errors import QuizError
from quizeditor.findings import Report, Severity
from quizeditor.i18n import _
from quizeditor.index import INDEX
from quizeditor.media.pictures.formats import has_picture_suffix
from quizeditor.progress import Progress, silent
from quizeditor.storage.files.atomic import clear_temporaries_of
from quizeditor.storage.files.packing import write_new_folder, write_zip
from quizeditor.storage.opening import Opened, open_package
from quizeditor.storage.snapshot import Snapshot
from quizeditor.storage.strays import names_in


def as_exported(snapshot: Snapshot) -> Snapshot:
    """The quiz written afresh, with only the files that it uses."""
    settled = snapshot.settled()
    return settled.with_files(settled.used_files())


class Exported(NamedTuple):
    report: Report
    backup: Path | None  # the folder that holds what was replaced


def export(
    snapshot: Snapshot, target: Path, *, as_zip: bool, progress: Progress = silent
) -> Exported:
    """Checks, then writes. Raises QuizError if the quiz has errors, and then writes nothing."""
    snapshot = as_exported(snapshot)
    report = check(snapshot, progress)
    refuse_errors(report)
    return Exported(report, write_package(snapshot, target, as_zip=as_zip, progress=progress))


def refuse_errors(report: Report) -> None:
    if errors := [finding for finding in report.findings if finding.severity is Severity.ERROR]:
        raise QuizError(str(QuizError.because(*errors[:10])), errors)


def write_package(
    snapshot: Snapshot,
    target: Path,
    *,
    as_zip: bool,
    keeps_notes: bool = False,
    progress: Progress = silent,
) -> Path | None:
    """For a snapshot that has been checked. Returns the backup of a folder that it replaced."""
    snapshot = snapshot.with_files(snapshot.used_files())
    index = snapshot.index_bytes(keeps_notes=keeps_notes)
    return write_exactly(snapshot, index, target, as_zip=as_zip, progress=progress)


def write_exactly(
    snapshot: Snapshot, index: bytes, target: Path, *, as_zip: bool, progress: Progress = silent
) -> Path | None:
    """As `write_package`, but with this very `index`, and with the unused files too."""
    prepare_target(target, as_zip=as_zip)
    if target.is_dir():
        from quizeditor.storage.overwriting import overwrite_folder

        return overwrite_folder(target, snapshot, index, progress)
    (write_zip if as_zip else write_new_folder)(target, index, snapshot.files, progress)
    return None


def backup_note(backup: Path) -> str:
    return _("What was replaced is kept in {folder}").format(folder=backup)


def prepare_target(target: Path, *, as_zip: bool) -> None:
    """Refuses to replace anything but a file with a zip, or a mere quiz with a folder."""
    if target.is_dir() and (as_zip or not _holds_only_a_quiz(target)):
        text = _("The folder “{name}” holds other things, so it was not replaced.")
        raise QuizError(text.format(name=target.name))
    if target.is_file() and not as_zip:
        raise QuizError(_("“{name}” is a file, not a folder.").format(name=target.name))
    target.parent.mkdir(parents=True, exist_ok=True)
    clear_temporaries_of(target)


def _holds_only_a_quiz(folder: Path) -> bool:
    """An index with pictures and sounds, or with the other files that it names."""
    names = names_in(folder)
    if INDEX not in names:
        return not names
    from quizeditor.media.sounds.formats import has_sound_suffix

    return all(
        (folder / name).is_file() and (has_picture_suffix(name) or has_sound_suffix(name))
        for name in unrelated_names(folder)
    )


def unrelated_names(folder: Path) -> set[str]:
    """What a folder holds beside a quiz and the files that it uses."""
    names = names_in(folder) - {INDEX}
    if names and (folder / INDEX).is_file():
        with suppress(QuizError):
            return names - open_package(folder / INDEX).snapshot.used_files().keys()
    return names


def paths_of(source: Path, opened: Opened) -> list[Path]:
    """The package at `source`, its index and its pictures."""
    index = [opened.home.folder / opened.home.index_name] if opened.home else []
    return [source, *index, *opened.snapshot.used_paths()]


def replaces_any(sources: Iterable[Path], target: Path) -> bool:
    return target.exists() and any(overlaps(source, target) for source in sources)


def overlaps(source: Path, target: Path) -> bool:
    """Whether writing `target` would replace `source`, or a folder that holds it."""
    source, target = Path(os.path.realpath(source)), Path(os.path.realpath(target))
    return target.exists() and any(
        place.exists() and place.samefile(target) for place in (source, *source.parents)
    )
