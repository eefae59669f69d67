"""What a format declares about itself, as `FORMAT` in its folder's `__init__.py`.

Every declaration is loaded whenever formats are listed, so it imports its reader, its writer and
their libraries only in the methods that return them.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple, Protocol

if TYPE_CHECKING:
    from quizeditor.findings.loss import Loss
    from quizeditor.formats.flattening import Flattened, Holds
    from quizeditor.formats.results import Imported
    from quizeditor.formats.source import Source
    from quizeditor.storage.files.stored import StoredFile
    from quizeditor.storage.snapshot import Snapshot

Reader = Callable[["Source"], "Imported"]


class Writer(Protocol):
    """A module that writes a quiz, which has been flattened to what it `HOLDS`."""

    HOLDS: Holds

    def write(self, flat: Flattened) -> bytes: ...


class Written(NamedTuple):
    data: bytes
    losses: list[Loss]
    questions: int  # how many it holds


class Probe(NamedTuple):
    """One cheap look at a file, which all formats share."""

    source: Source  # its `text` is decoded once, when a format of plain text first asks
    head: bytes = b""  # the first bytes
    start: str = ""  # of a file that is no container: the head as text, true for ASCII only
    parts: Mapping[str, StoredFile] = {}  # of a zip
    has_stream: Callable[[str], bool] = lambda _name: False  # of Office's old container, OLE

    def is_office_zip(self, folder: str) -> bool:
        parts = self.parts
        return "[Content_Types].xml" in parts and any(name.startswith(folder) for name in parts)


class Format:
    safer_suffix = ""  # where the program that reads the file may refuse the usual one

    def __init__(self, name: str, title: str, *suffixes: str) -> None:
        """`name` is for --to, and `title` to be translated. The first suffix is the usual one."""
        self.name, self.title, self.suffixes = name, title, suffixes

    @property
    def offered_suffix(self) -> str:
        """For a file that the window names."""
        return self.safer_suffix or self.suffixes[0]


class Readable(Format, ABC):
    is_plain_text = False  # If so, it is offered only what has no other format's signature.

    @abstractmethod
    def score(self, probe: Probe) -> float:
        """From 0 to 1, how likely the file is in this format. Below 1, `refusals` come first."""

    @abstractmethod
    def reader(self) -> Reader: ...

    def read(self, source: Source) -> Imported:
        imported = self.reader()(source)
        imported.named_files = source.named_files()
        return imported


class Writable(Format, ABC):
    @abstractmethod
    def writer(self) -> Writer: ...

    def write(self, snapshot: Snapshot) -> Written:
        from quizeditor.formats.flattening import flatten

        writer = self.writer()
        flat = flatten(snapshot, writer.HOLDS)
        return Written(writer.write(flat), flat.losses.all(), len(flat.numbers))
