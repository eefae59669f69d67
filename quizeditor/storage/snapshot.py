"""A quiz with its files, at one moment. Every edit makes a new snapshot."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING

from quizeditor.findings import Flaw
from quizeditor.index import INDEX
from quizeditor.media.lookup import Lookup
from quizeditor.model import Quiz
from quizeditor.model.confirming import without_notes
from quizeditor.model.quiz import media_names, picture_names
from quizeditor.storage.files.stored import StoredFile

if TYPE_CHECKING:
    from quizeditor.index.dialects.dialect import Dialect

_sound_of = attrgetter("sound")


@dataclass(frozen=True, eq=False)
class Snapshot:
    quiz: Quiz = field(default_factory=Quiz)
    # Every file but the index, used or not, by its path from the index.
    files: Mapping[str, StoredFile] = field(default_factory=dict)
    flaws: tuple[Flaw, ...] = ()
    index_name: str = INDEX
    dialect: "Dialect | None" = None  # None for our own format

    def used_files(self) -> dict[str, StoredFile]:
        """The files that questions mean, even where they misname them, and the companions."""
        return dict(self._used_files)

    def used_sounds(self) -> dict[str, StoredFile]:
        return dict(self._used_sounds)

    def used_pictures(self) -> dict[str, StoredFile]:
        """The used files, but for those that are used only as sounds."""
        if not self._used_sounds:
            return self.used_files()
        return self.files_meant_by([*picture_names(self.quiz), *self.companions()])

    @cached_property
    def _used_files(self) -> Mapping[str, StoredFile]:
        return self.files_meant_by([*media_names(self.quiz), *self.companions()])

    @cached_property
    def _used_sounds(self) -> Mapping[str, StoredFile]:
        sounds = filter(None, map(_sound_of, self.quiz.questions)) if self._used_files else ()
        return self.files_meant_by(each.src for each in sounds)

    def files_meant_by(self, sources: Iterable[str]) -> dict[str, StoredFile]:
        lookup = Lookup(self.files)
        names = (src if src in self.files else lookup.find(src).name for src in sources)
        return {name: self.files[name] for name in names if name is not None}

    def used_paths(self) -> list[Path]:
        """Where the used files were found or last saved, unless that is inside a zip."""
        sources = (stored.source for stored in self._used_files.values())
        return [source for source in sources if isinstance(source, Path)]

    def companions(self) -> list[str]:
        """Files that a dialect names in places that we do not understand, such as a sound."""
        named = self.dialect.companions if self.dialect else ()
        return [name for name in named if name in self.files]

    def with_quiz(self, quiz: Quiz) -> "Snapshot":
        """For edits that leave the files alone."""
        return replace(self, quiz=quiz)

    def with_files(self, files: Mapping[str, StoredFile]) -> "Snapshot":
        return replace(self, files=files)

    def with_unused_files(self, files: Mapping[str, StoredFile]) -> "Snapshot":
        """Adds or renews them, unless that would give a question another picture."""
        taken = {*self._used_files, *media_names(self.quiz)} if files else ()
        new = {name: stored for name, stored in files.items() if name not in taken}
        return self.with_files({**self.files, **new}) if new else self

    def with_pictures(self, quiz: Quiz, new: Mapping[str, StoredFile] = {}) -> "Snapshot":
        """A file goes with the last question that uses it. Files that none used stay."""
        grown = replace(self, quiz=quiz, files={**self.files, **new})
        gone = self.used_files().keys() - grown.used_files().keys()
        return grown.with_files(
            {name: each for name, each in grown.files.items() if name not in gone}
        )

    def settled(self) -> "Snapshot":
        """As it is once it has been written."""
        return replace(self, flaws=(), index_name=INDEX)

    def index_bytes(self, *, keeps_notes: bool = True) -> bytes:
        from quizeditor.index.writer import write_quiz

        if self.dialect:
            return self.dialect.write(self.quiz, self.files, keeps_notes=keeps_notes)
        return write_quiz(self.quiz if keeps_notes else without_notes(self.quiz))
