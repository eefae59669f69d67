"""Writes a quiz in another package's dialect, and remembers that package for the next time."""

import base64
import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from quizeditor.errors import QuizError
from quizeditor.findings.loss import merged
from quizeditor.index.schema import NEWEST, lowest_version
from quizeditor.jobs.flattening import Flat, to_format_1, unchanged
from quizeditor.locations import user_data
from quizeditor.model import Quiz
from quizeditor.progress import Progress, silent
from quizeditor.storage.files.atomic import write_atomically
from quizeditor.storage.files.stored import StoredFile
from quizeditor.storage.opening import open_package
from quizeditor.storage.snapshot import Snapshot
from quizeditor.text.cleaning import printable

# Dialects take long to import, and most exports need none.
if TYPE_CHECKING:
    from quizeditor.formats.easel import Easel
    from quizeditor.index.dialects.dialect import Dialect

_VERSION = 1


@dataclass(frozen=True)
class Sample:
    """A package that some server is known to take."""

    name: str
    dialect: "Dialect | None"  # None where it is in our own format
    # Files that its index needs whatever the questions are, such as a stylesheet.
    companions: Mapping[str, bytes] = field(default_factory=dict)
    version: int = 1  # of our format, the highest that the server is known to take


OURS = Sample("", None, version=NEWEST)
FORMAT_1 = Sample("", None)


def read_sample(path: Path) -> Sample:
    """Raises QuizError if no questions can be read from it."""
    snapshot = open_package(path).snapshot
    named = path.resolve().parent if path.name == snapshot.index_name else path.resolve()
    if snapshot.dialect is None:
        return Sample(printable(named.name), None, version=lowest_version(snapshot.quiz))
    dialect = snapshot.dialect.as_sample()
    needed = dialect.holding(Quiz(), ()).companions
    companions = {name: snapshot.files[name].read(name) for name in needed if "../" not in name}
    return Sample(printable(named.name), dialect, companions)


def as_written(
    snapshot: Snapshot,
    like: Sample | None = None,
    progress: Progress = silent,
    easel: "Easel | None" = None,
) -> Flat:
    """The quiz as it will be read again, in its own format or a sample's, and what is lost."""
    dialect = like.dialect if like else snapshot.dialect
    if dialect is None:
        ours = replace(snapshot, dialect=None)
        is_flattened = like and like.version == 1
        return to_format_1(ours, progress, easel=easel) if is_flattened else unchanged(ours)
    from quizeditor.index.dialects.losses import lone_choices, rewritten

    flat, flat_losses, numbers = to_format_1(snapshot, progress, easel=easel, dialect=dialect)
    quiz, written, losses, rows = rewritten(dialect, flat.quiz, flat.files)
    # An open question that she wrote into this very file is meant. One that flattening made is not.
    losses += lone_choices(dialect, quiz) if like or flat_losses else []
    brought = {k: StoredFile.in_memory(v) for k, v in like.companions.items()} if like else {}
    flat = replace(flat, quiz=quiz, files={**brought, **flat.files}, dialect=written)
    return Flat(flat, merged(flat_losses, losses, numbers), [numbers[row] for row in rows])


def remember_sample(sample: Sample) -> None:
    """Keeps a copy of its index, so the package itself may be moved or deleted."""
    if sample.dialect:
        from quizeditor.index.dialects.storing import dialect_to_json

        stored = {"version": _VERSION, "name": sample.name, **dialect_to_json(sample.dialect)}
        stored["companions"] = {
            k: base64.b64encode(v).decode() for k, v in sample.companions.items()
        }
        with suppress(OSError):
            user_data().mkdir(parents=True, exist_ok=True)
            write_atomically(user_data("sample.json"), json.dumps(stored).encode())


def remembered_sample() -> Sample | None:
    try:
        stored = json.loads(user_data("sample.json").read_bytes())
        from quizeditor.index.dialects.storing import dialect_from_json

        companions = {k: base64.b64decode(v) for k, v in dict(stored["companions"]).items()}
        return Sample(str(stored["name"]), dialect_from_json(stored).as_sample(), companions)
    except (OSError, ValueError, LookupError, TypeError, QuizError):
        return None
