"""Finds what other programs have done to the folder of an open quiz."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from quizeditor.errors import QuizError
from quizeditor.findings import Finding
from quizeditor.storage.files.stored import Store, StoredFile, stamp_at
from quizeditor.storage.home import Home, Stamps
from quizeditor.storage.snapshot import Snapshot

Replacements = Mapping[StoredFile, StoredFile]


@dataclass(frozen=True)
class OutsideChanges:
    is_gone: bool = False
    # It has gone from a place that is still there, and not by renaming: so not with its disk.
    may_be_deleted: bool = False
    has_other_index: bool = False
    # The names of the quiz's files that are missing there, or damaged. Saving puts them back.
    spoilt: tuple[str, ...] = ()
    # Files that were changed under the same index, each as it is now. The quiz takes them over.
    retouched: Mapping[str, StoredFile] = field(default_factory=dict, compare=False)


def whereabouts(home: Home | None, source: Path | None) -> OutsideChanges:
    """Only whether the quiz's folder, or else the zip or file that was opened, is still there."""
    place = home.folder if home else source
    if place is None or not (home.is_gone() if home else stamp_at(place) is None):
        return OutsideChanges()
    is_renamed = home and home.renamed_folder()
    return OutsideChanges(True, may_be_deleted=bool(stamp_at(place.parent) and not is_renamed))


def outside_changes(home: Home, stamps: Stamps, store: Store) -> OutsideChanges:
    """`stamps` are those of `home` now. Retouched pictures are copied into `store`."""
    if (changes := whereabouts(home, None)).is_gone:
        return changes
    if home.has_changed():
        return OutsideChanges(has_other_index=True)
    spoilt = [] if stamps[home.index_name] else [home.index_name]
    retouched = {}
    for name in home.changed_files(stamps):
        if (now := _as_it_is(home, name, stamps, store)) and _is_fit(now, home.files[name], name):
            retouched[name] = now
        else:
            spoilt.append(name)
    # Another window may have saved meanwhile, and then these pictures are its own.
    if retouched and home.has_changed():
        return OutsideChanges(has_other_index=True)
    return OutsideChanges(spoilt=tuple(spoilt), retouched=retouched)


def _as_it_is(home: Home, name: str, stamps: Stamps, store: Store) -> StoredFile | None:
    if (stamp := stamps[name]) is None:
        return None
    stored = StoredFile(home.path_of(name), stamp.size)
    stored.stamp = stamp
    with suppress(OSError, QuizError):
        store.take_in(stored, name)
    return stored


def _is_fit(new: StoredFile, old: StoredFile, name: str) -> bool:
    """A whole picture or sound gives way only to a whole one of its kind, not one half written."""
    from quizeditor.checks.files import inspect_file, inspect_sound

    for inspect in (inspect_file, inspect_sound):
        if not isinstance(inspect(name, old), Finding):
            return not isinstance(inspect(name, new), Finding)
    return new.size > 0


def replacements(retouched: Mapping[str, StoredFile], home: Home, now: Snapshot) -> Replacements:
    """From each picture as it was to what it has become."""
    found = {}
    for name, new in retouched.items():
        old, shown = home.files[name], now.files.get(name)
        found[old] = new
        # A restored version has the same picture under another identity.
        if shown and shown.known_digest and shown.known_digest == old.known_digest:
            found[shown] = new
    return found


def snapshot_with(snapshot: Snapshot, new: Replacements) -> Snapshot:
    if not new or new.keys().isdisjoint(snapshot.files.values()):
        return snapshot
    return snapshot.with_files(_replaced(snapshot.files, new))


def home_with(home: Home, new: Replacements) -> Home:
    return replace(home, files=_replaced(home.files, new)) if new else home


def _replaced(files: Mapping[str, StoredFile], new: Replacements) -> dict[str, StoredFile]:
    return {name: new.get(stored, stored) for name, stored in files.items()}
