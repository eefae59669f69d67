"""Mends what can be mended in one way only. A repair makes a new snapshot, and touches no file."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from quizeditor.checks import changes as words
from quizeditor.checks.changes import Change, of_flaw
from quizeditor.checks.checker import Checker
from quizeditor.checks.picture_repairs import REMAKING, Remade, remake_all
from quizeditor.findings import Finding
from quizeditor.i18n import format_size
from quizeditor.index import INDEX
from quizeditor.media.lookup import Lookup
from quizeditor.media.pictures.formats import has_picture_suffix
from quizeditor.media.sounds.formats import has_sound_suffix
from quizeditor.model import Quiz, edits
from quizeditor.model.question import map_texts
from quizeditor.model.quiz import media_names
from quizeditor.progress import Progress, silent
from quizeditor.storage.files.stored import Store
from quizeditor.storage.snapshot import Snapshot
from quizeditor.text.cleaning import in_form
from quizeditor.text.clutter import clutter_in
from quizeditor.text.garbling import ungarbled
from quizeditor.text.names import (
    NamePool,
    base_name,
    is_reserved,
    safe_stem,
    split_suffix,
    unportable_signs,
)

REFERENCES = ("image-name-mismatch", "image-not-beside-index", "sound-missing")
# One mend can bring another cause to light: past a cut, pictures turn out to be unused.
_MOST_ROUNDS = 4


@dataclass
class Repaired:
    snapshot: Snapshot
    changes: list[Change] = field(default_factory=list)
    new_sources: dict[str, str] = field(default_factory=dict)  # for each `src` that changed


def repair_all(
    snapshot: Snapshot,
    store: Store,
    progress: Progress = silent,
    *,
    wanted: Callable[[Finding], bool] = lambda finding: True,
) -> Repaired:
    """Mends until nothing fixable is left, so that a second repair finds nothing to do."""
    result, checker = Repaired(snapshot), Checker()
    for _round in range(_MOST_ROUNDS):
        checker.inspect_all(result.snapshot, progress)
        findings = list(filter(wanted, checker.findings(result.snapshot)))
        step = repair(result.snapshot, findings, store, progress)
        if not step.changes:
            break
        earlier = {old: step.new_sources.get(new, new) for old, new in result.new_sources.items()}
        result = Repaired(step.snapshot, result.changes + step.changes, step.new_sources | earlier)
    return result


def repair(
    snapshot: Snapshot, findings: Sequence[Finding], store: Store, progress: Progress = silent
) -> Repaired:
    """Mends those of `findings` that are fixable. Converted pictures go into `store`."""
    return _Repair(snapshot, [each for each in findings if each.fixable]).run(store, progress)


class _Repair:
    def __init__(self, snapshot: Snapshot, findings: Sequence[Finding]) -> None:
        self._snapshot, self._findings = snapshot, findings
        self._files = dict(snapshot.files)
        matches = Lookup(snapshot.files).find_all(media_names(snapshot.quiz))
        # Where several files could be meant, none of them is touched.
        self._meant = {src: each.name if each.is_certain else None for src, each in matches.items()}
        missing = (src for src, name in self._meant.items() if name is None)
        self._names = NamePool([INDEX, *snapshot.files, *missing])
        self._changes: list[Change] = []

    def run(self, store: Store, progress: Progress) -> Repaired:
        snapshot = self._without_flaws()
        by_file = self._by_file()
        heavy_work = {
            name: codes for name, codes in by_file.items() if not REMAKING.isdisjoint(codes)
        }
        remade = remake_all(heavy_work, self._files, store, progress)
        self._remove_spare_files()
        moved = {
            name: self._mend_file(name, findings, remade.get(name))
            for name, findings in by_file.items()
        }
        new_sources = self._new_sources(moved)
        quiz = self._ungarbled(edits.rename_media(snapshot.quiz, new_sources))
        return Repaired(replace(snapshot, quiz=quiz, files=self._files), self._changes, new_sources)

    def _note(self, code: str, text: str, **details: object) -> None:
        self._changes.append(Change(code, text, details))

    def _without_flaws(self) -> Snapshot:
        """The quiz was read in spite of them, so writing it is all the mending that they need."""
        snapshot = self._snapshot
        mended = [flaw for flaw in snapshot.flaws if flaw.finding in self._findings]
        self._changes += [of_flaw(flaw.finding) for flaw in mended]
        is_renamed = any(flaw.finding.code == "index-name" for flaw in mended)
        return replace(
            snapshot,
            flaws=tuple(flaw for flaw in snapshot.flaws if flaw not in mended),
            index_name=INDEX if is_renamed else snapshot.index_name,
        )

    def _by_file(self) -> dict[str, dict[str, Finding]]:
        """For each file in use, the findings about it by their code."""
        used = set(self._meant.values())
        by_file: dict[str, dict[str, Finding]] = defaultdict(dict)
        for finding in self._findings:
            is_reference = finding.code in REFERENCES
            name = self._meant.get(str(finding._details["src"])) if is_reference else finding.file
            if name is not None and name in used:
                by_file[name][finding.code] = finding
        return by_file

    def _remove_spare_files(self) -> None:
        used = self._snapshot.used_files()
        for finding in self._findings:
            if finding.code == "clutter":
                spare = [name for name in self._files if clutter_in(name)]
            else:
                is_spare = finding.code in ("file-unused", "name-collision")
                spare = [finding.file] if is_spare and finding.file else []
            for name in spare:
                if name in self._files and name not in used:
                    del self._files[name]
                    text = words.SWEPT if finding.code == "clutter" else words.REMOVED
                    self._note(finding.code, text, old=name.replace("../", ""))

    def _mend_file(self, name: str, findings: dict[str, Finding], remade: Remade | None) -> str:
        """Returns the file's name from now on."""
        new = name
        wish = _wished_name(name, findings, remade)
        if wish != name or "name-collision" in findings:
            # Another form of the same accents is the same name, so no other file has it.
            is_own = wish == in_form("NFC", name) and "name-collision" not in findings
            new = wish if is_own else self._names.take(*split_suffix(wish))
        stored = self._files.pop(name)
        self._files[new] = remade.stored if remade else stored

        if remade and "image-format" in findings:
            how = words.REWRITTEN if new == name else words.CONVERTED
            self._note("image-format", how, old=name, new=new)
            return new
        if remade and "image-heavy" in findings:
            sizes = {"before": format_size(stored.size), "after": format_size(remade.stored.size)}
            self._note("image-heavy", words.SHRUNK, old=name, **sizes)
        if remade and "image-location" in findings:
            self._note("image-location", words.STRIPPED, old=name)
        if new != name:
            text = words.MOVED if base_name(name) != name else words.RENAMED
            text = words.RESPELT if new == in_form("NFC", name) else text
            self._note(next(iter(findings)), text, old=name, new=new)
        return new

    def _new_sources(self, moved: dict[str, str]) -> dict[str, str]:
        """Every question that means a renamed file follows it, however it spelt the name."""
        new_sources = {
            src: moved[name]
            for src, name in self._meant.items()
            if name is not None and moved.get(name, name) != name
        }
        for finding in self._findings:
            src = str(finding._details["src"]) if finding.code in REFERENCES else ""
            if (name := self._meant.get(src)) and moved[name] == name:
                new_sources[src] = name
                text = words.SOUND_POINTED if finding.code == "sound-missing" else words.POINTED
                self._note(finding.code, text, number=finding.question, old=src, new=name)
        return new_sources

    def _ungarbled(self, quiz: Quiz) -> Quiz:
        questions = list(quiz.questions)
        for finding in self._findings:
            if finding.code != "text-garbled":
                continue
            if number := finding.question:
                questions[number - 1] = map_texts(questions[number - 1], ungarbled)
            else:
                quiz = edits.map_details(quiz, ungarbled)
            text = words.UNGARBLED if number else words.UNGARBLED_DETAILS
            self._note(finding.code, text, number=number, new=finding._details["meant"])
        return replace(quiz, questions=tuple(questions))


def _wished_name(name: str, findings: dict[str, Finding], remade: Remade | None) -> str:
    """As close to the old name as the findings allow."""
    wish = base_name(name)
    sound_case = findings["sound-missing"]._case if "sound-missing" in findings else ""
    if "image-name-mismatch" in findings or sound_case in ("spelling", "unicode"):
        wish = in_form("NFC", wish)
    is_unportable = unportable_signs(wish) or is_reserved(wish)
    has_suffix = has_picture_suffix(wish) or has_sound_suffix(wish)
    stem, suffix = split_suffix(wish) if has_suffix else (wish, "")
    if remade and suffix.lower() not in remade.suffixes:
        suffix = remade.suffixes[0]
    elif misnamed := findings.get("image-extension") or findings.get("sound-extension"):
        suffix = str(misnamed._details["suffix"])
    if is_unportable and ("name-unportable" in findings or stem + suffix != name):
        stem = safe_stem(stem, "sound") if has_sound_suffix(stem + suffix) else safe_stem(stem)
    return stem + suffix
