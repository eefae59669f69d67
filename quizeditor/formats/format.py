"""What a format declares about itself, as `FORMAT` in its folder's `__init__.py`.

Every declaration is loaded whenever formats are listed, so it imports nothing heavy. The work is
done by two modules beside it, which are loaded when they are needed:

- `reading` has `read(source) -> Imported`, and for plain text `confidence(source)`, from 0 to 1;
- `writing` has `HOLDS`, and `write(flat) -> bytes` for a quiz that was flattened to that.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from quizeditor.findings.loss import Loss
    from quizeditor.formats.results import Imported
    from quizeditor.formats.source import Source
    from quizeditor.storage.files.stored import StoredFile
    from quizeditor.storage.snapshot import Snapshot


class Written(NamedTuple):
    data: bytes
    losses: list[Loss]
    questions: int  # how many it holds


class Probe(NamedTuple):
    """One cheap look at a file, which all formats with a signature share."""

    source: Source
    head: bytes  # the first bytes
    start: str = ""  # of a file that is no container: the head as text, true for ASCII only
    parts: Mapping[str, StoredFile] = {}  # of a zip
    has_stream: Callable[[str], bool] = lambda _name: False  # of Office's old container, OLE

    def is_office_zip(self, folder: str) -> bool:
        parts = self.parts
        return "[Content_Types].xml" in parts and any(name.startswith(folder) for name in parts)


class Format(NamedTuple):
    """It is read if it has a `score` or `is_plain_text`."""

    package: str  # the declaration's `__name__`
    name: str  # for --to
    title: str  # to be translated
    suffixes: tuple[str, ...]  # the usual one first
    # From 0 to 1, how likely a file is in this format. Below 1, `refusals` come first.
    score: Callable[[Probe], float] | None = None
    is_plain_text: bool = False  # If so, it is offered only what has no other format's signature.
    is_written: bool = False
    safer_suffix: str = ""  # where the program that reads the file may refuse the usual one

    @property
    def offered_suffix(self) -> str:
        """For a file that the window names."""
        return self.safer_suffix or self.suffixes[0]

    def module(self, name: str) -> ModuleType:
        return import_module(f"{self.package}.{name}")

    def read(self, source: Source) -> Imported:
        imported: Imported = self.module("reading").read(source)
        imported.named_files = source.named_files()
        return imported

    def write(self, snapshot: Snapshot) -> Written:
        from quizeditor.formats.flattening import flatten

        writing = self.module("writing")
        flat = flatten(snapshot, writing.HOLDS)
        return Written(writing.write(flat), flat.losses.all(), len(flat.numbers))
