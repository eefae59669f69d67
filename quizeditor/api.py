"""The functions of the public API. Import them from `quizeditor` itself."""

import errno
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from quizeditor.errors import QuizError
from quizeditor.findings import Report
from quizeditor.i18n import _
from quizeditor.index import INDEX, marked_text
from quizeditor.media.lookup import Lookup
from quizeditor.model import Quiz
from quizeditor.model.quiz import media_names
from quizeditor.storage.files.stored import StoredFile
from quizeditor.storage.home import Home
from quizeditor.storage.opening import open_package
from quizeditor.storage.saving import save_snapshot
from quizeditor.storage.snapshot import Snapshot
from quizeditor.text.names import windows_allows

StrPath = str | os.PathLike[str]


@dataclass(frozen=True)
class Package:
    """A quiz, and the bytes of its pictures and sounds by `src`."""

    quiz: Quiz
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    _loaded: Snapshot = field(default_factory=Snapshot, kw_only=True, compare=False, repr=False)
    _path: Path | None = field(default=None, kw_only=True, compare=False, repr=False)


class _Pictures(Mapping[str, bytes]):
    """Reads each picture when it is asked for."""

    def __init__(self, files: Mapping[str, StoredFile]) -> None:
        self.files = files

    def __getitem__(self, name: str) -> bytes:
        return self.files[name].read(name)

    def __contains__(self, name: object) -> bool:
        return name in self.files

    def __iter__(self) -> Iterator[str]:
        return iter(self.files)

    def __len__(self) -> int:
        return len(self.files)

    def __repr__(self) -> str:
        return f"<pictures {list(self.files)}>"


def load(path: StrPath) -> Package:
    """Reads a folder, an index.xml or a zip; a draft or a faulty one too.

    Raises QuizError if nothing can be read, and FileNotFoundError if there is no such path.
    """
    snapshot = open_package(_existing(path)).snapshot
    pictures = _Pictures(snapshot.used_files())
    return Package(snapshot.quiz, pictures, _loaded=snapshot.settled(), _path=Path(path).resolve())


def save(package: Package | Quiz, folder: StrPath) -> None:
    """Writes a quiz, or a draft, with its pictures into `folder`, in place of any quiz there."""
    snapshot = _snapshot(package)
    home = _home(Path(folder).resolve(), snapshot)
    if isinstance(package, Package):
        staying = {each.source for name, each in snapshot.files.items() if windows_allows(name)}
        leaving = {each.source for each in home.files.values()} - staying
        for name, stored in package._loaded.used_files().items():
            if stored.source in leaving:
                _keep_in_memory(name, stored)
    _refuse_losses(snapshot)
    # A quiz that is there already never gives way to one that has lost pictures.
    saved = save_snapshot(snapshot, home, whole_or_nothing=home.digest is not None)
    if saved.unreadable:
        text = _("The quiz was saved without these files, which cannot be read: {names}")
        raise QuizError(text.format(names=", ".join(saved.unreadable)))


def validate(source: Package | Quiz | StrPath) -> Report:
    """Checks a package on disk or in memory. Faults in it are findings, never exceptions."""
    from quizeditor.checks.checker import check
    from quizeditor.jobs.validating import validate_package

    if isinstance(source, Package | Quiz):
        return check(_snapshot(source))
    return validate_package(_existing(source)).report


def pack(source: Package | Quiz | StrPath, out: StrPath, *, force: bool = False) -> Report:
    """Checks, then writes the zip `out`, and returns the report with any warnings.

    Raises QuizError if there are errors, and FileExistsError if `out` exists, unless `force`.
    """
    from quizeditor.jobs import exporting
    from quizeditor.jobs.validating import validate_package

    target = Path(out)
    if target.exists() and not force:
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(target))
    if isinstance(source, Package) and source._path == target.resolve():
        for name, stored in source._loaded.used_files().items():
            _keep_in_memory(name, stored)
    elif isinstance(source, Package):
        index = [source._path / INDEX] if source._path else []
        _refuse_replacing([*index, *source._loaded.used_paths()], target)
    if isinstance(source, Package | Quiz):
        _refuse_losses(_snapshot(source))
        return exporting.export(_snapshot(source), target, as_zip=True).report
    verdict = validate_package(_existing(source))
    exporting.refuse_errors(verdict.report)
    assert verdict.opened, "a package without errors has been read"
    _refuse_replacing(exporting.paths_of(Path(source), verdict.opened), target)
    exporting.write_package(verdict.opened.snapshot, target, as_zip=True)
    return verdict.report


def flatten(package: Package | Quiz) -> tuple[Package, list[str]]:
    """The quiz in format 1, and in sentences what was changed or left out for that.

    Call it on the main thread: what plain text cannot show is drawn with Qt. Raises QuizError if
    no question is left.
    """
    from quizeditor.jobs.flattening import to_format_1

    flat = to_format_1(_snapshot(package))
    flat.refuse_empty()
    pictures = _Pictures(flat.snapshot.used_files())
    flattened = Package(flat.snapshot.quiz, pictures, _loaded=flat.snapshot)
    if isinstance(package, Package):
        flattened = replace(flattened, _path=package._path)
    return flattened, list(map(str, flat.losses))


def from_markup(markup: str) -> str:
    """A text with the marks and formulas of `markup`, such as "H<sub>2</sub>O".

    Raises ValueError if that is not well-formed, or holds any other element.
    """
    return marked_text.read_markup(markup)


def to_markup(text: str) -> str:
    """The text with its marks and formulas, as `from_markup` takes it."""
    return marked_text.markup_of(text)


def _refuse_replacing(inputs: Iterable[Path], target: Path) -> None:
    from quizeditor.jobs.exporting import replaces_any

    if replaces_any(inputs, target):
        raise QuizError(_("The output would replace the input. Give it another name."))


def _refuse_losses(snapshot: Snapshot) -> None:
    if snapshot.dialect:
        from quizeditor.jobs.dialects import as_written

        if losses := as_written(snapshot).losses:
            text = _("This format cannot hold: {what}")
            raise QuizError(text.format(what="; ".join(map(str, losses))))


def _existing(path: StrPath) -> Path:
    Path(path).lstat()
    return Path(path)


def _keep_in_memory(name: str, stored: StoredFile) -> None:
    """A loaded package keeps its pictures, even when the files that it came from are replaced."""
    with suppress(QuizError):
        stored.source = StoredFile.in_memory(stored.read(name)).source


def _snapshot(source: Package | Quiz) -> Snapshot:
    package = Package(source) if isinstance(source, Quiz) else source
    pictures = package.pictures
    if isinstance(pictures, _Pictures):
        # Copies, since saving points a stored file at its new place.
        files = {name: StoredFile(each.source, each.size) for name, each in pictures.files.items()}
    else:
        files = {name: StoredFile.in_memory(data) for name, data in pictures.items()}
    snapshot = replace(package._loaded, quiz=package.quiz, files=files)
    return snapshot.with_files(snapshot.used_files())


def _home(folder: Path, new: Snapshot) -> Home:
    """The folder, with the pictures of the quiz that is there now.

    Other files are left alone, and so are those that the `new` quiz names but does not bring.
    """
    from quizeditor.jobs.versioned_saving import holds_quiz

    try:
        home = open_package(folder).home if holds_quiz(folder) else None
    except QuizError:
        home = None
    if home is None:
        return Home(folder)
    lookup = Lookup(home.files)
    wanted = {lookup.find(src).name for src in media_names(new.quiz) if src not in new.files}
    return replace(home, files={k: v for k, v in home.used_files().items() if k not in wanted})
