"""Runs every rule on a snapshot, and remembers enough to do it again quickly after an edit."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from quizeditor import limits
from quizeditor.checks import files as file_rules
from quizeditor.checks.each_question import QuestionChecker
from quizeditor.checks.length import check_upload_size
from quizeditor.checks.questions import Place, check_details
from quizeditor.checks.references import Use, check_reference, probably_meant, uses_in
from quizeditor.findings import Finding, Report, Severity, found
from quizeditor.media.lookup import Fit, Lookup, Match
from quizeditor.model import Part, Question
from quizeditor.model.quiz import media_uses
from quizeditor.progress import Progress, Steps, finish, map_on_all_cores, silent
from quizeditor.storage.files.stored import StoredFile
from quizeditor.storage.revision import Revision
from quizeditor.storage.snapshot import Snapshot
from quizeditor.text.clutter import clutter_in
from quizeditor.text.names import base_name, fold

if TYPE_CHECKING:
    from quizeditor.media.pictures.inspection import Facts

_RANK = {severity: rank for rank, severity in enumerate(Severity)}


@dataclass(frozen=True)
class _FileFindings:
    """The findings about files, with all that they were derived from."""

    basis: tuple[object, ...]
    findings: list[Finding]


class Checker:
    """Inspections may run on any thread, and `findings` on one thread at a time."""

    def __init__(self) -> None:
        self._questions = QuestionChecker()
        self._facts: WeakKeyDictionary[StoredFile, Facts | Finding] = WeakKeyDictionary()
        self._sounds: WeakKeyDictionary[StoredFile, str | Finding] = WeakKeyDictionary()
        self._unpacks: WeakKeyDictionary[StoredFile, bool] = WeakKeyDictionary()
        self._inspections = 0
        self._files = _FileFindings((), [])

    def uninspected(self, snapshot: Snapshot) -> list[tuple[str, StoredFile]]:
        return [item for item in snapshot.used_pictures().items() if item[1] not in self._facts]

    def inspect(self, name: str, stored: StoredFile) -> None:
        self._facts[stored] = file_rules.inspect_file(name, stored)
        self._inspections += 1

    def _inspect_sound(self, name: str, stored: StoredFile) -> None:
        self._sounds[stored] = file_rules.inspect_sound(name, stored)
        self._inspections += 1

    def inspections_due(self, snapshot: Snapshot) -> list[Callable[[], None]]:
        """The slow work: decoding new pictures and sounds, and unpacking a zip's unused files."""
        used = snapshot.used_files()
        spare = (
            (name, stored)
            for name, stored in snapshot.files.items()
            if name not in used and not isinstance(stored.source, Path)
        )
        sounds = snapshot.used_sounds().items()
        return [
            *(
                partial(self._inspect_sound, *each)
                for each in sounds
                if each[1] not in self._sounds
            ),
            *(partial(self.inspect, *item) for item in self.uninspected(snapshot)),
            *(
                partial(self._try_unpacking, *item)
                for item in spare
                if item[1] not in self._unpacks
            ),
        ]

    def _try_unpacking(self, name: str, stored: StoredFile) -> None:
        self._unpacks[stored] = not file_rules.fails_to_unpack(name, stored)
        self._inspections += 1

    def inspect_all(self, snapshot: Snapshot, progress: Progress = silent) -> None:
        map_on_all_cores(lambda inspect: inspect(), self.inspections_due(snapshot), progress)

    def findings(self, snapshot: Snapshot) -> list[Finding]:
        """Errors first, each severity in the quiz's order. Uninspected files count as whole."""
        return finish(self.in_steps(Revision.of(snapshot)))

    def in_steps(self, revision: Revision) -> Steps[list[Finding]]:
        """As `findings`. It may be given up at any step."""
        rest, count, index = revision.rest, len(revision.questions), revision.rest.index_name
        findings = [*_flaws(revision), *check_details(rest.quiz, index)]
        if not count and not _is_cut(rest):
            findings.append(found("quiz-empty", file=index))
        if count > limits.QUESTIONS.most:
            findings.append(limits.QUESTIONS.finding(count, index))
        if dialect := rest.dialect:
            findings.append(found("foreign-dialect", file=index, reading=dialect.describe))
        yield from self._questions.update(revision.questions, index)
        findings += yield from self._questions.findings()
        findings += yield from self._of_files(revision)
        yield
        used = revision.used_files().values()
        findings += yield from check_upload_size(used, self._questions.size())
        yield
        return in_order(findings)

    def of_files(self, snapshot: Snapshot) -> list[Finding]:
        """Only the findings about files, and about how questions name them."""
        questions = snapshot.quiz.questions
        return list(filter(None, self._check_files(snapshot, questions, uses_in(questions))))

    def _of_files(self, revision: Revision) -> Steps[list[Finding]]:
        rest, placed = revision.rest, self._questions.uses()
        basis = (rest.files, rest.flaws, rest.dialect, self._inspections, placed)
        if basis != self._files.basis:
            uses, findings = [], []
            for start, of_chunk in placed:
                uses += [Use(src, start + row, part, item) for src, row, part, item in of_chunk]
                yield
            for finding in self._check_files(rest, revision.questions, uses):
                findings += [finding] if finding else []
                yield
            self._files = _FileFindings(basis, findings)
        return self._files.findings

    def _check_files(
        self, snapshot: Snapshot, questions: Sequence[Question], uses: list[Use]
    ) -> Iterator[Finding | None]:
        """None stands wherever the work may pause."""
        files, lookup = snapshot.files, Lookup(snapshot.files)
        matches = lookup.find_all(use.src for use in uses)
        first_use: dict[str, Use] = {}
        # A file that is named both as a picture and as a sound is judged as each.
        first_as: dict[tuple[str, bool], Use] = {}
        for use in uses:
            yield None
            if name := matches[use.src].name:
                first_use.setdefault(name, use)
                first_as.setdefault((name, use.part is Part.SOUND), use)
        unused = [name for name in files if name not in first_use]
        closest = _closest(uses, matches, unused, first_use)
        # A link that was refused has its own finding.
        refused = {
            flaw.finding.file for flaw in snapshot.flaws if flaw.finding.code == "path-unsafe"
        }
        for use in uses:
            yield None
            src, row = use.src, use.row
            if matches[src].fit is not Fit.EXACT and src not in refused:
                place = Place(questions[row], row + 1, snapshot.index_name)
                yield check_reference(place, use, matches[src], closest.get(src))

        clashes = list(
            file_rules.check_collisions(
                [snapshot.index_name, *files], {snapshot.index_name, *first_use}
            )
        )
        yield from (_placed(each, first_use.get(each.file or "")) for each in clashes)
        for (name, _is_sound), use in first_as.items():
            own = list(file_rules.check_name(name)) if use is first_use[name] else []
            own += self._check_content(name, files[name], use.part)
            yield from (_placed(each, use) for each in own)
            yield None

        damaged = list(self._damaged_in_zip(snapshot, unused))
        yield from damaged

        # One cause, one finding: these files are spoken of already, or their questions are lost.
        explained = {*closest.values(), *(finding.file for finding in (*clashes, *damaged))}
        explained.update(snapshot.companions())
        doubtful = {fold(base_name(src)) for src, match in matches.items() if not match.is_certain}
        explained.update(name for name in unused if fold(base_name(name)) in doubtful)
        if _is_cut(snapshot):
            explained.update(name for name in unused if not clutter_in(name))
        yield from file_rules.check_unused([name for name in unused if name not in explained])

    def _check_content(self, name: str, stored: StoredFile, part: Part) -> Iterator[Finding]:
        if part is Part.SOUND:
            if format_ := self._sounds.get(stored):
                yield from file_rules.check_sound(name, format_)
        elif facts := self._facts.get(stored):
            yield from file_rules.check_picture(name, stored.size, facts)

    def _damaged_in_zip(self, snapshot: Snapshot, others: list[str]) -> Iterator[Finding]:
        """Of the files that no question names. One bad checksum fails a whole zip."""
        companions = set(snapshot.companions())
        for name in others:
            stored = snapshot.files[name]
            if name in companions:
                facts = self._facts.get(stored)
                if isinstance(facts, Finding) and facts.code == "package-unreadable":
                    yield replace(facts, file=name)
            elif not self._unpacks.get(stored, True):
                yield found("package-unreadable", "unused", file=name)


def _placed(finding: Finding, use: Use | None) -> Finding:
    return (
        replace(finding, question=use.row + 1, _part=use.part, _item=use.item) if use else finding
    )


def _closest(
    uses: list[Use], matches: Mapping[str, Match], unused: list[str], used: Mapping[str, Use]
) -> dict[str, str]:
    missing = [use for use in uses if matches[use.src].fit is Fit.MISSING]
    if not missing:
        return {}
    spare = [name for name in unused if not clutter_in(name)]
    return probably_meant(missing, used) | probably_meant(missing, spare)


def _flaws(revision: Revision) -> Iterator[Finding]:
    """A flaw in a question follows it when it moves, and goes when it does."""
    for finding, question_id in revision.rest.flaws:
        if question_id is None:
            yield finding
        elif (row := revision.questions.row_of(question_id)) is not None:
            yield replace(finding, question=row + 1)


def _is_cut(snapshot: Snapshot) -> bool:
    return any(flaw.finding._case == "cut" for flaw in snapshot.flaws)


def in_order(findings: list[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda each: (_RANK[each.severity], each.question or 0))


def check(snapshot: Snapshot, progress: Progress = silent) -> Report:
    """The full verdict, from the bytes as they are now."""
    checker = Checker()
    checker.inspect_all(snapshot, progress)
    return Report(len(snapshot.quiz.questions), tuple(checker.findings(snapshot)))


def unfinished_rows(snapshot: Snapshot, findings: list[Finding] | tuple[Finding, ...]) -> list[int]:
    """The questions that errors keep out of a package."""
    errors = [finding for finding in findings if finding.severity is Severity.ERROR]
    rows = {finding.question - 1 for finding in errors if finding.question}
    # A faulty file is reported once, but spoils every question that uses it.
    if spoilt := {finding.file for finding in errors} & snapshot.files.keys():
        lookup = Lookup(snapshot.files)
        uses = media_uses(snapshot.quiz)
        rows.update(row for row, _part, each in uses if lookup.find(each.src).name in spoilt)
    return sorted(rows)
